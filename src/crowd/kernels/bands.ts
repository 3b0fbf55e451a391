// The ground is cut into bands. Each tick serves every walker in one band of six, and the crowded ones in one of three.
// Served bands never touch, so each is a task of its own, with its own grid, on whichever thread is free.
import { floatAt, floors, setWord, wordAt } from '../../nav/kernels/maths';
import { clearance } from '../../nav/kernels/mesh';
import { avoidAll, CROWDED, ENTITY_SHIFT, SERVED } from './avoidance';
import { fourBytes, isWalker, positionX, positionY, positionZ, solidRadius, walkerCrowding } from './columns';
import { beginGrid, Grid, packed, sortGrid } from './grid';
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

/** Lists those in this tick's bands, or near enough to be a neighbour of one who is. A sized walker counts as crowded. */
function choose(first: i32, end: i32, tick: i32): i32 {
  const perMetre: f32 = 1 / (clearance * SPACING * BAND_RANGES);
  const scale = f32x4.splat(perMetre);
  const phase = f32x4.splat(f32(tick % FREE_TICKS) + 0.5);
  const edge = f32x4.splat(0.5 + 1 / BAND_RANGES);
  const none = i32x4.splat(0);
  const zs = positionZ;
  const radii = solidRadius;
  let entity = first & ~3;
  let ids = i32x4.shl(i32x4.add(i32x4.splat(entity), i32x4(0, 1, 2, 3)), ENTITY_SHIFT);
  let next = chosen;
  do {
    const place = f32x4.sub(f32x4.mul(v128.load(zs + (usize(entity) << 2)), scale), phase);
    const radius = v128.load(radii + (usize(entity) << 2));
    const isCrowded = i32x4.gt_s(v128.or(fourBytes(walkerCrowding, entity), radius), none);
    const isOften = f32x4.le(offBand(place, f32(CROWDED_TICKS)), f32x4.add(edge, f32x4.mul(radius, scale)));
    const isDue = v128.or(f32x4.le(offBand(place, f32(FREE_TICKS)), edge), v128.and(isCrowded, isOften));
    const lanes = i32x4.bitmask(v128.and(isDue, i32x4.shl(fourBytes(isWalker, entity), 31)));
    v128.store(next, packed(v128.or(ids, v128.and(isCrowded, i32x4.splat(CROWDED))), lanes));
    next += usize(popcnt(lanes)) << 2;
    ids = i32x4.add(ids, i32x4.splat(4 << ENTITY_SHIFT));
    entity += 4;
  } while (entity < end);
  return i32((next - chosen) >> 2);
}

/** Copies the walkers of a chunk that this tick's bands need to the chunk's page, in order of their tasks. */
export function gatherBodies(first: i32, end: i32, tick: i32, page: usize): void {
  const count = choose(first, end, tick);
  const values = chosen;
  const tasks = chosenTasks;
  const zs = positionZ;
  for (let index = 0; index < count; index++) setWord(tasks, index, wordAt(zs, wordAt(values, index) >> ENTITY_SHIFT));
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
