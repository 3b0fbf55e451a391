import { lerp, TAU } from '../../math/scalar';
import type { Synth } from '../audio/synth';

/**
 * A sound in the making: given the synth, it returns the sample at each time in seconds. It is what a sound's `make`
 * is, so parts nest, and one of your own mixes with these.
 * @example const hum: SoundPart = () => (t) => sine(110, t);
 */
export type SoundPart = (synth: Synth) => (t: number) => number;

/** A pitch in hertz, or one that slides from the first to the second. */
type Sweep = number | readonly [from: number, to: number];

/** After this many decays a partial is 60 dB down, and not worth working out. */
const SILENT_AFTER_DECAYS = 7;

/**
 * The pitch of a MIDI note, which may be a fraction. Middle C is 60.
 * @example hertzOf(69); // 440
 */
export const hertzOf = (note: number): number => 440 * 2 ** ((note - 69) / 12);

/**
 * A sine wave of a steady pitch, at `t` seconds.
 * @example const wobble = 1 + 0.1 * sine(6, t);
 */
export const sine = (hertz: number, t: number): number => Math.sin(TAU * hertz * t);

/**
 * Parts together, each alone or after its level.
 * @example mix(thud(80, 0.05), [0.3, hiss(2000, 0.002, 0.03)]);
 */
export function mix(...parts: readonly (SoundPart | readonly [level: number, part: SoundPart])[]): SoundPart {
  const levelled = parts.map((part) => (typeof part === 'function' ? ([1, part] as const) : part));
  return (synth) => {
    const voices = levelled.map(([, part]) => part(synth));
    return (t) => {
      let sum = 0;
      for (let index = 0; index < voices.length; index++) sum += voices[index](t) * levelled[index][0];
      return sum;
    };
  };
}

/**
 * Starts a part afresh at each of these seconds, given in order. Each start cuts off the last.
 * @example const knocking = playAt([0, 0.3, 0.6], thud(105, 0.06));
 */
export function playAt(times: readonly number[], part: SoundPart): SoundPart {
  return (synth) => {
    const voices = times.map(() => part(synth));
    return (t) => {
      const latest = times.findLastIndex((time) => time <= t);
      return latest < 0 ? 0 : voices[latest](t - times[latest]);
    };
  };
}

/**
 * Makes a part rise for `attack` seconds and then die away, to a third in each `decay`.
 * @example const beep = swell(0.01, 0.1, tone(880));
 */
export function swell(attack: number, decay: number, part: SoundPart): SoundPart {
  return (synth) => {
    const voice = part(synth);
    return (t) => voice(t) * synth.envelope(t, attack, decay);
  };
}

/**
 * A note that never ends, of a steady pitch or of one for each time.
 * @example const siren = tone((t) => 600 + 200 * sine(2, t), 'square');
 */
export function tone(hertz: number | ((t: number) => number), wave?: Parameters<Synth['oscillator']>[0]): SoundPart {
  return ({ oscillator }) => {
    const next = oscillator(wave);
    return (t) => next(typeof hertz === 'number' ? hertz : hertz(t));
  };
}

/**
 * A step, a blow or a drum. One pitch, which differs a little with each variant, is fallen to from an octave above,
 * with noise below `grit` hertz. Two are a clean slide.
 * @example mix(thud(60, 0.1), thud([400, 90], 0.05));
 */
export function thud(pitch: Sweep, decay: number, grit?: number): SoundPart {
  return ({ oscillator, filter, noise, envelope, random }) => {
    const [body, dull] = [oscillator(), filter('lowpass')];
    const single = typeof pitch === 'number';
    const to = single ? pitch * random.between(0.9, 1.1) : pitch[1];
    const [from, glide, cutoff] = single ? [to * 2, 0.025, grit ?? to * 6] : [pitch[0], decay * 0.35, grit];
    return (t) =>
      (body(lerp(to, from, Math.exp(-t / glide))) + (cutoff ? dull(noise(), cutoff) * 2.5 : 0)) *
      envelope(t, 0.003, decay);
  };
}

/**
 * Noise in a band: a scuff, a whoosh, steam. One pitch differs a little with each variant. A higher `q` is narrower,
 * and a `decay` of Infinity holds it.
 * @example const whoosh = hiss([400, 2400], 0.08, 0.06, 2);
 */
