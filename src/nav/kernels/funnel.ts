import { cross, least, most } from './maths';
import { Cell, isClear, LEAP, Link } from './mesh';
import { endsOf, WALL_ON_LEFT, WALL_ON_RIGHT } from './walls';

/** A point this near to the line of a portal is on it. */
const ON_PORTAL: f32 = 0.003;

/** The first corner of the string, and the link that it turns at. */
export let bendX: f32 = 0;
export let bendZ: f32 = 0;
export let bendLink: Link = changetype<Link>(0);

/** How a walker wants its string pulled. With all at 0, it is the shortest line there is. */
@unmanaged
export class Margins {
  /** What it keeps from a wall at either end of a portal. In a narrow one, the left gives way first. */
  left: f32;
  right: f32;
  /** What it keeps from both, if there is room, before any of that. */
  both: f32;
  /** It looks no further than the first shut door or obstacle. */
  stopsAtBarriers: bool;
}

/** This thread's own. */
export let margins: Margins = changetype<Margins>(0);

/**
 * Pulls a string from a point, through a route, to an end, and finds its first bend. Returns the step of the route that
 * it bends at, or `steps` if it is straight. With `hasEnd` false, the string ends in the route's last portal.
 */
export function firstBend(
  start: Cell,
  route: usize,
  steps: i32,
  x: f32,
  z: f32,
  endX: f32,
  endZ: f32,
  hasEnd: bool,
): i32 {
  // The funnel's two sides, from its apex. A side of no length rules nothing out.
  let leftX: f32 = 0;
  let leftZ: f32 = 0;
  let rightX: f32 = 0;
  let rightZ: f32 = 0;
  let leftStep = 0;
  let rightStep = 0;
  let leftLink = changetype<Link>(0);
  let rightLink = changetype<Link>(0);
  let link = changetype<Link>(0);
  let cell = start;
  const keepsOff = margins.right > 0;

  for (let step = 0; step <= steps; step++) {
    let nextLeftX = endX - x;
    let nextLeftZ = endZ - z;
    let nextRightX = nextLeftX;
    let nextRightZ = nextLeftZ;
    let isLast = step === steps;
    if (!isLast) {
      link = cell.link(load<u8>(route + usize(step)));
      cell = link.to;
      nextLeftX = nextRightX = link.leftX - x;
      nextLeftZ = nextRightZ = link.leftZ - z;
      isLast = link.edge >= LEAP;
    }
    if (!isLast) {
      const alongX = -link.from.normalZ(link.edge);
      const alongZ = link.from.normalX(link.edge);
      const width = (link.rightX - link.leftX) * alongX + (link.rightZ - link.leftZ) * alongZ;
      const abreast = -(nextLeftX * alongX + nextLeftZ * alongZ);
      isLast = (!hasEnd && step === steps - 1) || (margins.stopsAtBarriers && !isClear(link));
      const isOn = abs(cross(alongX, alongZ, nextLeftX, nextLeftZ)) < ON_PORTAL;
      if (isOn && !isLast && abreast > -ON_PORTAL && abreast < width + ON_PORTAL) continue;
      let from: f32 = 0;
      let to = width;
      if (keepsOff) {
        const ends = endsOf(link);
        const both = least(margins.both, ends & WALL_ON_LEFT && ends & WALL_ON_RIGHT ? width / 2 : width);
        // Through the very corner that cells share, it could come out in any of them.
        from = least(margins.right, width / 2);
        to = width - from;
        if (ends & WALL_ON_RIGHT) to = most(width - both - margins.right, least(width / 2, width - both));
        from = least(ends & WALL_ON_LEFT ? both + margins.left : from, to);
      }
      // A portal seen edge on has no left or right, and is made for by its near end.
      if (isLast || isOn) from = to = most(from, least(abreast, to));
      // Where the margins leave no choice, nothing further on can matter.
      isLast = from === to;
      nextRightX = nextLeftX + alongX * to;
      nextRightZ = nextLeftZ + alongZ * to;
      nextLeftX += alongX * from;
      nextLeftZ += alongZ * from;
    }

    if (cross(rightX, rightZ, nextRightX, nextRightZ) <= 0) {
      if (cross(leftX, leftZ, nextRightX, nextRightZ) < 0) return bend(leftStep, leftLink, x + leftX, z + leftZ);
      rightX = nextRightX;
      rightZ = nextRightZ;
      rightStep = step;
      rightLink = link;
    }
    if (cross(leftX, leftZ, nextLeftX, nextLeftZ) >= 0) {
      if (rightStep !== step && cross(rightX, rightZ, nextLeftX, nextLeftZ) > 0)
        return bend(rightStep, rightLink, x + rightX, z + rightZ);
      leftX = nextLeftX;
      leftZ = nextLeftZ;
      leftStep = step;
      leftLink = link;
    }
    if (isLast && step < steps) return bend(step, link, x + nextLeftX, z + nextLeftZ);
  }
  return bend(steps, link, endX, endZ);
}

function bend(step: i32, link: Link, x: f32, z: f32): i32 {
  bendX = x;
  bendZ = z;
  bendLink = link;
  return step;
}
