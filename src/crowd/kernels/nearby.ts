// Who is near, among the entities in a grid. Results are ranked by a number and then by id, so they never depend on the grid.
import { byteAt, clamp, floatAt, least, length, most, setWord, wordAt } from '../../nav/kernels/maths';
import { isPlaced, positionX, positionY, positionZ } from './columns';
import { beginGrid, Grid, listNear } from './grid';

/** A line is searched in stretches this long. */
const STRETCH: f32 = 4;
/** Covers the rounding between the grid's test and the exact one. */
const SPARE: f32 = 0.01;

/** This thread's own, with room for every entity: a word each, and two. */
export let found: usize = 0;
export let ranks: usize = 0;

export function fillGrid(grid: Grid, entities: usize, count: i32): void {
  beginGrid(grid, count);
  for (let index = 0; index < count; index++) {
    const entity = wordAt(entities, index);
    grid.add(floatAt(positionX, entity), floatAt(positionY, entity), floatAt(positionZ, entity), entity);
  }
}

export function rankAt(index: i32): u64 {
  return load<u64>(ranks + (usize(index) << 3));
}

export function setRank(index: i32, rank: u64): void {
  store<u64>(ranks + (usize(index) << 3), rank);
}

/** Numbers that are not negative sort as their bits do. */
export function rankOf(key: f32, entity: i32): u64 {
  return (u64(reinterpret<u32>(key)) << 32) | u64(entity);
}

/** Shell's sort, which needs no memory and is quick on the short lists that most are. */
function listRanked(count: i32): i32 {
  let gap = 1;
  while (gap < count / 3) gap = gap * 3 + 1;
  for (; gap > 0; gap /= 3) {
    for (let index = gap; index < count; index++) {
      const rank = rankAt(index);
      let place = index;
      for (; place >= gap && rankAt(place - gap) > rank; place -= gap) setRank(place, rankAt(place - gap));
      setRank(place, rank);
    }
  }
  for (let index = 0; index < count; index++) setWord(found, index, i32(rankAt(index)));
  return count;
}

function rankWithin(grid: Grid, x: f32, y: f32, z: f32, radius: f32, except: i32): i32 {
  const near = listNear(grid, x, z, radius + SPARE, found);
  let count = 0;
  for (let index = 0; index < near; index++) {
    const place = wordAt(found, index);
    const entity = wordAt(grid.values, place);
    const offX = floatAt(grid.xs, place) - x;
    const offY = floatAt(grid.ys, place) - y;
    const offZ = floatAt(grid.zs, place) - z;
    const squared = offX * offX + offY * offY + offZ * offZ;
    setRank(count, rankOf(squared, entity));
    count += i32(squared <= radius * radius) & byteAt(isPlaced, entity) & i32(entity !== except);
  }
  return count;
}

export function listWithin(grid: Grid, x: f32, y: f32, z: f32, radius: f32): i32 {
  return listRanked(rankWithin(grid, x, y, z, radius, 0));
}

/** Looks in ever wider circles, so that the nearest of a crowd costs no more than the nearest of a few. */
export function findNearest(grid: Grid, x: f32, y: f32, z: f32, radius: f32, except: i32): i32 {
  let count = 0;
  let reach: f32 = grid.rowsPerMetre > 0 ? 1 / grid.rowsPerMetre : 8;
  for (; count === 0 && reach < least(radius, 1000); reach *= 3) count = rankWithin(grid, x, y, z, reach, except);
  if (count === 0) count = rankWithin(grid, x, y, z, radius, except);
  let best = u64.MAX_VALUE;
  for (let index = 0; index < count; index++) best = min(best, rankAt(index));
  return count > 0 ? i32(best) : 0;
}

export function listAlong(grid: Grid, x: f32, y: f32, z: f32, toX: f32, toY: f32, toZ: f32, radius: f32): i32 {
  const runX = toX - x;
  const runY = toY - y;
  const runZ = toZ - z;
  const perSquare: f32 = 1 / most(1e-12, runX * runX + runY * runY + runZ * runZ);
  const stretches = grid.rowsPerMetre > 0 ? i32(least(256, length(runX, runZ) / STRETCH)) + 1 : 1;
  const reach = length(runX, runZ) / f32(stretches * 2) + radius + SPARE;
  let count = 0;
  for (let stretch = 0; stretch < stretches; stretch++) {
    const middle = (f32(stretch) + 0.5) / f32(stretches);
    const near = listNear(grid, x + runX * middle, z + runZ * middle, reach, found);
    for (let index = 0; index < near; index++) {
      const place = wordAt(found, index);
      const entity = wordAt(grid.values, place);
      const offX = floatAt(grid.xs, place) - x;
      const offY = floatAt(grid.ys, place) - y;
      const offZ = floatAt(grid.zs, place) - z;
      const share = clamp((offX * runX + offY * runY + offZ * runZ) * perSquare, 0, 1);
      if (min(stretches - 1, i32(share * f32(stretches))) !== stretch || byteAt(isPlaced, entity) === 0) continue;
      if (length(length(offX - runX * share, offZ - runZ * share), offY - runY * share) <= radius)
        setRank(count++, rankOf(abs(share), entity));
    }
  }
  return listRanked(count);
}
