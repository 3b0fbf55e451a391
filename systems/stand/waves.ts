import { defineSystem, FloorPlan, Nearby, pow, Random, Solid, type SystemContext } from 'nightloop';
import { MONSTER_PARTS, monsterAt, Prey } from 'nightloop/monsters';
import { KIND, KINDS, RULES, WAVES } from '../../components/stand/rules';
import { Dead, Health, healthOf, LullBegan, Night, Tolled, WaveBegan } from '../../components/stand/state';
import { GRAVES, KEEP, offsetFrom } from '../../components/stand/yard';

const declared = {
  reads: { plan: FloorPlan, nearby: Nearby },
  writes: { night: Night, chance: Random },
  queries: { dead: [Dead] },
  spawns: [...MONSTER_PARTS, Solid, Prey, Health, Dead],
  emits: [WaveBegan, Tolled, LullBegan],
};
type Context = SystemContext<typeof declared>;

/** False if the spot that it drew is no floor. */
function raiseOne({ night, chance, plan, time, spawn }: Context, kind: number): boolean {
  const { ways, spread, vigour } = WAVES[night.wave];
  const graves = GRAVES[chance.pick(ways)];
  const reach = kind === KIND.brute ? Math.min(spread, RULES.night.bruteSpread) : spread;
  const at = offsetFrom(
    graves,
    chance.random() * graves.depth * reach,
    chance.between(-0.5, 0.5) * graves.width * reach,
  );
  if (plan.roomAt(at) < 0) return false;
  const { solid, health } = KINDS[kind];
  spawn(...monsterAt(at, kind), Solid.with(solid), Prey, healthOf(health * vigour), Dead.with({ roseAt: time }));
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
function lay({ night, nearby, dead, despawn }: Context, seconds: number): void {
  const reach = night.left > 0 ? RULES.night.tollReach * pow(Math.max(0, 1 - night.left / seconds), 2) : Infinity;
  const count = nearby.within(dead, KEEP.place, reach);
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
    if (night.phase === 'toll') lay(context, RULES.night.tollSeconds);
    if (night.phase === 'dawn') lay(context, RULES.night.dawnSeconds);
    if (night.left <= 0) advance(context);
  },
});
