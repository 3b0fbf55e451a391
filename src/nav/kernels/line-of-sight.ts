// A baked mesh has too many triangles to stay in any cache. But where a walker could go straight, nothing is in the
// way, so most lines of sight are settled by a cell or two.
import { cellBuckets } from './locate';
import { laneOf, laneOfLeast, wordAt } from './maths';
import { Cell, cellAt, headroom, isClear, tolerance } from './mesh';
import { portalAt } from './move';
import { walled } from './rooms';
import { passesOccluders } from './sight';

/** A cell's plane is only fitted to the floor, which may have steps in it. A line keeps this far from it and from the headroom. */
const ABOVE_FLOOR: f32 = 0.9;
const UNDER_HEADROOM: f32 = 0.2;
const MOST_CELLS = 8;

function isInBody(cell: Cell, x: f32, y: f32, z: f32): bool {
  const rise = y - cell.heightAt(x, z);
  return (i32(rise >= ABOVE_FLOOR) & i32(rise <= headroom - UNDER_HEADROOM) & i32(cell.pieceCount === 0)) !== 0;
}

function staysOverFloor(start: Cell, x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32): bool {
  let cell = start;
  for (let cells = 0; cells < MOST_CELLS; cells++) {
    const beyond = cell.beyond(f32x4.splat(toX), f32x4.splat(toZ));
    const leaves = f32x4.gt(beyond, f32x4.splat(tolerance));
    if (!v128.any_true(leaves)) return isInBody(cell, toX, toY, toZ);
    const inside = f32x4.pmin(cell.beyond(f32x4.splat(x), f32x4.splat(z)), f32x4.splat(0));
    const shares = v128.bitselect(f32x4.div(inside, f32x4.sub(inside, beyond)), f32x4.splat(2), leaves);
    const edge = laneOfLeast(shares);
    x += (toX - x) * laneOf(shares, edge);
    y += (toY - y) * laneOf(shares, edge);
    z += (toZ - z) * laneOf(shares, edge);
    const link = portalAt(cell, edge, x, z);
    if (link === null || !isClear(link) || !isInBody(cell, x, y, z) || !isInBody(link.to, x, y, z)) return false;
    cell = link.to;
  }
  return false;
}

function isPlainlyClear(x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32): bool {
  const row = cellBuckets.rowOf(z);
  const column = cellBuckets.columnOf(x);
  const end = cellBuckets.startOf(row, column + 1);
  for (let place = cellBuckets.startOf(row, column); place < end; place++) {
    const cell = cellAt(wordAt(cellBuckets.items, place));
    if (cell.holds(x, z) && isInBody(cell, x, y, z)) return staysOverFloor(cell, x, y, z, toX, toY, toZ);
  }
  return false;
}

/** Whether no wall, floor, shut door or obstacle lies between two points. */
export function lineIsClear(x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32): bool {
  if (!isFinite(x + y + z + toX + toY + toZ)) return false;
  return (!walled && isPlainlyClear(x, y, z, toX, toY, toZ)) || passesOccluders(x, y, z, toX, toY, toZ);
}
