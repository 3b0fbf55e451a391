import { createRandom, type RandomStream } from '../../math/random';
import { clamp, TAU } from '../../math/scalar';

const WAVES = {
  sine: (phase: number): number => Math.sin(phase * TAU),
  triangle: (phase: number): number => 4 * Math.abs(phase - 0.5) - 1,
  saw: (phase: number): number => 2 * phase - 1,
  square: (phase: number): number => (phase < 0.5 ? 1 : -1),
} as const;

/**
 * Parts to build a sound from. Each oscillator and filter has a memory: call it once per sample.
 *
 * @example
 * const click = (synth: Synth) => (t: number) => synth.noise() * synth.envelope(t, 0.001, 0.02);
 */
export interface Synth {
  readonly random: RandomStream;
  /** Which of the sound's variants is being made, from 0. */
  readonly variant: number;
  noise(): number;
  oscillator(wave?: keyof typeof WAVES): (hertz: number) => number;
  filter(kind: 'lowpass' | 'bandpass' | 'highpass'): (input: number, hertz: number, q?: number) => number;
  /** Rises for `attack` seconds and then dies away, to a third in each `decay`. It is 0 before `t` = 0. */
  envelope(t: number, attack: number, decay: number): number;
}

export interface SynthRecipe {
  readonly seconds: number;
  /** Samples a second. 32,000 unless given; long, dull sounds build faster with fewer. */
  readonly rate?: number;
  /** How many differently seeded takes to make. */
  readonly variants?: number;
  /** Joins the end to the start, by fading in a little more than `seconds`. */
  readonly loop?: boolean;
  /** Returns the sample at each time in turn. The level does not matter: every take is normalised. */
  make(synth: Synth): (t: number) => number;
}

export const DEFAULT_RATE = 32_000;
const PEAK = 0.9;
const FADE_SECONDS = { start: 0.001, end: 0.02, loop: 0.1 } as const;

export function synthFor(rate: number, random: RandomStream, variant: number): Synth {
  return {
    random,
    variant,
    noise: () => random.random() * 2 - 1,
    envelope: (t, attack, decay) => (t < 0 ? 0 : t < attack ? t / attack : Math.exp((attack - t) / decay)),
    oscillator(wave = 'sine') {
      const shape = WAVES[wave];
      let phase = 0;
      return (hertz) => {
        phase += hertz / rate;
        phase -= Math.floor(phase);
        return shape(phase);
      };
    },
    // A state-variable filter in trapezoidal form, which stays stable while its cutoff sweeps.
    filter(kind) {
      let [bandState, lowState, tuned, gain] = [0, 0, 0, 0];
      return (input, hertz, q = Math.SQRT1_2) => {
        if (hertz !== tuned) gain = Math.tan(Math.PI * clamp(hertz / rate, 0, 0.49));
        tuned = hertz;
        const band = (bandState + gain * (input - lowState)) / (1 + gain * (gain + 1 / q));
        const low = lowState + gain * band;
        bandState = 2 * band - bandState;
        lowState = 2 * low - lowState;
        return kind === 'lowpass' ? low : kind === 'bandpass' ? band / q : input - band / q - low;
      };
    },
  };
}

/** One take of a sound, the same every time. */
export function synthesise(
  name: string,
  { seconds, rate = DEFAULT_RATE, loop, make }: SynthRecipe,
  variant = 0,
): Float32Array {
  const length = Math.round(seconds * rate);
  const overlap = loop ? Math.min(length, Math.round(FADE_SECONDS.loop * rate)) : 0;
  const sampleAt = make(synthFor(rate, createRandom(variant, name), variant));
  const samples = new Float32Array(length);
  for (let index = 0; index < length; index++) samples[index] = sampleAt(index / rate);
  for (let index = 0; index < overlap; index++) {
    samples[index] += (sampleAt((length + index) / rate) - samples[index]) * (1 - index / overlap);
  }
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (!(peak > 0 && Number.isFinite(peak)))
    throw new Error(`The sound "${name}" is silent, or has samples that are not finite.`);
  for (let index = 0; index < length; index++) {
    const fade = loop
      ? 1
      : Math.min(1, index / (FADE_SECONDS.start * rate), (length - 1 - index) / (FADE_SECONDS.end * rate));
    samples[index] *= (fade * PEAK) / peak;
  }
  return samples;
}

/** Mono, 16 bits. */
export function wavOf(samples: Float32Array, rate: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(44 + samples.length * 2);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  const words = {
    4: bytes.length - 8,
    16: 16,
    20: 0x1_0001,
    24: rate,
    28: rate * 2,
    32: 0x10_0002,
    40: samples.length * 2,
  };
  for (const [at, word] of Object.entries(words)) view.setUint32(Number(at), word, true);
  for (let index = 0; index < samples.length; index++) view.setInt16(44 + index * 2, samples[index] * 32_767, true);
  return bytes;
}
