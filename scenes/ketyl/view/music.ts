import type { Sound } from 'nightloop/browser';
import { hertzOf } from '../../common/voices';
import { glass } from './instruments';

const STEP_SECONDS = 0.125;
const BAR_SECONDS = STEP_SECONDS * 16;
/** A bar of each, in D minor: the root, and the size of its third. */
const CHORDS = [
  [50, 3],
  [50, 3],
  [46, 4],
  [46, 4],
  [43, 3],
  [48, 4],
  [45, 4],
  [45, 4],
] as const;
const LOOP_SECONDS = BAR_SECONDS * CHORDS.length;
/** The tune, as the eighth-note that each note falls on, and its pitch. */
// biome-ignore format: one line for each two bars
const TUNE = [
  [0, 74], [3, 77], [6, 81], [8, 79], [11, 77], [14, 76],
  [16, 77], [19, 74], [22, 70], [24, 74], [30, 77],
  [32, 79], [35, 82], [38, 81], [40, 79], [43, 76], [46, 72],
  [48, 73], [51, 76], [54, 81], [56, 76], [60, 73],
] as const;
const ARPEGGIO = [0, 2, 3, 1, 2, 4, 3, 2] as const;
const BASS = [0, null, 0, 12, null, 0, 0, null, 0, null, 0, 12, null, 0, 7, 12] as const;

/** By MIDI note. Working a pitch out for every sample is much of the time that loading takes. */
const HERTZ = Array.from({ length: 128 }, (_, note) => hertzOf(note));

const layer = { seconds: LOOP_SECONDS, rate: 16_000, loop: true, channel: 'music' } as const;

function chordAt(t: number): readonly [number, number] {
  return CHORDS[Math.floor(t / BAR_SECONDS) % CHORDS.length];
}

/** Four layers of one piece. They start together, and the danger sets their volumes. */
export const MUSIC = {
  bells: {
    ...layer,
    volume: 0.26,
    echo: 0.55,
    make({ oscillator, filter }) {
      const pad = [0, 1, 2].map(() => oscillator('saw'));
      const soft = filter('lowpass');
      const tune = TUNE.map(([eighth, note]) => ({ start: eighth * STEP_SECONDS * 2, hertz: HERTZ[note] }));
      return (t) => {
        const [root, third] = chordAt(t);
        const held = pad[0](HERTZ[root]) + pad[1](HERTZ[root + 7] * 1.0035) + pad[2](HERTZ[root + 12 + third]);
        let struck = 0;
        for (const { start, hertz } of tune) {
          const age = (t - start + LOOP_SECONDS) % LOOP_SECONDS;
          if (age < 2) struck += glass(hertz, age, 0.42);
        }
        return soft(held, 420) * 0.22 + struck * 0.6;
      };
    },
  },
  bass: {
    ...layer,
    volume: 0.3,
    echo: 0.05,
    make({ oscillator, filter, envelope }) {
      const [saw, low] = [oscillator('saw'), filter('lowpass')];
      return (t) => {
        const interval = BASS[Math.floor(t / STEP_SECONDS) % BASS.length];
        const pluck = interval === null ? 0 : envelope(t % STEP_SECONDS, 0.004, 0.07);
        return low(saw(HERTZ[chordAt(t)[0] - 12 + (interval ?? 0)]) * pluck, 160 + 900 * pluck * pluck, 2.5);
      };
    },
  },
  drums: {
    ...layer,
    volume: 0.36,
    echo: 0.1,
    make({ oscillator, filter, envelope, noise }) {
      const [skin, high, band] = [oscillator(), filter('highpass'), filter('bandpass')];
      return (t) => {
        const beat = t % (STEP_SECONDS * 4);
        const rolling = t % (LOOP_SECONDS / 2) > LOOP_SECONDS / 2 - STEP_SECONDS * 4;
        const snare = rolling ? t % STEP_SECONDS : (t + STEP_SECONDS * 4) % (STEP_SECONDS * 8);
        const accent = Math.floor(t / STEP_SECONDS) % 4 === 2 ? 0.3 : 0.1;
        return (
          skin(48 + 120 * Math.exp(-beat * 40)) * envelope(beat, 0.002, 0.09) +
          band(noise(), 1800) * envelope(snare, 0.002, 0.05) * 0.9 +
          high(noise(), 5500) * envelope(t % STEP_SECONDS, 0.001, 0.018) * accent
        );
      };
    },
  },
  alarm: {
    ...layer,
    volume: 0.16,
    echo: 0.4,
    make({ oscillator, filter, envelope }) {
      const [square, low] = [oscillator('square'), filter('lowpass')];
      return (t) => {
        const [root, third] = chordAt(t);
        const tone = [0, third, 7, 12, 12 + third][ARPEGGIO[Math.floor(t / STEP_SECONDS) % ARPEGGIO.length]];
        const pluck = envelope(t % STEP_SECONDS, 0.003, 0.05);
        return low(square(HERTZ[root + 12 + tone]) * pluck, 700 + 2200 * pluck, 2);
      };
    },
  },
} as const satisfies Record<string, Sound>;
