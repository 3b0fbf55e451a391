import { type Entity, Heading, hypot, Position, type ReadWorld } from 'nightloop';
import { type Field, fieldOf } from '../../components/ketyl/arc';
import { KetylBody } from '../../components/ketyl/core';
import { Clog, Crawler, CYST, CYST_STATE, Cyst, Gob, Wet } from '../../components/ketyl/creatures';
import type { Disc } from '../../components/ketyl/layout';
import { around, CENTRE } from '../../components/ketyl/layout';
import type { Spot } from '../../components/ketyl/plates';
import { spotOf } from '../../components/ketyl/steering';
import { Baffle, Cap, Drip, Fuse } from '../../components/ketyl/still';
import { BAFFLE, PEROXIDE, STILL, WATER } from '../../components/ketyl/tuning';

/** Something to keep clear of, now and along its way. */
export interface Hazard extends Disc {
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
    [...world.query(...terms)].filter((entity) => hypot(position.x[entity] - x, position.z[entity] - z) < NEAR);
  const moving = (entity: Entity, speed: number, radius: number, weight: number): Hazard => {
    const [velocityX, velocityZ] = [heading.x[entity] * speed, heading.z[entity] * speed];
    return { x: position.x[entity], z: position.z[entity], velocityX, velocityZ, radius, weight };
  };
  const lunging = (cyst: Entity): boolean =>
    [CYST_STATE.windUp, CYST_STATE.lunge].includes(world.read(Cyst).state[cyst]);
  const crawlers = near(Crawler);
  const hazards = [
    ...crawlers.map((crawler) => moving(crawler, 2.5, 1.3, 3)),
    ...near(Cyst).map((cyst) => moving(cyst, lunging(cyst) ? CYST.lungeSpeed : CYST.speed, 2, 10)),
    ...near(Gob).map((one) => ({
      ...moving(one, 0, 1.2, 8),
      velocityX: gob.velocityX[one],
      velocityZ: gob.velocityZ[one],
    })),
    ...near(Drip).map((drip) => ({
      ...spotOf(position, drip),
      ...STANDING,
      radius: WATER.drip.radius + 0.8,
      weight: 9,
    })),
    ...near(Fuse).map((lit) => ({ ...spotOf(position, lit), ...STANDING, radius: PEROXIDE.radius + 0.5, weight: 9 })),
  ];
  return {
    world,
    x,
    z,
    field: fieldOf(world),
    canDash: world.read(KetylBody).cooling[ketyl] === 0,
    crawlers: crawlers.map((crawler) => spotOf(position, crawler)),
    hazards,
    obstacles: obstaclesOf(world),
  };
}
