// AssemblyScript. Every `usize` argument is the address of a column.

/** Moves four walkers at a time toward their aims, inside their boxes, and lists those that need a decision. */
export function advance(
  first: i32,
  end: i32,
  dt: f32,
  agility: f32,
  turnRate: f32,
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
  flagged: usize,
): i32 {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const tiny = f32x4.splat(1e-12);
  const step = f32x4.splat(dt);
  const follow = f32x4.splat(min<f32>(1, agility * dt));
  const turn = f32x4.splat(min<f32>(1, turnRate * dt));
  let count = 0;

  for (let entity = first & ~3; entity < end; entity += 4) {
    const at = usize(entity) << 2;
    const walking = i32x4.ne(v128.load(present + at), zero);
    const oldX = v128.load(x + at);
    const oldZ = v128.load(z + at);
    const lowX = v128.load(minX + at);
    const lowZ = v128.load(minZ + at);
    const highX = v128.load(maxX + at);
    const highZ = v128.load(maxZ + at);
    const insideX = v128.and(f32x4.ge(oldX, lowX), f32x4.le(oldX, highX));
    const insideZ = v128.and(f32x4.ge(oldZ, lowZ), f32x4.le(oldZ, highZ));
    const placed = v128.and(walking, v128.and(insideX, insideZ));

    const within = v128.load(reach + at);
    const going = v128.and(placed, f32x4.ge(within, zero));
    const toX = f32x4.sub(v128.load(aimX + at), oldX);
    const toZ = f32x4.sub(v128.load(aimZ + at), oldZ);
    const distance = f32x4.sqrt(f32x4.add(lengthSquared(toX, toZ), tiny));
    const perMetre = f32x4.div(one, distance);
    const wayX = f32x4.mul(toX, perMetre);
    const wayZ = f32x4.mul(toZ, perMetre);
    const pace = v128.and(v128.load(speed + at), going);

    // A push bends the way and never adds speed; one who stands gives way at up to 1 m/s.
    let wishX = f32x4.add(f32x4.mul(wayX, pace), v128.load(pushX + at));
    let wishZ = f32x4.add(f32x4.mul(wayZ, pace), v128.load(pushZ + at));
    const top = v128.bitselect(pace, one, f32x4.gt(pace, zero));
    const limit = f32x4.pmin(one, f32x4.div(top, f32x4.sqrt(f32x4.add(lengthSquared(wishX, wishZ), tiny))));
    wishX = f32x4.mul(wishX, limit);
    wishZ = f32x4.mul(wishZ, limit);
    const moveX = settle(v128.and(ease(v128.load(velocityX + at), wishX, follow), placed));
    const moveZ = settle(v128.and(ease(v128.load(velocityZ + at), wishZ, follow), placed));
    v128.store(velocityX + at, moveX);
    v128.store(velocityZ + at, moveZ);

    const freeX = f32x4.add(oldX, f32x4.mul(moveX, step));
    const freeZ = f32x4.add(oldZ, f32x4.mul(moveZ, step));
    const newX = f32x4.pmin(f32x4.pmax(freeX, lowX), highX);
    const newZ = f32x4.pmin(f32x4.pmax(freeZ, lowZ), highZ);
    v128.store(x + at, v128.bitselect(newX, oldX, placed));
    v128.store(z + at, v128.bitselect(newZ, oldZ, placed));

    // Easing straight toward a way that lies behind would never turn, so it makes for the nearer side first.
    const faceX = v128.load(headingX + at);
    const faceZ = v128.load(headingZ + at);
    const behind = f32x4.lt(f32x4.add(f32x4.mul(faceX, wayX), f32x4.mul(faceZ, wayZ)), zero);
    const side = v128.bitselect(one, f32x4.neg(one), f32x4.ge(f32x4.mul(faceX, wayZ), f32x4.mul(faceZ, wayX)));
    const turnedX = settle(ease(faceX, v128.bitselect(f32x4.neg(f32x4.mul(faceZ, side)), wayX, behind), turn));
    const turnedZ = settle(ease(faceZ, v128.bitselect(f32x4.mul(faceX, side), wayZ, behind), turn));
    const unit = f32x4.div(one, f32x4.sqrt(f32x4.add(lengthSquared(turnedX, turnedZ), tiny)));
    v128.store(headingX + at, v128.bitselect(f32x4.mul(turnedX, unit), faceX, going));
    v128.store(headingZ + at, v128.bitselect(f32x4.mul(turnedZ, unit), faceZ, going));

    const stopped = v128.or(f32x4.ne(newX, freeX), f32x4.ne(newZ, freeZ));
    const atLink = v128.and(stopped, f32x4.eq(within, zero));
    const due = v128.and(going, v128.or(atLink, f32x4.lt(distance, within)));
    for (let lanes = i32x4.bitmask(v128.or(due, v128.andnot(walking, placed))); lanes !== 0; lanes &= lanes - 1) {
      store<i32>(flagged + (usize(count++) << 2), entity + ctz(lanes));
    }
  }
  return count;
}

function lengthSquared(x: v128, z: v128): v128 {
  return f32x4.add(f32x4.mul(x, x), f32x4.mul(z, z));
}

function ease(from: v128, to: v128, share: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), share));
}

/** Easing toward 0 would end in subnormal numbers, which processors are slow at. */
function settle(value: v128): v128 {
  return v128.and(value, f32x4.gt(f32x4.abs(value), f32x4.splat(1e-6)));
}
