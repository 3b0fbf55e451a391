// AssemblyScript. Every `usize` argument is the address of a column, and `from` and `to` are offsets in one.

/** A constant nudge to the right, so that a heading exactly opposite to the way still finds a side to turn by. */
const TURN_BIAS: f32 = 0.02;
/** Adding and taking away this much rounds a dying velocity off before it turns subnormal, which is slow. */
const ROUNDING: f32 = 0.001;
/** A reach below this is `LINK_REACH`. */
const AIMS_AT_LINK: f32 = 1e-6;
/** The bytes of each column that one batch covers, few enough to stay in cache. */
const BATCH: usize = 4096;

/**
 * Moves four walkers at a time toward their aims, inside their boxes, and lists those that need a decision.
 * As one loop, its chain of roots and divisions would be too long for the processor to overlap; as four
 * short ones, it runs at their throughput.
 */
export function advance(
  first: i32,
  end: i32,
  dt: f32,
  follow: f32,
  turn: f32,
  patience: f32,
  queueing: f32,
  present: usize,
  x: usize,
  z: usize,
  headingX: usize,
  headingZ: usize,
  speed: usize,
  minX: usize,
  minZ: usize,
  maxX: usize,
  maxZ: usize,
  aimX: usize,
  aimZ: usize,
  reach: usize,
  velocityX: usize,
  velocityZ: usize,
  pushX: usize,
  pushZ: usize,
  pressed: usize,
  gateFrom: usize,
  gateTo: usize,
  ways: usize,
  flagged: usize,
): i32 {
  const zero = f32x4.splat(0);
  const step = f32x4.splat(dt);
  let count = 0;
  for (let from = usize(first & ~3) << 2; from < usize(end) << 2; from += BATCH) {
    const to = min(from + BATCH, usize(end) << 2);
    findWays(from, to, x, z, aimX, aimZ, reach, ways);
    face(from, to, turn, ways, reach, headingX, headingZ);
    steer(from, to, follow, ways, speed, reach, pushX, pushZ, velocityX, velocityZ);

    // Every four writes a note over the ways already used, and those that arrived, stopped or lost ground keep theirs. A
    // branch here would often be wrongly predicted.
    let notesEnd = ways;
    for (let at = from, way = ways; at < to; at += 16, way += 48) {
      const oldX = v128.load(x + at);
      const oldZ = v128.load(z + at);
      const speedX = v128.load(velocityX + at);
      const speedZ = v128.load(velocityZ + at);
      const freeX = f32x4.add(oldX, f32x4.mul(speedX, step));
      const freeZ = f32x4.add(oldZ, f32x4.mul(speedZ, step));
      const newX = clampTo(freeX, minX + at, maxX + at);
      const newZ = clampTo(freeZ, minZ + at, maxZ + at);
      const arrivals = i32x4.bitmask(f32x4.lt(v128.load(way, 32), v128.load(reach + at)));
      const headway = f32x4.add(f32x4.mul(speedX, v128.load(way)), f32x4.mul(speedZ, v128.load(way, 16)));
      const stops = i32x4.bitmask(v128.or(f32x4.ne(newX, freeX), f32x4.ne(newZ, freeZ)));
      const setbacks = i32x4.bitmask(f32x4.lt(headway, zero));
      v128.store(x + at, newX);
      v128.store(z + at, newZ);
      v128.store(notesEnd, oldX);
      v128.store(notesEnd, oldZ, 16);
      store<usize>(notesEnd, at, 32);
      store<i32>(notesEnd, arrivals, 36);
      store<i32>(notesEnd, stops, 40);
      store<i32>(notesEnd, setbacks, 44);
      notesEnd += usize((arrivals | stops | setbacks) !== 0) * 48;
    }

    for (let note = ways; note < notesEnd; note += 48) {
      const at = load<usize>(note, 32);
      const oldX = v128.load(note);
      const oldZ = v128.load(note, 16);
      const newX = v128.load(x + at);
      const newZ = v128.load(z + at);
      const stopped = lanesOf(note + 40);
      const keptBack = v128.and(lanesOf(note + 44), f32x4.lt(v128.load(reach + at), f32x4.splat(AIMS_AT_LINK)));
      // One who began outside its box was put there, or is no walker, and is left where it is.
      const inside = v128.and(within(oldX, minX + at, maxX + at), within(oldZ, minZ + at, maxZ + at));
      v128.store(x + at, v128.bitselect(newX, oldX, inside));
      v128.store(z + at, v128.bitselect(newZ, oldZ, inside));
      // Two can hold each other in a gap for ever, and a crowd can keep one from it, so in the end they squeeze past.
      const held = v128.and(v128.and(v128.or(stopped, keptBack), inside), going(reach + at));
      const seconds = f32x4.add(
        v128.load(pressed + at),
        v128.and(v128.bitselect(step, f32x4.splat(dt * queueing), stopped), held),
      );
      const squeezes = v128.and(f32x4.gt(seconds, f32x4.splat(patience)), held);
      v128.store(pressed + at, seconds);
      v128.store(pushX + at, v128.andnot(v128.load(pushX + at), squeezes));
      v128.store(pushZ + at, v128.andnot(v128.load(pushZ + at), squeezes));
      const atLink = v128.and(
        v128.or(
          v128.and(blocks(aimX + at, newX, minX + at, maxX + at), within(newZ, gateFrom + at, gateTo + at)),
          v128.and(blocks(aimZ + at, newZ, minZ + at, maxZ + at), within(newX, gateFrom + at, gateTo + at)),
        ),
        going(reach + at),
      );
      const displaced = v128.andnot(i32x4.ne(v128.load(present + at), zero), inside);
      for (
        let lanes = load<i32>(note, 36) | i32x4.bitmask(v128.or(atLink, displaced));
        lanes !== 0;
        lanes &= lanes - 1
      ) {
        store<i32>(flagged + (usize(count++) << 2), i32(at >> 2) + ctz(lanes));
      }
    }
  }
  return count;
}

