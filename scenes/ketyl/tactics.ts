import { atan2, clamp, type Entity, Heading, hypot, TAU, wrapAngle } from 'nightloop';
import { HEART } from '../../components/ketyl/bestiary';
import { Clog, COVERS, Cyst, Pulse, Root, Shell, Spitter } from '../../components/ketyl/creatures';
import { footingAt } from '../../components/ketyl/ground';
import { plateOf } from '../../components/ketyl/plates';
import { apart, around, CENTRE, nearestTo, type Spot, spotOf } from '../../components/ketyl/spots';
import { aheadOf } from '../../components/ketyl/steering';
import { Bead, Gauges, Gift, hotVents, sleepingHusks } from '../../components/ketyl/still';
import { ARC, KETYL, PLATE_MARGIN, STILL } from '../../components/ketyl/tuning';
import type { Survey } from './survey';

/** Where the pilot wants to be, how near is near enough, and what it means to burn from there. */
interface Errand {
  readonly target: Spot;
  readonly stand: Spot;
  readonly within: number;
  readonly victim?: Entity;
}

interface Step extends Spot {
  readonly dash: boolean;
}

/** Metres: how far it goes out of its way for each thing, and from how far it strikes. */
const DETOUR = { ventWhenWet: 10, ventWhenDamp: 4, bead: 6, husk: 7, spitter: 6 } as const;
const NEED = { wet: 0.5, damp: 0.15, charge: 2 } as const;
const RANGE = { standOff: 2.2, biter: 2.6, large: ARC.range * 0.7, herd: ARC.range * 0.9 } as const;
/** It works round a shell by at most this many radians at a time, and dashes this many seconds before a pulse. */
const FLANKS_BY = 0.8;
const DASH_LEAD = 0.35;
const WAYS = Array.from({ length: 12 }, (_, index) => around(CENTRE, (TAU * index) / 12, 1));
const LOOK_SECONDS = [0.12, 0.26, 0.4];
const COST = { wet: 0.7, obstacle: 6, rim: 3, dashesAbove: 5 } as const;

function nearest(seen: Survey, among: Iterable<Entity>, within?: number): Entity | undefined {
  return nearestTo(seen.field.position, seen, among, within);
}

function isOpen({ world, field, x, z }: Survey, victim: Entity): boolean {
  const covers = world.has(victim, Shell) ? world.read(Shell).covers[victim] : COVERS.nothing;
  const ahead = aheadOf(field.position, world.read(Heading), victim, { x, z });
  return covers === COVERS.nothing || (covers === COVERS.front && ahead < 0);
}

function attack(seen: Survey, victim: Entity): Errand {
  const { world, field } = seen;
  const target = spotOf(field.position, victim);
  let side = atan2(seen.x - target.x, seen.z - target.z);
  if (world.has(victim, Shell) && world.read(Shell).covers[victim] === COVERS.front) {
    const heading = world.read(Heading);
    side += clamp(wrapAngle(atan2(-heading.x[victim], -heading.z[victim]) - side), -FLANKS_BY, FLANKS_BY);
  }
  return { target, stand: around(target, side, field.wet.radius[victim] + RANGE.standOff), within: 0.6, victim };
}

export function chooseErrand(seen: Survey): Errand {
  const { world, field } = seen;
  const { charge, wetness } = world.read(Gauges);
  const stop =
    nearest(seen, world.query(Gift)) ??
    nearest(
      seen,
      hotVents(world),
      wetness > NEED.wet ? DETOUR.ventWhenWet : wetness > NEED.damp ? DETOUR.ventWhenDamp : 0,
    ) ??
    nearest(seen, world.query(Bead), charge < NEED.charge ? DETOUR.bead : 0) ??
    nearest(seen, sleepingHusks(world), world.query(Root).length > 0 ? DETOUR.husk : Infinity);
  const victim =
    nearest(seen, world.query(Spitter), DETOUR.spitter) ??
    nearest(seen, world.query(Root)) ??
    nearest(seen, world.query(Clog));
  if (stop === undefined && victim !== undefined) return attack(seen, victim);
  const target = stop === undefined ? plateOf(world.level).riser : spotOf(field.position, stop);
  return { target, stand: target, within: 0.3, victim };
}

function dangerOf({ x, z, hazards }: Survey, way: Spot): number {
  let danger = 0;
  for (const seconds of LOOK_SECONDS) {
    const [atX, atZ] = [x + way.x * KETYL.speed * seconds, z + way.z * KETYL.speed * seconds];
    for (const hazard of hazards) {
      const gap = hypot(hazard.x + hazard.velocityX * seconds - atX, hazard.z + hazard.velocityZ * seconds - atZ);
      if (gap < hazard.radius) danger += hazard.weight * (1 - gap / hazard.radius);
    }
  }
  return danger;
}

function costOf(seen: Survey, { stand, within }: Errand, way: Spot): number {
  const ahead = (metres: number): Spot => ({ x: seen.x + way.x * metres, z: seen.z + way.z * metres });
  const end = ahead(1.4);
  const blocked =
    way !== CENTRE && seen.obstacles.some((cap) => apart(cap, ahead(0.8)) < cap.radius + KETYL.radius / 2);
  return (
    Math.max(within, Math.min(apart(end, stand), apart(ahead(0.8), stand) + 0.3)) +
    dangerOf(seen, way) +
    (footingAt(seen.field, end.x, end.z) === 'dry' ? 0 : COST.wet) +
    (blocked ? COST.obstacle : 0) +
    (apart(end, CENTRE) > STILL.radius - PLATE_MARGIN ? COST.rim : 0)
  );
}

export function chooseStep(seen: Survey, errand: Errand): Step {
  const { world, canDash } = seen;
  const fromCentre = apart(seen, CENTRE);
  for (const pulse of world.query(Pulse)) {
    const arrivesIn = (fromCentre - world.read(Pulse).radius[pulse]) / HEART.pulse.speed;
    if (canDash && arrivesIn > 0 && arrivesIn < DASH_LEAD)
      return { x: -seen.x / fromCentre, z: -seen.z / fromCentre, dash: true };
  }
  const ways = [CENTRE, ...WAYS];
  const costs = ways.map((way) => costOf(seen, errand, way));
  const way = ways[costs.indexOf(Math.min(...costs))];
  return { ...way, dash: canDash && way !== CENTRE && dangerOf(seen, way) > COST.dashesAbove };
}

/** What to discharge at, if anything: the nearest danger first, then the errand, then a worthwhile herd. */
export function chooseShot(seen: Survey, { victim }: Errand): Spot | undefined {
  const { world, field } = seen;
  const crawlers = seen.crawlers.toSorted((a, b) => apart(seen, a) - apart(seen, b));
  if (crawlers.length > 0 && apart(seen, crawlers[0]) < RANGE.biter) return crawlers[0];
  for (const large of [nearest(seen, world.query(Cyst)), victim]) {
    if (large === undefined || !isOpen(seen, large)) continue;
    const spot = spotOf(field.position, large);
    if (apart(seen, spot) - field.wet.radius[large] < RANGE.large) return spot;
  }
  return crawlers.length > 3 && apart(seen, crawlers[3]) < RANGE.herd ? crawlers[1] : undefined;
}
