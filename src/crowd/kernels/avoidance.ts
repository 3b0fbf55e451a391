// Finds each crowded walker's crowded neighbours, and has it give way to them. Free ones keep off it by themselves.
import {
  byteAt,
  dots,
  floatAt,
  least,
  leastOfLanes,
  scramble,
  setByte,
  setFloat,
  setWord,
  wordAt,
} from '../../nav/kernels/maths';
import { clearance } from '../../nav/kernels/mesh';
import { BODY_BYTES, Body, describeFour } from './body';
import {
  Crowding,
  FOLLOWING,
  hasBits,
  LEAPING,
  solidRadius,
  THROWN,
  WALKING,
  walkerCrowding,
  walkerMotion,
  walkerRouting,
  walkerThrottle,
} from './columns';
import { aim, cellUnder } from './corridor';
import { giveWay, NEIGHBOUR_LIST_BYTES } from './give-way';
import { Grid, inRun, listRuns, longestRun, nextPlace, nextRun, packed, RUN_BYTES, runAt, runs } from './grid';
import { takeKnocks } from './knocks';
import { CROWDED_TICKS, SPACING } from './tuning';

/** A grid's values here are ids above these flags. The first says that it lies in the band, and not only beside it. */
export const SERVED = 1;
export const CROWDED = 2;
/** It is packed or sized, so that its neighbours must heed it; it has been thrown. */
const PRESSING = 4;
const FLYING = 8;
export const ENTITY_SHIFT = 4;

/** In a crush, the first few neighbours are push enough, and the cost stays bounded. */
const MOST_IN_RUN = 48;
const MOST_NEIGHBOURS = 448;
/** The furthest that anyone looks, in ranges: as far as a band is deep. */
const FURTHEST: f32 = 16;
/** A crowd carries a walker off the line that it took aim along, so it aims again on one refresh in this many. */
const AIM_EVERY = 16;

/** This thread's own: a `Body` for each place in the grid and one more, and four lists of neighbours. */
export let bodies: usize = 0;
export let neighbourLists: usize = 0;

function bodyAt(place: i32): Body {
  return changetype<Body>(bodies + usize(place) * BODY_BYTES);
}

/** The flags of all the neighbours that `listNeighbours` found. */
let neighbourFlags: i32 = 0;

function crowdIn(grid: Grid, first: i32, lanes: i32): void {
  for (; lanes !== 0; lanes &= lanes - 1) {
    const entity = wordAt(grid.values, first + ctz(lanes)) >> ENTITY_SHIFT;
    if (byteAt(walkerCrowding, entity) === Crowding.Free) setByte(walkerCrowding, entity, Crowding.BesideCrowd);
  }
}

/** Cuts each long run to a stretch that is drawn by lot. */
function thinRuns(runsEnd: usize, salt: u32): void {
  for (let at = runs; at < runsEnd; at += RUN_BYTES) {
    const run = runAt(at);
    if (run.to - run.from <= MOST_IN_RUN) continue;
    run.from += i32(scramble(salt) % u32(run.to - run.from - MOST_IN_RUN + 1));
    run.to = run.from + MOST_IN_RUN;
  }
}

