import { Body, Heading, hypot, type Part, Player, type Point, Position, Random, Rotation, type World } from 'nightloop';
import { BODIES, BUDDING, CRAWLER } from '../../components/ketyl/bestiary';
import { KetylBody } from '../../components/ketyl/core';
import { Clog, Crawler, crawlerAt, Heart, Root, Shell, standingAt, Wet } from '../../components/ketyl/creatures';
import { type Layout, layoutOf } from '../../components/ketyl/layout';
import { plateOf } from '../../components/ketyl/plates';
import { arrivalPoint, clampToPlate, plateY } from '../../components/ketyl/rules';
import { fillWithin, forCellsWithin, SLIME, Slime } from '../../components/ketyl/slime';
import { CENTRE, type Spot, scatter } from '../../components/ketyl/spots';
import { Baffle, Cap, Husk, Puddle, Vent } from '../../components/ketyl/still';
import { BAFFLE, KETYL, STILL, WATER } from '../../components/ketyl/tuning';

/** Obstacles reach well above the ketyl, so that it never climbs one. */
const OBSTACLE_HEIGHT = 6;

export function spawnKetyl(world: World): void {
  const { x, y, z } = arrivalPoint(1);
  const body = Body.with({ kind: 'character', shape: 'ball', width: KETYL.radius * 2, height: KETYL.radius * 2 });
  world.spawn(Player, Position.with({ x, y, z }), Heading.with({ z: -1 }), KetylBody.with({ x, z }), body);
}

function layDownSlime(world: World, { vents }: Layout, sources: readonly Spot[]): void {
  const slime = world.write(Slime);
  const { thickness, barren } = slime;
  slime.cover = 0;
  thickness.fill(0);
  barren.fill(1);
  fillWithin(barren, CENTRE, STILL.radius - SLIME.cell, 0);
  for (const vent of vents) fillWithin(barren, vent, vent.radius + SLIME.cell, 1);
  const { random } = world.write(Random);
  for (const source of sources) {
    forCellsWithin(source, SLIME.firstRadius + SLIME.cell, (cell, offX, offZ) => {
      const inside = SLIME.firstRadius + random() * SLIME.cell - hypot(offX, offZ);
      if (!barren[cell]) thickness[cell] = Math.max(thickness[cell], Math.min(1, inside) * SLIME.full);
    });
  }
}

function furnish(world: World, layout: Layout, on: (spot: Spot) => Point): void {
  for (const cap of layout.caps) {
    const body = Body.with({ shape: 'cylinder', width: cap.radius * 2, height: OBSTACLE_HEIGHT });
    world.spawn(Position.with(on(cap)), Cap, body);
  }
  if (plateOf(world.level).baffle) {
    const body = Body.with({
      kind: 'kinematic',
      width: BAFFLE.length,
      height: OBSTACLE_HEIGHT,
      depth: BAFFLE.thickness,
    });
    world.spawn(Position.with(on(CENTRE)), Rotation, Baffle, body);
  }
  layout.vents.forEach((vent, index, all) => {
    world.spawn(Position.with(on(vent)), Vent.with({ cycle: (WATER.vent.period * index) / all.length }));
  });
  for (const pool of layout.puddles) world.spawn(Position.with(on(pool)), Wet.with({ radius: pool.radius }), Puddle);
  for (const husk of layout.husks) world.spawn(Position.with(on(husk)), Husk);
  for (const crystal of layout.crystals) world.spawn(...standingAt(on(crystal), 'crystal'));
}

/** A little smaller than the creature, so that the heart's spit starts clear of it. */
function bulkOf(kind: 'clog' | 'heart'): Part {
  return Body.with({ shape: 'cylinder', width: BODIES[kind].radius * 1.9, height: OBSTACLE_HEIGHT });
}

export function populatePlate(world: World): void {
  const plate = plateOf(world.level);
  const layout = layoutOf(world.seed, world.level);
  const random = world.write(Random);
  const on = ({ x, z }: Spot): Point => ({ x, y: plateY(world.level), z });
  furnish(world, layout, on);
  layDownSlime(world, layout, [plate.riser, ...layout.roots]);

  if (plate.heart) world.spawn(...standingAt(on(plate.riser), 'heart'), bulkOf('heart'), Clog, Shell, Heart);
  else world.spawn(...standingAt(on(plate.riser), 'clog', plate.toughness), bulkOf('clog'), Clog, Shell);
  for (const root of layout.roots) world.spawn(...standingAt(on(root), 'root', plate.toughness), Root);
  // On the first plate, a herd waits in the puddle just ahead, so that the first discharge is a chain.
  const beds =
    world.level === 1 ? [layout.puddles[0], layout.puddles[0], ...layout.roots] : [plate.riser, ...layout.roots];
  for (let index = 0; index < plate.herd; index++) {
    const { x, z } = scatter(beds[index % beds.length], BUDDING.herdRadius, random);
    const crawler = world.spawn(...crawlerAt(on(clampToPlate(x, z)), random));
    world.write(Crawler).age[crawler] = CRAWLER.hatchSeconds;
  }
}
