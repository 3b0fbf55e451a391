import { type Entity, hypot, type Point, Position, type ReadWorld } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { Vector3 } from 'three';
import { RULES } from '../../../components/horde/rules';

/** In `ticks` no monster covers half of the `margin`, and the focus is allowed the other half. */
const RENEW = { ticks: 15, margin: 4 } as const;

/** In a thicker crowd the range shrinks until no more than these are in it. */
const MOST_NEAR = 600;

/** The monsters near a moving focus, found so that a frame need not look at the whole horde. */
export class Vicinity {
  readonly #monsters: Entity[] = [];
  readonly #centre = new Vector3();
  readonly #near: Entity[] = [];
  #renewedAt = -Infinity;
  #range = Infinity;

  constructor(
    private readonly world: ReadWorld,
    private readonly metres: number,
  ) {}

  /** For when the monsters have jumped. */
  forget(): void {
    this.#renewedAt = -Infinity;
  }

  /** Those on the floor of `focus`, and within the metres of it. */
  around(focus: Point): readonly Entity[] {
    const stale = this.world.tick - this.#renewedAt >= RENEW.ticks;
    if (stale || this.#centre.distanceTo(focus) > RENEW.margin / 2) this.#renew(focus);
    this.#range = Math.min(this.metres, this.#range * 1.01);
    while (!this.#gather(focus) && this.#range > 1) this.#range *= 0.9;
    return this.#near;
  }

  /** False if too many are in range. */
  #gather(focus: Point): boolean {
    const { x, y, z } = this.world.read(Position);
    this.#near.length = 0;
    for (const monster of this.#monsters) {
      const inRange = hypot(x[monster] - focus.x, z[monster] - focus.z) <= this.#range;
      if (!inRange || Math.abs(y[monster] - focus.y) > RULES.headroom) continue;
      if (this.#near.push(monster) === MOST_NEAR) return false;
    }
    return true;
  }

  #renew(focus: Point): void {
    const { x, z } = this.world.read(Position);
    const all = this.world.query(Monster);
    const reach = this.metres + RENEW.margin;
    const [focusX, focusZ] = [focus.x, focus.z];
    this.#centre.copy(focus);
    this.#renewedAt = this.world.tick;
    this.#monsters.length = 0;
    for (let index = 0; index < all.length; index++) {
      const monster = all[index];
      if (Math.abs(x[monster] - focusX) < reach && Math.abs(z[monster] - focusZ) < reach) this.#monsters.push(monster);
    }
  }
}