/** Lists the bodies near a place, and returns how many. One that presses makes its free neighbours crowded. */
function listNeighbours(grid: Grid, own: i32, reach: f32, list: usize, salt: u32): i32 {
  const xs = grid.xs;
  const listBytes = grid.listBytes;
  const x = floatAt(xs, own);
  const z = floatAt(grid.zs, own);
  const runsEnd = listRuns(grid, x, z, f32x4.splat(reach));
  if (longestRun > MOST_IN_RUN) thinRuns(runsEnd, salt);
  const spreads = -i32((wordAt(grid.values, own) & PRESSING) !== 0);
  let flags = i32x4.splat(0);
  let end = list;
  let run = runs;
  let place = runAt(run).from;
  do {
    const point = xs + (usize(place) << 2);
    const offX = f32x4.sub(v128.load(point), f32x4.splat(x));
    const offZ = f32x4.sub(v128.load(point + listBytes), f32x4.splat(z));
    const inReach = v128.and(f32x4.le(dots(offX, offZ, offX, offZ), f32x4.splat(reach * reach)), inRun(run, place));
    const isNear = v128.andnot(inReach, i32x4.eq(i32x4.splat(own - place), i32x4(0, 1, 2, 3)));
    const values = v128.and(v128.load(point + listBytes * 3), isNear);
    const lanes = i32x4.bitmask(i32x4.shl(values, 30));
    const steps = i32x4(0, i32(BODY_BYTES), i32(BODY_BYTES) * 2, i32(BODY_BYTES) * 3);
    flags = v128.or(flags, values);
    v128.store(end, packed(i32x4.add(i32x4.splat(changetype<i32>(bodyAt(place))), steps), lanes));
    end = min(end + (usize(popcnt(lanes)) << 2), list + MOST_NEIGHBOURS * 4);
    const free = i32x4.bitmask(isNear) & ~lanes & spreads;
    if (free !== 0) crowdIn(grid, place, free);
    const next = nextPlace(run, place);
    run = nextRun(run, place);
    place = next;
  } while (run < runsEnd);
  flags = v128.or(flags, i32x4.shuffle(flags, flags, 2, 3, 0, 1));
  neighbourFlags = i32x4.extract_lane(flags, 0) | i32x4.extract_lane(flags, 1);
  return i32((end - list) >> 2);
}

function settleCrowding(entity: i32, isPacked: bool, flags: i32, count: i32, tick: i32): void {
  // Followers keep coming back to one spot, so even two of them have to take turns.
  const staysPacked =
    i32(isPacked) |
    i32(hasBits(walkerMotion, entity, THROWN)) |
    (i32(count > 0) & i32(hasBits(walkerRouting, entity, FOLLOWING)));
  const crowding = select<i32>(Crowding.Packed, i32((flags & PRESSING) !== 0), staysPacked);
  setByte(walkerCrowding, entity, crowding);
  if ((crowding | wordAt(solidRadius, entity)) === 0) setFloat(walkerThrottle, entity, 1);
  const isDue = ((tick / CROWDED_TICKS + entity) & (AIM_EVERY - 1)) === 0;
  if (isDue && (byteAt(walkerMotion, entity) & (WALKING | LEAPING)) === WALKING) aim(entity, cellUnder(entity));
}

/** Serves up to four of a list of places. The lists of their bodies and ids follow it, `listBytes` apart. */
function avoidFour(grid: Grid, places: usize, count: i32, widest: f32, tick: i32, dt: f32): void {
  const look = clearance * (SPACING - 2);
  const entities = places + grid.listBytes * 2;
  let counts = i32x4.splat(0);
  let flags = counts;
  let rounds = 1;
  for (let lane = 0; lane < 4; lane++) {
    const place = wordAt(places, lane);
    const reach = least(bodyAt(place).radius + widest + look, clearance * SPACING * FURTHEST);
    const near = listNeighbours(
      grid,
      place,
      reach,
      neighbourLists + usize(lane) * NEIGHBOUR_LIST_BYTES,
      wordAt(entities, lane) + tick,
    );
    counts = i32x4.replace_lane(i32x4.shuffle(counts, counts, 1, 2, 3, 0), 3, near);
    flags = i32x4.replace_lane(
      i32x4.shuffle(flags, flags, 1, 2, 3, 0),
      3,
      neighbourFlags | (wordAt(grid.values, place) & FLYING),
    );
    rounds = max(rounds, near);
  }
  const tallies = neighbourLists + NEIGHBOUR_LIST_BYTES * 4;
  v128.store(tallies, counts);
  v128.store(tallies, flags, 16);
  const nobody = i32x4.splat(changetype<i32>(bodyAt(grid.count)));
  for (let lane = 0; lane < 4; lane++) {
    const list = neighbourLists + usize(lane) * NEIGHBOUR_LIST_BYTES;
    const end = list + (usize(wordAt(tallies, lane)) << 2);
    v128.store(end, nobody);
    v128.store(end, nobody, 16);
    for (let at = end + 32; at < list + (usize(rounds) << 2); at += 16) v128.store(at, nobody);
  }
  const isPacked = giveWay(places + grid.listBytes, entities, neighbourLists, rounds, look, dt * f32(CROWDED_TICKS));
  for (let lane = 0; lane < count; lane++) {
    const entity = wordAt(entities, lane);
    settleCrowding(entity, ((isPacked >> lane) & 1) !== 0, wordAt(tallies, lane + 4), wordAt(tallies, lane), tick);
    if ((wordAt(tallies, lane + 4) & FLYING) === 0) continue;
    const list = neighbourLists + usize(lane) * NEIGHBOUR_LIST_BYTES;
    takeKnocks(bodyAt(wordAt(places, lane)), entity, list, list + (usize(wordAt(tallies, lane)) << 2), dt);
  }
}

