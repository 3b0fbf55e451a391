import { hiss, mix, patter, playAt, ring, type Sound, type Syllable, swell, thud, voice } from 'nightloop/browser';
import { creak, DULL, LULLABY, musicBox, sound, strings } from './instruments';
import { MONSTER_SOUNDS } from './monster-sounds';

const STEP = { variants: 4, detune: 0.08, reach: 14 } as const;
const MUSIC = { rate: DULL, loop: true, channel: 'music' } as const;

const IN_AND_OUT: readonly Syllable[] = [
  ['u', 'i', 0.6, 200, 200],
  ['a', 'u', 0.85, 200, 200],
];

const latch = mix([1, hiss(2400, 0.001, 0.012, 2)], [0.3, ring(900, 0.03)]);

export const SOUNDS = {
  stepBoards: sound(
    0.35,
    0.34,
    mix([1, thud(85, 0.045)], [0.25, hiss(900, 0.004, 0.04)], [0.06, creak(60, 110, 420, 0.3)]),
    STEP,
  ),
  stepStone: sound(0.22, 0.3, mix([0.5, thud(130, 0.02)], [0.8, hiss(2100, 0.002, 0.022, 1.5)]), {
    ...STEP,
    echo: 0.35,
  }),
  stepCarpet: sound(0.25, 0.22, mix([1, thud(65, 0.05)], [0.12, hiss(600, 0.02, 0.05)]), { ...STEP, echo: 0.03 }),
  doorOpens: sound(1, 0.45, mix([1, latch], [0.7, creak(70, 230, 560, 0.95)]), {
    variants: 3,
    detune: 0.12,
    caption: 'A door creaks',
  }),
  doorShuts: sound(0.5, 0.55, mix([1, thud(70, 0.09)], [0.8, playAt([0.03], latch)]), {
    variants: 2,
    echo: 0.35,
    caption: 'A door shuts',
  }),
  rattle: sound(0.6, 0.45, playAt([0, 0.09, 0.22, 0.3], mix([1, latch], [0.4, thud(120, 0.03)])), {
    caption: 'A lock rattles',
  }),
  unlock: sound(0.6, 0.45, mix([1, playAt([0, 0.25], latch)], [0.7, playAt([0.25], thud(160, 0.04))])),
  gate: sound(1.1, 0.55, swell(0.2, 0.4, mix([1, patter(40, 1800)], [0.5, creak(180, 320, 1100, 1)])), {
    caption: 'Something slides open',
  }),
  closet: sound(
    0.6,
    0.35,
    mix([0.5, creak(160, 90, 700, 0.4)], [0.5, hiss(1200, 0.1, 0.12)], [0.7, playAt([0.4], thud(110, 0.04))]),
    { variants: 2 },
  ),
  take: sound(0.5, 0.3, mix([0.7, hiss(1600, 0.02, 0.05)], [0.4, playAt([0.04, 0.12], ring(1500, 0.07))])),
  paper: sound(0.45, 0.3, swell(0.08, 0.12, mix([1, patter(160, 3500)], [0.3, hiss(4000, 0.05, 0.2)])), {
    variants: 2,
  }),
  click: sound(0.12, 0.3, playAt([0, 0.05], latch)),
  swish: sound(0.35, 0.35, hiss(900, 0.09, 0.06), { variants: 2, detune: 0.15 }),
  clatter: sound(
    0.7,
    0.65,
    playAt([0, 0.16, 0.27, 0.34], mix([0.6, ring(1250, 0.07)], [1, hiss(3000, 0.001, 0.03)], [0.5, thud(180, 0.02)])),
    { detune: 0.2, caption: 'Something clatters' },
  ),
  swallow: sound(0.7, 0.35, mix([0.4, ring(1700, 0.06)], [1, playAt([0.2, 0.45], thud(190, 0.04))])),
  ratchet: sound(0.25, 0.25, playAt([0, 0.08, 0.16], latch), { detune: 0.1 }),
  tick: sound(0.15, 0.22, mix([1, latch], [0.6, thud(320, 0.015)]), { reach: 9 }),
  chime: sound(5, 0.6, playAt([0, 1.1, 2.2], ring(196, 1.1, [1, 2, 2.4, 3, 4.5])), {
    rate: DULL,
    reach: 40,
    echo: 0.5,
    detune: 0,
    caption: 'A clock strikes',
  }),
  power: sound(
    3,
    0.7,
    mix(
      [1, thud(48, 0.4)],
      [0.8, playAt([0.5, 0.75, 0.9, 1.3], thud(140, 0.04))],
      [0.8, swell(0.6, 0.8, strings([-37.6, -25.6], 900, 9))],
    ),
    { rate: DULL, echo: 0.5, caption: 'The mains thump' },
  ),
  tear: sound(0.9, 0.5, swell(0.2, 0.25, patter(260, 1300)), { caption: 'Silk tears' }),
  tune: sound(8, 0.4, musicBox(0.44), { reach: 40, echo: 0.4, detune: 0, caption: 'The music box plays' }),
  knocks: sound(1.8, 0.6, playAt([0.1, 0.65, 1.2], thud(105, 0.06)), {
    rate: DULL,
    echo: 0.4,
    caption: 'Three knocks',
  }),
  settle: sound(1.6, 0.2, creak(22, 55, 260, 1.5), { rate: DULL, variants: 3, detune: 0.3, echo: 0.6 }),

  heart: sound(
    0.5,
    0.6,
    playAt([0, 0.19], ({ oscillator, envelope }) => {
      const tone = oscillator();
      return (t) => Math.tanh(3 * tone(56 + 70 * Math.exp(-t * 30)) * envelope(t, 0.008, 0.045));
    }),
    { rate: DULL, echo: 0 },
  ),
  breath: sound(1.5, 0.16, voice([IN_AND_OUT], 1, 0.9), { rate: DULL, variants: 2, echo: 0 }),
  gasp: sound(0.6, 0.4, voice([[['a', 'e', 0.55, 280, 380]]], 0.85, 0.88), { rate: DULL }),
  cry: sound(0.7, 0.5, voice([[['a', 'o', 0.65, 470, 300]]], 0.35, 0.85), {
    rate: DULL,
    detune: 0.1,
    caption: 'A cry',
  }),
  blow: sound(0.6, 0.8, mix([1, thud(55, 0.14)], [0.7, hiss(1400, 0.002, 0.06)])),
  skitter: sound(2, 0.5, mix([1, patter(110, 4200)], [0.6, patter(45, 1700)]), {
    loop: true,
    caption: 'Spiders, everywhere',
  }),

  ...MONSTER_SOUNDS,

  wind: sound(
    8,
    0.16,
    ({ filter, noise }) => {
      const [moan, rumble] = [filter('bandpass'), filter('lowpass')];
      return (t) =>
        moan(noise(), Math.round(380 + 130 * Math.sin((t * Math.PI) / 4) + 50 * Math.sin(t * Math.PI * 0.75)), 7) +
        rumble(noise(), 110);
    },
    { rate: 8000, loop: true },
  ),
  rain: sound(3, 0.07, mix([0.5, patter(90, 2600)], [0.25, hiss(3000, 0.001, 1e6, 0.6)]), { loop: true }),
  mains: sound(1, 0.035, strings([-37.65, -25.65], 500, 1), { rate: 8000, loop: true }),
  drone: sound(8, 0.2, strings([-36, -35.9, -29], 240, 0.125), { ...MUSIC, rate: 8000 }),
  dread: sound(8, 0.24, strings([-12, -11, -6, 7, 8], 1300, 0.25), MUSIC),
  chase: sound(
    4,
    0.55,
    mix(
      [1, playAt([0, 0.375, 0.75, 1, 1.375, 1.75, 2, 2.375, 2.75, 3, 3.25, 3.5, 3.75, 4], thud(58, 0.09))],
      [1.1, strings([-24, -23, 12, 13, 18], 2600, 8)],
    ),
    MUSIC,
  ),
  sting: sound(
    2.6,
    0.6,
    mix([1, thud(42, 0.5)], [2.2, swell(0.03, 0.6, strings([-13, 6, 12, 13, 19, 20], 3500, 11))]),
    { channel: 'music', echo: 0.5 },
  ),
  progress: sound(2, 0.22, musicBox(0.36, LULLABY.slice(0, 3)), { channel: 'music', echo: 0.6, detune: 0 }),
} as const satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
