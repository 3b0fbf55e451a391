import { hypot, type Point } from '../math/scalar';
import { type NavMesh, NO_CELL } from './nav-mesh';

export interface Route {
  /** From the start to the goal; empty when there is no way. */
  readonly points: Point[];
  readonly status: 'ok' | 'unreachable';
}

/** A route bends in height wherever a straight stretch would leave the floor by more than this. */
const HEIGHT_ERROR = 0.05;
const SAME_POINT = 1e-3;

export const answerOf = ({ answer }: NavMesh): Point => ({ x: answer[0], y: answer[1], z: answer[2] });
const apart = (a: Point, b: Point): number => hypot(a.x - b.x, a.z - b.z);

/** Those of the points along a straight stretch at which it bends in height. */
function crests(from: Point, passed: readonly Point[], to: Point): Point[] {
  const errors = passed.map((point) =>
    Math.abs(from.y + ((to.y - from.y) * apart(from, point)) / (apart(from, to) || 1) - point.y),
  );
  const worst = errors.reduce((found, error, index) => (error > errors[found] ? index : found), 0);
  if (!(errors[worst] > HEIGHT_ERROR)) return [];
  return [
    ...crests(from, passed.slice(0, worst), passed[worst]),
    passed[worst],
    ...crests(passed[worst], passed.slice(worst + 1), to),
  ];
}

/** The taut string through a route of `steps` links at an address, without its start. */
export function pullString(
  mesh: NavMesh,
  startCell: number,
  start: Point,
  route: number,
  steps: number,
  end: Point,
): Point[] {
  const { kernels, answer } = mesh;
  const ordinals = new Uint8Array(mesh.memory.buffer, route, steps);
  const points: Point[] = [];
  for (let [cell, from, first] = [startCell, start, 0]; first <= steps; ) {
    const bend = first + kernels.nextCorner(cell, route + first, steps - first, from.x, from.z, end.x, end.z);
    const corner = bend < steps ? answerOf(mesh) : end;
    const passed: Point[] = [];
    for (; first <= Math.min(bend, steps - 1); first++) {
      cell = kernels.crossLink(cell, ordinals[first], from.x, from.z, corner.x, corner.z);
      passed.push(answerOf(mesh));
    }
    const landing = bend < steps && answer[3] ? passed.splice(-1) : [];
    points.push(...crests(from, passed, corner), corner, ...landing);
    [from, first] = [points[points.length - 1], bend + 1];
  }
  return points;
}

/** The taut way between two points. One that is beside a wall is joined to the nearest walkable spot. */
export function findRoute(mesh: NavMesh, from: Point, to: Point, worstDoor: number): Route {
  const { kernels, answer, own } = mesh;
  const { clearance, leeway } = mesh.layout.sizes;
  const [startCell, start] = [kernels.nearestFloor(from.x, from.y, from.z), answerOf(mesh)];
  const [endCell, end, off] = [kernels.nearestFloor(to.x, to.y, to.z), answerOf(mesh), answer[3]];
  const isOnFloor = startCell !== NO_CELL && endCell !== NO_CELL && off <= leeway;
  const steps = isOnFloor ? kernels.findRoute(startCell, start.x, start.z, endCell, end.x, end.z, worstDoor) : -1;
  if (steps < 0) return { points: [], status: 'unreachable' };

  // Any further from the cells, and the goal itself may lie in the edge of a wall or a table.
  const last = off <= clearance + SAME_POINT ? { x: to.x, y: to.y, z: to.z } : end;
  const points = [{ x: from.x, y: from.y, z: from.z }];
  for (const point of [start, ...pullString(mesh, startCell, start, own.wholeRoute, steps, end)]) {
    const isNew = (other: Point): boolean => apart(point, other) > SAME_POINT;
    const before = points[points.length - 1];
    const climbs = points.length > 1 && Math.abs(point.y - before.y) > 1;
    if ((isNew(before) || climbs) && (isNew(last) || Math.abs(point.y - end.y) > 1)) points.push(point);
  }
  return { points: [...points, last], status: 'ok' };
}
