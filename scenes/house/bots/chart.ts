import { createNavGraph, distance, lerp, type Point, type ReadWorld, type WritableNavGraph } from 'nightloop';
import { HouseLayout, type Layout } from '../../../components/house/layout/layout';
import { holds, Progress } from '../../../components/house/progress';
import { Door } from '../../../components/house/things';

/** A bot's own copy of the plan, in which a door that the team has the key to is only shut. */
export class Chart {
  #layout: Layout | undefined;
  #graph: WritableNavGraph | undefined;

  constructor(private readonly world: ReadWorld) {}

  route(from: Point, to: Point): Point[] | undefined {
    const { world } = this;
    const [layout, progress, { doorway, locked }] = [world.read(HouseLayout), world.read(Progress), world.read(Door)];
    if (layout !== this.#layout || !this.#graph) this.#graph = createNavGraph(layout.plan);
    this.#layout = layout;
    for (const door of world.query(Door)) {
      const { needs } = layout.doorways[doorway[door]];
      this.#graph.setDoor(doorway[door], locked[door] && needs && !holds(progress, needs) ? 'locked' : 'shut');
    }
    const { status, points } = this.#graph.route(from, to);
    return status === 'ok' ? points : undefined;
  }
}

/** Points about `spacing` apart along the first `metres` of a route. */
export function pointsAlong(route: readonly Point[], metres: number, spacing: number): Point[] {
  const points: Point[] = [];
  let walked = 0;
  for (let leg = 1; leg < route.length && walked < metres; leg++) {
    const [from, to] = [route[leg - 1], route[leg]];
    const length = distance(from, to);
    for (let along = 0; along < length && walked + along < metres; along += spacing) {
      const share = along / length;
      points.push({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), z: lerp(from.z, to.z, share) });
    }
    walked += length;
  }
  return points;
}
