import type { Sound } from 'nightloop/browser';
import { hertzOf } from '../../../common/voices';

const BEAT_SECONDS = 0.36;
/** A waltz in D minor, in semitones from D, three beats to the bar. A repeated note is held. */
const TUNE = [
  [7, 7, 6],
  [7, 12, 15],
  [14, 14, 11],
  [7, 7, 7],
  [8, 8, 7],
  [8, 14, 17],
  [15, 14, 12],
  [7, 7, 7],
  [12, 15, 19],
  [20, 19, 18],
  [17, 14, 8],
  [7, 8, 9],
  [12, 8, 5],
  [3, 7, 12],
  [11, 14, 7],
  [12, 12, 12],
].flat();
const [TONIC, FOURTH, FIFTH] = [
  [0, 3, 7],
  [5, 8, 12],
  [-5, 2, 5],
];
const CHORDS = [
  TONIC,
  TONIC,
  FIFTH,
  FIFTH,
  FOURTH,
  FOURTH,
  TONIC,
  FIFTH,
  TONIC,
  TONIC,
  FOURTH,
  FIFTH,
  FOURTH,
  TONIC,
  FIFTH,
  TONIC,
];

const MIDI_D = 62;
const hertz = (semitones: number): number => hertzOf(MIDI_D + semitones);

/** The same waltz on steam whistles: in tune at 0, and at 1 sagging, with a second rank a tritone off. */
export function calliope(sourness: number): Sound {
  return {
    seconds: TUNE.length * BEAT_SECONDS,
    rate: 11_025,
    loop: true,
    channel: 'music',
    volume: 0.24,
    echo: 0.4,
    make({ oscillator, filter, noise }) {
      const [lead, twin, bass, third, fifth] = [
        oscillator('triangle'),
        oscillator(),
        oscillator('triangle'),
        oscillator(),
        oscillator(),
      ];
      const steam = filter('bandpass');
      return (t) => {
        const beat = Math.floor(t / BEAT_SECONDS) % TUNE.length;
        const into = (t / BEAT_SECONDS) % 1;
        const chord = CHORDS[Math.floor(beat / 3)];
        const tied = (step: number): boolean => TUNE[beat + step] === TUNE[beat];
        const breath = Math.min(1, tied(-1) ? 1 : into * 14, tied(1) ? 1 : (1 - into) * 7);
        const sag = sourness * (Math.sin(beat * 2.4) * 0.45 - into * 0.5);
        const pitch = hertz(TUNE[beat] + sag + Math.sin(t * 36) * (0.1 + sourness * 0.3));
        const whistle =
          lead(pitch) + twin(pitch * (sourness ? Math.SQRT1_2 : 2.004)) * 0.45 + steam(noise(), pitch * 2, 5) * 0.7;
        const puff = Math.min(1, into * 20) * Math.max(0, 1 - into * 1.35);
        const oom = bass(hertz(chord[0] - 24 + sag));
        const pah = third(hertz(chord[1] - 12 - sag)) + fifth(hertz(chord[2] - 12));
        return whistle * breath * 0.5 + puff * (beat % 3 === 0 ? oom : pah * 0.35);
      };
    },
  };
}
