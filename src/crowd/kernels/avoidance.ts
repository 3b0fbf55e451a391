// A soft push cannot hold back a crowd that all walks one way, since its pressure grows with its depth. So nobody walks
// into the back of one who is ahead: they slide round, or wait. The push only parts those who overlap.
import { cross, least, length, most, scramble, setByte, setFloat, unitOf, wordAt } from '../../nav/kernels/maths';
import {
  Crowding,
  changeBits,
  HOMING,
  THROWN,
  walkerCrowding,
  walkerHeld,
  walkerMotion,
  walkerPushX,
  walkerPushZ,
  walkerThrottle,
  walkerVelocityX,
  walkerVelocityZ,
} from './columns';
import {
  HEADWAY_SECONDS,
  OUTWEIGHED,
  PACKED_CONTACTS,
  PATIENCE_SECONDS,
  SIDESTEP,
  SQUEEZE,
  STIFFNESS,
  THROWN_SPEED,
  TRUST,
} from './tuning';

/** A walker as its neighbours see it: one cache line. */
@unmanaged
export class Body {
  x: f32;
  z: f32;
  /** The unit vector that it wants to walk along, or none. */
  wayX: f32;
  wayZ: f32;
  velocityX: f32;
  velocityZ: f32;
  goalX: f32;
  goalZ: f32;
  y: f32;
  height: f32;
  radius: f32;
  mass: f32;
  pace: f32;
  held: f32;
  entity: i32;
  motion: u8;
  crowding: u8;
  /** It lies in the band, and is not only a neighbour from outside it. */
  isServed: bool;
  /** Its columns say already that nobody is near. */
  isCalm: bool;
}

export const BODY_BYTES: usize = 64;

/** A neighbour that limits a walker: the way to it, and the fastest that the walker may go that way. */
@unmanaged
class Limit {
  x: f32;
  z: f32;
  speed: f32;
  isQueue: bool;
}

/** This thread's own: a `Limit` for each neighbour. */
export let limits: usize = 0;

function limitAt(index: i32): Limit {
  return changetype<Limit>(limits + (usize(index) << 4));
}

function write(entity: i32, throttle: f32, pushX: f32, pushZ: f32, held: f32, crowding: Crowding): void {
  setFloat(walkerThrottle, entity, throttle);
  setFloat(walkerPushX, entity, pushX);
  setFloat(walkerPushZ, entity, pushZ);
  setFloat(walkerHeld, entity, held);
  setByte(walkerCrowding, entity, crowding);
}

export function relax(body: Body): void {
  write(body.entity, 1, 0, 0, 0, body.motion & THROWN ? Crowding.Packed : Crowding.Free);
}

