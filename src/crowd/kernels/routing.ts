// Answers requests with routes. Each chunk answers what it can alone. What needs a flood, or a long search, is put off
// to the main thread, in the same tick.
import { effortLeft, FIELD_COUNT, Field, fieldAt, reach, sourceIn, spendEffort } from '../../nav/kernels/fields';
import { islandOf } from '../../nav/kernels/islands';
import { foundOff, foundX, foundZ, locateAmong } from '../../nav/kernels/locate';
import { byteAt, floatAt, length, scramble, setByte, setFloat, setWord, wordAt } from '../../nav/kernels/maths';
import { Cell, cellAt, Link, leeway, slotOf } from '../../nav/kernels/mesh';
import { answer } from '../../nav/kernels/queries';
import { walled } from '../../nav/kernels/rooms';
import {
  addGoal,
  beginSearch,
  bestWayInto,
  ownSearch,
  readRoute,
  routeIsWhole,
  Search,
  searchUntil,
  wayCost,
  withoutDetour,
} from '../../nav/kernels/search';

import {
  CURRENT,
  CUT_OFF,
  changeBits,
  DOUBTFUL,
  excessOf,
  FOLLOWING,
  goalKind,
  goalOrNearest,
  goalStatus,
  goalTarget,
  goalX,
  goalY,
  goalZ,
  hasBits,
  isWalker,
  LEAPING,
  mobilityFor,
  PARTIAL,
  positionX,
  positionZ,
  Report,
  ROUTE_STEPS,
  report,
  routeOf,
  SENT,
  SHORT,
  Status,
  WALKING,
  walkerDoorSeconds,
  walkerEndCell,
  walkerEndX,
  walkerEndZ,
  walkerMotion,
  walkerRouting,
  walkerStep,
  walkerSteps,
  withinOf,
} from './columns';
import { aim, arriveIfThere, cellUnder, halt, isInCell, place } from './corridor';
import {
  chooseTarget,
  endOff,
  endOfGoal,
  endOfSearch,
  endOfWander,
  endX,
  endZ,
  fieldOfKind,
  setEnd,
  trackTarget,
} from './goals';
import {
  AT_GOAL,
  CHUNK_EFFORT,
  FIELD_DRIFT,
  FOLLOW_CLOSELY,
  FOLLOW_LOOSELY,
  FOLLOWER_STEPS,
  GOAL_EFFORT,
  ROUTE_GREED,
} from './tuning';

const GOAL_TALLIES = 128;

/** This thread's own: two words for each of the goals lately searched for, its handle and the effort spent. */
export let goalTallies: usize = 0;
let chunkEffort: i32 = 0;
let chunkDice: u32 = 0;

/** Four in a row share a turn, so three quarters of a chunk are passed over without a look. */
function hasTurn(entity: i32, tick: i32): bool {
  const offX = floatAt(goalX, entity) - floatAt(positionX, entity);
  const offZ = floatAt(goalZ, entity) - floatAt(positionZ, entity);
  const square = offX * offX + offZ * offZ;
  const isFar = i32(square > FOLLOW_LOOSELY * FOLLOW_LOOSELY) & i32(!hasBits(walkerRouting, entity, DOUBTFUL));
  return (((entity >> 2) + tick) & (i32(square > FOLLOW_CLOSELY * FOLLOW_CLOSELY) * 12 + isFar * 48)) === 0;
}

