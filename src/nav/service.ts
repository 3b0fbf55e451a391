import { Heading, Position } from '../ecs/builtin';
import { InputError } from '../errors';
import { defineService, type Service } from '../loop/service';
import type { ReadWorld } from '../loop/world';
import { GroundCost, Obstacle } from './components';
import { drawGraph } from './debug-draw';
import { Layout, sizesOf } from './layout';
import { LivePlan } from './live-plan';
import { type NavGraph, startingDoorsOf, type WritableNavGraph } from './nav-graph';
import { NavMesh } from './nav-mesh';
import type { Plan } from './plan';
import { type Tables, tablesOf } from './tables';

const MB = 1 << 20;
/** A later level may need this much more memory than the first, and more again for each entity of the capacity. */
const SPARE = { bytes: 48 * MB, bytesAnEntity: 1024, mostForEntities: 192 * MB } as const;

/** Level 1 is measured before the world's memory is made, and kept here until it is written there. */
const measured = new WeakMap<Plan, Tables>();

/**
 * The level's `NavGraph`, with the state of its doors and obstacles. A scene supplies the plan, as a pure function of
 * options, seed and level. An impossible plan is refused with an `InputError` that names the part.
 *
 * @example
 * uses: [FloorPlan.from(({ level }) => planOf(level))]
 */
export const FloorPlan: Service<NavGraph, WritableNavGraph, Plan> = defineService<NavGraph, WritableNavGraph, Plan>({
  name: 'FloorPlan',
  uses: [Obstacle, GroundCost, Position, Heading],
  shared: true,
  threadSafe: true,
  scratchBytes(entities, { threads, source }) {
    const tables = tablesOf(source());
    measured.set(source(), tables);
    const spare = SPARE.bytes + Math.min(SPARE.mostForEntities, entities * SPARE.bytesAnEntity);
    return new Layout(sizesOf(tables), 0, { threads, entities }).end + spare;
  },
  create({ world, source, memory, scratch, scratchBytes, thread, threads, capacity }) {
    const room = { threads, entities: capacity };
    if (thread > 0) return { api: new LivePlan(new NavMesh(memory, scratch, room, thread), source) };
    const plan = source();
    const tables = measured.get(plan) ?? tablesOf(plan);
    measured.delete(plan);
    const bytes = new Layout(sizesOf(tables), 0, room).end;
    if (bytes > scratchBytes) {
      const [needs, has] = [bytes, scratchBytes].map((each) => Math.round(each / MB));
      throw new InputError(
        `The plan of level ${world.level} needs ${needs} MB, and the run has ${has}. Raise the scene's "capacity", or start on a larger level.`,
      );
    }
    const live = new LivePlan(NavMesh.write(tables, memory, scratch, room), () => plan, tables);
    live.setDoors(startingDoorsOf(plan));
    return {
      api: live,
      sketches: { graph: (pen) => drawGraph(live, pen) },
      betweenTicks: () => live.follow(world),
      capture: () => live.capture(),
      restore: (saved) => live.restore(saved),
    };
  },
});

/** The level's plan with its mesh, for the crowd. */
export function livePlanOf(world: ReadWorld): LivePlan {
  const plan = world.read(FloorPlan);
  if (plan instanceof LivePlan) return plan;
  throw new Error('Two copies of nightloop are loaded: the crowd and the plan come from different ones.');
}
