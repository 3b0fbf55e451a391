import type { Sound } from 'nightloop/browser';
import { sine } from '../../../common/voices';
import { calliope } from './calliope';
import { laughing, mutter } from './voices';

/** A falling thump with a burst of noise on it. */
function blow(hertz: number, noiseHertz: number, decay: number): Sound {
  return {
    seconds: decay * 5,
    variants: 2,
    rate: 22_050,
    echo: 0.25,
    make({ oscillator, filter, noise, envelope }) {
      const [body, smack] = [oscillator(), filter('bandpass')];
      return (t) =>
        body(hertz * (0.5 + Math.exp(-t * 24))) * envelope(t, 0.002, decay) +
        smack(noise(), noiseHertz, 0.8) * 2.2 * envelope(t, 0.001, decay * 0.6);
    },
  };
}

/** Noise through a filter that sweeps. */
function hiss(from: number, to: number, seconds: number, volume: number): Sound {
  return {
    seconds,
    volume,
    make({ filter, noise, envelope }) {
      const band = filter('bandpass');
      return (t) =>
        band(noise(), from + ((to - from) * t) / seconds, 1.4) * envelope(t, seconds * 0.15, seconds * 0.25);
    },
  };
}

/** Struck metal or glass. */
function bell(hertz: number, seconds: number, volume: number): Sound {
  const partials = [1, 2.02, 2.76, 4.1, 5.4];
  return {
    seconds,
    volume,
    rate: 22_050,
    echo: 0.4,
    make:
      ({ envelope }) =>
      (t) =>
        partials.reduce(
          (sum, ratio) => sum + (sine(hertz * ratio, t) * envelope(t, 0.002, seconds / 4 / Math.sqrt(ratio))) / ratio,
          0,
        ),
  };
}

/** A bulb horn, or with a wide glide a slide whistle. */
function toot(wave: 'saw' | 'sine', from: number, to: number, seconds: number): Sound {
  return {
    seconds,
    volume: 0.28,
    make({ oscillator, filter }) {
      const [reed, horn] = [oscillator(wave), filter('lowpass')];
      return (t) =>
        horn(reed(from + ((to - from) * t) / seconds + Math.sin(t * 50) * 8), 1600, 3) *
        Math.sqrt(Math.abs(Math.sin((t / seconds) * Math.PI)));
    },
  };
}

/** Many small cracks, so many a second. */
function patter(
  perSecond: number,
  hertz: number,
  seconds: number,
  swell: (share: number) => number,
  even: boolean,
): Sound {
  return {
    seconds,
    volume: 0.35,
    rate: 22_050,
    echo: 0.5,
    make({ filter, noise, random }) {
      const band = filter('bandpass');
      let [struck, due] = [0, 0];
      return (t) => {
        if (t >= due) [struck, due] = [t, t + (even ? 1 : random.between(0.1, 1.9)) / perSecond];
        return band(noise(), hertz, 0.7) * Math.exp((struck - t) * (even ? 40 : 160)) * swell(t / seconds);
      };
    },
  };
}

export const SOUNDS = {
  calliope: calliope(0),
  sourCalliope: calliope(1),
  pinch: mutter({ hertz: 430, syllablesASecond: 9, mouth: 1.4, lilt: 0.4, rasp: 0.1 }),
  bello: mutter({ hertz: 78, syllablesASecond: 3.6, mouth: 0.75, lilt: 0.15, rasp: 0.1 }),
  slats: mutter({ hertz: 210, syllablesASecond: 4.4, mouth: 1.1, lilt: 0.5, rasp: 1.6 }),
  marrow: mutter({ hertz: 58, syllablesASecond: 5.5, mouth: 0.95, lilt: 0.06, rasp: 0.7 }),
  ringmaster: mutter({ hertz: 150, syllablesASecond: 6.5, mouth: 1, lilt: 0.3, rasp: 0.15 }),

  rustle: hiss(2500, 5000, 0.09, 0.1),
  deal: { ...patter(14, 3200, 0.36, () => 1, true), volume: 0.14, echo: 0 },
  splat: blow(170, 700, 0.09),
  slap: blow(320, 2600, 0.05),
  boom: { ...blow(70, 260, 0.28), volume: 0.7 },
  thud: { ...blow(95, 420, 0.12), volume: 0.65, caption: 'A blow lands' },
  knock: { ...blow(420, 1100, 0.035), volume: 0.4, caption: 'A blow is blocked' },
  whoosh: hiss(300, 1500, 0.3, 0.3),
  spray: hiss(6000, 3000, 0.55, 0.28),
  fire: patter(70, 1900, 0.7, (share) => Math.sin(share * Math.PI), false),
  chime: bell(1180, 0.9, 0.25),
  honk: toot('saw', 330, 290, 0.2),
  slideUp: toot('sine', 500, 1400, 0.35),
  slideDown: toot('sine', 1300, 240, 0.9),
  titter: { ...laughing(1, 0.6), volume: 0.25, caption: 'A laugh rises in your throat' },

  drumroll: { ...patter(24, 1400, 1.1, (share) => 0.3 + share, true), caption: 'A drum roll' },
  lampOn: blow(60, 1500, 0.1),
  cymbal: { ...hiss(7500, 5000, 1.3, 0.3), echo: 0.5 },
  crowdLaugh: { ...laughing(9, 2.2), caption: 'The house roars with laughter' },
  applause: { ...patter(110, 1700, 2.4, (share) => Math.min(share * 8, 1 - share), false), caption: 'Applause' },
  toll: { ...bell(110, 3, 0.55), caption: 'A bell tolls' },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
