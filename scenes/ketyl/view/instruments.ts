// The voices that the effects and the music are made of.

import { hiss, mix, playAt, ring, type SoundPart, sequence, sine, thud } from 'nightloop/browser';

/** Struck glass: a few partials that are not in tune. */
export const glass = (hertz: number, decay: number): SoundPart => ring(hertz, decay, [1, 2.32, 4.25]);

export const chime = (notes: readonly number[], gap: number, decay: number): SoundPart =>
  sequence(gap, notes, ({ hertz }) => glass(hertz, decay), { tail: decay * 6 });

/** Loud noise through a band that slides from one pitch to another. */
export const rush = (from: number, to: number, attack: number, decay: number, q = 1.5): SoundPart =>
  mix([1.5, hiss([from, to], attack, decay, q)]);

/** Small bubbles, each a chirp that rises. */
export const bubbles =
  (count: number, span: number, lowest: number): SoundPart =>
  ({ random }) => {
    const each = Array.from({ length: count }, (_, index) => ({
      start: index && random.random() * span,
      hertz: lowest * random.between(1, 2.6),
    }));
    return (t) => {
      let sum = 0;
      for (const { start, hertz } of each) {
        const age = t - start;
        if (age > 0 && age < 0.15)
          sum += sine(hertz * (1 + age * 9), age) * Math.exp(-age * 42) * (1 - start / span / 1.4);
      }
      return sum;
    };
  };

export const crackle =
  (decay: number): SoundPart =>
  ({ noise, random, filter, oscillator, envelope }) => {
    const [high, soft, buzz] = [filter('highpass'), filter('lowpass'), oscillator('saw')];
    let gate = 1;
    return (t) => {
      if (random.random() < 0.006) gate = random.random() ** 2;
      const raw = high(noise(), 1500) * gate + buzz(95 + 1300 * Math.exp(-t * 38) + gate * 60) * 0.55;
      return soft(Math.tanh(raw * 2.2), 6500) * envelope(t, 0.002, decay);
    };
  };

export const growl =
  (from: number, to: number, seconds: number): SoundPart =>
  ({ oscillator, filter, envelope }) => {
    const [throat, mouth] = [oscillator('saw'), filter('lowpass')];
    return (t) => {
      const pitch = from + ((to - from) * t) / seconds;
      return (
        mouth(throat(pitch * (1 + 0.12 * sine(27, t))), pitch * 5, 4) * envelope(t, seconds * 0.7, seconds * 0.1) * 0.5
      );
    };
  };

/** Steady noise in one band, as loud as `level` says. */
export const seethe =
  (hertz: number, q: number, level: (t: number) => number): SoundPart =>
  ({ filter, noise }) => {
    const band = filter('bandpass');
    return (t) => band(noise() * level(t), hertz, q);
  };

/** Overdriven, so that a small speaker has harmonics to play. */
export const heartbeat: SoundPart = (synth) => {
  const beat = mix(thud([130, 46], 0.08), [0.7, playAt([0.2], thud([150, 52], 0.1))])(synth);
  return (t) => Math.tanh(3 * beat(t));
};
