import { Position } from '../ecs/builtin';
import { pointOf } from '../ecs/points';
import type { DebugDraw } from '../loop/debug-draw';
import { TICKS_PER_SECOND } from '../loop/frame-clock';
import type { ReadWorld } from '../loop/world';
import { cos, sin } from '../math/portable';
import { TAU } from '../math/scalar';
import type { LivePlan } from '../nav/live-plan';
import { pullString } from '../nav/route';
import { Goal, ROUTE_STEPS, STATUS, WalkerState } from './components';

const COLOURS = { route: 0xc58aff, noise: 0x6ab8ff } as const;
const ECHOES = 256;
const ECHO_WIDTH = 5;
const ARC_PIECES = 48;

/** Each walker's way, as far as it holds it, and from there straight to its goal. */
export function drawRoutes(world: ReadWorld, { mesh }: LivePlan, pen: DebugDraw): void {
  const [position, goal, walker] = [world.read(Position), world.read(Goal), world.read(WalkerState)];
  for (const entity of world.query(WalkerState)) {
    let from = pointOf(position, entity);
    if (goal.status[entity] !== STATUS.walking || walker.cell[entity] === 0 || !pen.near(from)) continue;
    const route = walker.route.byteOffset + entity * ROUTE_STEPS + walker.step[entity];
    const end = { x: walker.endX[entity], y: goal.y[entity], z: walker.endZ[entity] };
    for (const to of pullString(
      mesh,
      walker.cell[entity],
      from,
      route,
      walker.steps[entity] - walker.step[entity],
      end,
    )) {
      pen.line(from, to, COLOURS.route);
      from = to;
    }
  }
}

/** The latest sounds, kept only to be drawn. */
export class Echoes {
  readonly #values = new Float64Array(ECHOES * ECHO_WIDTH).fill(-Infinity);
  #next = 0;

  note(x: number, y: number, z: number, reach: number, tick: number): void {
    const at = this.#next * ECHO_WIDTH;
    this.#values[at] = x;
    this.#values[at + 1] = y;
    this.#values[at + 2] = z;
    this.#values[at + 3] = reach;
    this.#values[at + 4] = tick;
    this.#next = (this.#next + 1) % ECHOES;
  }

  /** Each way that a sound of the last second took into a room, and the edge in that room where plain hearing loses it. */
  draw(plan: LivePlan, now: number, pen: DebugDraw): void {
    for (let at = 0; at < this.#values.length; at += ECHO_WIDTH) {
      const [x, y, z, reach, tick] = this.#values.subarray(at);
      if (tick > now || tick < now - TICKS_PER_SECOND || !pen.near({ x, y, z })) continue;
      for (const entry of plan.arrivals({ x, y, z }, reach)) {
        pen.arc(entry, 0.25, COLOURS.noise);
        for (let piece = 0; piece < ARC_PIECES; piece++) {
          const [from, to] = [piece, piece + 1].map((step) => {
            const [angle, metres] = [(step * TAU) / ARC_PIECES, reach - entry.metres];
            return { x: entry.x + cos(angle) * metres, y: entry.y, z: entry.z + sin(angle) * metres };
          });
          if (plan.roomAt(from) === entry.room && plan.roomAt(to) === entry.room) pen.line(from, to, COLOURS.noise);
        }
      }
    }
  }
}
