// A soft push cannot hold back a crowd that all walks one way, since its pressure grows with its depth. So nobody walks
// into the back of one who is ahead: they slide round, or wait. The push only parts those who overlap.
// Each lane of a vector here is one of four walkers, and each round of the loop meets one neighbour of each.
import { dots, setFloat, wordAt } from '../../nav/kernels/maths';
import { backs, fourOf, fronts, highs, lows, paceFor } from './body';
import { goalSpeed, walkerHeld, walkerPushX, walkerPushZ, walkerReach, walkerThrottle } from './columns';
import {
  CORE,
  DODGE,
  FLANK,
  FOOTING,
  HEADWAY_SECONDS,
  HEAP_CONTACTS,
  OUTFLANKING,
  OUTWEIGHED,
  PACKED_CONTACTS,
  PATIENCE_SECONDS,
  QUEUE_SLACK,
  SIDESTEP,
  SQUEEZE,
  STIFFNESS,
} from './tuning';

/** Each walker's list of neighbours starts this far after the one before. */
export const NEIGHBOUR_LIST_BYTES: usize = 2112;

/** This thread's own: for each round, the ways to the neighbours and the fastest that a queue allows along those. */
export let limits: usize = 0;

function positive(value: v128): v128 {
  return f32x4.pmax(value, f32x4.splat(0));
}

function between(value: v128, low: f32, high: f32): v128 {
  return f32x4.pmin(f32x4.splat(high), f32x4.pmax(f32x4.splat(low), value));
}

function crosses(x: v128, z: v128, otherX: v128, otherZ: v128): v128 {
  return f32x4.sub(f32x4.mul(x, otherZ), f32x4.mul(z, otherX));
}

/** The first two of the four numbers at an offset in four bodies, whose addresses lie `stride` apart in a list. */
function firstPairs(list: usize, stride: usize, offset: usize, which: i32): v128 {
  return lows(
    v128.load(load<usize>(list + stride * which) + offset),
    v128.load(load<usize>(list + stride * (which + 1)) + offset),
  );
}

function lastPairs(list: usize, stride: usize, offset: usize, which: i32): v128 {
  return highs(
    v128.load(load<usize>(list + stride * which) + offset),
    v128.load(load<usize>(list + stride * (which + 1)) + offset),
  );
}

/** One field of those four bodies, by its place among a body's twelve. */
function field(list: usize, stride: usize, place: i32): v128 {
  const offset = usize(place >> 2) << 4;
  const front = place & 2 ? lastPairs(list, stride, offset, 0) : firstPairs(list, stride, offset, 0);
  const back = place & 2 ? lastPairs(list, stride, offset, 2) : firstPairs(list, stride, offset, 2);
  return place & 1 ? backs(front, back) : fronts(front, back);
}

enum Field {
  X,
  Z,
  Radius,
  Mass,
  WayX,
  WayZ,
  VelocityX,
  VelocityZ,
  GoalX,
  GoalZ,
  Y,
  Height,
}

function scatter(column: usize, entities: usize, values: v128): void {
  setFloat(column, wordAt(entities, 0), f32x4.extract_lane(values, 0));
  setFloat(column, wordAt(entities, 1), f32x4.extract_lane(values, 1));
  setFloat(column, wordAt(entities, 2), f32x4.extract_lane(values, 2));
  setFloat(column, wordAt(entities, 3), f32x4.extract_lane(values, 3));
}

/**
 * Writes the throttle and push of four walkers, whose bodies and ids lie in two lists. Their lists of neighbours are
 * filled up to `rounds` with a body that is far away. Returns a bit for each that is packed.
 */
