import { dots, floatAt, wordAt } from '../../nav/kernels/maths';
import { clearance, headroom } from '../../nav/kernels/mesh';
import {
  goalSpeed,
  goalX,
  goalZ,
  positionX,
  positionY,
  positionZ,
  STANDING,
  solidHeight,
  solidMass,
  solidRadius,
  walkerAimX,
  walkerAimZ,
  walkerReach,
  walkerVelocityX,
  walkerVelocityZ,
} from './columns';
import { BRAKING, LEAST_APPROACH } from './tuning';

/** A crowded walker as its neighbours see it: three vectors. */
@unmanaged
export class Body {
  x: f32;
  z: f32;
  radius: f32;
  mass: f32;
  /** The unit vector that it wants to walk along, or none. */
  wayX: f32;
  wayZ: f32;
  velocityX: f32;
  velocityZ: f32;
  goalX: f32;
  goalZ: f32;
  y: f32;
  height: f32;
}

export const BODY_BYTES: usize = 48;

// Turning four rows into four columns takes two rounds: `lows` or `highs` of two rows, then `fronts` or `backs` of those.
export function lows(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 0, 4, 1, 5);
}

export function highs(a: v128, b: v128): v128 {
  return f32x4.shuffle(a, b, 2, 6, 3, 7);
}

export function fronts(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 0, 2);
}

export function backs(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 1, 3);
}

/** A column's values for the four entities whose ids lie at an address. */
export function fourOf(column: usize, entities: usize): v128 {
  const first = floatAt(column, wordAt(entities, 0));
  return f32x4(
    first,
    floatAt(column, wordAt(entities, 1)),
    floatAt(column, wordAt(entities, 2)),
    floatAt(column, wordAt(entities, 3)),
  );
}

/** The speeds of four who brake to arrive, with so many metres left. */
export function paceFor(speed: v128, left: v128): v128 {
  return f32x4.pmin(speed, f32x4.add(f32x4.mul(f32x4.abs(left), f32x4.splat(BRAKING)), f32x4.splat(LEAST_APPROACH)));
}

function orDefault(values: v128, fallback: f32): v128 {
  return v128.bitselect(values, f32x4.splat(fallback), f32x4.gt(values, f32x4.splat(0)));
}

function storeRows(bodies: usize, offset: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(load<usize>(bodies) + offset, fronts(lows(a, b), lows(c, d)));
  v128.store(load<usize>(bodies, 4) + offset, backs(lows(a, b), lows(c, d)));
  v128.store(load<usize>(bodies, 8) + offset, fronts(highs(a, b), highs(c, d)));
  v128.store(load<usize>(bodies, 12) + offset, backs(highs(a, b), highs(c, d)));
}

/** Fills in four bodies, whose addresses and ids lie in two lists. Returns their radii. */
export function describeFour(bodies: usize, entities: usize): v128 {
  const x = fourOf(positionX, entities);
  const z = fourOf(positionZ, entities);
  const offX = f32x4.sub(fourOf(walkerAimX, entities), x);
  const offZ = f32x4.sub(fourOf(walkerAimZ, entities), z);
  const moves = v128.and(
    f32x4.ne(fourOf(walkerReach, entities), f32x4.splat(STANDING)),
    f32x4.gt(fourOf(goalSpeed, entities), f32x4.splat(0)),
  );
  const perMetre = v128.and(
    f32x4.div(f32x4.splat(1), f32x4.sqrt(f32x4.add(dots(offX, offZ, offX, offZ), f32x4.splat(1e-12)))),
    moves,
  );
  const radii = orDefault(fourOf(solidRadius, entities), clearance);
  storeRows(bodies, 0, x, z, radii, f32x4.pmin(f32x4.splat(1e9), orDefault(fourOf(solidMass, entities), 1)));
  storeRows(
    bodies,
    16,
    f32x4.mul(offX, perMetre),
    f32x4.mul(offZ, perMetre),
    fourOf(walkerVelocityX, entities),
    fourOf(walkerVelocityZ, entities),
  );
  storeRows(
    bodies,
    32,
    fourOf(goalX, entities),
    fourOf(goalZ, entities),
    fourOf(positionY, entities),
    orDefault(fourOf(solidHeight, entities), headroom),
  );
  return radii;
}
