import { Buckets } from './buckets';
import { byteAt, least, most, wordAt } from './maths';
import { doors, OPEN, tolerance } from './mesh';

/** Four triangles or parallelograms, each a corner and the two sides that leave it. Unused ones have no sides. */
@unmanaged
class Occluders {
  x: v128;
  y: v128;
  z: v128;
  firstX: v128;
  firstY: v128;
  firstZ: v128;
  secondX: v128;
  secondY: v128;
  secondZ: v128;
  /** The most that a point's shares of the two sides add up to: 1 in a triangle, and 2 in a parallelogram. */
  extent: v128;
  /** The doorway whose door each is, or -1. */
  door: v128;
  bottom: f32;
  top: f32;
}

export const OCCLUDERS_BYTES: usize = 192;
/** Faces are grown by this share, so that no line slips between two. */
const SEAM: f32 = 1e-5;

/** Its items are the `Occluders` themselves. */
export let occluderBuckets: Buckets = changetype<Buckets>(0);
/** For each of those buckets, its first obstacle's entry: two words, an `Occluders` and the next entry. */
export let obstacleEntries: usize = 0;

/** The `Occluders` that the last blocked line met. */
export let blocker: usize = 0;

function dot(x: v128, y: v128, z: v128, otherX: v128, otherY: v128, otherZ: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(x, otherX), f32x4.mul(y, otherY)), f32x4.mul(z, otherZ));
}

function minor(a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.sub(f32x4.mul(a, b), f32x4.mul(c, d));
}

/** Möller and Trumbore's test, on four faces at once. */
function hides(faces: Occluders, x: v128, y: v128, z: v128, runX: v128, runY: v128, runZ: v128): bool {
  const acrossX = minor(runY, faces.secondZ, runZ, faces.secondY);
  const acrossY = minor(runZ, faces.secondX, runX, faces.secondZ);
  const acrossZ = minor(runX, faces.secondY, runY, faces.secondX);
  const scale = f32x4.div(f32x4.splat(1), dot(faces.firstX, faces.firstY, faces.firstZ, acrossX, acrossY, acrossZ));
  const offX = f32x4.sub(x, faces.x);
  const offY = f32x4.sub(y, faces.y);
  const offZ = f32x4.sub(z, faces.z);
  const upX = minor(offY, faces.firstZ, offZ, faces.firstY);
  const upY = minor(offZ, faces.firstX, offX, faces.firstZ);
  const upZ = minor(offX, faces.firstY, offY, faces.firstX);
  const first = f32x4.mul(dot(offX, offY, offZ, acrossX, acrossY, acrossZ), scale);
  const second = f32x4.mul(dot(runX, runY, runZ, upX, upY, upZ), scale);
  const along = f32x4.mul(dot(faces.secondX, faces.secondY, faces.secondZ, upX, upY, upZ), scale);
  const onFace = v128.and(
    v128.and(
      f32x4.ge(f32x4.pmin(first, second), f32x4.splat(-SEAM)),
      f32x4.le(f32x4.pmax(first, second), f32x4.splat(1 + SEAM)),
    ),
    f32x4.le(f32x4.add(first, second), f32x4.add(faces.extent, f32x4.splat(SEAM))),
  );
  const between = v128.and(f32x4.ge(along, f32x4.splat(0)), f32x4.le(along, f32x4.splat(1)));
  for (let lanes = i32x4.bitmask(v128.and(onFace, between)); lanes !== 0; lanes &= lanes - 1) {
    const door = wordAt(changetype<usize>(faces) + offsetof<Occluders>('door'), ctz(lanes));
    if (door >= 0 && byteAt(doors, door) === OPEN) continue;
    blocker = changetype<usize>(faces);
    return true;
  }
  return false;
}

function trace(x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32, pastObstacles: bool): bool {
  const buckets = occluderBuckets;
  // A point on the very line of a wall or a door belongs to its high side, as it does to the room there.
  x += tolerance;
  z += tolerance;
  toX += tolerance;
  toZ += tolerance;
  const fromX = f32x4.splat(x);
  const fromY = f32x4.splat(y);
  const fromZ = f32x4.splat(z);
  const runX = f32x4.splat(toX - x);
  const runY = f32x4.splat(toY - y);
  const runZ = f32x4.splat(toZ - z);
  const bottom = least(y, toY);
  const top = most(y, toY);
  const lastRow = buckets.rowOf(toZ);
  let enteredAt = x;
  let row = buckets.rowOf(z);
  while (true) {
    const edge = buckets.minZ + f32(row + i32(toZ > z)) * buckets.size;
    const leftAt = row === lastRow ? toX : x + ((toX - x) * (edge - z)) / (toZ - z);
    const firstColumn = buckets.columnOf(least(enteredAt, leftAt));
    const lastColumn = buckets.columnOf(most(enteredAt, leftAt));
    const end = buckets.startOf(row, lastColumn + 1);
    for (let index = buckets.startOf(row, firstColumn); index < end; index++) {
      const faces = changetype<Occluders>(buckets.items + usize(index) * OCCLUDERS_BYTES);
      if (faces.top < bottom || faces.bottom > top) continue;
      if (hides(faces, fromX, fromY, fromZ, runX, runY, runZ)) return false;
    }
    for (let column = firstColumn; column <= lastColumn && !pastObstacles; column++) {
      const first = usize(wordAt(obstacleEntries, row * buckets.columns + column));
      for (let entry = first; entry !== 0; entry = load<usize>(entry, 4)) {
        if (hides(load<Occluders>(entry), fromX, fromY, fromZ, runX, runY, runZ)) return false;
      }
    }
    if (row === lastRow) return true;
    enteredAt = leftAt;
    row += toZ > z ? 1 : -1;
  }
}

/** Whether a line meets no face of a wall, a floor, a shut door or an obstacle. */
export function passesOccluders(x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32): bool {
  return trace(x, y, z, toX, toY, toZ, false);
}

/** Whether a line meets an earlier `blocker`. */
export function meetsBlocker(faces: usize, x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32): bool {
  return hides(
    changetype<Occluders>(faces),
    f32x4.splat(x + tolerance),
    f32x4.splat(y),
    f32x4.splat(z + tolerance),
    f32x4.splat(toX - x),
    f32x4.splat(toY - y),
    f32x4.splat(toZ - z),
  );
}

/** The same for the level's own geometry and doors alone. */
export function levelIsClear(x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32): bool {
  return trace(x, y, z, toX, toY, toZ, true);
}