export function giveWay(own: usize, entities: usize, neighbours: usize, rounds: i32, look: f32, seconds: f32): i32 {
  const x = field(own, 4, Field.X);
  const z = field(own, 4, Field.Z);
  const radius = field(own, 4, Field.Radius);
  const mass = field(own, 4, Field.Mass);
  const wayX = field(own, 4, Field.WayX);
  const wayZ = field(own, 4, Field.WayZ);
  const goalX = field(own, 4, Field.GoalX);
  const goalZ = field(own, 4, Field.GoalZ);
  const y = field(own, 4, Field.Y);
  const height = field(own, 4, Field.Height);
  const none = f32x4.splat(0);
  const one = f32x4.splat(1);
  const moves = f32x4.gt(dots(wayX, wayZ, wayX, wayZ), none);
  const toGoal = f32x4.sqrt(dots(f32x4.sub(goalX, x), f32x4.sub(goalZ, z), f32x4.sub(goalX, x), f32x4.sub(goalZ, z)));
  const pace = v128.and(paceFor(fourOf(goalSpeed, entities), f32x4.sub(toGoal, fourOf(walkerReach, entities))), moves);
  const held = fourOf(walkerHeld, entities);
  const manners = f32x4.sub(one, between(f32x4.sub(held, f32x4.splat(PATIENCE_SECONDS)), 0, 1));
  const squeeze = f32x4.sub(one, f32x4.mul(f32x4.splat(SQUEEZE), manners));
  // Each sees the others a hair off, its own way, so that two on one spot have a way to part.
  const hairX = f32x4.mul(
    f32x4.convert_i32x4_s(i32x4.mul(v128.load(entities), i32x4.splat(0x9e3779b1))),
    f32x4.splat(2e-14),
  );
  const hairZ = f32x4.mul(
    f32x4.convert_i32x4_s(i32x4.mul(v128.load(entities), i32x4.splat(0x6a09e667))),
    f32x4.splat(2e-14),
  );
  let pushX = none;
  let pushZ = none;
  let cutX = none;
  let cutZ = none;
  let cuts = none;
  let swerve = none;
  let contacts = none;
  let queues = none;
  let lean = none;
  let flowX = none;
  let flowZ = none;

  let at = neighbours;
  let limit = limits;
  do {
    const offX = f32x4.add(f32x4.sub(field(at, NEIGHBOUR_LIST_BYTES, Field.X), x), hairX);
    const offZ = f32x4.add(f32x4.sub(field(at, NEIGHBOUR_LIST_BYTES, Field.Z), z), hairZ);
    const distance = f32x4.sqrt(f32x4.add(dots(offX, offZ, offX, offZ), f32x4.splat(1e-20)));
    const perMetre = f32x4.div(one, distance);
    const towardX = f32x4.mul(offX, perMetre);
    const towardZ = f32x4.mul(offZ, perMetre);
    const touch = f32x4.add(field(at, NEIGHBOUR_LIST_BYTES, Field.Radius), radius);
    const otherMass = field(at, NEIGHBOUR_LIST_BYTES, Field.Mass);
    const yields = f32x4.div(otherMass, f32x4.add(otherMass, mass));
    const gap = f32x4.sub(distance, touch);
    const rise = f32x4.sub(field(at, NEIGHBOUR_LIST_BYTES, Field.Y), y);
    const isLevel = v128.and(
      f32x4.lt(rise, height),
      f32x4.lt(f32x4.neg(rise), field(at, NEIGHBOUR_LIST_BYTES, Field.Height)),
    );
    const isNear = v128.and(isLevel, f32x4.lt(gap, f32x4.splat(look)));
    const overlap = v128.and(f32x4.mul(f32x4.div(f32x4.pmin(gap, none), touch), yields), isNear);
    pushX = f32x4.add(pushX, f32x4.mul(towardX, overlap));
    pushZ = f32x4.add(pushZ, f32x4.mul(towardZ, overlap));
    // One that is touched counts once, and one that is overlapped more.
    const contact = v128.and(isNear, positive(f32x4.sub(one, f32x4.mul(gap, f32x4.splat(2 / look)))));
    contacts = f32x4.add(contacts, contact);

    const otherWayX = field(at, NEIGHBOUR_LIST_BYTES, Field.WayX);
    const otherWayZ = field(at, NEIGHBOUR_LIST_BYTES, Field.WayZ);
    const apartX = f32x4.sub(field(at, NEIGHBOUR_LIST_BYTES, Field.GoalX), goalX);
    const apartZ = f32x4.sub(field(at, NEIGHBOUR_LIST_BYTES, Field.GoalZ), goalZ);
    const facing = dots(wayX, wayZ, towardX, towardZ);
    const fleeing = dots(otherWayX, otherWayZ, towardX, towardZ);
    const sharesGoal = f32x4.lt(dots(apartX, apartZ, apartX, apartZ), f32x4.mul(touch, touch));
    const isCompany = v128.or(f32x4.gt(dots(otherWayX, otherWayZ, wayX, wayZ), none), sharesGoal);
    const isHeeded = v128.and(isNear, f32x4.gt(yields, f32x4.splat(OUTWEIGHED)));
    // Along the mean of their ways, one of two is behind. For two who make for one point, that is the further one.
    const isAhead = v128.and(v128.and(isHeeded, isCompany), f32x4.gt(f32x4.add(facing, fleeing), none));
    const isStranger = v128.andnot(isHeeded, isCompany);

    const velocityX = field(at, NEIGHBOUR_LIST_BYTES, Field.VelocityX);
    const velocityZ = field(at, NEIGHBOUR_LIST_BYTES, Field.VelocityZ);
    flowX = f32x4.add(flowX, f32x4.mul(velocityX, contact));
    flowZ = f32x4.add(flowZ, f32x4.mul(velocityZ, contact));
    const parting = dots(velocityX, velocityZ, towardX, towardZ);
    const room = f32x4.add(gap, v128.and(isStranger, f32x4.mul(touch, squeeze)));
    const allowed = f32x4.add(f32x4.mul(room, f32x4.splat(1 / HEADWAY_SECONDS)), positive(parting));
    const excess = v128.and(
      positive(f32x4.sub(f32x4.mul(facing, pace), positive(allowed))),
      v128.or(isAhead, isStranger),
    );
    // The wish loses its part toward whoever is most in the way, which this weighting picks out with no branch.
    const weight = f32x4.mul(excess, excess);
    cutX = f32x4.add(cutX, f32x4.mul(towardX, f32x4.mul(excess, weight)));
    cutZ = f32x4.add(cutZ, f32x4.mul(towardZ, f32x4.mul(excess, weight)));
    cuts = f32x4.add(cuts, weight);
    queues = v128.or(queues, v128.and(excess, isAhead));

    // Strangers keep right, unless they are well on their way to passing on the other side.
    const aside = crosses(wayX, wayZ, towardX, towardZ);
    lean = f32x4.sub(lean, v128.and(aside, isNear));
    const turn = v128.xor(positive(facing), v128.and(f32x4.gt(aside, f32x4.splat(0.45)), f32x4.splat(-0.0)));
    swerve = f32x4.add(
      swerve,
      v128.and(turn, v128.and(isStranger, f32x4.lt(f32x4.mul(f32x4.abs(aside), distance), touch))),
    );

    // One who is far outweighed steps out of the other's way before it is there.
    const isThreat = v128.and(isNear, f32x4.gt(yields, f32x4.splat(1 - OUTWEIGHED)));
    if (v128.any_true(isThreat)) {
      const side = v128.and(crosses(otherWayX, otherWayZ, towardX, towardZ), f32x4.splat(-0.0));
      const dodge = v128.and(
        v128.xor(f32x4.mul(positive(f32x4.neg(fleeing)), f32x4.splat(DODGE / STIFFNESS / 2)), side),
        isThreat,
      );
      pushX = f32x4.add(pushX, f32x4.mul(otherWayZ, dodge));
      pushZ = f32x4.sub(pushZ, f32x4.mul(otherWayX, dodge));
    }
    v128.store(limit, v128.and(towardX, isAhead));
    v128.store(limit, v128.and(towardZ, isAhead), 16);
    v128.store(
      limit,
      f32x4.pmax(f32x4.splat(1e-6), f32x4.add(allowed, f32x4.splat(QUEUE_SLACK / HEADWAY_SECONDS))),
      32,
    );
    at += 4;
    limit += 48;
  } while (at < neighbours + (usize(rounds) << 2));

  const perCut = f32x4.div(one, f32x4.add(cuts, f32x4.splat(1e-12)));
  // One who queues on the flank of a pack, with everyone to one side, steps out of line and goes on along it.
  const isFar = f32x4.gt(toGoal, f32x4.splat(CORE));
  const outflanks = v128.and(f32x4.sub(lean, between(lean, -FLANK, FLANK)), v128.and(isFar, f32x4.ne(queues, none)));
  const veer = f32x4.add(
    f32x4.mul(f32x4.mul(between(swerve, -1, 1), f32x4.splat(SIDESTEP)), manners),
    between(f32x4.mul(outflanks, f32x4.splat(OUTFLANKING)), -1, 1),
  );
  const turn = f32x4.mul(veer, pace);
  const wishX = f32x4.sub(f32x4.sub(f32x4.mul(wayX, pace), f32x4.mul(wayZ, turn)), f32x4.mul(cutX, perCut));
  const wishZ = f32x4.sub(f32x4.add(f32x4.mul(wayZ, pace), f32x4.mul(wayX, turn)), f32x4.mul(cutZ, perCut));
  let share = one;
  for (let each = limits; each < limit; each += 48) {
    const closing = dots(v128.load(each), v128.load(each, 16), wishX, wishZ);
    share = f32x4.pmin(share, f32x4.div(v128.load(each, 32), f32x4.pmax(v128.load(each, 32), closing)));
  }
  const forward = f32x4.mul(positive(dots(wishX, wishZ, wayX, wayZ)), share);
  const sideways = f32x4.mul(crosses(wayX, wayZ, wishX, wishZ), share);
  // Many springs at once would overshoot.
  const stiffness = f32x4.div(
    f32x4.mul(manners, f32x4.splat(STIFFNESS * 2 * HEAP_CONTACTS)),
    f32x4.pmax(f32x4.sqrt(f32x4.mul(contacts, f32x4.splat(HEAP_CONTACTS))), f32x4.splat(HEAP_CONTACTS)),
  );
  const headway = dots(field(own, 4, Field.VelocityX), field(own, 4, Field.VelocityZ), wayX, wayZ);
  const isHeld = v128.and(f32x4.lt(headway, f32x4.mul(pace, f32x4.splat(0.25))), f32x4.eq(queues, none));
  const heldNow = between(
    f32x4.add(held, v128.bitselect(f32x4.splat(seconds), f32x4.splat(-2 * seconds), isHeld)),
    0,
    PATIENCE_SECONDS + 1,
  );
  // A push alone spreads a heap as slowly as heat. Where bodies lie in each other they keep the speed that they share.
  const carried = f32x4.div(
    between(f32x4.mul(f32x4.sub(contacts, f32x4.splat(HEAP_CONTACTS)), f32x4.splat(0.5)), 0, 1),
    f32x4.add(contacts, f32x4.splat(1e-6)),
  );
  scatter(walkerThrottle, entities, v128.bitselect(f32x4.div(forward, pace), one, moves));
  const addedX = f32x4.sub(dots(pushX, flowX, stiffness, carried), f32x4.mul(wayZ, sideways));
  const addedZ = f32x4.add(dots(pushZ, flowZ, stiffness, carried), f32x4.mul(wayX, sideways));
  const isPacked = f32x4.ge(contacts, f32x4.splat(PACKED_CONTACTS));
  const standsFirm = v128.and(
    v128.andnot(isPacked, moves),
    f32x4.lt(dots(addedX, addedZ, addedX, addedZ), f32x4.splat(FOOTING * FOOTING)),
  );
  scatter(walkerPushX, entities, v128.andnot(addedX, standsFirm));
  scatter(walkerPushZ, entities, v128.andnot(addedZ, standsFirm));
  scatter(walkerHeld, entities, heldNow);
  return i32x4.bitmask(v128.or(isPacked, v128.and(isHeld, f32x4.gt(heldNow, none))));
}
