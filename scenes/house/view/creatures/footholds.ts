import type { NavGraph, Point } from 'nightloop';
import { Vector3 } from 'three';
import { FURNITURE } from '../../../../components/house/layout/furniture';
import { footprintOf, type Layout } from '../../../../components/house/layout/layout';
import { covers } from '../../../../components/house/layout/sides';

const TRIES = 5;
/** The share of the way back to the body that a foot comes at each try. */
const DRAWING_IN = 0.28;
/** Fingers and toes reach this far beyond where a foot is put. */
const TOES = 0.3;
/** Above the body's feet: a height that is inside the room, on stairs too. */
const KNEE = 0.8;

/** Finds where a foot can be put down, short of any wall, and never inside furniture. */
export class Footholds {
  readonly #solids;
  readonly #knee = new Vector3();
  readonly #toe = new Vector3();

  constructor(
    { rooms, furniture }: Layout,
    private readonly plan: NavGraph,
  ) {
    this.#solids = rooms.map((_, index) =>
      furniture
        .filter(({ room, kind }) => room === index && FURNITURE[kind].body !== 'decor')
        .map((piece) => ({ ...footprintOf(piece), height: piece.height })),
    );
  }

  /** Moves `foot` to its hold. It goes on top of what is no taller than `climb`, and is drawn in from the rest. */
  land(foot: Vector3, body: Point, climb: number): Vector3 {
    const { plan } = this;
    const knee = this.#knee.set(body.x, body.y + KNEE, body.z);
    for (let tries = 0; tries < TRIES; tries++) {
      const room = plan.roomAt(foot.setY(knee.y));
      const toe = this.#toe.subVectors(foot, knee).setLength(TOES).add(foot);
      if (room >= 0 && plan.sees(knee, toe)) {
        const under = this.#solids[room].find((solid) => covers(solid, foot))?.height ?? 0;
        if (under <= climb) return foot.setY(plan.heightAt(room, foot.x, foot.z) + under);
      }
      foot.lerp(knee, DRAWING_IN);
    }
    return foot.setY(body.y);
  }
}