/** Lists the walkers from `first` up to `end` that need an answer on this tick. */
export function listRequests(first: i32, end: i32, seed: u32, tick: i32, listed: usize): i32 {
  const none = i8x16.splat(0);
  const turns = 0xf << ((-tick & 3) << 2);
  let count = 0;
  for (let base = first & ~15; base < end; base += 16) {
    const status = v128.load(goalStatus + usize(base));
    const routing = v128.load(walkerRouting + usize(base));
    const moves = i8x16.ne(v128.and(v128.load(walkerMotion + usize(base)), i8x16.splat(i8(WALKING))), none);
    const stops = v128.and(moves, i8x16.ne(status, i8x16.splat(i8(Status.Walking))));
    const asks = v128.or(
      i8x16.ge_s(status, i8x16.splat(i8(Status.Go))),
      i8x16.eq(v128.and(routing, i8x16.splat(i8(CURRENT))), none),
    );
    const urgent = i8x16.bitmask(v128.or(asks, stops));
    const due = turns & i8x16.bitmask(i8x16.ne(v128.and(routing, i8x16.splat(i8(FOLLOWING | DOUBTFUL))), none));
    const living = i8x16.bitmask(i8x16.ne(v128.load(isWalker + usize(base)), none));
    for (let lanes = (urgent | due) & living; lanes !== 0; lanes &= lanes - 1) {
      const entity = base + ctz(lanes);
      setWord(listed, count, entity);
      count += i32((urgent & lanes & -lanes) !== 0) | i32(hasTurn(entity, tick));
    }
  }
  if (count > 0) memory.fill(goalTallies, 0, GOAL_TALLIES << 3);
  chunkEffort = CHUNK_EFFORT;
  chunkDice = scramble(scramble(seed ^ 0x9e3779b9) + u32(tick));
  return count;
}

function fallsShort(entity: i32): bool {
  return endOff > 0 && endOff > max(leeway + excessOf(entity), withinOf(entity));
}

function setOut(entity: i32, cell: Cell, end: Cell): void {
  setWord(walkerEndCell, entity, end.handle);
  setFloat(walkerEndX, entity, endX);
  setFloat(walkerEndZ, entity, endZ);
  changeBits(walkerRouting, entity, DOUBTFUL | SHORT, CURRENT | (fallsShort(entity) ? SHORT : 0));
  setByte(goalStatus, entity, Status.Walking);
  aim(entity, cell);
  arriveIfThere(entity);
}

function setRoute(entity: i32, steps: i32, isWhole: bool): void {
  setByte(walkerStep, entity, 0);
  setByte(walkerSteps, entity, steps);
  changeBits(walkerRouting, entity, PARTIAL, isWhole ? 0 : PARTIAL);
}

function takeRoute(entity: i32, cell: Cell, end: Cell, search: Search, last: Link, leadsToEnd: bool): void {
  const isShared = search !== ownSearch && hasBits(walkerRouting, entity, FOLLOWING);
  const steps = readRoute(search, last, routeOf(entity), isShared ? FOLLOWER_STEPS : ROUTE_STEPS);
  setRoute(entity, steps, routeIsWhole && leadsToEnd);
  setOut(entity, cell, end);
}

/** Takes a route from a field whose goal is the walker's own, or near enough to it for now. */
function followsField(entity: i32, cell: Cell, end: Cell, field: Field, mayFlood: bool): bool {
  const x = floatAt(positionX, entity);
  const z = floatAt(positionZ, entity);
  const drift = FIELD_DRIFT * length(endX - x, endZ - z);
  const only = field.source(0);
  if (field.kind === 0 && only.handle !== end.handle && length(only.x - endX, only.z - endZ) > drift) return false;
  let source = sourceIn(field, end, endX, endZ);
  if (source < 0) {
    const toEnd = bestWayInto(field, end, endX, endZ);
    if (toEnd === null || wayCost > drift) return false;
    source = field.labelOf(toEnd).source;
  }
  if (sourceIn(field, cell, x, z) >= 0) return false;
  const way = mayFlood && field.kind === 0 ? reach(field, cell, x, z) : bestWayInto(field, cell, x, z);
  if (way === null || field.source(field.labelOf(way).source).handle !== field.source(source).handle) return false;
  if (!field.wasRead) field.wasRead = true;
  takeRoute(entity, cell, end, field, way, field.source(source).handle === end.handle);
  return true;
}

/** Keeps the route that a walker has, or takes one that costs no search. */
function routesCheaply(entity: i32, cell: Cell, end: Cell, mobility: i32, mayFlood: bool): bool {
  const isKept = (byteAt(walkerRouting, entity) & (CURRENT | DOUBTFUL | PARTIAL)) === CURRENT;
  if (end === cell) setRoute(entity, 0, true);
  if (end === cell || (isKept && end.handle === wordAt(walkerEndCell, entity))) {
    setOut(entity, cell, end);
    return true;
  }
  for (let index = 0; index < FIELD_COUNT; index++) {
    const field = fieldAt(index);
    const serves =
      field.isLive && field.mobility === mobility && (field.kind === 0 || field.kind === wordAt(goalKind, entity));
    if (serves && followsField(entity, cell, end, field, mayFlood)) return true;
  }
  return false;
}

