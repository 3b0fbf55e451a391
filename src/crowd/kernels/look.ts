// One watcher's look at the sights. It goes out in rings, so that one in a melee considers only those beside it.

import { lineIsClear } from '../../nav/kernels/line-of-sight';
import { byteAt, clamp, dots, floatAt, least, length, most, setWord, wordAt } from '../../nav/kernels/maths';
import { SINK } from '../../nav/kernels/rooms';
import { blocker, meetsBlocker } from '../../nav/kernels/sight';
import { headingX, headingZ, positionX, positionY, positionZ } from './columns';
import { inRun, listRuns, nextPlace, nextRun, packed, runAt, runs } from './grid';
import { found, ranks } from './nearby';
import { board, SIDE_SHIFT, sights } from './sensors';

/** Each ring reaches this many times as far as the last, and at least this many metres. */
const RING_GROWTH: f32 = 4;
/** The first ring reaches this far, or just past what is in sight already. */
const FIRST_RING: f32 = 4;
const PAST_TRACKED: f32 = 0.3;
/** Covers the rounding of a box round the cone. */
const SPARE: f32 = 0.01;

let watcher: i32 = 0;
let range: f32 = 0;
let cone: f32 = 0;
let touch: f32 = 0;
let lookedTo: f32 = 0;
let ring: f32 = 0;
/** The candidates in the latest ring: their values are in `found`, and their squared distances in `ranks`. */
let candidates: i32 = 0;

/** How one kind of watcher sees. */
@unmanaged
class Eyes {
  range: f32;
  /** The cosine of half its field of view. */
  cone: f32;
  touch: f32;
  height: f32;
}

/** `Eyes` for each of the 256 kinds. */
export let eyesTable: usize = 0;
let eyes: Eyes = changetype<Eyes>(0);
let tracked: i32 = 0;

/** Starts a look by one who has `inSight` in sight, or nothing. */
export function beginLook(entity: i32, inSight: i32): void {
  eyes = changetype<Eyes>(eyesTable + (usize(byteAt(board.kinds, entity)) << 4));
  watcher = entity;
  tracked = inSight;
  range = most(eyes.range * board.visibility, eyes.touch);
  cone = eyes.cone;
  touch = eyes.touch;
  lookedTo = -1;
  candidates = 0;
  ring = range;
  if (!board.isBusy) return;
  const offX = floatAt(positionX, inSight) - floatAt(positionX, entity);
  const offZ = floatAt(positionZ, inSight) - floatAt(positionZ, entity);
  ring = clamp(inSight === 0 ? FIRST_RING : length(offX, offZ) + PAST_TRACKED, 0, range);
}

/** How far the ring's cone reaches toward -x, x, -z and z. */
function extents(faceX: f32, faceZ: f32): v128 {
  const along = f32x4(-faceX, faceX, -faceZ, faceZ);
  const across = f32x4.abs(f32x4.shuffle(along, along, 2, 2, 0, 0));
  const edge = dots(along, across, f32x4.splat(cone), f32x4.splat(sqrt<f32>(most(0, 1 - cone * cone))));
  const furthest = v128.bitselect(f32x4.splat(1), edge, f32x4.ge(along, f32x4.splat(cone)));
  return f32x4.add(
    f32x4.pmax(f32x4.mul(furthest, f32x4.splat(ring)), f32x4.splat(least(touch, ring))),
    f32x4.splat(SPARE),
  );
}

