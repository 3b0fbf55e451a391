// The front end for baked meshes.
import { hypot, type Point } from '../math/scalar';
import type { BakedMesh, MeshDoor, OffMeshLink, TriangleMesh } from './baked-mesh';
import type { Buckets } from './buckets';
import {
  CELL,
  DOORWAY,
  type Geometry,
  heightIn,
  joinCells,
  LEAP,
  LINK,
  NO_DOOR,
  OCCLUDER,
  setBackFromDoors,
} from './geometry';
import { addOpenDoorways, groupIntoRooms, setSides } from './mesh-rooms';
import { impossiblePlan, MAX_EXTENT, type Plan } from './plan';
import { areaOf, centreOf, clip, cutOut, isFloor, nearestIn, type Polygon, quadsOf } from './polygon';
import { Rows } from './rows';

/** A door, or the end of a link, belongs to floor within this height of it, and this far to the side. */
const SAME_FLOOR = 1.5;
const LINK_REACH = 2;
/** A link this near to the line of a door goes through it. */
const ON_DOOR = 0.02;
/** Recast works on a grid, and may keep this much further from a wall than it was asked. */
const BAKE_ERROR = 0.35;
const TRIANGLE = 1;
const PARALLELOGRAM = 2;

interface Floor {
  readonly shape: Polygon;
  heightAt(x: number, z: number): number;
  readonly slopes: readonly [number, number];
}

/** Fits a plane to a polygon's corners, by Newell's method. */
function floorOf(corners: readonly number[]): Floor {
  const count = corners.length / 3;
  const normal = [0, 0, 0];
  const middle = [0, 0, 0];
  for (let at = 0; at < corners.length; at += 3) {
    const next = (at + 3) % corners.length;
    for (let axis = 0; axis < 3; axis++) {
      const [one, other] = [(axis + 1) % 3, (axis + 2) % 3];
      normal[axis] +=
        (corners[at + one] - corners[next + one]) * (corners[at + other] + corners[next + other] - 2 * corners[other]);
      middle[axis] += corners[at + axis] / count;
    }
  }
  if (!middle.every((value) => Math.abs(value) <= 2 * MAX_EXTENT)) {
    throw impossiblePlan(
      `it has floor at (${middle.map(Math.round).join(', ')}), more than ${2 * MAX_EXTENT} m from the origin`,
    );
  }
  const points = Array.from({ length: count }, (_, corner) => [corners[corner * 3], corners[corner * 3 + 2]]);
  const slopes = [-normal[0] / normal[1], -normal[2] / normal[1]] as const;
  return {
    shape: (areaOf(points.flat()) < 0 ? points.reverse() : points).flat(),
    heightAt: (x, z) => middle[1] + slopes[0] * (x - middle[0]) + slopes[1] * (z - middle[2]),
    slopes,
  };
}

/** Cuts floor along a door, and a walker's radius to either side of it. */
function splitAtDoor(floor: Floor, { from, to }: MeshDoor, radius: number): Floor[] {
  const scale = radius / hypot(to.x - from.x, to.z - from.z);
  const lineAt = (side: number): [number, number, number, number] => {
    const [outX, outZ] = [(to.z - from.z) * scale * side, (from.x - to.x) * scale * side];
    return [from.x + outX, from.z + outZ, to.x + outX, to.z + outZ];
  };
  const [front, back] = [lineAt(1), lineAt(-1)];
  const under = cutOut(floor.shape, [...front, back[2], back[3], back[0], back[1]])?.inside;
  if (!under || Math.abs(floor.heightAt(...centreOf(under)) - (from.y + to.y) / 2) > SAME_FLOOR) return [floor];
  return [front, lineAt(0), back]
    .reduce(
      (shapes, [x, z, toX, toZ]) =>
        shapes.flatMap((shape) => [clip(shape, x, z, toX, toZ), clip(shape, toX, toZ, x, z)]),
      [floor.shape],
    )
    .filter(isFloor)
    .map((shape) => ({ ...floor, shape }));
}

function cellsOf({ polygons, doors, radius }: BakedMesh): Rows {
  const cells = new Rows(CELL.width, polygons.length * 1.1);
  for (const corners of polygons) {
    for (const { shape, heightAt, slopes } of doors.reduce(
      (floors, door) => floors.flatMap((floor) => splitAtDoor(floor, door, radius)),
      [floorOf(corners)],
    )) {
      for (const quad of quadsOf(shape)) cells.add(...quad, heightAt(quad[0], quad[1]), ...slopes, 0, 1, NO_DOOR);
    }
  }
  if (cells.count === 0) throw impossiblePlan('it has no floor');
  return cells;
}

/** Marks the links that go through a door, and returns one of them. */
function hangDoor({ id, from, to }: MeshDoor, doorway: number, cells: Rows, links: Rows): number {
  const width = hypot(to.x - from.x, to.z - from.z);
  let found = -1;
  for (let link = 0; link < links.count; link++) {
    const [along, aside]: number[][] = [[], []];
    for (let end: number = LINK.leftX; end <= LINK.rightX; end += 2) {
      const [x, z] = [links.get(link, end) - from.x, links.get(link, end + 1) - from.z];
      along.push((x * (to.x - from.x) + z * (to.z - from.z)) / width);
      aside.push(Math.abs(x * (to.z - from.z) - z * (to.x - from.x)) / width);
    }
    if (Math.max(...aside) > ON_DOOR || Math.max(...along) < ON_DOOR || Math.min(...along) > width - ON_DOOR) continue;
    const y = heightIn(cells, links.get(link, LINK.from), links.get(link, LINK.leftX), links.get(link, LINK.leftZ));
    if (Math.abs(y - (from.y + to.y) / 2) > SAME_FLOOR) continue;
    links.set(link, LINK.door, doorway);
    found = link;
  }
  if (found < 0)
    throw impossiblePlan(
      `door ${id ?? doorway} at (${from.x.toFixed(1)}, ${from.z.toFixed(1)}) has no walkable floor on both sides`,
    );
  return found;
}

