import { distance, FloorPlan, not, type Point, Position, pointOf, type ReadWorld } from 'nightloop';
import { Commandeered, Mind, Monster, STATE } from 'nightloop/monsters';
import { isHunting } from '../../../components/house/bestiary';
import { MONSTER_IDS, type MonsterId } from '../../../components/house/rules/hunters';

/** How far off a bot notices a monster: by ear along the plan, and by eye along a clear line. */
const NOTICES = { ear: 14, eye: 16 } as const;

/** A monster as a player could make it out. Each state can be told by ear. */
export interface Threat {
  readonly id: MonsterId;
  readonly point: Point;
  /** Along the way that its sound comes. */
  readonly range: number;
  readonly inSight: boolean;
  readonly hunting: boolean;
  readonly alert: boolean;
}

/** The monsters that can be seen or heard from a point, nearest first. A bot knows of no others. */
export function threatsAt(world: ReadWorld, here: Point): Threat[] {
  const plan = world.read(FloorPlan);
  const threats: Threat[] = [];
  for (const monster of world.query(Monster, not(Commandeered))) {
    const point = pointOf(world.read(Position), monster);
    if (distance(here, point) > NOTICES.eye) continue;
    const inSight = plan.sees(here, point);
    const range = inSight ? distance(here, point) : plan.soundDistance(point, here, NOTICES.ear);
    if (range === Infinity) continue;
    const state = world.read(Mind).state[monster];
    const hunting = isHunting(state);
    const id = MONSTER_IDS[world.read(Monster).kind[monster]];
    // One that is shut in can do no harm, however near it sounds.
    if (!inSight && plan.route(point, here, id === 'resident' ? 'shut' : 'open').status !== 'ok') continue;
    threats.push({ id, point, range, inSight, hunting, alert: state !== STATE.patrol });
  }
  return threats.sort((a, b) => a.range - b.range);
}
