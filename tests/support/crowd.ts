import {
  createRandom,
  FloorPlan,
  Goal,
  Movement,
  Navigation,
  type Plan,
  Position,
  Walker,
  walkerAt,
  walkTo,
} from 'nightloop';
import { OpenDoors } from 'nightloop/monsters';
import { packingOf } from '../../scenes/horde/packing';
import { at, pointOf, start } from './scenes';

export const field = (side: number): Plan => ({ rooms: [{ x: 0, z: 0, width: side, depth: side }], doorways: [] });

/** Walkers alone, with no senses or brain. */
export function crowdOn(plan: Plan, setup, { systems = [], uses = [], capacity = 8192, opensDoors = true } = {}) {
  return start([...systems, Navigation, Movement, ...(opensDoors ? [OpenDoors] : [])], {
    capacity,
    uses: [FloorPlan.from(() => plan), ...uses],
    setup,
  });
}

export function send(world, from, to, speed = 2, ...parts) {
  const walker = world.spawn(...walkerAt(from), ...parts);
  if (to) walkTo(world.write(Goal), walker, to, speed);
  return walker;
}

/** Points that fill a box evenly, with a little disorder. */
export function scatter(count: number, [minX, minZ, maxX, maxZ]: number[], seed = 1) {
  const { between } = createRandom(seed);
  const columns = Math.ceil(Math.sqrt((count * (maxX - minX)) / (maxZ - minZ)));
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) =>
    at(
      minX + (((index % columns) + between(0.3, 0.7)) * (maxX - minX)) / columns,
      minZ + ((Math.floor(index / columns) + between(0.3, 0.7)) * (maxZ - minZ)) / rows,
    ),
  );
}

export const statusOf = ({ world }, walker) => Goal.fields.status.names[world.read(Goal).status[walker]];
export const placesOf = ({ world }, walkers = world.query(Walker)) =>
  Array.from(walkers, (walker) => pointOf(world, walker));

/** Steps a run, and gives the worst of its packing, surveyed twice a second. */
export function worstPacking(run, seconds: number) {
  const worst = { overlapping: 0, peakDensity: 0 };
  for (let half = 0; half < seconds * 2; half++) {
    run.step(30);
    const walkers = run.world.query(Walker);
    const { overlapping, peakDensity } = packingOf(walkers, run.world.read(Position));
    worst.overlapping = Math.max(worst.overlapping, overlapping / walkers.length);
    worst.peakDensity = Math.max(worst.peakDensity, peakDensity);
  }
  return worst;
}

/** Metres a second that walkers cover, tick by tick, over the next second. */
export function meanSpeedOf(run) {
  let [before, metres] = [placesOf(run), 0];
  for (let tick = 0; tick < 60; tick++) {
    run.step();
    const now = placesOf(run);
    metres += now.reduce((sum, { x, z }, index) => sum + Math.hypot(x - before[index].x, z - before[index].z), 0);
    before = now;
  }
  return metres / before.length;
}
