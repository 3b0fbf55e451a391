import { clamp, Nearby } from 'nightloop';
import {
  hiss,
  mix,
  patter,
  playAt,
  ring,
  type Sound,
  sequence,
  swell,
  thud,
  tone,
  type View,
  voice,
} from 'nightloop/browser';
import { Attack, Monster } from 'nightloop/monsters';
import { Vector3 } from 'three';
import { KIND } from '../../../components/stand/rules';
import {
  Blasted,
  Blessed,
  Broke,
  Built,
  Dead,
  Fell,
  Gathered,
  Hurt,
  Kindled,
  Night,
  Refused,
  Shot,
  Tolled,
  WaveBegan,
} from '../../../components/stand/state';

const BEAT = 0.25;
const music = { seconds: BEAT * 32, rate: 16_000, loop: true, channel: 'music' } as const;
const moan = (hertz: number, at: number) =>
  playAt(
    [at, at + 2.4],
    voice(
      [
        [
          ['u', 'a', 1, hertz, hertz * 1.2],
          ['a', 'o', 1.2, hertz * 1.2, hertz * 0.8],
        ],
      ],
      0.5,
      1.2,
    ),
  );

export const SOUNDS = {
  bolt: {
    seconds: 0.25,
    variants: 3,
    volume: 0.22,
    make: mix(hiss([3200, 900], 0.004, 0.05, 2), [0.5, thud([900, 260], 0.04)]),
  },
  blast: {
    seconds: 1.4,
    volume: 0.8,
    echo: 0.4,
    make: mix(thud([170, 38], 0.28, 500), [0.5, hiss([2400, 300], 0.005, 0.22)]),
  },
  fire: {
    seconds: 2.5,
    volume: 0.4,
    reach: 40,
    make: mix(hiss([300, 1100], 0.12, 0.4), [0.5, swell(0.2, 0.9, patter(60, 1900, 0.005))]),
  },
  bones: {
    seconds: 0.3,
    variants: 5,
    volume: 0.3,
    reach: 35,
    detune: 0.15,
    make: mix(thud(110, 0.04), swell(0.004, 0.07, patter(110, 1500))),
  },
  bellow: {
    seconds: 1.1,
    volume: 0.6,
    reach: 40,
    caption: 'A brute bellows',
    make: voice([[['o', 'a', 1.1, 62, 44]]], 0.35, 1.6),
  },
  hammer: { seconds: 0.6, variants: 2, make: playAt([0, 0.14, 0.28], thud(190, 0.035, 1800)) },
  crash: {
    seconds: 1,
    volume: 0.8,
    reach: 70,
    caption: 'A barricade breaks',
    make: mix(thud(70, 0.15), swell(0.005, 0.25, patter(90, 900, 0.008))),
  },
  refused: { seconds: 0.2, volume: 0.3, make: thud([180, 120], 0.05) },
  ember: { seconds: 0.3, volume: 0.14, detune: 0.12, make: ring(1760, 0.07, [1, 2]) },
  hurt: {
    seconds: 0.3,
    variants: 2,
    volume: 0.6,
    make: mix(thud(80, 0.06), voice([[['a', 'u', 0.22, 190, 130]], [['e', 'u', 0.2, 210, 140]]], 0.4)),
  },
  boon: {
    seconds: 1.4,
    echo: 0.4,
    make: sequence(0.08, [62, 69, 74, 78], ({ hertz }) => ring(hertz, 0.35, [1, 2, 3]), { tail: 1 }),
  },
  horn: {
    seconds: 2.8,
    rate: 16_000,
    echo: 0.6,
    caption: 'The dead rise',
    make: voice(
      [
        [
          ['u', 'o', 1, 73, 73],
          ['o', 'a', 1.8, 110, 104],
        ],
      ],
      0.1,
      1.3,
    ),
  },
  bell: {
    seconds: 5,
    rate: 16_000,
    volume: 0.8,
    echo: 0.5,
    detune: 0,
    caption: 'The bell tolls',
    make: ring(147, 1.4, [1, 2, 2.4, 3, 4.5, 5.4]),
  },
  roar: {
    seconds: 5,
    rate: 12_000,
    loop: true,
    volume: 0.7,
    make: mix(
      moan(71, 0),
      moan(94, 0.7),
      moan(123, 0.3),
      moan(58, 1.4),
      [0.25, hiss(380, 0.01, Infinity)],
      [0.2, patter(140, 260, 0.01)],
    ),
  },
  dirge: {
    ...music,
    volume: 0.3,
    make: sequence(
      BEAT * 8,
      [
        [38, 57, 65],
        [34, 58, 65],
        [43, 58, 62],
        [33, 57, 64],
      ],
      ({ hertz }) => swell(0.7, 1.1, tone(hertz, 'triangle')),
      { loop: true, tail: 2 },
    ),
  },
  drums: {
    ...music,
    volume: 0.5,
    make: sequence(BEAT, [33, null, null, 33, 45, null, 33, 40], ({ hertz }) => thud(hertz, 0.12), {
      loop: true,
      tail: 0.5,
    }),
  },
  chimes: {
    ...music,
    volume: 0.22,
    make: sequence(
      BEAT * 2,
      [74, 69, 77, 76, 74, 70, 77, 74, 79, 74, 70, 74, 76, 73, 69, 73],
      ({ hertz }) => ring(hertz, 0.4, [1, 2, 4.1]),
      { loop: true, tail: 1 },
    ),
  },
} satisfies Record<string, Sound>;

