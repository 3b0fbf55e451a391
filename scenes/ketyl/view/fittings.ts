import { type Point, randomAt, TAU } from 'nightloop';
import { Color, type MeshStandardMaterial } from 'three';
import { Flesh, KIND, Wet } from '../../../components/ketyl/creatures';
import { GIFT_NAMES } from '../../../components/ketyl/gifts';
import { plateOf } from '../../../components/ketyl/plates';
import { around, type Spot } from '../../../components/ketyl/spots';
import { Baffle, Bead, Cap, Drip, Fuse, Gauges, Gift, HUSK_STATE, Husk, Vent } from '../../../components/ketyl/still';
import { ASCEND_RADIUS, ASCEND_TIME, HUSK, PEROXIDE, WATER } from '../../../components/ketyl/tuning';
import { Figures } from './figures';
import { type Frame, wave } from './frame';
import { GIFT_LOOKS, giftMedal } from './gift-looks';
import { PALETTE } from './palette';
import { lookOf } from './plates/looks';
import * as models from './still-models';

const ORIGIN: Point = { x: 0, y: 0, z: 0 };
const DRIP_HEIGHT = 16;
const tint = new Color();

type Models = Record<Exclude<keyof typeof models, 'wings'>, Figures>;

export function fittingFigures(material: MeshStandardMaterial): Models {
  return {
    cap: new Figures(models.cap, material),
    riser: new Figures(models.riser, material),
    vent: new Figures(models.vent, material),
    coils: new Figures(models.coils, material),
    baffle: new Figures(models.baffle, material),
    crystal: new Figures(models.crystal, material),
    bead: new Figures(models.bead, material),
    drop: new Figures(models.drop, material),
    husk: new Figures(models.husk, material),
  };
}

/** In the order of `GIFT_NAMES`. */
export function giftFigures(material: MeshStandardMaterial): Figures[] {
  return GIFT_NAMES.map((name) => new Figures((model) => giftMedal(model, GIFT_LOOKS[name]), material));
}

interface Plume {
  readonly puffs: number;
  readonly spread: number;
  readonly height: number;
  readonly size: number;
  readonly seconds: number;
}

const PLUMES = {
  cap: { puffs: 3, spread: 0.8, height: 3, size: 1.2, seconds: 4 },
  vent: { puffs: 9, spread: 0.7, height: 4, size: 1, seconds: 1.4 },
  embers: { puffs: 14, spread: 1.2, height: 4.5, size: 0.09, seconds: 1.3 },
  riser: { puffs: 10, spread: 1, height: 7, size: 1.4, seconds: 1.6 },
} as const;

/** Vapour that rises for ever. It is a function of time, so there is nothing to keep. */
function drawPlume({ glows, seconds }: Frame, from: Spot, plume: Plume, colour: Color, strength: number): void {
  for (let puff = 0; puff < plume.puffs; puff++) {
    const cycle = seconds / plume.seconds + puff / plume.puffs + from.x;
    const age = cycle - Math.floor(cycle);
    const draw = (salt: number): number => randomAt(puff, Math.floor(cycle), salt);
    const spot = around(from, draw(0) * TAU + age * 0.3, Math.sqrt(draw(1)) * plume.spread);
    glows.dot(
      { ...spot, y: 0.3 + age * plume.height },
      plume.size * (0.6 + age),
      colour,
      strength * Math.sin(age * Math.PI),
    );
  }
}

function drawRiser(frame: Frame, figures: Figures): void {
  const { world, decals, seconds } = frame;
  const { riser } = plateOf(world.level);
  const { riserClear, held } = world.read(Gauges);
  figures.draw({ ...riser, y: 0 });
  if (!riserClear) return;
  const share = Math.min(1, held / ASCEND_TIME);
  decals.ring(riser, ASCEND_RADIUS + 0.6, 0.12, PALETTE.clear, 0.9, { from: seconds * 0.6, dashes: 16, bright: 1.6 });
  decals.ring(riser, ASCEND_RADIUS + 0.72, 0.36, PALETTE.clear, 1, { share, bright: 1.3 });
  drawPlume(frame, riser, PLUMES.riser, PALETTE.clear, 0.16 + share * 0.25);
  drawPlume(frame, riser, PLUMES.embers, PALETTE.clear, 4);
}

function drawVents(frame: Frame, { vent: figures, coils }: Models): void {
  const { world, decals, glows } = frame;
  const { cycle, hot, heat } = world.read(Vent);
  const { radius, hotSeconds, period } = WATER.vent;
  for (const vent of world.query(Vent)) {
    const at = frame.at(vent);
    figures.draw(at);
    if (heat[vent] <= 0) continue;
    if (hot[vent]) coils.draw(at);
    const share = hot[vent] ? 1 - cycle[vent] / hotSeconds : (cycle[vent] - hotSeconds) / (period - hotSeconds);
    decals.ring(at, radius + 0.25, 0.05 + (0.14 * heat[vent]) / WATER.vent.heat, PALETTE.clear, hot[vent] ? 1 : 0.45, {
      share,
      bright: hot[vent] ? 1.8 : 0.7,
    });
    if (!hot[vent]) continue;
    glows.dot(at, radius * 1.6, PALETTE.clear, 0.1);
    drawPlume(frame, at, PLUMES.vent, PALETTE.white, 0.1);
    drawPlume(frame, at, PLUMES.embers, PALETTE.clear, 2.5);
  }
}

