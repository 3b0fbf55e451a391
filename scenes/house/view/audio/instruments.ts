import { lerp, TAU } from 'nightloop';
import type { Sound, Synth } from 'nightloop/browser';
import { hertzOf } from '../../../common/voices';

type Make = Extract<Sound, { seconds: number }>['make'];

/** Enough for sounds with nothing bright in them, and quick to make. */
export const DULL = 12_000;

/** The tunes here are written in semitones from concert A. */
const CONCERT_A = 69;
export const pitchOf = (semitones: number): number => hertzOf(CONCERT_A + semitones);

export function mix(...parts: readonly (readonly [level: number, make: Make])[]): Make {
  return (synth) => {
    const voices = parts.map(([, make]) => make(synth));
    return (t) => {
      let sum = 0;
      for (let index = 0; index < voices.length; index++) sum += voices[index](t) * parts[index][0];
      return sum;
    };
  };
}

/** Starts a sound afresh at each of these times. */
export function at(times: readonly number[], make: Make): Make {
  return (synth) => {
    const voices = times.map(() => make(synth));
    return (t) => {
      const latest = times.findLastIndex((time) => time <= t);
      return latest < 0 ? 0 : voices[latest](t - times[latest]);
    };
  };
}

export function thud(hertz: number, decay: number): Make {
  return ({ oscillator, filter, noise, envelope, random }) => {
    const [tone, dull, pitch] = [oscillator(), filter('lowpass'), hertz * random.between(0.9, 1.1)];
    return (t) => (tone(pitch * (1 + Math.exp(-t * 40))) + dull(noise(), pitch * 6) * 2.5) * envelope(t, 0.003, decay);
  };
}

export function hiss(hertz: number, attack: number, decay: number, q = 1): Make {
  return ({ filter, noise, envelope, random }) => {
    const [band, pitch] = [filter('bandpass'), hertz * random.between(0.85, 1.15)];
    return (t) => band(noise(), pitch, q) * envelope(t, attack, decay) * 2;
  };
}

/** Struck metal or glass. */
export function ring(hertz: number, decay: number, partials: readonly number[] = [1, 2.76, 4.1]): Make {
  return ({ envelope }) =>
    (t) => {
      let sum = 0;
      for (let index = 0; index < partials.length; index++) {
        sum +=
          (Math.sin(TAU * hertz * partials[index] * t) * envelope(t, 0.002, decay / (1 + index * 0.6))) / (1 + index);
      }
      return sum;
    };
}

/** Wood or iron that sticks and slips, from one rate to another. */
export function creak(from: number, to: number, body: number, seconds: number): Make {
  return ({ oscillator, filter, random }) => {
    const [slip, low, high, wobble] = [
      oscillator('saw'),
      filter('bandpass'),
      filter('bandpass'),
      random.between(7, 15),
    ];
    return (t) => {
      const share = Math.min(1, t / seconds);
      const pulse = slip(lerp(from, to, share) * (1 + 0.2 * Math.sin(t * wobble)));
      return (low(pulse, body, 9) + high(pulse, body * 2.7, 12)) * Math.sin(share * Math.PI) * 6;
    };
  };
}

/** Many tiny ticks: legs, gears, rain. */
export function patter(perSecond: number, hertz: number): Make {
  return ({ filter, random, noise }) => {
    const band = filter('bandpass');
    let [last, next] = [0, 0];
    return (t) => {
      if (t >= next) [last, next] = [t, t + random.between(0.2, 1.8) / perSecond];
      return band(noise() * Math.exp((last - t) * 500), hertz, 2) * 3;
    };
  };
}

/** The first two formants of each. `m` is a hum. */
const VOWELS = { a: [730, 1100], e: [530, 1840], i: [300, 2200], o: [500, 850], u: [320, 800], m: [250, 500] } as const;

/** A vowel that glides to another, its length in seconds, and its pitch at either end. */
export type Syllable = readonly [
  from: keyof typeof VOWELS,
  to: keyof typeof VOWELS,
  seconds: number,
  hertz: number,
  endHertz: number,
];

/** A throat. `breath` runs from 0, sung, to 1, whispered; `size` scales the mouth. Each variant says the next phrase. */
export function voice(phrases: readonly (readonly Syllable[])[], breath: number, size = 1): Make {
  return ({ oscillator, filter, noise, variant }: Synth) => {
    const syllables = phrases[variant % phrases.length];
    const [cords, under] = [oscillator('saw'), oscillator('saw')];
    const [first, second, consonant] = [filter('bandpass'), filter('bandpass'), filter('bandpass')];
    let [index, began] = [0, 0];
    return (t) => {
      if (index < syllables.length && t - began >= syllables[index][2]) began += syllables[index++][2];
      if (index === syllables.length) return 0;
      const [from, to, seconds, hertz, endHertz] = syllables[index];
      const share = (t - began) / seconds;
      const pitch = lerp(hertz, endHertz, share) * (1 + 0.018 * Math.sin(t * 33));
      const source = lerp(cords(pitch) + 0.35 * under(pitch * 0.497), noise() * 0.6, breath);
      const formant = (which: number): number =>
        Math.round(lerp(VOWELS[from][which], VOWELS[to][which], share) / size / 4) * 4;
      const onset = from === 'm' ? 0 : consonant(noise(), 3200, 2) * Math.exp(-share * 22) * 0.2 * (1 - breath);
      return (
        (first(source, formant(0), 6) + second(source, formant(1), 8) * 0.6) * Math.sin(share ** 0.6 * Math.PI) + onset
      );
    };
  };
}

/** Tom's tune, in semitones from A. The music box plays it, and his mother hums it. */
export const LULLABY = [7, 3, 5, 2, 3, 0, -1, 2, 7, 3, 8, 7, 5, 2, 0, 0] as const;

export function musicBox(beat: number, notes: readonly number[] = LULLABY): Make {
  return ({ envelope }) =>
    (t) => {
      let sum = 0;
      const latest = Math.min(notes.length - 1, Math.floor(t / beat));
      for (let note = Math.max(0, latest - 2); note <= latest; note++) {
        const since = t - note * beat;
        const phase = TAU * pitchOf(notes[note] + 12) * since;
        sum +=
          (Math.sin(phase) + 0.3 * Math.sin(phase * 3.01) * Math.exp(-since * 9)) * envelope(since, 0.002, beat * 0.7);
      }
      return sum;
    };
}

/** Bowed strings on these notes, swelling `pulses` times a second. */
export function strings(notes: readonly number[], brightness: number, pulses: number): Make {
  return ({ oscillator, filter }) => {
    const [bows, pitches, mute] = [notes.map(() => oscillator('saw')), notes.map(pitchOf), filter('lowpass')];
    return (t) => {
      let sum = 0;
      for (let index = 0; index < bows.length; index++)
        sum += bows[index](pitches[index] * (1 + 0.004 * Math.sin(t * (4 + index))));
      return (mute(sum, brightness) / notes.length) * (0.7 + 0.3 * Math.sin(TAU * pulses * t));
    };
  };
}

export function swelling(attack: number, decay: number, make: Make): Make {
  return (synth) => {
    const sample = make(synth);
    return (t) => sample(t) * synth.envelope(t, attack, decay);
  };
}

export const sound = (
  seconds: number,
  volume: number,
  make: Make,
  rest: Partial<Omit<Extract<Sound, { seconds: number }>, 'make'>> = {},
): Sound => ({ seconds, volume, make, rate: 16_000, ...rest });
