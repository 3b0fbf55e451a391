import { type Sound, type Syllable, sine, voice } from 'nightloop/browser';

interface Throat {
  readonly hertz: number;
  readonly syllablesASecond: number;
  /** Scales the vowels' resonances: more than 1 is a small mouth. */
  readonly mouth: number;
  /** How far the pitch leaps between syllables, in octaves. */
  readonly lilt: number;
  readonly rasp: number;
}

const VOWELS = ['a', 'e', 'i', 'o', 'u'] as const;

/** Speech with no words in it. */
export function mutter({ hertz, syllablesASecond, mouth, lilt, rasp }: Throat): Sound {
  const count = Math.round(syllablesASecond * 3);
  return {
    seconds: count / syllablesASecond,
    rate: 16_000,
    loop: true,
    volume: 0.32,
    echo: 0.3,
    make(synth) {
      const { pick, between } = synth.random;
      // Every sixth is hummed, as a pause for breath.
      const syllables = Array.from({ length: count }, (_, index): Syllable => {
        const vowel = index % 6 === 5 ? 'm' : pick(VOWELS);
        const pitch = hertz * 2 ** between(-lilt, lilt);
        return [vowel, vowel, 1 / syllablesASecond, pitch * 1.06, pitch * 0.92];
      });
      return voice([[...syllables, ...syllables]], rasp / (rasp + 0.6), 1 / mouth)(synth);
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