/** Fills the grid's spare lists with the place, body and id of each who has all these flags. The last is repeated to fill a four. */
function listFlagged(grid: Grid, flags: i32): i32 {
  const listBytes = grid.listBytes;
  let places = i32x4(0, 1, 2, 3);
  let next = grid.spare;
  for (let at = grid.values; at < grid.values + (usize(grid.count) << 2); at += 16) {
    const has = i32x4.eq(v128.and(v128.load(at), i32x4.splat(flags)), i32x4.splat(flags));
    const lanes = i32x4.bitmask(v128.and(has, i32x4.lt_s(places, i32x4.splat(grid.count))));
    v128.store(next, packed(places, lanes));
    next += usize(popcnt(lanes)) << 2;
    places = i32x4.add(places, i32x4.splat(4));
  }
  if (next === grid.spare) return 0;
  v128.store(next, v128.load32_splat(next - 4));
  for (let at = grid.spare; at < next + 12; at += 4) {
    store<Body>(at + listBytes, bodyAt(load<i32>(at)));
    store<i32>(at + listBytes * 2, wordAt(grid.values, load<i32>(at)) >> ENTITY_SHIFT);
  }
  return i32((next - grid.spare) >> 2);
}

export function avoidAll(grid: Grid, tick: i32, dt: f32): void {
  const crowded = listFlagged(grid, CROWDED);
  if (crowded === 0) return;
  const places = grid.spare;
  const entities = places + grid.listBytes * 2;
  let widest = f32x4.splat(0);
  for (let at: usize = 0; at < usize(crowded) << 2; at += 16)
    widest = f32x4.pmax(widest, describeFour(places + grid.listBytes + at, entities + at));
  for (let index = 0; index < crowded; index++) {
    const entity = wordAt(entities, index);
    const presses = i32(byteAt(walkerCrowding, entity) === Crowding.Packed) | i32(wordAt(solidRadius, entity) !== 0);
    const flags = (presses * PRESSING) | (i32(hasBits(walkerMotion, entity, THROWN)) * FLYING);
    setWord(grid.values, wordAt(places, index), wordAt(grid.values, wordAt(places, index)) | flags);
  }
  const nobody = changetype<usize>(bodyAt(grid.count));
  v128.store(nobody, f32x4(1e6, 1e6, 1, 1));
  v128.store(nobody, f32x4.splat(0), 16);
  v128.store(nobody, f32x4.splat(0), 32);
  const served = listFlagged(grid, CROWDED | SERVED);
  const radius = -f32x4.extract_lane(leastOfLanes(f32x4.neg(widest)), 0);
  for (let first = 0; first < served; first += 4)
    avoidFour(grid, places + (usize(first) << 2), min(4, served - first), radius, tick, dt);
}
