import { distance, type Entity, Nearby, type Point, Position, pointOf, type ReadWorld } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { Vector3 } from 'three';
import { RULES } from '../../../components/horde/rules';

/** In `ticks` no monster covers half of the `margin`, and the focus is allowed the other half. */
const RENEW = { ticks: 15, margin: 4 } as const;

/** In a thicker crowd, only the nearest are kept. */
const MOST_NEAR = 600;

/** The monsters near a moving focus. It asks seldom, so that a frame need not look at the whole horde. */
export class Vicinity {
  readonly #centre = new Vector3();
  #monsters: Entity[] = [];
  #renewedAt = -Infinity;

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
    const position = this.world.read(Position);
    return this.#monsters.filter((monster) => {
      const place = pointOf(position, monster);
      return distance(place, focus) <= this.metres && Math.abs(place.y - focus.y) <= RULES.headroom;
    });
  }

  #renew(focus: Point): void {
    const nearby = this.world.read(Nearby);
    const count = nearby.within(this.world.query(Monster), focus, this.metres + RENEW.margin);
    this.#monsters = Array.from({ length: Math.min(count, MOST_NEAR) }, (_, index) => nearby.found[index]);
    this.#centre.copy(focus);
    this.#renewedAt = this.world.tick;
  }
}
