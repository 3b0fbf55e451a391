import { defineSystem, type Entity, Nearby, Player, Position, randomAt, type SystemContext, TAU } from 'nightloop';
import { Goal, STATUS, walkTo } from 'nightloop/monsters';
import { BODIES, CRAWLER } from '../../components/ketyl/bestiary';
import { Crawler, crawlersWithin } from '../../components/ketyl/creatures';
import { Burst, Hurt, Splashed } from '../../components/ketyl/events';
import { clampToPlate, plateY } from '../../components/ketyl/rules';
import { around, distanceBetween, spotOf } from '../../components/ketyl/spots';
import { Still } from '../../components/ketyl/still';
import { KETYL, STILL } from '../../components/ketyl/tuning';

const BITE = BODIES.crawler.radius + KETYL.radius;
const RIM = STILL.radius - BODIES.crawler.radius * 2;

const declared = {
  reads: { still: Still, nearby: Nearby },
  writes: { crawler: Crawler, goal: Goal, position: Position },
  queries: { crawlers: [Crawler], ketyls: [Player] },
  emits: [Splashed, Burst],
};
type Context = SystemContext<typeof declared>;

function think({ still, crawler, goal, position, ketyls, seed, tick, level }: Context, entity: Entity): void {
  const y = plateY(level);
  const roused = crawler.age[entity] > crawler.patience[entity] && still.growing;
  const notices = still.growing ? CRAWLER.notices : CRAWLER.noticesInGrace;
  if (roused || distanceBetween(position, entity, ketyls[0]) < notices) crawler.hunting[entity] = 1;
  if (crawler.hunting[entity] && still.phase === 'play' && crawler.age[entity] > CRAWLER.hatchSeconds) {
    goal.within[entity] = BODIES.crawler.radius;
    walkTo(goal, entity, { x: position.x[ketyls[0]], y, z: position.z[ketyls[0]] }, crawler.speed[entity]);
  } else if (goal.status[entity] !== STATUS.walking) {
    const { x, z } = around(spotOf(position, entity), randomAt(seed, entity, tick) * TAU, CRAWLER.grazeRange);
    walkTo(goal, entity, { ...clampToPlate(x, z), y }, CRAWLER.speed.graze);
  }
}

/** Gives crawlers their goals, and their bite. The runtime's Navigation and Movement do the walking. */
export const Crawlers = defineSystem({
  name: 'Crawlers',
  ...declared,
  listen(on) {
    on(Hurt, ({ emit }, { x, z }) => {
      emit(Burst, { x, z, radius: CRAWLER.thrownOff, damage: BODIES.crawler.health, cause: 'recoil' });
    });
  },
  run(context) {
    const { crawlers, crawler, position, tick, dt, emit } = context;
    const { x, z } = position;
    for (let index = 0; index < crawlers.length; index++) {
      const entity = crawlers[index];
      crawler.age[entity] += dt;
      // The floor plan is square, so the round rim is kept here.
      const out = Math.sqrt(x[entity] * x[entity] + z[entity] * z[entity]) / RIM;
      if (out > 1) {
        x[entity] /= out;
        z[entity] /= out;
      }
      if ((entity + tick) % CRAWLER.thinkTicks === 0) think(context, entity);
    }
    const biter = crawlersWithin(context, spotOf(position, context.ketyls[0]), BITE).find(
      (entity) => crawler.age[entity] > CRAWLER.hatchSeconds,
    );
    if (biter !== undefined) emit(Splashed, { ...spotOf(position, biter), by: 'crawler' });
  },
});
