// The voices that the effects and the music are made of.

import type { Synth } from 'nightloop/browser';
import { after, hertzOf, sine, type Voice } from '../../common/voices';

const SILENT_AFTER_DECAYS = 6;

/** Struck glass: a few partials that are not in tune, of which the high ones die first. */
export function glass(hertz: number, t: number, decay: number): number {
  if (t < 0 || t > decay * SILENT_AFTER_DECAYS) return 0;
  const ring = Math.exp(-t / decay);
  return (
    Math.min(1, t * 400) *
    ring *
    (sine(hertz, t) + ring * (0.35 * sine(hertz * 2.32, t) + 0.15 * ring * sine(hertz * 4.25, t)))
  );
}

export function chime(notes: readonly number[], gap: number, decay: number): () => Voice {
  const pitches = notes.map(hertzOf);
  return () => (t) => pitches.reduce((sum, hertz, index) => sum + glass(hertz, t - index * gap, decay), 0);
}

/** A tone that falls from one pitch to another as it dies. */
export function thump({ oscillator, envelope }: Synth, from: number, to: number, decay: number): Voice {
  const tone = oscillator();
  return (t) => tone(to + (from - to) * Math.exp(-t / (decay * 0.35))) * envelope(t, 0.003, decay);
}

/** Noise through a band that slides from one pitch to another. */
export function rush(
  { filter, noise, envelope }: Synth,
  from: number,
  to: number,
  attack: number,
  decay: number,
  q = 1.5,
): Voice {
  const band = filter('bandpass');
  return (t) => band(noise(), to + (from - to) * Math.exp(-t / (attack + decay)), q) * envelope(t, attack, decay) * 3;
}

/** Small bubbles, each a chirp that rises. */
export function bubbles({ random }: Synth, count: number, span: number, lowest: number): Voice {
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
}

export function crackle({ noise, random, filter, oscillator, envelope }: Synth, decay: number): Voice {
  const [high, soft, buzz] = [filter('highpass'), filter('lowpass'), oscillator('saw')];
  let gate = 1;
  return (t) => {
    if (random.random() < 0.006) gate = random.random() ** 2;
    const raw = high(noise(), 1500) * gate + buzz(95 + 1300 * Math.exp(-t * 38) + gate * 60) * 0.55;
    return soft(Math.tanh(raw * 2.2), 6500) * envelope(t, 0.002, decay);
  };
}

export function growl({ oscillator, filter, envelope }: Synth, from: number, to: number, seconds: number): Voice {
  const [throat, mouth] = [oscillator('saw'), filter('lowpass')];
  return (t) => {
    const pitch = from + ((to - from) * t) / seconds;
    return (
      mouth(throat(pitch * (1 + 0.12 * sine(27, t))), pitch * 5, 4) * envelope(t, seconds * 0.7, seconds * 0.1) * 0.5
    );
  };
}

/** Steady noise in one band, as loud as `level` says. */
export function hiss({ filter, noise }: Synth, hertz: number, q: number, level: Voice): Voice {
  const band = filter('bandpass');
  return (t) => band(noise() * level(t), hertz, q);
}

/** Overdriven, so that a small speaker has harmonics to play. */
export function heartbeat(synth: Synth): Voice {
  const [lub, dub] = [thump(synth, 130, 46, 0.08), after(0.2, thump(synth, 150, 52, 0.1))];
  return (t) => Math.tanh(3 * (lub(t) + dub(t) * 0.7));
}