function addLeap({ from, to, oneWay }: OffMeshLink, cells: Rows, buckets: Buckets, links: Rows): void {
  const landingOf = ({ x, y, z }: Point): [number, number, number] => {
    const near = buckets.touching(x - LINK_REACH, z - LINK_REACH, x + LINK_REACH, z + LINK_REACH).map((cell) => {
      const [atX, atZ] = nearestIn(cells.row(cell).slice(0, 8), x, z);
      return { cell, atX, atZ, off: hypot(atX - x, heightIn(cells, cell, atX, atZ) - y, atZ - z) };
    });
    const [best] = near.filter(({ off }) => off <= LINK_REACH).sort((a, b) => a.off - b.off || a.cell - b.cell);
    if (!best)
      throw impossiblePlan(
        `the link that ends at (${[x, y, z].map((value) => value.toFixed(1)).join(', ')}) has no walkable floor within ${LINK_REACH} m of there`,
      );
    return [best.cell, best.atX, best.atZ];
  };
  const [[start, ...here], [end, ...there]] = [landingOf(from), landingOf(to)];
  if (start === end) return;
  links.add(start, end, oneWay ? LEAP.out : LEAP.both, NO_DOOR, ...here, ...there);
  links.add(end, start, oneWay ? LEAP.in : LEAP.both, NO_DOOR, ...there, ...here);
}

function occludersOf({ positions, indices }: TriangleMesh, doors: readonly MeshDoor[]): Rows {
  const occluders = new Rows(OCCLUDER.width, indices.length / 3 + doors.length);
  for (let at = 0; at < indices.length; at += 3) {
    const row = occluders.add();
    for (let axis = 0; axis < 3; axis++) {
      const corner = positions[indices[at] * 3 + axis];
      occluders.set(row, axis, corner);
      occluders.set(row, OCCLUDER.first + axis, positions[indices[at + 1] * 3 + axis] - corner);
      occluders.set(row, OCCLUDER.second + axis, positions[indices[at + 2] * 3 + axis] - corner);
    }
    occluders.set(row, OCCLUDER.extent, TRIANGLE);
    occluders.set(row, OCCLUDER.door, NO_DOOR);
  }
  doors.forEach(({ from, to, height }, door) => {
    occluders.add(
      from.x,
      from.y,
      from.z,
      to.x - from.x,
      to.y - from.y,
      to.z - from.z,
      0,
      height,
      0,
      PARALLELOGRAM,
      door,
    );
  });
  return occluders;
}

const geometries = new WeakMap<BakedMesh, Geometry>();

export function meshGeometryOf(baked: BakedMesh): Geometry {
  const known = geometries.get(baked);
  if (known) return known;
  const cells = cellsOf(baked);
  // Planes are fitted, so two cells can differ by more than a step where they meet. Those not to be joined are a walker apart.
  const { cellBuckets, links } = joinCells(cells, Math.max(baked.step, baked.height / 2));
  const throughDoors = baked.doors.map((door, doorway) => hangDoor(door, doorway, cells, links));
  const rooms = groupIntoRooms(cells, links);
  const doorways = new Rows(DOORWAY.width);
  baked.doors.forEach(({ from, to }, door) => {
    setSides(doorways, doorways.add(from.x, from.z, to.x, to.z, (from.y + to.y) / 2), cells, links, throughDoors[door]);
  });
  addOpenDoorways(cells, links, doorways);
  setBackFromDoors(cells, links);
  for (const link of baked.links) addLeap(link, cells, cellBuckets, links);
  // A run rounds the tables that it keeps. Every run of this mesh shares these, so the first must find them rounded too.
  cells.compact();
  links.compact();
  const geometry = {
    ...{ cells, cellBuckets, links, rooms, doorways, occluders: occludersOf(baked.solid, baked.doors) },
    ...{ clearance: baked.radius, headroom: baked.height, leeway: baked.radius * Math.SQRT2 + BAKE_ERROR },
  };
  geometries.set(baked, geometry);
  return geometry;
}

/** The plan of a baked mesh. Its doors are its first doorways, in the same order. */
export function planOfMesh(baked: BakedMesh): Plan {
  const { rooms, doorways } = meshGeometryOf(baked);
  return {
    rooms: Array.from({ length: rooms.count }, (_, room) => {
      const [x, z, maxX, maxZ] = rooms.row(room);
      return { x, z, width: maxX - x, depth: maxZ - z };
    }),
    doorways: Array.from({ length: doorways.count }, (_, doorway) => {
      const [x, z, toX, toZ] = doorways.row(doorway);
      const { id, door } = baked.doors[doorway] ?? {};
      return {
        x: (x + toX) / 2,
        z: (z + toZ) / 2,
        width: hypot(toX - x, toZ - z),
        ...(id && { id }),
        ...(door && { door }),
      };
    }),
    clearance: baked.radius,
    mesh: { baked },
  };
}