function searches(entity: i32, cell: Cell, end: Cell, mobility: i32, mostEffort: i32): bool {
  beginSearch(ownSearch, mobility, ROUTE_GREED, floatAt(positionX, entity), floatAt(positionZ, entity));
  addGoal(ownSearch, end, endX, endZ, 0);
  const last = searchUntil(ownSearch, cell, mostEffort);
  if (last !== null) takeRoute(entity, cell, end, ownSearch, walled ? last : withoutDetour(ownSearch, last), true);
  return last !== null;
}

/** Whether the point that it is sent to is close by, and has moved. */
function isChasing(entity: i32): bool {
  const x = floatAt(goalX, entity);
  const z = floatAt(goalZ, entity);
  const hasMoved = x !== floatAt(walkerEndX, entity) || z !== floatAt(walkerEndZ, entity);
  return hasMoved && length(x - floatAt(positionX, entity), z - floatAt(positionZ, entity)) < 2 * AT_GOAL;
}

/** Says that a request is taken. The walker keeps to its old way until it has a new one. */
function accept(entity: i32): void {
  setByte(goalStatus, entity, Status.Walking);
  changeBits(walkerRouting, entity, CURRENT, 0);
}

/**
 * Answers one listed walker, which roams this many doorways from the room `home`, or from where it is with -1.
 * False if it is left for `answerAlone`.
 */
export function answerRequest(entity: i32, doorSeconds: f32, doorways: i32, home: i32): bool {
  if (hasBits(walkerMotion, entity, LEAPING)) return true;
  if (!isInCell(entity, cellUnder(entity)) && !place(entity)) return true;
  const cell = cellUnder(entity);
  const status = byteAt(goalStatus, entity);
  if (status >= Status.Stopped)
    changeBits(
      walkerRouting,
      entity,
      FOLLOWING | SENT,
      status === Status.Follow ? FOLLOWING : status === Status.Go && !isChasing(entity) ? SENT : 0,
    );
  const follows = hasBits(walkerRouting, entity, FOLLOWING);
  if (!follows && (wordAt(goalKind, entity) | wordAt(goalTarget, entity)) !== 0) {
    setWord(goalKind, entity, 0);
    setWord(goalTarget, entity, 0);
  }
  if (status < Status.Go && status !== Status.Walking && !follows) {
    halt(entity, status);
    return true;
  }
  setFloat(walkerDoorSeconds, entity, doorSeconds);
  const mobility = mobilityFor(entity);
  const roams = status === Status.Wander || status === Status.Search;
  if (roams && chunkEffort <= 0) return true;
  if (follows && wordAt(goalKind, entity) !== 0) {
    const field = fieldOfKind(entity, mobility);
    if (field === null || !chooseTarget(entity, field, cell, false)) return false;
    if (field.sourceCount > 0 && !trackTarget(entity)) return false;
  }
  if (follows && !trackTarget(entity)) {
    halt(entity, Status.Unreachable);
    return true;
  }
  if (status !== Status.Wander && !isFinite(floatAt(goalX, entity) + floatAt(goalY, entity) + floatAt(goalZ, entity))) {
    report(Report.NotANumber, entity, 0);
    return true;
  }

  const dice = scramble(chunkDice + u32(entity));
  let end = cellAt(0);
  if (status === Status.Wander) end = endOfWander(entity, cell, home, doorways, mobility & 3, dice);
  else end = roams ? endOfSearch(entity, mobility & 3, dice) : endOfGoal(entity);
  if (roams) changeBits(walkerRouting, entity, CUT_OFF, 0);
  if (roams && end.handle === 0) {
    halt(entity, Status.Unreachable);
    return true;
  }
  if (end.handle !== 0 && !hasBits(walkerRouting, entity, CUT_OFF)) {
    if (routesCheaply(entity, cell, end, mobility, false)) return true;
    const tally = i32(scramble(end.handle) & (GOAL_TALLIES - 1)) * 2;
    const spent = wordAt(goalTallies, tally) === end.handle ? wordAt(goalTallies, tally + 1) : 0;
    if (spent < GOAL_EFFORT && chunkEffort > 0) {
      const isFound = searches(entity, cell, end, mobility, GOAL_EFFORT - spent);
      chunkEffort -= ownSearch.effort + 1;
      setWord(goalTallies, tally, end.handle);
      setWord(goalTallies, tally + 1, spent + ownSearch.effort + 1);
      if (isFound) return true;
    }
  }
  accept(entity);
  return false;
}

