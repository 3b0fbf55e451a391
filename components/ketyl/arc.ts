import { acos, type Entities, type Entity, hypot, NO_ENTITY, Position, type ReadWorld } from 'nightloop';
import { Wet } from './creatures';
import { GIFTS, type GiftName } from './gifts';
import { footingAt, type Ground } from './ground';
import { dischargeFalloff } from './rules';
import { Slime } from './slime';
import { distanceBetween, type Spot, spotOf } from './spots';
import { Puddle, Tide } from './still';
import { ARC } from './tuning';

/** Half the angle of a fan. */
export const HALF_FAN = acos(ARC.edgeCosine);

interface Ray extends Spot {
  readonly dirX: number;
  readonly dirZ: number;
}

interface Fan extends Ray {
  /** Multiplies the range. */
  readonly reach: number;
}

interface Link {
  readonly target: Entity;
  readonly from: Spot;
  readonly strength: number;
  /** How many jumps from the ketyl's own fan. */
  readonly depth: number;
}

export interface Field extends Ground {
  /** Everything that is `Wet`. */
  readonly targets: Entities;
}

/** For bots and views. A system's context is a field already. */
export function fieldOf(world: ReadWorld): Field {
  return {
    slime: world.read(Slime),
    tide: world.read(Tide),
    position: world.read(Position),
    wet: world.read(Wet),
    puddles: world.query(Puddle),
    targets: world.query(Wet),
  };
}

/** The fans that a discharge makes from here, with these gifts. */
export function fansOf(ground: Ground, { x, z, dirX, dirZ }: Ray, gifts: readonly GiftName[]): Fan[] {
  const reach =
    (footingAt(ground, x, z) === 'dry' ? 1 : ARC.wetReach) * (gifts.includes('lance') ? GIFTS.lance.reach : 1);
  const ahead = { x, z, dirX, dirZ, reach };
  return gifts.includes('backlash') ? [ahead, { ...ahead, dirX: -dirX, dirZ: -dirZ }] : [ahead];
}

/** A fan's strength on the nearest and most central part of a round thing. */
export function strengthOn(fan: Fan, x: number, z: number, radius = 0): number {
  const offX = x - fan.x;
  const offZ = z - fan.z;
  const gap = hypot(offX, offZ) - radius;
  if (gap <= 0) return dischargeFalloff(0, 1);
  const ahead = offX * fan.dirX + offZ * fan.dirZ;
  if (ahead <= 0) return 0;
  const aside = Math.max(0, Math.abs(offX * fan.dirZ - offZ * fan.dirX) - radius);
  return dischargeFalloff(gap / fan.reach, ahead / hypot(ahead, aside));
}

export function jumpsWith(gifts: readonly GiftName[]): number {
  return ARC.jumps * (gifts.includes('fork') ? GIFTS.fork.jumps : 1);
}

/** The index in `among` of what a jump would reach first, or -1. Those already struck are `NO_ENTITY`. */
function nearestWithin({ position, wet }: Field, among: readonly Entity[], from: Entity, reach: number): number {
  let found = -1;
  let nearest = reach + wet.radius[from];
  for (let index = 0; index < among.length; index++) {
    const other = among[index];
    if (other === NO_ENTITY) continue;
    const gap = distanceBetween(position, other, from) - wet.radius[other];
    if (gap >= nearest) continue;
    nearest = gap;
    found = index;
  }
  return found;
}

/** All that a discharge strikes, in order: what its fans touch, then the jumps. The preview draws the same. */
export function traceArc(field: Field, fans: readonly Fan[], jumps: number): Link[] {
  const { targets, position, wet, puddles } = field;
  const links: Link[] = [];
  const spared: Entity[] = [];
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    let strength = 0;
    for (const fan of fans) {
      strength = Math.max(strength, strengthOn(fan, position.x[target], position.z[target], wet.radius[target]));
    }
    if (strength > 0) links.push({ target, from: fans[0], strength, depth: 0 });
    else spared.push(target);
  }

  const pools = new Set(puddles);
  let left = jumps;
  for (let next = 0; next < links.length && left > 0; next++) {
    const { target, depth } = links[next];
    const from = spotOf(position, target);
    const dry = footingAt(field, from.x, from.z) === 'dry';
    for (let forks = pools.has(target) ? ARC.forks.puddle : ARC.forks.creature; forks > 0 && left > 0; forks--) {
      const found = nearestWithin(field, spared, target, dry ? ARC.jump.dry : ARC.jump.wet);
      if (found < 0) break;
      links.push({ target: spared[found], from, strength: ARC.jumpPower, depth: depth + 1 });
      spared[found] = NO_ENTITY;
      left -= dry ? 1 : ARC.wetJumpCost;
    }
  }
  return links;
}