function drawHazards(frame: Frame, { drop, crystal }: Models): void {
  const { world, decals, glows } = frame;
  for (const drip of world.query(Drip)) {
    const fallen = 1 - world.read(Drip).landsIn[drip] / WATER.drip.fallSeconds;
    const at = frame.at(drip, DRIP_HEIGHT * (1 - fallen ** 3));
    decals.shadow(at, WATER.drip.radius * (0.4 + fallen), 0.9);
    decals.ring(at, WATER.drip.radius, 0.09, PALETTE.water, 1, { dashes: 10, from: fallen, bright: 2 });
    decals.ring(at, WATER.drip.radius * fallen, 0.05, PALETTE.water, 0.8);
    drop.draw(at, 0, 1.1, 1 + fallen * 0.6);
  }
  for (const entity of world.query(Wet, Flesh)) {
    if (world.read(Flesh).kind[entity] !== KIND.crystal) continue;
    const at = frame.at(entity);
    const burnt = world.has(entity, Fuse) ? 1 - world.read(Fuse).left[entity] / PEROXIDE.fuseSeconds : 0;
    crystal.draw(at, entity, 1 + burnt * 0.5, 1 + burnt * 0.5, 0, burnt);
    decals.shadow(at, 0.9);
    glows.dot({ ...at, y: 0.5 }, 1.1 + burnt, PALETTE.peroxide, 0.15 + burnt * 0.5);
    if (burnt > 0) decals.ring(at, PEROXIDE.harmRadius, 0.12, PALETTE.peroxide, 1, { dashes: 18, bright: 2.5 });
  }
}

function drawPrizes(frame: Frame, { bead, husk }: Models, gifts: readonly Figures[]): void {
  const { world, decals, glows, seconds } = frame;
  for (const entity of world.query(Bead)) {
    const at = frame.at(entity, 0.35 + wave(seconds + entity * 0.37, 1) * 0.14);
    const size = Math.min(1, world.read(Bead).life[entity] / 2);
    const glint = size * (0.12 + wave(seconds + entity * 0.21, 0.6) ** 4 * 0.3);
    bead.draw(at, 0, size);
    decals.shadow(at, 0.35 * size);
    glows.dot(at, 0.5 * size, PALETTE.sodium, 0.2);
    glows.line({ ...at, x: at.x - glint }, { ...at, x: at.x + glint }, 0.05, PALETTE.sodium, 1.6);
    glows.line({ ...at, y: at.y - glint * 1.5 }, { ...at, y: at.y + glint * 1.5 }, 0.05, PALETTE.sodium, 1.6);
  }
  for (const entity of world.query(Husk)) {
    const at = frame.at(entity);
    husk.draw(at, 0.5, 1.05);
    decals.shadow(at, 1.3);
    if (world.read(Husk).state[entity] !== HUSK_STATE.asleep) continue;
    decals.ring(at, HUSK.wakeRadius, 0.07, PALETTE.gift, 0.9, { dashes: 20, from: -seconds * 0.3, bright: 1.8 });
    glows.dot({ ...at, y: 0.6 }, 0.45, PALETTE.gift, 1 + wave(seconds, 0.5) * 2);
    drawPlume(frame, at, PLUMES.embers, PALETTE.gift, 2);
  }
  for (const entity of world.query(Gift)) {
    const at = frame.at(entity, 0.4 + wave(seconds + entity * 0.5, 0.7) * 0.2);
    const name = world.read(Gift).name[entity];
    tint.set(GIFT_LOOKS[GIFT_NAMES[name]].colour);
    gifts[name].draw(at);
    decals.ring(at, HUSK.takeRadius, 0.1, tint, 1, { bright: 1.4 });
    drawPlume(frame, at, PLUMES.embers, tint, 2);
  }
}

/** Draws all on the plate that is not alive. */
export function drawFittings(frame: Frame, figures: Models, gifts: readonly Figures[]): void {
  const { world, decals } = frame;
  tint.set(lookOf(world.level).caps);
  for (const cap of world.query(Cap)) {
    const at = frame.at(cap);
    figures.cap.drawShaded(at, 1, tint);
    decals.shadow({ x: at.x + 0.2, z: at.z + 0.2 }, 1.45, 0.85);
    drawPlume(frame, at, PLUMES.cap, PALETTE.vapour, 0.07);
  }
  for (const blade of world.query(Baffle)) figures.baffle.draw(ORIGIN, world.read(Baffle).angle[blade]);
  drawRiser(frame, figures.riser);
  drawVents(frame, figures);
  drawHazards(frame, figures);
  drawPrizes(frame, figures, gifts);
}
