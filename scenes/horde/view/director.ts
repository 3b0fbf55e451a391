import { clamp, type Entity, FloorPlan, NO_ENTITY, type Point, RunEnded } from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import { Attack, DoorPushed, Monster, Noise, Spotted } from 'nightloop/monsters';
import { MathUtils } from 'three';
import { KIND } from '../../../components/horde/rules';
import { BellThrown, DoorUsed, Exit, Wounded } from '../../../components/horde/state';
import type { SoundName } from './sounds';
import type { Threats } from './threats';

const FOOTFALLS: Readonly<Record<string, number>> = { sneak: 0.25, walk: 0.7, sprint: 1.2 };
const DOOR_SOUNDS = { opened: 'creak', shut: 'slam', blocked: 'rattle' } as const;
const EARSHOT_METRES = 16;
/** However many spot the player at once, they take turns to scream. */
const SHRIEK_GAP_SECONDS = 0.35;
const MUTTER_GAP_SECONDS = [0.7, 1.6] as const;
const DREAD_METRES = 9;

/** Turns events into sounds, gives the nearest monsters a voice, and layers the music by the danger. */
export function directSound(view: View<SoundName>, ear: Point): (threats: Threats, frame: Frame) => void {
  const { world, sounds, random } = view;
  const plan = world.read(FloorPlan);
  const isCrawler = (monster: Entity): boolean => world.read(Monster).kind[monster] === KIND.crawler;
  // A crowd makes thousands of events a second, and placing a sound walks the plan.
  const playNear = (name: SoundName, at: Point, how: { volume?: number; rate?: number } = {}): boolean => {
    const near = Math.hypot(at.x - ear.x, at.z - ear.z) < EARSHOT_METRES;
    if (near) sounds.play(name, { at, ...how });
    return near;
  };
  const waits = { shriek: 0, mutter: 0 };

  view.on(Noise, ({ id, x, y, z }) => {
    if (id in FOOTFALLS) playNear('step', { x, y, z }, { volume: FOOTFALLS[id] });
    else if (id === 'bell') sounds.play('bell', { at: { x, y, z } });
  });
  view.on(Spotted, ({ monster }) => {
    if (waits.shriek > 0 || !playNear('shriek', view.positionOf(monster), { rate: isCrawler(monster) ? 1.6 : 0.9 }))
      return;
    waits.shriek = SHRIEK_GAP_SECONDS;
  });
  view.on(Attack, ({ monster }) => playNear('swipe', view.positionOf(monster)));
  view.on(DoorPushed, ({ doorway }) => playNear('creak', plan.opening(doorway), { rate: 0.75 }));
  view.on(DoorUsed, ({ result }) => sounds.play(DOOR_SOUNDS[result]));
  view.on(BellThrown, () => sounds.play('toss'));
  view.on(Wounded, () => sounds.play('wound'));
  view.on(RunEnded, ({ outcome }) => sounds.play(outcome));

  sounds.loop('night');
  if (view.player !== NO_ENTITY) sounds.loop('dawn', { at: world.read(Exit) });
  const [pulse, chase] = [sounds.loop('pulse', { volume: 0 }), sounds.loop('chase', { volume: 0 })];

  return ({ nearest, metres, hunted }, { dt }) => {
    const atStake = view.player !== NO_ENTITY && view.screen.peek() === 'playing' && world.outcome === 'running';
    const dread = atStake ? clamp(1 - metres / DREAD_METRES, 0, 1) : 0;
    pulse.volume = MathUtils.damp(pulse.volume ?? 0, dread, 3, dt);
    pulse.rate = 1 + pulse.volume;
    chase.volume = MathUtils.damp(chase.volume ?? 0, Number(atStake && hunted), hunted ? 5 : 0.8, dt);
    waits.shriek -= dt;
    waits.mutter -= dt;
    if (waits.mutter > 0 || nearest.length === 0 || world.outcome !== 'running') return;
    waits.mutter = random.between(...MUTTER_GAP_SECONDS);
    const speaker = nearest[Math.floor(random.random() ** 2 * nearest.length)];
    playNear(isCrawler(speaker) ? 'chitter' : 'groan', view.positionOf(speaker));
  };
}
