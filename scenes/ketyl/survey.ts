import { type Entity, Heading, Position, type ReadWorld } from 'nightloop';
import { type Field, fieldOf } from '../../components/ketyl/arc';
import { CYST } from '../../components/ketyl/bestiary';
import { Clog, CYST_STATE, Cyst, crawlersWithin, Gob, Wet } from '../../components/ketyl/creatures';
import { around, CENTRE, type Disc, distanceBetween, type Spot, spotOf } from '../../components/ketyl/spots';
import { Baffle, Cap, Drip, Fuse, Gauges } from '../../components/ketyl/still';
import { BAFFLE, PEROXIDE, STILL, WATER } from '../../components/ketyl/tuning';

/** Something to keep clear of, now and along its way. */
interface Hazard extends Disc {
  readonly velocityX: number;
  readonly velocityZ: number;
  readonly weight: number;
}

/** What the pilot bot takes in at a glance: all of it is on a player's screen. */
export interface Survey extends Spot {
  readonly world: ReadWorld;
  readonly field: Field;
  readonly canDash: boolean;
  readonly crawlers: readonly Spot[];
  readonly hazards: readonly Hazard[];
  readonly obstacles: readonly Disc[];
}

const NEAR = 7;
/** How wide a berth it gives each danger, and how much it minds it. */
const FEARS = {
  crawler: { radius: 1.3, weight: 3 },
  cyst: { radius: 2, weight: 10 },
  gob: { radius: 1.2, weight: 8 },
  drip: { radius: WATER.drip.radius + 0.8, weight: 9 },
  peroxide: { radius: PEROXIDE.radius + 0.5, weight: 9 },
} as const;
const CRAWLER_PACE = 2.5;
const STANDING = { velocityX: 0, velocityZ: 0 };

function obstaclesOf(world: ReadWorld): Disc[] {
  const caps = [...world.query(Cap)].map((cap) => spotOf(world.read(Position), cap));
  const blades = [...world.query(Baffle)].flatMap((blade) =>
    Array.from({ length: BAFFLE.length }, (_, index) =>
      around(CENTRE, world.read(Baffle).angle[blade] + Math.PI / 2, index + 0.5 - BAFFLE.length / 2),
    ),
  );
  const clogs = [...world.query(Clog)].map((clog) => ({
    ...spotOf(world.read(Position), clog),
    radius: world.read(Wet).radius[clog],
  }));
  return [...[...caps, ...blades].map((spot) => ({ ...spot, radius: STILL.capRadius })), ...clogs];
}

export function survey(world: ReadWorld, ketyl: Entity): Survey {
  const position = world.read(Position);
  const heading = world.read(Heading);
  const gob = world.read(Gob);
  const { x, z } = spotOf(position, ketyl);
  const near = (...terms: Parameters<ReadWorld['query']>): Entity[] =>
    [...world.query(...terms)].filter((entity) => distanceBetween(position, entity, ketyl) < NEAR);
  const hazard = (entity: Entity, kind: keyof typeof FEARS, velocity = STANDING): Hazard => ({
    ...spotOf(position, entity),
    ...FEARS[kind],
    ...velocity,
  });
  const onward = (entity: Entity, speed: number): typeof STANDING => ({
    velocityX: heading.x[entity] * speed,
    velocityZ: heading.z[entity] * speed,
  });
  const lunging = (cyst: Entity): boolean =>
    [CYST_STATE.windUp, CYST_STATE.lunge].includes(world.read(Cyst).state[cyst]);
  const field = fieldOf(world);
  const crawlers = crawlersWithin(field, { x, z }, NEAR);
  const hazards = [
    ...crawlers.map((crawler) => hazard(crawler, 'crawler', onward(crawler, CRAWLER_PACE))),
    ...near(Cyst).map((cyst) => hazard(cyst, 'cyst', onward(cyst, lunging(cyst) ? CYST.lungeSpeed : CYST.speed))),
    ...near(Gob).map((one) => hazard(one, 'gob', { velocityX: gob.velocityX[one], velocityZ: gob.velocityZ[one] })),
    ...near(Drip).map((drip) => hazard(drip, 'drip')),
    ...near(Fuse).map((lit) => hazard(lit, 'peroxide')),
  ];
  return {
    world,
    x,
    z,
    field,
    canDash: world.read(Gauges).cooling === 0,
    crawlers: crawlers.map((crawler) => spotOf(position, crawler)),
    hazards,
    obstacles: obstaclesOf(world),
  };
}
