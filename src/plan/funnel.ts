import type { Mesh } from './mesh';
import type { Leg } from './search';

/**
 * Pulls a string from the leg's start through `links[first]` to `links[end - 1]`, and moves the leg's end
 * back to the string's first bend. Returns the index of the link that it bends at, or `end` if it is straight.
 */
export function firstBend(mesh: Mesh, links: ArrayLike<number>, first: number, end: number, leg: Leg): number {
  const { linkBox, linkDirection } = mesh;
  const { fromX, fromZ } = leg;
  // The funnel's two sides, relative to its apex. A side of length 0 rules nothing out.
  let leftX = 0;
  let leftZ = 0;
  let rightX = 0;
  let rightZ = 0;
  let leftAt = first;
  let rightAt = first;

  for (let index = first; index <= end; index++) {
    let nextLeftX = leg.toX - fromX;
    let nextLeftZ = leg.toZ - fromZ;
    let nextRightX = nextLeftX;
    let nextRightZ = nextLeftZ;
    if (index < end) {
      const link = links[index];
      // Heading +x or -z, the edge's high end is on the right.
      const direction = linkDirection[link];
      const right = link * 4 + (direction === 1 || direction === 2 ? 2 : 0);
      nextRightX = linkBox[right] - fromX;
      nextRightZ = linkBox[right + 1] - fromZ;
      nextLeftX = linkBox[right ^ 2] - fromX;
      nextLeftZ = linkBox[(right ^ 2) + 1] - fromZ;
      const standingOnIt = nextLeftX * nextRightX <= 0 && nextLeftZ * nextRightZ <= 0;
      if (standingOnIt && (direction & 1 ? nextLeftZ : nextLeftX) === 0) continue;
    }

    // A positive cross product means that the second vector lies to the right of the first.
    if (rightX * nextRightZ - rightZ * nextRightX <= 0) {
      if (leftX * nextRightZ - leftZ * nextRightX < 0) {
        leg.toX = fromX + leftX;
        leg.toZ = fromZ + leftZ;
        return leftAt;
      }
      rightX = nextRightX;
      rightZ = nextRightZ;
      rightAt = index;
    }
    if (leftX * nextLeftZ - leftZ * nextLeftX >= 0) {
      if (rightX * nextLeftZ - rightZ * nextLeftX > 0) {
        leg.toX = fromX + rightX;
        leg.toZ = fromZ + rightZ;
        return rightAt;
      }
      leftX = nextLeftX;
      leftZ = nextLeftZ;
      leftAt = index;
    }
  }
  return end;
}

/** Sets the leg's `along` to where it crosses a link's edge: the z of an edge that faces x, and the reverse. */
export function findCrossing({ linkBox, linkDirection }: Mesh, link: number, leg: Leg): void {
  const { fromX, fromZ, toX, toZ } = leg;
  const facesZ = linkDirection[link] & 1;
  const run = facesZ ? toZ - fromZ : toX - fromX;
  const share = run === 0 ? 1 : (facesZ ? linkBox[link * 4 + 1] - fromZ : linkBox[link * 4] - fromX) / run;
  leg.along = facesZ ? fromX + (toX - fromX) * share : fromZ + (toZ - fromZ) * share;
}