export function avoid(body: Body, bodies: usize, places: usize, count: i32, look: f32, dt: f32): void {
  const wayX = body.wayX;
  const wayZ = body.wayZ;
  const pace = body.pace;
  const force = least(1, most(0, body.held - PATIENCE_SECONDS));
  let pushX: f32 = 0;
  let pushZ: f32 = 0;
  let knockX: f32 = 0;
  let knockZ: f32 = 0;
  let knocks: f32 = 0;
  let swerve: f32 = 0;
  let contacts = 0;
  let nearPacked = false;
  let limitCount = 0;

  for (let index = 0; index < count; index++) {
    const other = changetype<Body>(wordAt(bodies, wordAt(places, index)));
    if (other === body || other.y >= body.y + body.height || body.y >= other.y + other.height) continue;
    let towardX = other.x - body.x;
    let towardZ = other.z - body.z;
    let distance = length(towardX, towardZ);
    const touch = body.radius + other.radius;
    const gap = distance - touch;
    if (gap > look) continue;
    if (distance < 0.002) {
      const dice = scramble(body.entity ^ other.entity) + u32(body.entity + other.entity);
      const side: f32 = body.entity < other.entity ? 1 : -1;
      towardX = (unitOf(scramble(dice)) - 0.5) * side;
      towardZ = (unitOf(scramble(dice + 1)) - 0.499) * side;
      distance = length(towardX, towardZ);
    }
    towardX /= distance;
    towardZ /= distance;
    const yields = other.mass / (body.mass + other.mass);
    const overlap = (most(0, -gap) / touch) * (1 - force);
    pushX -= towardX * overlap * STIFFNESS * 2 * yields;
    pushZ -= towardZ * overlap * STIFFNESS * 2 * yields;
    contacts += i32(gap < look * 0.4) + i32(overlap > 0.4) * PACKED_CONTACTS;
    nearPacked = nearPacked || other.crowding === Crowding.Packed;
    const parting = other.velocityX * towardX + other.velocityZ * towardZ;

    if ((body.motion | other.motion) & THROWN) {
      const closing = body.velocityX * towardX + body.velocityZ * towardZ - parting;
      if (closing > THROWN_SPEED && gap < closing * dt * 2) {
        knockX -= towardX * closing * yields;
        knockZ -= towardZ * closing * yields;
        knocks += 1;
      }
    }
    if (yields > 1 - OUTWEIGHED) {
      const coming = -(other.wayX * towardX + other.wayZ * towardZ);
      if (coming > 0) {
        const side: f32 = cross(other.wayX, other.wayZ, towardX, towardZ) > 0 ? -1 : 1;
        pushX -= other.wayZ * side * coming * other.pace;
        pushZ += other.wayX * side * coming * other.pace;
      }
    }
    if (pace === 0 || yields < OUTWEIGHED) continue;

    const sharesGoal = length(other.goalX - body.goalX, other.goalZ - body.goalZ) < touch;
    const agreement = wayX * other.wayX + wayZ * other.wayZ;
    const isCompany =
      other.pace === 0 ? sharesGoal : agreement > 0 || (sharesGoal && (body.motion & other.motion & HOMING) !== 0);
    const limit = limitAt(limitCount);
    limit.x = towardX;
    limit.z = towardZ;
    limit.isQueue = isCompany;
    if (isCompany) {
      const lead = (wayX + other.wayX) * towardX + (wayZ + other.wayZ) * towardZ;
      if (lead <= 0 && other.pace > 0) continue;
      limit.speed = most(0, gap / HEADWAY_SECONDS + most(0, parting) * TRUST);
    } else {
      const facing = wayX * towardX + wayZ * towardZ;
      const aside = cross(wayX, wayZ, towardX, towardZ);
      // Both keep right, unless they are well on their way to passing on the other side.
      const closeness = least(1, 1 - gap / look);
      if (facing > 0 && abs(aside) * distance < touch) swerve += (aside > 0.45 ? -facing : facing) * closeness;
      limit.speed = most(0, (gap + touch * (1 - SQUEEZE)) / HEADWAY_SECONDS + parting * TRUST) + force * pace;
    }
    limitCount++;
  }

  const turn = least(1, most(-1, swerve)) * SIDESTEP * (1 - force);
  const scale = pace / length(1, turn);
  let wishX = (wayX - wayZ * turn) * scale;
  let wishZ = (wayZ + wayX * turn) * scale;
  let isQueueing = false;
  for (let index = 0; index < limitCount; index++) {
    const limit = limitAt(index);
    const excess = wishX * limit.x + wishZ * limit.z - limit.speed;
    if (excess <= 0) continue;
    wishX -= limit.x * excess;
    wishZ -= limit.z * excess;
    isQueueing = isQueueing || limit.isQueue;
  }
  let share: f32 = 1;
  for (let index = 0; index < limitCount; index++) {
    const limit = limitAt(index);
    const closing = wishX * limit.x + wishZ * limit.z;
    if (limit.isQueue && closing > limit.speed + 0.01) share = least(share, limit.speed / closing);
  }
  const forward = most(0, wishX * wayX + wishZ * wayZ) * share;
  const sideways = cross(wayX, wayZ, wishX, wishZ) * share;

  const isKnocked = knocks > 0 && length(knockX, knockZ) > THROWN_SPEED * knocks;
  if (knocks > 0) {
    setFloat(walkerVelocityX, body.entity, body.velocityX + knockX / knocks);
    setFloat(walkerVelocityZ, body.entity, body.velocityZ + knockZ / knocks);
    if (isKnocked) changeBits(walkerMotion, body.entity, 0, THROWN);
  }
  const seconds = dt * (body.crowding === Crowding.Free ? 6 : 2);
  const isHeld = pace > 0 && !isQueueing && body.velocityX * wayX + body.velocityZ * wayZ < 0.25 * pace;
  const held = least(PATIENCE_SECONDS + 1, most(0, body.held + (isHeld ? seconds : -seconds)));
  const isPacked = contacts >= PACKED_CONTACTS || isKnocked || (body.motion & THROWN) !== 0;
  const crowding = isPacked ? Crowding.Packed : nearPacked ? Crowding.BesideCrowd : Crowding.Free;
  write(body.entity, pace > 0 ? forward / pace : 1, pushX - wayZ * sideways, pushZ + wayX * sideways, held, crowding);
}
