// Cells are cut for one size of walker. A wider one asks here how far the edge of the floor is.
import { cross, length, shareAlong } from './maths';
import { Cell, cellAt, LEAP, Link, slotOf } from './mesh';
import { beginVisits, visit, visitCount, visited } from './visits';

/** A walker's girth is how much wider its radius is than the mesh's clearance, in these units, up to 250. */
export const GIRTH_METRES: f32 = 0.02;
/** A shorter stretch between two links is the thickness of a sliver, and no wall. */
const LEAST_WALL: f32 = 0.025;
const SAMPLE_METRES: f32 = 0.15;
const MOST_SAMPLES_A_SIDE = 12;
/** An end of a portal with no wall this near stands in open ground. */
const OPEN_GROUND: f32 = 0.1;
const ENDS_KNOWN = 1;
export const WALL_ON_LEFT = 2;
export const WALL_ON_RIGHT = 4;

/** The nearest point that `nearestWall` found, and the obstacle that it belongs to, if any. */
export let wallX: f32 = 0;
export let wallZ: f32 = 0;
export let wallObstacle: i32 = 0;
let wallDistance: f32 = 0;

function consider(x: f32, z: f32, fromX: f32, fromZ: f32, toX: f32, toZ: f32, obstacle: i32): void {
  const spanX = toX - fromX;
  const spanZ = toZ - fromZ;
  const share = shareAlong(x - fromX, z - fromZ, spanX, spanZ);
  const distance = length(fromX + spanX * share - x, fromZ + spanZ * share - z);
  if (distance >= wallDistance) return;
  wallDistance = distance;
  wallX = fromX + spanX * share;
  wallZ = fromZ + spanZ * share;
  wallObstacle = obstacle;
}

function considerGap(cell: Cell, edge: i32, x: f32, z: f32, fromX: f32, fromZ: f32, toX: f32, toZ: f32): void {
  if (cross(cell.normalX(edge), cell.normalZ(edge), toX - fromX, toZ - fromZ) > LEAST_WALL)
    consider(x, z, fromX, fromZ, toX, toZ, 0);
}

function distanceTo(link: Link, x: f32, z: f32): f32 {
  const spanX = link.rightX - link.leftX;
  const spanZ = link.rightZ - link.leftZ;
  const share = shareAlong(x - link.leftX, z - link.leftZ, spanX, spanZ);
  return length(link.leftX + spanX * share - x, link.leftZ + spanZ * share - z);
}

/** The distance to the nearest wall, or `reach` if there is none nearer. Doors are no walls. */
export function nearestWall(start: Cell, x: f32, z: f32, reach: f32, countsBreakable: bool): f32 {
  wallDistance = reach;
  beginVisits();
  visit(slotOf(start), true);
  for (let place = 0; place < visitCount; place++) {
    const cell = cellAt(visited(place));
    // Links are in order round the cell, and the walls are what they leave.
    for (let edge = 0, ordinal = 0; edge < 4; edge++) {
      let fromX = cell.cornerX(edge);
      let fromZ = cell.cornerZ(edge);
      for (; ordinal < cell.linkCount && i32(cell.link(ordinal).edge) === edge; ordinal++) {
        const link = cell.link(ordinal);
        considerGap(cell, edge, x, z, fromX, fromZ, link.leftX, link.leftZ);
        fromX = link.rightX;
        fromZ = link.rightZ;
        const beyond = link.to;
        if (beyond.obstacle !== 0 && (countsBreakable || beyond.breakCost === Infinity)) {
          consider(x, z, link.leftX, link.leftZ, fromX, fromZ, beyond.obstacle);
        } else visit(slotOf(beyond), distanceTo(link, x, z) < wallDistance);
      }
      considerGap(cell, edge, x, z, fromX, fromZ, cell.cornerX(edge + 1), cell.cornerZ(edge + 1));
    }
  }
  return wallDistance;
}

/** Whether some point of a portal is far enough from every wall for a walker of this girth. */
export function fits(link: Link, girth: i32): bool {
  if (girth <= i32(link.fitsUpTo) || link.edge >= LEAP) return true;
  if (link.failsFrom !== 0 && girth >= i32(link.failsFrom)) return false;
  const spanX = link.rightX - link.leftX;
  const spanZ = link.rightZ - link.leftZ;
  const side = min(MOST_SAMPLES_A_SIDE, i32(length(spanX, spanZ) / (2 * SAMPLE_METRES)) + 1);
  const needed = (f32(girth) - 0.5) * GIRTH_METRES;
  for (let sample = 0; sample <= side * 2; sample++) {
    const share: f32 = 0.5 + (f32(sample & 1 ? (sample + 1) >> 1 : -(sample >> 1)) * 0.5) / f32(side);
    if (nearestWall(link.from, link.leftX + spanX * share, link.leftZ + spanZ * share, needed, false) < needed)
      continue;
    link.fitsUpTo = u8(girth);
    return true;
  }
  link.failsFrom = u8(girth);
  return false;
}

/** Which ends of a portal touch a wall. */
export function endsOf(link: Link): i32 {
  if (link.ends === 0) {
    const left = nearestWall(link.from, link.leftX, link.leftZ, OPEN_GROUND, true) < OPEN_GROUND;
    const right = nearestWall(link.from, link.rightX, link.rightZ, OPEN_GROUND, true) < OPEN_GROUND;
    link.ends = u8(ENDS_KNOWN | (left ? WALL_ON_LEFT : 0) | (right ? WALL_ON_RIGHT : 0));
  }
  return i32(link.ends);
}
