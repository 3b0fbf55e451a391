import {
  defineSystem,
  distance,
  type Entity,
  Goal,
  Heading,
  Nearby,
  type Point,
  Position,
  pointOf,
  Solid,
  STATUS,
  type SystemContext,
  stop,
  walkTo,
} from 'nightloop';
import { MONSTER_PARTS, Monster, monsterAt, Prey } from 'nightloop/monsters';
import { BOONS, KIND, KINDS, RULES } from '../../components/stand/rules';
import { Bearer, Dead, Health, healthOf, Living, Night } from '../../components/stand/state';
import { offsetFrom, POSTS } from '../../components/stand/yard';

const { each, leash, spacing, watch, watchEveryTicks } = RULES.wardens;
const WARDEN = KINDS[KIND.warden];
const BEARERS_SIDE = 0;

const declared = {
  reads: { bearer: Bearer, night: Night, monster: Monster, position: Position, nearby: Nearby },
  writes: { goal: Goal, health: Health },
  queries: { wardens: [Living, Monster], dead: [Dead] },
  spawns: [...MONSTER_PARTS, Solid, Prey, Health, Living],
};
type Context = SystemContext<typeof declared>;

const homeOf = ({ homeX, homeY, homeZ }: Context['monster'], one: Entity): Point => ({
  x: homeX[one],
  y: homeY[one],
  z: homeZ[one],
});

/** Heals those who are left, and fills the empty places at each post from its middle outward. */
function muster({ bearer: { ranks }, monster, health, wardens, spawn }: Context): void {
  const full = WARDEN.health + ranks.muster * BOONS.muster.health;
  for (const warden of wardens) health.points[warden] = health.full[warden] = full;
  const homes = Array.from(wardens, (warden) => homeOf(monster, warden));
  for (const post of POSTS) {
    for (let place = 0; place < each + ranks.muster * BOONS.muster.wardens; place++) {
      const at = offsetFrom(post, 0, (Math.floor(place / 2) + 0.5) * (place % 2 ? spacing : -spacing));
      if (homes.some((home) => distance(home, at) < spacing / 2)) continue;
      const body = [Solid.with(WARDEN.solid), Heading.with(post.heading), healthOf(full)];
      spawn(...monsterAt(at, KIND.warden, BEARERS_SIDE), ...body, Prey, Living);
    }
  }
}

/** Perception pays for each `Prey` on every tick, so the dead become prey only when they come near a warden. */
function markPrey({ nearby, position, wardens, dead, has, add }: Context): void {
  for (const warden of wardens) {
    const count = nearby.within(dead, pointOf(position, warden), watch);
    for (let index = 0; index < count; index++) if (!has(nearby.found[index], Prey)) add(nearby.found[index], Prey);
  }
}

/** The allies. Perception and Brain do their fighting; this musters them, and keeps them at their posts. */
export const Wardens = defineSystem({
  name: 'Wardens',
  after: ['Brain'],
  before: ['Navigation'],
  ...declared,
  run(context) {
    const { bearer, night, monster, position, goal, wardens, time, dt, tick } = context;
    const rallies = (by: number): number => Math.floor((by / 60) * bearer.ranks.muster * BOONS.muster.ralliesAMinute);
    if (night.phase === 'lull' || rallies(time) > rallies(time - dt)) muster(context);
    if (tick % watchEveryTicks === 0) markPrey(context);
    for (const warden of wardens) {
      const post = homeOf(monster, warden);
      const [away, asks] = [distance(post, pointOf(position, warden)), goal.status[warden]];
      const isIdle = asks === STATUS.wander || asks === STATUS.search;
      if (isIdle && away < spacing) stop(goal, warden);
      else if (isIdle || (asks === STATUS.go && away > leash)) walkTo(goal, warden, post, WARDEN.speed);
    }
  },
});
