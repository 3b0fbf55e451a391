import { hiss, mix, patter, ring, type Sound, type SoundPart, sequence, thud } from 'nightloop/browser';
import { calliope } from './calliope';
import { laughing, mutter } from './voices';

/** A falling thump with a burst of noise on it. */
function blow(hertz: number, noiseHertz: number, decay: number): Sound {
  const make = mix(thud([hertz * 1.5, hertz / 2], decay), hiss(noiseHertz, 0.001, decay * 0.6, 0.8));
  return { seconds: decay * 5, variants: 2, rate: 22_050, echo: 0.25, make };
}

function sweep(from: number, to: number, seconds: number, volume: number): Sound {
  return { seconds, volume, make: hiss([from, (from + to * 3) / 4], seconds * 0.15, seconds * 0.25, 1.4) };
}

function bell(hertz: number, seconds: number, volume: number): Sound {
  return { seconds, volume, rate: 22_050, echo: 0.4, make: ring(hertz, seconds / 4, [1, 2.02, 2.76, 4.1, 5.4]) };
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

/** Many small cracks, as loud as `level` says for each share of the way through. */
function cracks(part: SoundPart, seconds: number, level: (share: number) => number): Sound {
  const make: SoundPart = (synth) => {
    const crack = part(synth);
    return (t) => crack(t) * level(t / seconds);
  };
  return { seconds, volume: 0.35, rate: 22_050, echo: 0.5, make };
}

const roll = (perSecond: number, hertz: number): SoundPart =>
  sequence(1 / perSecond, [0], () => hiss(hertz, 0.001, 0.025, 0.7), { loop: true });

export const SOUNDS = {
  calliope: calliope(0),
  sourCalliope: calliope(1),
  pinch: mutter({ hertz: 430, syllablesASecond: 9, mouth: 1.4, lilt: 0.4, rasp: 0.1 }),
  bello: mutter({ hertz: 78, syllablesASecond: 3.6, mouth: 0.75, lilt: 0.15, rasp: 0.1 }),
  slats: mutter({ hertz: 210, syllablesASecond: 4.4, mouth: 1.1, lilt: 0.5, rasp: 1.6 }),
  marrow: mutter({ hertz: 58, syllablesASecond: 5.5, mouth: 0.95, lilt: 0.06, rasp: 0.7 }),
  ringmaster: mutter({ hertz: 150, syllablesASecond: 6.5, mouth: 1, lilt: 0.3, rasp: 0.15 }),

  rustle: sweep(2500, 5000, 0.09, 0.1),
  deal: { ...cracks(roll(14, 3200), 0.36, () => 1), volume: 0.14, echo: 0 },
  splat: blow(170, 700, 0.09),
  slap: blow(320, 2600, 0.05),
  boom: { ...blow(70, 260, 0.28), volume: 0.7 },
  thud: { ...blow(95, 420, 0.12), volume: 0.65, caption: 'A blow lands' },
  knock: { ...blow(420, 1100, 0.035), volume: 0.4, caption: 'A blow is blocked' },
  whoosh: sweep(300, 1500, 0.3, 0.3),
  spray: sweep(6000, 3000, 0.55, 0.28),
  fire: cracks(patter(70, 1900, 0.006, 0.7), 0.7, (share) => Math.sin(share * Math.PI)),
  chime: bell(1180, 0.9, 0.25),
  honk: toot('saw', 330, 290, 0.2),
  slideUp: toot('sine', 500, 1400, 0.35),
  slideDown: toot('sine', 1300, 240, 0.9),
  titter: { ...laughing(1, 0.6), volume: 0.25, caption: 'A laugh rises in your throat' },

  drumroll: { ...cracks(roll(24, 1400), 1.1, (share) => 0.3 + share), caption: 'A drum roll' },
  lampOn: blow(60, 1500, 0.1),
  cymbal: { ...sweep(7500, 5000, 1.3, 0.3), echo: 0.5 },
  crowdLaugh: { ...laughing(9, 2.2), caption: 'The house roars with laughter' },
  applause: {
    ...cracks(patter(110, 1700, 0.006, 0.7), 2.4, (share) => Math.min(share * 8, 1 - share)),
    caption: 'Applause',
  },
  toll: { ...bell(110, 3, 0.55), caption: 'A bell tolls' },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
