import { defineSystem, distance, Goal, Heading, Position, pointOf, Solid, STATUS, stop, walkTo } from 'nightloop';
import { MONSTER_PARTS, Monster, monsterAt, Prey } from 'nightloop/monsters';
import { BOONS, KIND, KINDS, RULES } from '../../components/stand/rules';
import { Bearer, Health, healthOf, Living, WaveBegan } from '../../components/stand/state';
import { offsetFrom, POSTS } from '../../components/stand/yard';

const { each, leash, spacing } = RULES.wardens;
const { health, solid, speed } = KINDS[KIND.warden];
const BEARERS_SIDE = 0;

/** The allies. Perception and Brain do their fighting; this musters them for each wave, and keeps them at their posts. */
export const Wardens = defineSystem({
  name: 'Wardens',
  after: ['Brain'],
  before: ['Navigation'],
  reads: { bearer: Bearer, monster: Monster, position: Position },
  writes: { goal: Goal },
  queries: { wardens: [Living, Monster] },
  spawns: [...MONSTER_PARTS, Solid, Prey, Health, Living],
  listen(on) {
    on(WaveBegan, ({ bearer: { ranks }, wardens, spawn, despawn }) => {
      for (const warden of wardens) despawn(warden);
      const count = each + ranks.muster * BOONS.muster.wardens;
      for (const post of POSTS) {
        for (let place = 0; place < count; place++) {
          const at = offsetFrom(post, 0, (place - (count - 1) / 2) * spacing);
          const body = [
            Solid.with(solid),
            Heading.with(post.heading),
            healthOf(health + ranks.muster * BOONS.muster.health),
          ];
          spawn(...monsterAt(at, KIND.warden, BEARERS_SIDE), ...body, Prey, Living);
        }
      }
    });
  },
  run({ monster, position, goal, wardens }) {
    for (const warden of wardens) {
      const post = { x: monster.homeX[warden], y: monster.homeY[warden], z: monster.homeZ[warden] };
      const [away, asks] = [distance(post, pointOf(position, warden)), goal.status[warden]];
      const isIdle = asks === STATUS.wander || asks === STATUS.search;
      if (isIdle && away < spacing) stop(goal, warden);
      else if (isIdle || (asks === STATUS.go && away > leash)) walkTo(goal, warden, post, speed);
    }
  },
});
