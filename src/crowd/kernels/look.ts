// One watcher's look at the sights. It goes out in rings, so that one in a melee considers only those beside it.
import { byteAt, clamp, dots, floatAt, least, length, most, setWord, wordAt } from '../../nav/kernels/maths';
import { headingX, headingZ, positionX, positionY, positionZ } from './columns';
import { inRun, listRuns, packed, RUN_BYTES, Run, runs } from './grid';
import { found, ranks } from './nearby';
import { board, SIDE_SHIFT, seesEntity, sights } from './sensors';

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
/** The candidates in the latest ring: their values are in `found`, and their distances in `ranks`. */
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

/** How far a cone of unit length reaches along an axis, given the cosine and sine of its middle to that axis. */
function extentOf(along: f32, across: f32, sine: f32): f32 {
  const furthest: f32 = along >= cone ? 1 : along * cone + abs(across) * sine;
  return most(furthest * ring, least(touch, ring)) + SPARE;
}

function lookFurther(): void {
  const x = floatAt(positionX, watcher);
  const z = floatAt(positionZ, watcher);
  const faceX = floatAt(headingX, watcher);
  const faceZ = floatAt(headingZ, watcher);
  const sine = sqrt<f32>(most(0, 1 - cone * cone));
  const grid = sights;
  const runsEnd = listRuns(
    grid,
    x - extentOf(-faceX, faceZ, sine),
    z - extentOf(-faceZ, faceX, sine),
    x + extentOf(faceX, faceZ, sine),
    z + extentOf(faceZ, faceX, sine),
  );
  const y = f32x4.splat(floatAt(positionY, watcher));
  const side = i32x4.splat(byteAt(board.sides, watcher));
  const rowsPerMetre = f32x4.splat(grid.rowsPerMetre);
  const inner = f32x4.splat(lookedTo);
  const outer = f32x4.splat(ring);
  const cosine = f32x4.splat(cone);
  const touching = f32x4.splat(touch);
  const listBytes = grid.listBytes;
  let bytes: usize = 0;
  for (let at = runs; at < runsEnd; at += RUN_BYTES) {
    const run = changetype<Run>(at);
    const end = grid.xs + (usize(run.to) << 2);
    let point = grid.xs + (usize(run.from) << 2);
    let places = i32x4.add(i32x4.splat(run.from), i32x4(0, 1, 2, 3));
    do {
      const offX = f32x4.sub(v128.load(point), f32x4.splat(x));
      const offZ = f32x4.sub(v128.load(point + listBytes), f32x4.splat(z));
      const offY = f32x4.sub(v128.load(point + listBytes * 2), y);
      const values = v128.load(point + listBytes * 3);
      const level = dots(offX, offZ, offX, offZ);
      const distance = f32x4.sqrt(f32x4.add(level, f32x4.mul(offY, offY)));
      const inCone = f32x4.ge(
        dots(offX, offZ, f32x4.splat(faceX), f32x4.splat(faceZ)),
        f32x4.mul(cosine, f32x4.sqrt(level)),
      );
      const inRing = v128.and(f32x4.gt(distance, inner), f32x4.le(distance, outer));
      const isOwn = i32x4.eq(i32x4.shr_u(values, SIDE_SHIFT), side);
      const inView = v128.andnot(v128.and(inRing, v128.or(inCone, f32x4.le(distance, touching))), isOwn);
      const lanes = i32x4.bitmask(v128.and(inView, inRun(run, places, v128.load(point + listBytes), rowsPerMetre)));
      v128.store(found + bytes, packed(values, lanes));
      v128.store(ranks + bytes, packed(distance, lanes));
      bytes += usize(popcnt(lanes)) << 2;
      places = i32x4.add(places, i32x4.splat(4));
      point += 16;
    } while (point < end);
  }
  candidates = i32(bytes >> 2);
  lookedTo = ring;
  ring = least(range, most(RING_GROWTH, ring * RING_GROWTH));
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
  for (let rank = nextInView(); rank !== 0; rank = nextInView()) {
    const target = i32(rank);
    const distance = reinterpret<f32>(u32(rank >> 32));
    if (distance > most(touch, eyes.range * floatAt(board.visibilities, target))) continue;
    if (byteAt(board.hidden, target) !== 0 && target !== tracked) continue;
    if (seesEntity(watcher, eyes.height, target, floatAt(board.heights, target))) return target;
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
