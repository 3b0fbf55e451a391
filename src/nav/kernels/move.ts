import { laneOf, laneOfLeast, most } from './maths';
import { approach, Cell, isClear, Link, nearestX, nearestZ, tolerance } from './mesh';
import { fits } from './walls';

/** One who meets an edge this near to the end of a portal is let through, so that the thinnest gap can be hit. */
const PORTAL_SLACK: f32 = 0.02;
/** A step that has slid along this many walls is in a corner. */
const MOST_SLIDES = 4;
/** More portals than this at one point means that the step is circling a corner that they share. */
const MOST_PORTALS_AT_A_POINT = 32;
const SAME_POINT: f32 = 0.001;

/** Where `moveAlong` ended, whether it slid, and the shut door or obstacle that it last slid along. */
export let movedX: f32 = 0;
export let movedZ: f32 = 0;
export let slid: bool = false;
export let barrier: Link | null = null;

export function portalAt(cell: Cell, edge: i32, x: f32, z: f32): Link | null {
  const alongX = -cell.normalZ(edge);
  const alongZ = cell.normalX(edge);
  let found: Link | null = null;
  let nearest = PORTAL_SLACK;
  for (let ordinal = 0; ordinal < cell.linkCount; ordinal++) {
    const link = cell.link(ordinal);
    if (i32(link.edge) !== edge) continue;
    const before = (link.leftX - x) * alongX + (link.leftZ - z) * alongZ;
    const after = (x - link.rightX) * alongX + (z - link.rightZ) * alongZ;
    if (most(before, after) >= nearest) continue;
    nearest = most(before, after);
    found = link;
  }
  return found;
}

/** Takes a point in a cell toward another, through open portals and along all else. Returns the cell that it ends in. */
export function moveAlong(start: Cell, x: f32, z: f32, toX: f32, toZ: f32, girth: i32): Cell {
  let cell = start;
  slid = false;
  barrier = null;
  for (let slides = 0, portals = 0; slides < MOST_SLIDES; ) {
    const beyond = cell.beyond(f32x4.splat(toX), f32x4.splat(toZ));
    const leaves = f32x4.gt(beyond, f32x4.splat(tolerance));
    if (!v128.any_true(leaves)) break;
    const inside = f32x4.pmin(cell.beyond(f32x4.splat(x), f32x4.splat(z)), f32x4.splat(0));
    const shares = v128.bitselect(f32x4.div(inside, f32x4.sub(inside, beyond)), f32x4.splat(2), leaves);
    const edge = laneOfLeast(shares);
    const stepX = (toX - x) * laneOf(shares, edge);
    const stepZ = (toZ - z) * laneOf(shares, edge);
    x += stepX;
    z += stepZ;
    portals = abs(stepX) + abs(stepZ) < SAME_POINT ? portals + 1 : 0;

    const link = portalAt(cell, edge, x, z);
    if (link !== null && isClear(link) && fits(link, girth) && portals < MOST_PORTALS_AT_A_POINT) {
      cell = link.to;
      // The two sides of a door stand a little apart, and the rest of the step is taken from the far one.
      approach(cell, x, z);
      toX += nearestX - x;
      toZ += nearestZ - z;
      x = nearestX;
      z = nearestZ;
      continue;
    }
    slid = true;
    if (link !== null) barrier = link;
    toX -= cell.normalX(edge) * laneOf(beyond, edge);
    toZ -= cell.normalZ(edge) * laneOf(beyond, edge);
    if (++slides < MOST_SLIDES) continue;
    approach(cell, x, z);
    toX = nearestX;
    toZ = nearestZ;
  }
  movedX = toX;
  movedZ = toZ;
  return cell;
}