/** So many within so many metres are the full roar. */
const ROAR = { count: 1500, metres: 22, everySeconds: 0.4 } as const;
/** The same sound is not played again sooner than this. */
const LEAST_GAP_SECONDS = 0.06;

/** Listens to the run. The roar and the music grow with the number near. */
export function playSounds(view: View<keyof typeof SOUNDS>): void {
  const { world, sounds } = view;
  const ear = new Vector3();
  const playedAt = new Map<string, number>();
  const play: typeof sounds.play = (name, how) => {
    if (Math.abs(world.time - (playedAt.get(name) ?? -1)) < LEAST_GAP_SECONDS) return;
    playedAt.set(name, world.time);
    sounds.play(name, how);
  };
  sounds.listenFrom(ear);
  view.on(Shot, () => play('bolt'));
  view.on(Blasted, () => play('blast'));
  view.on(Kindled, (at) => play('fire', { at }));
  view.on(Fell, (at) => play(at.kind === KIND.brute ? 'bellow' : 'bones', { at }));
  view.on(Attack, ({ monster }) => {
    if (world.read(Monster).kind[monster] === KIND.brute) play('bellow', { at: view.positionOf(monster), rate: 1.2 });
  });
  view.on(Built, () => play('hammer'));
  view.on(Broke, (at) => play('crash', { at }));
  view.on(Refused, () => play('refused'));
  view.on(Gathered, () => play('ember'));
  view.on(Hurt, () => play('hurt'));
  view.on(Blessed, () => play('boon'));
  view.on(WaveBegan, () => play('horn'));
  view.on(Tolled, () => play('bell'));

  sounds.loop('dirge');
  const [roar, drums, chimes] = (['roar', 'drums', 'chimes'] as const).map((name) => sounds.loop(name, { volume: 0 }));
  let countedAt = -Infinity;
  view.onFrame(({ time }) => {
    view.positionOf(view.player, ear);
    if (time < countedAt + ROAR.everySeconds) return;
    countedAt = time;
    const near = world.read(Nearby).within(world.query(Dead), ear, ROAR.metres);
    roar.volume = clamp(near / ROAR.count, 0, 1) ** 0.4;
    drums.volume = world.read(Night).phase === 'wave' ? 0.4 + 0.6 * roar.volume : 0;
    chimes.volume = roar.volume > 0.6 || world.read(Night).phase === 'dawn' ? 1 : 0;
  });
}
