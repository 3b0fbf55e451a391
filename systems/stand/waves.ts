import { defineSystem, FloorPlan, Nearby, type Point, Random, Solid, type SystemContext } from 'nightloop';
import { MONSTER_PARTS, monsterAt } from 'nightloop/monsters';
import { KIND, KINDS, RULES, WAVES } from '../../components/stand/rules';
import { Dead, Health, healthOf, LullBegan, laidWithin, Night, Tolled, WaveBegan } from '../../components/stand/state';
import { graveIn, KEEP } from '../../components/stand/yard';

const declared = {
  reads: { plan: FloorPlan, nearby: Nearby },
  writes: { night: Night, chance: Random },
  queries: { dead: [Dead] },
  spawns: [...MONSTER_PARTS, Solid, Health, Dead],
  emits: [WaveBegan, Tolled, LullBegan],
};
type Context = SystemContext<typeof declared>;

export function deadAt(at: Point, kind: number, vigour: number, roseAt: number) {
  const { solid, health } = KINDS[kind];
  return [...monsterAt(at, kind), Solid.with(solid), healthOf(health * vigour), Dead.with({ roseAt })];
}

/** False if the spot that it drew is no floor. */
function raiseOne({ night, chance, plan, time, spawn }: Context, kind: number): boolean {
  const { ways, spread, vigour } = WAVES[night.wave];
  const share = kind === KIND.brute ? Math.min(spread, RULES.night.bruteSpread) : spread;
  const at = graveIn(chance.pick(ways), share, chance);
  if (plan.roomAt(at) < 0) return false;
  spawn(...deadAt(at, kind, vigour, time));
  return true;
}

/** Raises those who are due. The last wave also makes good its losses. */
function raise(context: Context): void {
  const { night, chance, dead } = context;
  const { seconds, count, risingSeconds, skitters, brutes } = WAVES[night.wave];
  const dueOf = (all: number, over: number): number => Math.floor(all * Math.min(1, (seconds - night.left) / over));
  if (night.wave === WAVES.length - 1) night.risen = dead.length;
  for (let missing = dueOf(count, risingSeconds) - night.risen; missing > 0; missing--) {
    if (raiseOne(context, chance.random() < skitters ? KIND.skitter : KIND.shambler)) night.risen++;
  }
  if (night.brutes < dueOf(brutes, seconds / 2) && raiseOne(context, KIND.brute)) night.brutes++;
}

/** The bell, or the sun, lays the dead in a ring that spreads from the keep. */
function lay({ night, nearby, dead, despawn }: Context): void {
  const count = nearby.within(dead, KEEP.place, night.left > 0 ? laidWithin(night) : Infinity);
  for (let index = 0; index < count; index++) despawn(nearby.found[index]);
}

function advance({ night, emit, endRun }: Context): void {
  const { lullSeconds, tollSeconds, dawnSeconds } = RULES.night;
  if (night.phase === 'lull') {
    Object.assign(night, { phase: 'wave', left: WAVES[night.wave].seconds, risen: 0, brutes: 0 });
    emit(WaveBegan, { wave: night.wave });
  } else if (night.phase === 'wave') {
    const isLast = night.wave === WAVES.length - 1;
    Object.assign(night, isLast ? { phase: 'dawn', left: dawnSeconds } : { phase: 'toll', left: tollSeconds });
    emit(Tolled, {});
  } else if (night.phase === 'toll') {
    Object.assign(night, { phase: 'lull', left: lullSeconds, wave: night.wave + 1 });
    emit(LullBegan, {});
  } else endRun('won');
}

/** The clock of the night: a lull, a wave and the bell, until the last wave ends at dawn. */
export const Waves = defineSystem({
  name: 'Waves',
  ...declared,
  run(context) {
    const { night, dt } = context;
    night.left -= dt;
    if (night.phase === 'wave') raise(context);
    else if (night.phase !== 'lull') lay(context);
    if (night.left <= 0) advance(context);
  },
});