/** Writes three vectors for each four walkers: the x and z of the unit way to the aim, and the distance. */
function findWays(
  from: usize,
  to: usize,
  x: usize,
  z: usize,
  aimX: usize,
  aimZ: usize,
  reach: usize,
  ways: usize,
): void {
  for (let at = from, way = ways; at < to; at += 16, way += 48) {
    const toX = f32x4.sub(v128.load(aimX + at), v128.load(x + at));
    const toZ = f32x4.sub(v128.load(aimZ + at), v128.load(z + at));
    const distance = length(toX, toZ);
    const perMetre = f32x4.div(f32x4.splat(1), distance);
    v128.store(way, v128.and(f32x4.mul(toX, perMetre), going(reach + at)));
    v128.store(way, v128.and(f32x4.mul(toZ, perMetre), going(reach + at)), 16);
    v128.store(way, distance, 32);
  }
}

function face(from: usize, to: usize, turn: f32, ways: usize, reach: usize, headingX: usize, headingZ: usize): void {
  const one = f32x4.splat(1);
  const share = f32x4.splat(turn);
  for (let at = from, way = ways; at < to; at += 16, way += 48) {
    const faceX = v128.load(headingX + at);
    const faceZ = v128.load(headingZ + at);
    const lean = v128.and(f32x4.splat(TURN_BIAS), going(reach + at));
    const turnedX = f32x4.add(faceX, f32x4.mul(f32x4.sub(v128.load(way), f32x4.mul(faceZ, lean)), share));
    const turnedZ = f32x4.add(faceZ, f32x4.mul(f32x4.add(v128.load(way, 16), f32x4.mul(faceX, lean)), share));
    const unit = v128.bitselect(f32x4.div(one, length(turnedX, turnedZ)), one, going(reach + at));
    v128.store(headingX + at, f32x4.mul(turnedX, unit));
    v128.store(headingZ + at, f32x4.mul(turnedZ, unit));
  }
}

/** A push bends the way and adds no speed; one who stands, or is slow, gives way at up to 1 m/s. */
function steer(
  from: usize,
  to: usize,
  follow: f32,
  ways: usize,
  speed: usize,
  reach: usize,
  pushX: usize,
  pushZ: usize,
  velocityX: usize,
  velocityZ: usize,
): void {
  const one = f32x4.splat(1);
  const share = f32x4.splat(follow);
  for (let at = from, way = ways; at < to; at += 16, way += 48) {
    const pace = v128.and(v128.load(speed + at), going(reach + at));
    const wishX = f32x4.add(f32x4.mul(v128.load(way), pace), v128.load(pushX + at));
    const wishZ = f32x4.add(f32x4.mul(v128.load(way, 16), pace), v128.load(pushZ + at));
    const limit = f32x4.pmin(one, f32x4.div(f32x4.pmax(one, pace), length(wishX, wishZ)));
    v128.store(velocityX + at, ease(v128.load(velocityX + at), f32x4.mul(wishX, limit), share));
    v128.store(velocityZ + at, ease(v128.load(velocityZ + at), f32x4.mul(wishZ, limit), share));
  }
}

/** A stored bitmask, as a vector again. */
function lanesOf(mask: usize): v128 {
  return i32x4.ne(v128.and(v128.load32_splat(mask), i32x4(1, 2, 4, 8)), i32x4.splat(0));
}

function going(reach: usize): v128 {
  return f32x4.gt(v128.load(reach), f32x4.splat(0));
}

/** Never 0, so that it can be divided by. */
function length(x: v128, z: v128): v128 {
  return f32x4.sqrt(f32x4.add(f32x4.add(f32x4.mul(x, x), f32x4.mul(z, z)), f32x4.splat(1e-12)));
}

function ease(from: v128, to: v128, share: v128): v128 {
  const rounding = f32x4.splat(ROUNDING);
  return f32x4.sub(f32x4.add(f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share)), rounding), rounding);
}

/** Whether the aim lies past an edge of the box, and the walker on that edge. */
function blocks(aim: usize, place: v128, low: usize, high: usize): v128 {
  return v128.and(f32x4.eq(clampTo(v128.load(aim), low, high), place), f32x4.ne(v128.load(aim), place));
}

function within(value: v128, low: usize, high: usize): v128 {
  return f32x4.eq(clampTo(value, low, high), value);
}

function clampTo(value: v128, low: usize, high: usize): v128 {
  return f32x4.pmin(f32x4.pmax(value, v128.load(low)), v128.load(high));
}
