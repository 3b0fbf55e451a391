import { length, setByte, setFloat } from '../../nav/kernels/maths';
import { Body } from './body';
import {
  Crowding,
  changeBits,
  THROWN,
  walkerCrowding,
  walkerMotion,
  walkerVelocityX,
  walkerVelocityZ,
} from './columns';
import { BOUNCE, CROWDED_TICKS, THROWN_SPEED } from './tuning';

/** Trades momentum with the neighbours that a walker is about to hit, where someone is flying. */
export function takeKnocks(body: Body, entity: i32, neighbours: usize, end: usize, dt: f32): void {
  let knockX: f32 = 0;
  let knockZ: f32 = 0;
  let knocks: f32 = 0;
  for (let at = neighbours; at < end; at += 4) {
    const other = load<Body>(at);
    const distance = length(other.x - body.x, other.z - body.z) + 1e-6;
    const towardX = (other.x - body.x) / distance;
    const towardZ = (other.z - body.z) / distance;
    const closing = (body.velocityX - other.velocityX) * towardX + (body.velocityZ - other.velocityZ) * towardZ;
    if (closing < THROWN_SPEED || distance - body.radius - other.radius > closing * dt * f32(CROWDED_TICKS)) continue;
    const yields = (other.mass * (BOUNCE + 1)) / (body.mass + other.mass);
    // Weighted, so that a graze at the side does not soften the blow in front.
    const weight = closing * closing;
    knockX -= towardX * closing * yields * weight;
    knockZ -= towardZ * closing * yields * weight;
    knocks += weight;
  }
  if (knocks === 0) return;
  setFloat(walkerVelocityX, entity, body.velocityX + knockX / knocks);
  setFloat(walkerVelocityZ, entity, body.velocityZ + knockZ / knocks);
  if (length(knockX, knockZ) < THROWN_SPEED * knocks) return;
  changeBits(walkerMotion, entity, 0, THROWN);
  setByte(walkerCrowding, entity, Crowding.Packed);
}