function lookFurther(): void {
  const x = floatAt(positionX, watcher);
  const z = floatAt(positionZ, watcher);
  const faceX = floatAt(headingX, watcher);
  const faceZ = floatAt(headingZ, watcher);
  const grid = sights;
  const runsEnd = listRuns(grid, x, z, extents(faceX, faceZ));
  const inner = lookedTo;
  const outer = ring;
  lookedTo = ring;
  ring = least(range, most(RING_GROWTH, ring * RING_GROWTH));
  if (runsEnd === runs) return;
  const y = floatAt(positionY, watcher);
  const side = byteAt(board.sides, watcher);
  const xs = grid.xs;
  const listBytes = grid.listBytes;
  // Lengths are compared as their squares, which keep their signs.
  const squares = f32x4.mul(f32x4(inner, outer, touch, cone), f32x4.abs(f32x4(inner, outer, touch, cone)));
  let bytes: usize = 0;
  let run = runs;
  let place = runAt(run).from;
  do {
    const point = xs + (usize(place) << 2);
    const offX = f32x4.sub(v128.load(point), f32x4.splat(x));
    const offZ = f32x4.sub(v128.load(point + listBytes), f32x4.splat(z));
    const offY = f32x4.sub(v128.load(point + listBytes * 2), f32x4.splat(y));
    const values = v128.load(point + listBytes * 3);
    const level = dots(offX, offZ, offX, offZ);
    const square = f32x4.add(level, f32x4.mul(offY, offY));
    const ahead = dots(offX, offZ, f32x4.splat(faceX), f32x4.splat(faceZ));
    const inCone = f32x4.ge(
      f32x4.mul(ahead, f32x4.abs(ahead)),
      f32x4.mul(f32x4.shuffle(squares, squares, 3, 3, 3, 3), level),
    );
    const inRing = v128.and(
      f32x4.gt(square, f32x4.shuffle(squares, squares, 0, 0, 0, 0)),
      f32x4.le(square, f32x4.shuffle(squares, squares, 1, 1, 1, 1)),
    );
    const isOwn = i32x4.eq(i32x4.shr_u(values, SIDE_SHIFT), i32x4.splat(side));
    const inView = v128.andnot(
      v128.and(inRing, v128.or(inCone, f32x4.le(square, f32x4.shuffle(squares, squares, 2, 2, 2, 2)))),
      isOwn,
    );
    const lanes = i32x4.bitmask(v128.and(inView, inRun(run, place)));
    v128.store(found + bytes, packed(values, lanes));
    v128.store(ranks + bytes, packed(square, lanes));
    bytes += usize(popcnt(lanes)) << 2;
    const next = nextPlace(run, place);
    run = nextRun(run, place);
    place = next;
  } while (run < runsEnd);
  candidates = i32(bytes >> 2);
}

/** Distances sort as their bits do, and the id settles a tie. */
function rankAt(index: i32): u64 {
  return (u64(u32(wordAt(ranks, index))) << 32) | u64(wordAt(found, index) & ((1 << SIDE_SHIFT) - 1));
}

function nextInView(): u64 {
  while (candidates === 0 && lookedTo < range) lookFurther();
  if (candidates === 0) return 0;
  let nearest = 0;
  let best = rankAt(0);
  for (let index = 1; index < candidates; index++) {
    nearest = select<i32>(index, nearest, rankAt(index) < best);
    best = select<u64>(rankAt(index), best, rankAt(index) < best);
  }
  candidates--;
  setWord(found, nearest, wordAt(found, candidates));
  setWord(ranks, nearest, wordAt(ranks, candidates));
  return best;
}

/** The next nearest that the watcher sees, or 0. One that hides is seen only if it was in sight already. */
export function nextSeen(): i32 {
  const x = floatAt(positionX, watcher);
  const y = floatAt(positionY, watcher) + most(eyes.height, SINK);
  const z = floatAt(positionZ, watcher);
  let wall: usize = 0;
  for (let rank = nextInView(); rank !== 0; rank = nextInView()) {
    const target = i32(rank);
    const furthest = most(touch, eyes.range * floatAt(board.visibilities, target));
    if (reinterpret<f32>(u32(rank >> 32)) > furthest * furthest) continue;
    if (byteAt(board.hidden, target) !== 0 && target !== tracked) continue;
    const toX = floatAt(positionX, target);
    const toY = floatAt(positionY, target) + most(floatAt(board.heights, target), SINK);
    const toZ = floatAt(positionZ, target);
    // The wall that hid the last one mostly hides the next.
    if (wall !== 0 && meetsBlocker(wall, x, y, z, toX, toY, toZ)) continue;
    if (lineIsClear(x, y, z, toX, toY, toZ)) return target;
    wall = blocker;
  }
  return 0;
}

/** Has a list of watchers look. Keeps those who see something or did before, with what each sees beside them in `seen`. */
export function lookAll(watchers: usize, count: i32, sees: usize, inSight: usize, seen: usize): i32 {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const entity = wordAt(watchers, index);
    beginLook(entity, wordAt(inSight, entity) & -byteAt(sees, entity));
    const target = nextSeen();
    setWord(watchers, kept, entity);
    setWord(seen, kept, target);
    kept += i32(target !== 0) | byteAt(sees, entity);
  }
  return kept;
}
