import { clamp, type Entity, Heading, type Point, Position } from 'nightloop';
import type { MeshStandardMaterial } from 'three';
import { CRAWLER, CYST, HEART, SPITTER } from '../../../components/ketyl/bestiary';
import {
  Clog,
  COVERS,
  Crawler,
  CYST_STATE,
  Cyst,
  Flesh,
  Gob,
  Heart,
  Pulse,
  Root,
  Shell,
  Spitter,
  Wet,
} from '../../../components/ketyl/creatures';
import { plateOf } from '../../../components/ketyl/plates';
import { around } from '../../../components/ketyl/spots';
import * as models from './creature-models';
import { Figures } from './figures';
import { type Frame, wave } from './frame';
import { PALETTE } from './palette';

const FLASH_SECONDS = 0.14;
const SPROUT_SECONDS = 0.5;
const VEIN_STEPS = 22;
/** A dashed arc this far out marks the side that the heart's shell leaves open. */
const OPEN_SIDE_RADIUS = 4.2;

type Models = Record<keyof typeof models, Figures>;

export function creatureFigures(material: MeshStandardMaterial): Models {
  return {
    crawler: new Figures(models.crawler, material),
    spitter: new Figures(models.spitter, material),
    cyst: new Figures(models.cyst, material),
    root: new Figures(models.root, material),
    clog: new Figures(models.clog, material),
    cage: new Figures(models.cage, material),
    heart: new Figures(models.heart, material),
    carapace: new Figures(models.carapace, material),
    gob: new Figures(models.gob, material),
  };
}

function bearingOf({ world }: Frame, entity: Entity): number {
  const { x, z } = world.read(Heading);
  return Math.atan2(x[entity], z[entity]);
}

function flashOf({ world }: Frame, entity: Entity): number {
  return Math.max(0, 1 - (world.time - world.read(Flesh).struckAt[entity]) / FLASH_SECONDS);
}

/** The shadow of something large, and a ring of its health once it is hurt. */
function drawFooting(frame: Frame, entity: Entity, at: Point): void {
  const { health, full } = frame.world.read(Flesh);
  const radius = frame.world.read(Wet).radius[entity] + 0.75;
  frame.decals.shadow(at, radius + 0.3);
  if (health[entity] === full[entity]) return;
  frame.decals.ring(at, radius + 0.04, 0.2, PALETTE.black, 0.7);
  frame.decals.ring(at, radius, 0.12, PALETTE.sodium, 1, { share: health[entity] / full[entity], bright: 1.6 });
}

function drawCrawlers(frame: Frame, figures: Figures): void {
  const { world, seconds, decals } = frame;
  const { age, hunting, speed } = world.read(Crawler);
  const { x, z } = world.read(Heading);
  for (const entity of world.query(Crawler)) {
    const at = frame.at(entity);
    const size = Math.min(1, 0.2 + age[entity] / CRAWLER.hatchSeconds) * (1.5 - speed[entity] * 0.09);
    figures.draw(at, Math.atan2(x[entity], z[entity]), size, size, entity + seconds * (hunting[entity] ? 30 : 11));
    decals.shadow(at, size * 0.55, 0.7);
  }
}

function drawSpitters(frame: Frame, figures: Figures): void {
  const { world, glows } = frame;
  for (const entity of world.query(Spitter)) {
    const at = frame.at(entity);
    const swell = Math.max(0, 1 - world.read(Spitter).spitsIn[entity] / SPITTER.windUpSeconds);
    const bearing = bearingOf(frame, entity);
    figures.draw(at, bearing, 1 + swell * 0.35, 1 - swell * 0.12, 0, flashOf(frame, entity));
    drawFooting(frame, entity, at);
    glows.dot({ ...around(at, bearing, 0.8), y: 1.25 }, 0.45 + swell * 0.4, PALETTE.spit, 0.3 + swell * 1.5);
  }
}

function drawCysts(frame: Frame, figures: Figures): void {
  const { world, seconds, decals } = frame;
  const { state, timer } = world.read(Cyst);
  for (const entity of world.query(Cyst)) {
    const at = frame.at(entity);
    const bearing = bearingOf(frame, entity);
    const coiled = state[entity] === CYST_STATE.windUp ? 1 - timer[entity] / CYST.seconds.windUp : 0;
    const spent = state[entity] === CYST_STATE.spent;
    const gait = spent ? 0 : seconds * (state[entity] === CYST_STATE.stalk ? 8 : 30);
    const height = spent ? 0.8 + wave(seconds, 2) * 0.08 : 1 + coiled * 0.25;
    figures.draw({ ...around(at, bearing, -coiled * 0.4), y: 0 }, bearing, 1, height, gait, flashOf(frame, entity));
    drawFooting(frame, entity, at);
    for (let along = 1.6; along < CYST.lungeSpeed * CYST.seconds.lunge * coiled + 1; along += 0.7) {
      decals.ring(around(at, bearing, along), 0.8, 0.2, PALETTE.danger, 0.9, {
        from: bearing + 1,
        share: 0.32,
        bright: 2.5,
      });
    }
  }
}

