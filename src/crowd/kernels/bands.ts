// The ground is cut into bands. Each tick serves every walker in one band of six, and the crowded ones in one of three.
// Served bands never touch, so each is a task of its own, with its own grid, on whichever thread is free.
import { floatAt, floors, setWord, wordAt } from '../../nav/kernels/maths';
import { clearance } from '../../nav/kernels/mesh';
import { avoidAll, CROWDED, ENTITY_SHIFT, SERVED } from './avoidance';
import { isWalker, positionX, positionY, positionZ, solidRadius, walkerCrowding } from './columns';
import { beginGrid, Grid, sortGrid } from './grid';
import { separateAll } from './separation';
import { CROWDED_TICKS, FREE_TICKS, SPACING } from './tuning';

/** A band is this many times as deep as two bodies can be apart and heed each other. */
const BAND_RANGES: f32 = 16;
const BAND_TASKS = 32;
/** A chunk's page starts with the first entry of each task. An entry is an x, a y, a z, and an id with its flags. */
const PAGE_HEAD_BYTES: usize = 192;

/** This thread's own: a word for each id in a chunk, twice. */
export let chosen: usize = 0;
export let chosenTasks: usize = 0;

/** How far a place, in bands, is from the middle of the nearest band whose number is a multiple of `period`. */
function offBand(place: v128, period: f32): v128 {
  return f32x4.abs(
    f32x4.sub(place, f32x4.mul(f32x4.nearest(f32x4.mul(place, f32x4.splat(1 / period))), f32x4.splat(period))),
  );
}

function placesInBands(z: v128, tick: i32): v128 {
  return f32x4.sub(
    f32x4.mul(z, f32x4.splat(1 / (clearance * SPACING * BAND_RANGES))),
    f32x4.splat(f32(tick % FREE_TICKS) + 0.5),
  );
}

/** Sixteen numbers of a column, scaled and rounded, as bytes that wrap. */
function bytesOf(at: usize, scale: v128): v128 {
  const front = i16x8.narrow_i32x4_u(lowBytes(v128.load(at), scale), lowBytes(v128.load(at, 16), scale));
  const back = i16x8.narrow_i32x4_u(lowBytes(v128.load(at, 32), scale), lowBytes(v128.load(at, 48), scale));
  return i8x16.narrow_i16x8_u(front, back);
}

function lowBytes(values: v128, scale: v128): v128 {
  return v128.and(f32x4.add(f32x4.mul(values, scale), f32x4.splat(12582912)), i32x4.splat(255));
}

/**
 * Lists those in this tick's bands, or near enough to be a neighbour of one who is, each with its z in `chosenTasks`.
 * A turn of all the bands is counted in 256 parts, so that sixteen are tested at once. A sized walker counts as crowded.
 */
function choose(first: i32, end: i32, tick: i32): i32 {
  const partsInBand = f32(256) / f32(FREE_TICKS);
  const scale = f32x4.splat(partsInBand / (clearance * SPACING * BAND_RANGES));
  const middle = i8x16.splat(i8(i32(nearest<f32>((f32(tick % FREE_TICKS) + 0.5) * partsInBand))));
  // One more covers the rounding of a place and of the middle.
  const edge = i8x16.splat(i8(i32(partsInBand * (0.5 + 1 / BAND_RANGES)) + 1));
  const none = i8x16.splat(0);
  const zs = positionZ;
  const radii = solidRadius;
  const values = chosen;
  const places = chosenTasks;
  let count = 0;
  for (let base = first & ~63; base < end; base += 64) {
    let due: u64 = 0;
    let crowded: u64 = 0;
    for (let lane = 0; lane < 64; lane += 16) {
      const entity = usize(base + lane);
      const off = i8x16.abs(i8x16.sub(bytesOf(zs + (entity << 2), scale), middle));
      const sizes = radii + (entity << 2);
      let isCrowded = i8x16.ne(v128.load(walkerCrowding + entity), none);
      let widened = edge;
      if (
        v128.any_true(
          v128.or(v128.or(v128.load(sizes), v128.load(sizes, 16)), v128.or(v128.load(sizes, 32), v128.load(sizes, 48))),
        )
      ) {
        const isSized = i8x16.ne(
          i8x16.narrow_i16x8_s(
            i16x8.narrow_i32x4_s(v128.load(sizes), v128.load(sizes, 16)),
            i16x8.narrow_i32x4_s(v128.load(sizes, 32), v128.load(sizes, 48)),
          ),
          none,
        );
        isCrowded = v128.or(isCrowded, isSized);
        widened = i8x16.add_sat_u(i8x16.sub(edge, isSized), bytesOf(sizes, scale));
      }
      const offEither = i8x16.min_u(off, i8x16.sub(i8x16.splat(-128), off));
      const isDue = v128.or(i8x16.le_u(off, edge), v128.and(isCrowded, i8x16.le_u(offEither, widened)));
      due |= u64(i8x16.bitmask(v128.and(isDue, i8x16.neg(v128.load(isWalker + entity))))) << lane;
      crowded |= u64(i8x16.bitmask(isCrowded)) << lane;
    }
    for (; due !== 0; due &= due - 1) {
      const entity = base + i32(ctz(due));
      setWord(values, count, (entity << ENTITY_SHIFT) | ((i32(crowded >> ctz(due)) & 1) * CROWDED));
      setWord(places, count++, wordAt(zs, entity));
    }
  }
  return count;
}

