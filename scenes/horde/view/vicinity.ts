import { type Entity, type Point, Position, type ReadWorld } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { Vector3 } from 'three';

/** In `ticks` no monster covers half of the `margin`, and the focus is allowed the other half. */
const RENEW = { ticks: 15, margin: 4 } as const;

/** The monsters that may be near a moving focus, so that a frame need not look at the whole horde. */
export class Vicinity {
  readonly #monsters: Entity[] = [];
  readonly #centre = new Vector3();
  #renewedAt = -Infinity;

  constructor(
    private readonly world: ReadWorld,
    private readonly metres: number,
  ) {}

  /** For when the monsters have jumped. */
  forget(): void {
    this.#renewedAt = -Infinity;
  }

  /** All that are within the metres of `focus`, and some that are not. */
  around(focus: Point): readonly Entity[] {
    const stale = this.world.tick - this.#renewedAt >= RENEW.ticks;
    if (stale || this.#centre.distanceTo(focus) > RENEW.margin / 2) this.#renew(focus);
    return this.#monsters;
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
