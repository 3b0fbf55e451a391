import {
  atan2,
  cos,
  defineSystem,
  distance,
  type Entity,
  FloorPlan,
  GroundCost,
  hypot,
  Nearby,
  NO_ENTITY,
  Player,
  type Point,
  Position,
  pointOf,
  Solid,
  type SystemContext,
  shove,
  sin,
  Walker,
} from 'nightloop';
import { BOONS, blastSeconds, RULES } from '../../components/stand/rules';
import { Bearer, Blast, Blasted, Dead, Fire, Hit, Kindled, Shot } from '../../components/stand/state';

const declared = {
  reads: { plan: FloorPlan, nearby: Nearby, position: Position, solid: Solid, button: Blast, fire: Fire },
  writes: { bearer: Bearer, walker: Walker },
  queries: { players: [Player], dead: [Dead], fires: [Fire] },
  spawns: [Position, Fire, GroundCost],
  emits: [Hit, Shot, Blasted, Kindled],
};
type Context = SystemContext<typeof declared>;

/** Past so many of the nearest, a weapon stops looking for one in sight. */
const MOST_SIGHTED = 400;
/** One who is this far above or below is on other ground, and can wait. */
const OTHER_GROUND = 1.5;
const RETRY_SECONDS = 0.1;

const raised = ({ x, y, z }: Point): Point => ({ x, y: y + RULES.bolt.height, z });

/** The nearest in sight who is at least `least` metres off, and on the bearer's own ground if any is. */
function targetOf({ nearby, dead, position, plan }: Context, from: Point, range: number, least = 0): Entity {
  const count = Math.min(MOST_SIGHTED, nearby.within(dead, from, range));
  let fallback = NO_ENTITY;
  for (let index = 0; index < count; index++) {
    const at = pointOf(position, nearby.found[index]);
    const isLevel = Math.abs(at.y - from.y) < OTHER_GROUND;
    if ((!isLevel && fallback !== NO_ENTITY) || distance(from, at) < least || !plan.sees(raised(from), raised(at)))
      continue;
    if (isLevel) return nearby.found[index];
    fallback = nearby.found[index];
  }
  return fallback;
}

function throwBack({ walker, position, solid }: Context, victim: Entity, from: Point, speed: number): void {
  const [x, z] = [position.x[victim] - from.x, position.z[victim] - from.z];
  const scale = speed / Math.max(0.1, hypot(x, z)) / Math.sqrt(Math.max(1, solid.mass[victim]));
  shove(walker, victim, x * scale, z * scale);
}

function shoot(context: Context, from: Point): void {
  const { bearer, nearby, dead, position, plan, time, emit } = context;
  const { ranks, readyAt } = bearer;
  const { seconds, range, damage, pierce, radius, fan } = RULES.bolt;
  const target = targetOf(context, from, range);
  readyAt.bolt = time + (target === NO_ENTITY ? RETRY_SECONDS : seconds / (1 + ranks.wick * BOONS.wick.rate));
  if (target === NO_ENTITY) return;
  const aim = pointOf(position, target);
  const [bearing, slope] = [atan2(aim.x - from.x, aim.z - from.z), (aim.y - from.y) / Math.max(2, distance(from, aim))];
  for (let bolt = 0; bolt <= ranks.fork * BOONS.fork.bolts; bolt++) {
    const angle = bearing + fan * Math.ceil(bolt / 2) * (bolt % 2 ? 1 : -1);
    const out = (far: number): Point => ({
      x: from.x + sin(angle) * far,
      y: from.y + slope * far,
      z: from.z + cos(angle) * far,
    });
    let end = out(distance(from, aim));
    // It is aimed from foot to foot, and forgives the rise and fall of the ground.
    const count = nearby.along(dead, from, out(range), radius + Math.abs(slope));
    const strength = bolt === 0 ? 1 : BOONS.fork.strength;
    const most = (pierce + ranks.nail * BOONS.nail.pierce) * strength;
    for (let index = 0; index < Math.min(count, most); index++) {
      const [victim, at] = [nearby.found[index], pointOf(position, nearby.found[index])];
      if (!plan.sees(raised(from), raised(at))) break;
      emit(Hit, { victim, damage: (damage + ranks.nail * BOONS.nail.damage) * strength });
      throwBack(context, victim, from, RULES.bolt.shove);
      end = at;
    }
    emit(Shot, { ...from, toX: end.x, toY: end.y, toZ: end.z });
  }
}

function blast(context: Context, from: Point): void {
  const { bearer, nearby, dead, time, emit } = context;
  const { ranks, readyAt } = bearer;
  const radius = RULES.blast.radius + ranks.thunder * BOONS.thunder.radius;
  const count = nearby.within(dead, from, radius);
  for (let index = 0; index < count; index++) {
    emit(Hit, { victim: nearby.found[index], damage: RULES.blast.damage + ranks.thunder * BOONS.thunder.damage });
    throwBack(context, nearby.found[index], from, RULES.blast.shove);
  }
  readyAt.blast = time + blastSeconds(ranks);
  emit(Blasted, { ...from, radius });
}

function kindle(context: Context, from: Point): void {
  const { bearer, position, time, spawn, emit } = context;
  const { ranks, readyAt } = bearer;
  const { seconds, lasts, range, least, cost } = RULES.fire;
  const radius = RULES.fire.radius + ranks.pitch * BOONS.pitch.radius;
  const target = targetOf(context, from, range, least);
  readyAt.fire = time + (target === NO_ENTITY ? RETRY_SECONDS * 5 : seconds);
  if (target === NO_ENTITY) return;
  const [at, until] = [pointOf(position, target), time + lasts + ranks.pitch * BOONS.pitch.lasts];
  spawn(
    Position.with(at),
    Fire.with({ radius, until }),
    GroundCost.with({ width: radius * 2, depth: radius * 2, cost }),
  );
  emit(Kindled, at);
}

function burn({ bearer, fires, fire, nearby, dead, position, time, emit, despawn }: Context): void {
  const damage = RULES.fire.damage + bearer.ranks.pitch * BOONS.pitch.damage;
  for (const each of fires) {
    const count = nearby.within(dead, pointOf(position, each), fire.radius[each]);
    for (let index = 0; index < count; index++) emit(Hit, { victim: nearby.found[index], damage });
    if (time > fire.until[each]) despawn(each);
  }
}

/** The lantern's three weapons. The bolt and the fire go off by themselves, and the blast when the player says. */
export const Weapons = defineSystem({
  name: 'Weapons',
  ...declared,
  run(context) {
    const { players, position, button, bearer, time, tick } = context;
    for (const player of players) {
      const at = pointOf(position, player);
      if (time >= bearer.readyAt.bolt) shoot(context, at);
      if (time >= bearer.readyAt.fire) kindle(context, at);
      if (time >= bearer.readyAt.blast && (button.pressed[player] || button.held[player])) blast(context, at);
    }
    if (tick % RULES.fire.everyTicks === 0) burn(context);
  },
});