/** Copies the walkers of a chunk that this tick's bands need to the chunk's page, in order of their tasks. */
export function gatherBodies(first: i32, end: i32, tick: i32, page: usize): void {
  const count = choose(first, end, tick);
  const values = chosen;
  const tasks = chosenTasks;
  const zs = positionZ;
  for (let at: usize = 0; at < usize(count) << 2; at += 16) {
    const place = placesInBands(v128.load(tasks + at), tick);
    const band = f32x4.nearest(f32x4.mul(place, f32x4.splat(1 / f32(CROWDED_TICKS))));
    const isServed = f32x4.le(offBand(place, f32(CROWDED_TICKS)), f32x4.splat(0.5));
    v128.store(values + at, v128.or(v128.load(values + at), v128.and(isServed, i32x4.splat(SERVED))));
    v128.store(tasks + at, v128.and(floors(band), i32x4.splat(BAND_TASKS - 1)));
  }
  for (let index = 0; index < count; index++)
    setWord(page, wordAt(tasks, index), wordAt(page, wordAt(tasks, index)) + 1);
  for (let task = 1; task <= BAND_TASKS; task++) setWord(page, task, wordAt(page, task) + wordAt(page, task - 1));
  for (let index = count - 1; index >= 0; index--) {
    const value = wordAt(values, index);
    const place = wordAt(page, wordAt(tasks, index)) - 1;
    const entry = page + (usize(place) << 4);
    setWord(page, wordAt(tasks, index), place);
    store<f32>(entry, floatAt(positionX, value >> ENTITY_SHIFT), PAGE_HEAD_BYTES);
    store<f32>(entry, floatAt(positionY, value >> ENTITY_SHIFT), PAGE_HEAD_BYTES + 4);
    store<f32>(entry, floatAt(zs, value >> ENTITY_SHIFT), PAGE_HEAD_BYTES + 8);
    store<i32>(entry, value, PAGE_HEAD_BYTES + 12);
  }
}

/** How many bodies a task has, over a run of chunks' pages. */
export function countBodies(task: i32, firstPage: usize, endPage: usize, pageBytes: usize): i32 {
  let count = 0;
  for (let page = firstPage; page < endPage; page += pageBytes) count += wordAt(page, task + 1) - wordAt(page, task);
  return count;
}

export function emptyPages(firstPage: usize, endPage: usize, pageBytes: usize): void {
  for (let page = firstPage; page < endPage; page += pageBytes) memory.fill(page, 0, PAGE_HEAD_BYTES);
}

/** Works out how each served walker of a task gives way to its neighbours. */
export function serveBand(
  task: i32,
  firstPage: usize,
  endPage: usize,
  pageBytes: usize,
  grid: Grid,
  tick: i32,
  dt: f32,
): void {
  beginGrid(grid, countBodies(task, firstPage, endPage, pageBytes));
  const listBytes = grid.listBytes;
  let next = grid.xs;
  for (let page = firstPage; page < endPage; page += pageBytes) {
    const end = page + PAGE_HEAD_BYTES + (usize(wordAt(page, task + 1)) << 4);
    for (let entry = page + PAGE_HEAD_BYTES + (usize(wordAt(page, task)) << 4); entry < end; entry += 16, next += 4) {
      store<u32>(next, load<u32>(entry));
      store<u32>(next + listBytes, load<u32>(entry, 8));
      store<u32>(next + listBytes * 2, load<u32>(entry, 4));
      store<u32>(next + listBytes * 3, load<u32>(entry, 12));
    }
  }
  grid.count = i32((next - grid.xs) >> 2);
  const range = clearance * SPACING;
  grid.shift = tick;
  sortGrid(grid, range, range * 2);
  separateAll(grid, range);
  avoidAll(grid, tick, dt);
}