/** What `answerAlone` still needs. */
enum Need {
  Nothing,
  /** A field of the walker's kind, or a newer one. */
  FieldOfKind,
  /** A field to the point in `answer`, or else `searchAlone`. */
  Search,
}

// Many are cut off from one goal together, and the nearest that they can get is the same for all.
let standIn: Cell = changetype<Cell>(0);
let standInX: f32 = 0;
let standInZ: f32 = 0;
let standInOff: f32 = 0;
let standInFor: v128 = i32x4.splat(0);

export function beginAnsweringAlone(): void {
  standIn = changetype<Cell>(0);
}

function endOnIsland(entity: i32, islands: usize, island: i32): Cell {
  const x = floatAt(goalX, entity);
  const y = floatAt(goalY, entity);
  const z = floatAt(goalZ, entity);
  const asked = i32x4.replace_lane(f32x4(x, y, z, 0), 3, i32(islands) + island);
  if (changetype<usize>(standIn) === 0 || !i32x4.all_true(i32x4.eq(asked, standInFor))) {
    standInFor = asked;
    standIn = locateAmong(x, y, z, islands, island);
    standInX = foundX;
    standInZ = foundZ;
    standInOff = length(foundOff, y - standIn.heightAt(foundX, foundZ));
  }
  return setEnd(standIn, standInX, standInZ, standInOff);
}

let pendingEnd: Cell = changetype<Cell>(0);

/** Answers a request that its chunk could not. One that this tick has no effort left for asks again on the next. */
export function answerAlone(entity: i32, islands: usize, queue: usize): Need {
  const cell = cellUnder(entity);
  const mobility = mobilityFor(entity);
  const follows = hasBits(walkerRouting, entity, FOLLOWING);
  accept(entity);
  if (follows && wordAt(goalKind, entity) !== 0) {
    const field = fieldOfKind(entity, mobility);
    if (field === null) return Need.FieldOfKind;
    if (!chooseTarget(entity, field, cell, true)) return Need.Nothing;
    if (field.sourceCount === 0) {
      halt(entity, Status.Unreachable);
      return Need.Nothing;
    }
    if (!trackTarget(entity)) return Need.FieldOfKind;
  }

  let end = endOfGoal(entity);
  const island = islandOf(islands, queue, cell, mobility);
  const isCutOff = end.handle === 0 || wordAt(islands, slotOf(end)) !== island;
  changeBits(walkerRouting, entity, CUT_OFF, isCutOff ? CUT_OFF : 0);
  if (isCutOff) {
    const settles = follows || byteAt(goalOrNearest, entity) !== 0;
    // A wide walker does not fit the thin cells by a wall, and still reaches a goal in one.
    end = settles || (mobility > 3 && end.handle !== 0) ? endOnIsland(entity, islands, island) : cellAt(0);
    if (end.handle === 0 || (!settles && fallsShort(entity))) {
      halt(entity, Status.Unreachable);
      return Need.Nothing;
    }
  }
  const isRouted = routesCheaply(entity, cell, end, mobility, true);
  if (isRouted || effortLeft <= 0) return Need.Nothing;
  pendingEnd = end;
  setFloat(answer, 0, endX);
  setFloat(answer, 1, end.heightAt(endX, endZ));
  setFloat(answer, 2, endZ);
  setWord(answer, 3, end.handle);
  return Need.Search;
}

/** Follows an `answerAlone` that needed a search. Only a leap that goes one way can leave it with no route. */
export function searchAlone(entity: i32): void {
  if (!searches(entity, cellUnder(entity), pendingEnd, mobilityFor(entity), i32.MAX_VALUE))
    halt(entity, Status.Unreachable);
  spendEffort(ownSearch.effort);
}
