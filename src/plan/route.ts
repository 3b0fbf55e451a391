import { hypot, type Point } from '../math/scalar';
import { findCrossing, firstBend } from './funnel';
import { Locus } from './locus';
import { type Mesh, NO_CELL } from './mesh';
import { Leg, type Search } from './search';

export interface Route {
  /** From the start to the goal; empty when there is no way. */
  readonly points: Point[];
  readonly status: 'ok' | 'unreachable';
}

const apart = (a: Point, b: Point): boolean => hypot(a.x - b.x, a.z - b.z) > 1e-6;

/** Where a straight stretch passes the foot or the head of stairs, which are bends in height alone. */
function landings(mesh: Mesh, links: Int32Array, leg: Leg): Point[] {
  const { doorways, rooms, cellDoorway, linkTo, linkBox, linkDirection } = mesh;
  const crossed = new Set<number>();
  const points: Point[] = [];
  for (const link of links) {
    const doorway = cellDoorway[linkTo[link]];
    if (doorway < 0 || crossed.has(doorway)) continue;
    crossed.add(doorway);
    const sides = [...doorways.rooms.subarray(doorway * 2, doorway * 2 + 2)];
    if (!sides.some((room) => rooms.plan.rooms[room].stairs)) continue;
    findCrossing(mesh, link, leg);
    const { along } = leg;
    const [x, z] = linkDirection[link] & 1 ? [along, linkBox[link * 4 + 1]] : [linkBox[link * 4], along];
    points.push({ x, y: mesh.heightAt(linkTo[link], x, z), z });
  }
  return points;
}

/** The taut way between two points. An end that is too near a wall is joined to the nearest walkable spot. */
export function findRoute(mesh: Mesh, search: Search, from: Point, to: Point, passable: number): Route {
  const fromCell = mesh.locate(Locus.of(from));
  const toCell = mesh.locate(Locus.of(to));
  if (fromCell === NO_CELL || toCell === NO_CELL) return { points: [], status: 'unreachable' };
  const goal = { toX: mesh.clampX(toCell, to.x), toZ: mesh.clampZ(toCell, to.z) };
  const leg = Object.assign(new Leg(), goal, {
    fromX: mesh.clampX(fromCell, from.x),
    fromZ: mesh.clampZ(fromCell, from.z),
  });
  const length = search.find(fromCell, toCell, leg, passable);
  if (length < 0) return { points: [], status: 'unreachable' };

  const points: Point[] = [{ x: from.x, y: from.y, z: from.z }];
  const visit = (point: Point): void => {
    if (apart(point, points[points.length - 1]) && apart(point, to)) points.push(point);
  };
  visit({ x: leg.fromX, y: from.y, z: leg.fromZ });
  for (let first = 0; first <= length; ) {
    const bend = firstBend(mesh, search.path, first, length, Object.assign(leg, goal));
    if (mesh.rooms.hasHeights) landings(mesh, search.path.subarray(first, bend), leg).forEach(visit);
    const cell = bend < length ? mesh.linkTo[search.path[bend]] : toCell;
    // Bends are corners of cells; rounding back to 32 bits undoes the error of measuring them from the apex.
    leg.fromX = bend < length ? Math.fround(leg.toX) : leg.toX;
    leg.fromZ = bend < length ? Math.fround(leg.toZ) : leg.toZ;
    visit({ x: leg.fromX, y: mesh.heightAt(cell, leg.fromX, leg.fromZ), z: leg.fromZ });
    first = bend + 1;
  }
  points.push({ x: to.x, y: to.y, z: to.z });
  return { points, status: 'ok' };
}
