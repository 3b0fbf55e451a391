import { hiss, mix, type Sound, type SoundPart, sequence, thud } from 'nightloop/browser';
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
/** The tune, in eighth-notes. */
// biome-ignore format: one line for each two bars
const TUNE = [
  74, null, null, 77, null, null, 81, null, 79, null, null, 77, null, null, 76, null,
  77, null, null, 74, null, null, 70, null, 74, null, null, null, null, null, 77, null,
  79, null, null, 82, null, null, 81, null, 79, null, null, 76, null, null, 72, null,
  73, null, null, 76, null, null, 81, null, 76, null, null, null, 73, null, null, null,
];
const ARPEGGIO = [0, 2, 3, 1, 2, 4, 3, 2, 0, 2, 3, 1, 2, 4, 3, 2];
const BASS = [0, null, 0, 12, null, 0, 0, null, 0, null, 0, 12, null, 0, 7, 12];
/** On the backbeat, with a roll to end each four bars. */
const SNARE = Array.from({ length: 64 }, (_, step) => (step % 8 === 4 || step > 60 ? 0 : null));

const loop = { loop: true } as const;
const layer = { ...loop, seconds: BAR_SECONDS * CHORDS.length, rate: 16_000, channel: 'music' } as const;

/** A filter opens with each note, from `shut` by `sweep` hertz. */
const pluck =
  (wave: 'saw' | 'square', hertz: number, decay: number, shut: number, sweep: number): SoundPart =>
  ({ oscillator, filter, envelope }) => {
    const [string, low] = [oscillator(wave), filter('lowpass')];
    return (t) => {
      const level = envelope(t, 0.004, decay);
      return low(string(hertz) * level, shut + sweep * level * level, 2.3);
    };
  };

const pad =
  (hertz: number): SoundPart =>
  ({ oscillator, filter }) => {
    const [saw, soft] = [oscillator('saw'), filter('lowpass')];
    return () => soft(saw(hertz), 420);
  };

const held = CHORDS.map(([root, third]) => [root, root + 7.06, root + 12 + third]);
const walked = CHORDS.flatMap(([root]) => BASS.map((up) => (up === null ? null : root - 12 + up)));
const broken = CHORDS.flatMap(([root, third]) =>
  ARPEGGIO.map((tone) => root + 12 + [0, third, 7, 12, 12 + third][tone]),
);

/** Four layers of one piece. They start together, and the danger sets their volumes. */
// biome-ignore format: a table reads best as rows
export const MUSIC = {
  bells: { ...layer, volume: 0.26, echo: 0.55, make: mix(
    [0.22, sequence(BAR_SECONDS, held, ({ hertz }) => pad(hertz), { ...loop, tail: 0.005 })],
    [0.6, sequence(STEP_SECONDS * 2, TUNE, ({ hertz }) => glass(hertz, 0.42), { ...loop, tail: 1.75 })],
  ) },
  bass: { ...layer, volume: 0.3, echo: 0.05, make: sequence(STEP_SECONDS, walked, ({ hertz }) => pluck('saw', hertz, 0.07, 160, 900), loop) },
  drums: { ...layer, volume: 0.36, echo: 0.1, make: mix(
    sequence(STEP_SECONDS * 4, [0], () => thud([168, 48], 0.09), loop),
    [0.45, sequence(STEP_SECONDS, SNARE, () => hiss(1800, 0.002, 0.05, 0.7), { ...loop, tail: 0.2 })],
    sequence(STEP_SECONDS, [0, 0, 0, 0], ({ step }) => mix([step === 2 ? 0.2 : 0.07, hiss(6200, 0.001, 0.018, 0.7)]), loop),
  ) },
  alarm: { ...layer, volume: 0.16, echo: 0.4, make: sequence(STEP_SECONDS, broken, ({ hertz }) => pluck('square', hertz, 0.05, 900, 2200), loop) },
} as const satisfies Record<string, Sound>;
