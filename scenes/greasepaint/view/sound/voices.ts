import type { Sound } from 'nightloop/browser';
import { sine } from '../../../common/voices';

interface Throat {
  readonly hertz: number;
  readonly syllablesASecond: number;
  /** Scales the vowels' resonances: more than 1 is a small mouth. */
  readonly mouth: number;
  /** How far the pitch leaps between syllables, in octaves. */
  readonly lilt: number;
  readonly rasp: number;
}

/** The first two formants of ah, eh, ee, oh and oo. */
const VOWELS = [
  [730, 1090],
  [530, 1840],
  [300, 2200],
  [500, 850],
  [320, 800],
];

/** Speech with no words in it. */
export function mutter({ hertz, syllablesASecond, mouth, lilt, rasp }: Throat): Sound {
  const count = Math.round(syllablesASecond * 3);
  return {
    seconds: count / syllablesASecond,
    rate: 16_000,
    loop: true,
    volume: 0.32,
    echo: 0.3,
    make({ oscillator, filter, noise, random }) {
      const cords = oscillator('saw');
      const [low, high] = [filter('bandpass'), filter('bandpass')];
      const syllables = Array.from({ length: count }, (_, index) => ({
        vowel: random.pick(VOWELS),
        pitch: hertz * 2 ** random.between(-lilt, lilt),
        loudness: index % 6 === 5 ? 0 : random.between(0.55, 1),
      }));
      return (t) => {
        const { vowel, pitch, loudness } = syllables[Math.floor(t * syllablesASecond) % count];
        const into = (t * syllablesASecond) % 1;
        const source = cords(pitch * (1.06 - into * 0.14)) + noise() * (rasp + (into < 0.12 ? 0.8 : 0));
        const voiced = low(source, vowel[0] * mouth, 5) + high(source, vowel[1] * mouth, 7) * 0.7;
        return voiced * loudness * Math.sqrt(Math.sin(into * Math.PI));
      };
    },
  };
}

/** So many throats, each going ha-ha-ha at its own pitch and pace. */
export function laughing(throats: number, seconds: number): Sound {
  return {
    seconds,
    rate: 16_000,
    echo: 0.5,
    make({ oscillator, filter, noise, random, envelope }) {
      const crowd = Array.from({ length: throats }, () => ({
        cords: oscillator('saw'),
        pitch: random.between(130, 380),
        pace: random.between(4.4, 6.6),
        late: random.between(0, 0.03 * throats),
      }));
      const [low, high] = [filter('bandpass'), filter('bandpass')];
      return (t) => {
        let source = 0;
        for (const { cords, pitch, pace, late } of crowd) {
          const ha = t < late ? 0 : Math.max(0, sine(pace, t - late));
          source += (cords(pitch * (1.15 - (t / seconds) * 0.35 + ha * 0.08)) + noise() * 0.4) * ha;
        }
        return (low(source, 780, 4) + high(source, 1250, 5)) * envelope(t, 0.08, seconds / 3);
      };
    },
  };
}
