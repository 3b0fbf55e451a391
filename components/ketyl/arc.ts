import { acos, type Entities, type Entity, hypot, Nearby, not, Position, type ReadWorld } from 'nightloop';
import { BODIES } from './bestiary';
import { Crawler, crawlersWithin, type Swarm, Wet } from './creatures';
import { GIFTS, type GiftName } from './gifts';
import { footingAt, type Ground } from './ground';
import { dischargeFalloff } from './rules';
import { Slime } from './slime';
import { apart, distanceBetween, type Spot, spotOf } from './spots';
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

export interface Field extends Ground, Swarm {
  /** The rest of what is `Wet`: a few things of many sizes. */
  readonly others: Entities;
}

/** For bots and views. A system's context is a field already. */
export function fieldOf(world: ReadWorld): Field {
  return {
    slime: world.read(Slime),
    tide: world.read(Tide),
    position: world.read(Position),
    wet: world.read(Wet),
    puddles: world.query(Puddle),
    nearby: world.read(Nearby),
    level: world.level,
    crawlers: world.query(Crawler),
    others: world.query(Wet, not(Crawler)),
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

/** All that is `Wet` and has its edge within `reach` of a spot, by ascending id. */
export function wetWithin(field: Field, spot: Spot, reach: number): Entity[] {
  const { position, wet, others } = field;
  const found = crawlersWithin(field, spot, reach + BODIES.crawler.radius);
  for (const other of others) if (apart(spotOf(position, other), spot) - wet.radius[other] < reach) found.push(other);
  return found.sort((one, other) => one - other);
}

/** All that a discharge strikes, in order: what its fans touch, then the jumps. The preview draws the same. */
export function traceArc(field: Field, fans: readonly Fan[], jumps: number): Link[] {
  const { position, wet, puddles } = field;
  const links: Link[] = [];
  for (const target of wetWithin(field, fans[0], ARC.range * fans[0].reach)) {
    const on = (fan: Fan): number => strengthOn(fan, position.x[target], position.z[target], wet.radius[target]);
    const strength = Math.max(...fans.map(on));
    if (strength > 0) links.push({ target, from: fans[0], strength, depth: 0 });
  }

  const struck = new Set(links.map(({ target }) => target));
  const pools = new Set(puddles);
  let left = jumps;
  for (let next = 0; next < links.length && left > 0; next++) {
    const { target, depth } = links[next];
    const from = spotOf(position, target);
    const dry = footingAt(field, from.x, from.z) === 'dry';
    const gapTo = (other: Entity): number => distanceBetween(position, other, target) - wet.radius[other];
    const nearest = wetWithin(field, from, wet.radius[target] + (dry ? ARC.jump.dry : ARC.jump.wet))
      .filter((other) => !struck.has(other))
      .sort((one, other) => gapTo(one) - gapTo(other));
    for (const other of nearest.slice(0, pools.has(target) ? ARC.forks.puddle : ARC.forks.creature)) {
      if (left <= 0) break;
      links.push({ target: other, from, strength: ARC.jumpPower, depth: depth + 1 });
      struck.add(other);
      left -= dry ? 1 : ARC.wetJumpCost;
    }
  }
  return links;
}