/** The vein along which a root feeds what sits on the riser. */
function drawVein({ world, seconds, glows }: Frame, root: Entity, at: Point): void {
  const { riser } = plateOf(world.level);
  const [offX, offZ] = [riser.x - at.x, riser.z - at.z];
  let last = { ...at, y: 0.02 };
  for (let step = 1; step <= VEIN_STEPS; step++) {
    const along = step / VEIN_STEPS;
    const bend = Math.sin(along * Math.PI) * (Math.sin(along * 9 + root) * 0.05 + Math.sin(along * 23) * 0.012);
    const next = { x: at.x + offX * along - offZ * bend, y: 0.02, z: at.z + offZ * along + offX * bend };
    glows.line(last, next, 0.13, PALETTE.vein, 0.3 + 2 * wave(seconds - along * 3, 0.7) ** 8);
    last = next;
  }
}

function drawRoots(frame: Frame, figures: Figures): void {
  const { world, seconds, glows } = frame;
  for (const entity of world.query(Root)) {
    const at = frame.at(entity);
    const grown = Math.min(1, 0.1 + (world.time - world.read(Root).sproutedAt[entity]) / SPROUT_SECONDS);
    const breath = wave(seconds + entity * 0.3, 0.6);
    const [girth, height] = [grown * (1 + breath * 0.05), grown * (1.05 - breath * 0.08)];
    figures.draw(at, entity, girth, height, seconds * 2 + entity, flashOf(frame, entity) * 0.4);
    drawFooting(frame, entity, at);
    drawVein(frame, entity, at);
    glows.dot({ ...at, y: 1.3 }, 2, PALETTE.slime, 0.3 + breath * 0.2);
  }
}

function drawHeart(frame: Frame, entity: Entity, at: Point, figures: Figures): void {
  const { world, seconds, glows } = frame;
  const { beatsIn, stage } = world.read(Heart);
  const sinceBeat = HEART.stages[stage[entity] - 1].beatSeconds - beatsIn[entity];
  const swell = clamp(1 - beatsIn[entity] / 0.5, 0, 1) * -0.1 + Math.exp(-Math.abs(sinceBeat) * 6) * 0.22;
  const glance = clamp(Math.sin(bearingOf(frame, entity)), -0.7, 0.7);
  const girth = 1.12 + swell;
  figures.draw(at, glance, girth, girth + wave(seconds, 1.2) * 0.03, seconds * 3, flashOf(frame, entity) * 0.2);
  glows.dot({ ...at, y: 1.6 }, 4.5, PALETTE.danger, 0.04 * stage[entity] + swell * 0.6);
}

/** What sits on the riser, inside whatever seals it. */
function drawClogs(frame: Frame, { clog, cage, heart, carapace }: Models): void {
  const { world, seconds, decals } = frame;
  const { health, full } = world.read(Flesh);
  for (const entity of world.query(Clog)) {
    const at = frame.at(entity);
    const covers = world.read(Shell).covers[entity];
    const isHeart = world.has(entity, Heart);
    const size = 0.7 + (0.3 * health[entity]) / full[entity];
    if (isHeart) drawHeart(frame, entity, at, heart);
    else clog.draw(at, 0, size, size + wave(seconds, 0.8) * 0.08, 0, flashOf(frame, entity) * 0.2);
    if (covers === COVERS.all) cage.draw(at, 0, isHeart ? 1.65 : 1, isHeart ? 1.25 : 1);
    if (covers === COVERS.front) {
      carapace.draw(at, bearingOf(frame, entity), 1.2, 1.25);
      const back = { from: bearingOf(frame, entity) - Math.PI / 2, share: 0.5, dashes: 24, bright: 1.8 };
      decals.ring(at, OPEN_SIDE_RADIUS, 0.14, PALETTE.clear, 1, back);
    }
    drawFooting(frame, entity, at);
  }
}

function drawAttacks(frame: Frame, figures: Figures): void {
  const { world, glows, decals } = frame;
  const { velocityX, velocityZ } = world.read(Gob);
  for (const entity of world.query(Gob, Position)) {
    const at = frame.at(entity);
    figures.draw(at, Math.atan2(velocityX[entity], velocityZ[entity]), 1.1);
    glows.line(
      at,
      { x: at.x - velocityX[entity] * 0.12, y: at.y, z: at.z - velocityZ[entity] * 0.12 },
      0.5,
      PALETTE.spit,
      0.5,
    );
    decals.shadow(at, 0.45);
  }
  const { radius, dying } = world.read(Pulse);
  for (const entity of world.query(Pulse)) {
    const colour = dying[entity] ? PALETTE.arc : PALETTE.danger;
    decals.ring(frame.at(entity), radius[entity] + HEART.pulse.width, 1.6, colour, 0.9, { soft: -1.7, bright: 2.5 });
    decals.ring(frame.at(entity), radius[entity] + HEART.pulse.width, 0.1, PALETTE.white, 1, { bright: 3 });
  }
}

/** Draws the blennoma's creatures, and the warning that comes before each of their blows. */
export function drawCreatures(frame: Frame, figures: Models): void {
  drawCrawlers(frame, figures.crawler);
  drawSpitters(frame, figures.spitter);
  drawCysts(frame, figures.cyst);
  drawRoots(frame, figures.root);
  drawClogs(frame, figures);
  drawAttacks(frame, figures.gob);
}
