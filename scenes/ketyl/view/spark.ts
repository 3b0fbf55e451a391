import { type Point, TAU } from 'nightloop';
import { Color, type MeshStandardMaterial } from 'three';
import { fansOf, fieldOf, HALF_FAN, jumpsWith, traceArc } from '../../../components/ketyl/arc';
import { around } from '../../../components/ketyl/spots';
import { Gauges, Still } from '../../../components/ketyl/still';
import { ARC, ENDING_LOCKOUT, INTRO_SECONDS, STILL } from '../../../components/ketyl/tuning';
import { Badge } from './badge';
import { Figures } from './figures';
import { type Frame, facingOf } from './frame';
import { GIFT_LOOKS } from './gift-looks';
import { colourOfWetness, PALETTE } from './palette';
import { wings } from './still-models';

const PREVIEW = { jumps: 4, marks: 24, dotSpacing: 0.28 } as const;
const TRAIL = { points: 14, spacingSeconds: 1 / 60 } as const;

/** Draws the ketyl: its spark, its wings, its trail and the preview of its next discharge. */
export class Spark {
  readonly wings: Figures;
  readonly badge = new Badge();
  readonly colour = new Color();
  #trail: Point[] = [];
  #sampledAt = 0;
  readonly #mote = new Color();

  constructor(material: MeshStandardMaterial) {
    this.wings = new Figures((model) => wings(model, '#8fb4ff', 1.5), material);
  }

  reset(): void {
    this.#trail = [];
  }

  /** Returns how much of the ketyl there is, from 0 to 1. */
  draw(frame: Frame): number {
    const { world } = frame;
    const { phase } = world.read(Still);
    const { phaseSeconds, wetness } = world.read(Gauges);
    const formed = phase === 'intro' ? Math.min(1, 0.15 + (phaseSeconds / INTRO_SECONDS) ** 2) : 1;
    const size = phase === 'quenched' ? Math.max(0, 1 - (phaseSeconds / ENDING_LOCKOUT) * 2) : formed;
    const at = frame.at(world.player());
    colourOfWetness(wetness * (phase === 'distilled' ? Math.max(0, 1 - phaseSeconds) : 1), this.colour);
    if (phase === 'intro') this.#drawForming(frame, at, phaseSeconds / INTRO_SECONDS);
    if (phase === 'distilled') this.#drawTheSeven(frame, at, Math.min(1, phaseSeconds / ENDING_LOCKOUT));
    if (size === 0) return size;
    this.#drawBody(frame, at, size);
    this.badge.draw(frame, at, size, this.colour);
    if (phase === 'play') this.#drawPreview(frame, at);
    return size;
  }

  #drawForming({ glows }: Frame, at: Point, done: number): void {
    for (let mote = 0; mote < 18; mote++) {
      const on = (share: number): Point => ({
        ...around(at, mote * 2.4 + share * 5, (1 - share) * (3 + (mote % 4))),
        y: at.y,
      });
      glows.line(on(Math.max(0, done - 0.03)), on(done), 0.12, PALETTE.arc, 5 * done, 0.5);
    }
  }

  /** Those who went before rise with the eighth. */
  #drawTheSeven({ glows, seconds }: Frame, at: Point, gathered: number): void {
    for (let ghost = 0; ghost < STILL.plates - 1; ghost++) {
      const angle = (TAU * ghost) / (STILL.plates - 1) + seconds * 2.2;
      const on = (back: number): Point => ({
        ...around(at, angle - back * 0.1, 8 - gathered * 5.4),
        y: at.y - back * 0.16,
      });
      glows.dot(on(0), 0.6, PALETTE.ghost, 4, 0.6);
      for (let back = 0; back < 9; back++)
        glows.line(on(back), on(back + 1), 0.3 - back * 0.025, PALETTE.ghost, 1.4 - back * 0.14);
    }
  }

  #drawBody({ world, glows, seconds }: Frame, at: Point, size: number): void {
    const facing = facingOf(world);
    const { dashing } = world.read(Gauges);
    if (seconds - this.#sampledAt >= TRAIL.spacingSeconds) {
      this.#trail = [at, ...this.#trail.slice(0, TRAIL.points - 1)];
      this.#sampledAt = seconds;
    }
    this.#trail.forEach((point, index, trail) => {
      const left = 1 - index / TRAIL.points;
      glows.line(trail[index - 1] ?? at, point, 0.42 * left * size, this.colour, left * (dashing ? 2 : 0.55));
    });
    this.wings.draw(at, facing, size * 1.1, size, seconds * 14);
    glows.dot(at, 1.15 * size, this.colour, 1.1);
    glows.dot({ ...around(at, facing, 0.62 * size), y: at.y }, 0.26 * size, PALETTE.arc, 4, 1);
    // Each gift is worn as a mote of its colour.
    for (const [index, name] of world.read(Still).gifts.entries()) {
      const mote = { ...around(at, seconds * 1.2 + (TAU * index) / (STILL.plates - 1), 1.7 * size), y: at.y };
      glows.dot(mote, 0.2 * size, this.#mote.set(GIFT_LOOKS[name].colour), 2.4, 0.3);
    }
    // The unpaired electron, with a tail along its orbit.
    const orbit = (angle: number): Point => ({
      ...around(at, angle, 0.6 * size),
      y: at.y + Math.sin(angle + seconds) * 0.35,
    });
    for (let back = 0; back < 7; back++) {
      const angle = seconds * 9 - back * 0.3;
      glows.line(orbit(angle), orbit(angle - 0.3), 0.08 - back * 0.007, PALETTE.spark, 2.2 - back * 0.3);
    }
  }

  #drawPreview(frame: Frame, at: Point): void {
    const { world, decals, glows } = frame;
    const { gifts } = world.read(Still);
    const { charge } = world.read(Gauges);
    const facing = facingOf(world);
    const field = fieldOf(world);
    const fans = fansOf(field, { x: at.x, z: at.z, dirX: Math.sin(facing), dirZ: Math.cos(facing) }, gifts);
    const ready = charge >= 1 ? 1 : 0.3;
    for (const { dirX, dirZ, reach } of fans) {
      const sector = { from: Math.atan2(dirX, dirZ) + HALF_FAN, share: (HALF_FAN * 2) / TAU };
      const range = ARC.range * reach;
      decals.ring(at, range, range - 1.4, PALETTE.arc, 0.075 * ready, { ...sector, soft: -range, bright: 1.5 });
      decals.ring(at, range, 0.06, PALETTE.spark, 0.75 * ready, { ...sector, dashes: 70 });
    }
    if (charge < 1) return;
    const links = traceArc(field, fans, Math.min(PREVIEW.jumps, jumpsWith(gifts)));
    for (const { target, from, depth } of links.slice(-PREVIEW.marks)) {
      const to = frame.at(target);
      if (field.wet.radius[target] < 0.5) decals.ring(to, 0.5, 0.05, PALETTE.spark, 0.7);
      const dots = depth > 0 ? Math.hypot(to.x - from.x, to.z - from.z) / PREVIEW.dotSpacing : 0;
      for (let dot = 0.5; dot < dots; dot++) {
        const [x, z] = [from.x + ((to.x - from.x) * dot) / dots, from.z + ((to.z - from.z) * dot) / dots];
        glows.dot({ x, y: 0.35, z }, 0.08, PALETTE.spark, 1.3);
      }
    }
  }
}