export function hiss(pitch: Sweep, attack: number, decay: number, q = 1): SoundPart {
  return ({ filter, noise, envelope, random }) => {
    const band = filter('bandpass');
    const to = typeof pitch === 'number' ? pitch * random.between(0.85, 1.15) : pitch[1];
    const from = typeof pitch === 'number' ? to : pitch[0];
    return (t) => band(noise(), to + (from - to) * Math.exp(-t / (attack + decay)), q) * envelope(t, attack, decay) * 2;
  };
}

/**
 * Struck metal or glass. `partials` are multiples of the pitch, each softer and shorter than the last.
 * @example const bell = ring(196, 1.1, [1, 2, 2.4, 3, 4.5]);
 */
export function ring(hertz: number, decay: number, partials: readonly number[] = [1, 2.76, 4.1]): SoundPart {
  return ({ envelope }) =>
    (t) => {
      let sum = 0;
      for (let index = 0; index < partials.length; index++) {
        const dies = decay / (1 + index * 0.6);
        if (t > dies * SILENT_AFTER_DECAYS) break;
        sum += (sine(hertz * partials[index], t) * envelope(t, 0.002, dies)) / (1 + index);
      }
      return sum;
    };
}

/**
 * Many small cracks at uneven times, each dying in `decay` seconds: legs, rain, fire, applause.
 * @example const fire = patter(70, 1900, 0.006);
 */
export function patter(perSecond: number, hertz: number, decay = 0.002, q = 2): SoundPart {
  return ({ filter, random, noise }) => {
    const band = filter('bandpass');
    let [last, next] = [0, 0];
    return (t) => {
      if (t >= next) [last, next] = [t, t + random.between(0.2, 1.8) / perSecond];
      return band(noise() * Math.exp((last - t) / decay), hertz, q) * 3;
    };
  };
}

/** The first two formants of each. `m` is a hum. */
const VOWELS = { a: [730, 1100], e: [530, 1840], i: [300, 2200], o: [500, 850], u: [320, 800], m: [250, 500] } as const;

/**
 * A vowel that glides to another, its length in seconds, and its pitch at either end. `m` is a hum.
 * @example const moan: Syllable = ['o', 'u', 1.2, 90, 60];
 */
export type Syllable = readonly [
  from: keyof typeof VOWELS,
  to: keyof typeof VOWELS,
  seconds: number,
  hertz: number,
  endHertz: number,
];

/**
 * A throat. `breath` runs from 0, sung, to 1, whispered, and `size` scales the mouth. Each variant of the sound says
 * the next phrase.
 * @example const groan = voice([[['u', 'o', 1.3, 70, 50]]], 0.4, 1.2);
 */
export function voice(phrases: readonly (readonly Syllable[])[], breath = 0.2, size = 1): SoundPart {
  return ({ oscillator, filter, noise, variant }) => {
    const syllables = phrases[variant % phrases.length] ?? [];
    const [cords, under] = [oscillator('saw'), oscillator('saw')];
    const [first, second, consonant] = [filter('bandpass'), filter('bandpass'), filter('bandpass')];
    let [index, began] = [0, 0];
    return (t) => {
      while (index < syllables.length && t - began >= syllables[index][2]) began += syllables[index++][2];
      if (index === syllables.length) return 0;
      const [from, to, seconds, hertz, endHertz] = syllables[index];
      const share = Math.max(0, t - began) / seconds;
      const pitch = lerp(hertz, endHertz, share) * (1 + 0.018 * Math.sin(t * 33));
      const source = lerp(cords(pitch) + 0.35 * under(pitch * 0.497), noise() * 0.6, breath);
      // In steps, so that the filters are seldom tuned again.
      const formant = (which: number): number =>
        Math.round(lerp(VOWELS[from][which], VOWELS[to][which], share) / size / 4) * 4;
      const onset = from === 'm' ? 0 : consonant(noise(), 3200, 2) * Math.exp(-share * 22) * 0.2 * (1 - breath);
      const vowel = first(source, formant(0), 6) + second(source, formant(1), 8) * 0.6;
      return vowel * Math.sin(share ** 0.6 * Math.PI) + onset;
    };
  };
}
