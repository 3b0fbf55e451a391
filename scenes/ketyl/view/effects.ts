import { createRandom, lerp, type Point, randomAt } from 'nightloop';
import type { Burst } from 'nightloop/browser';
import type { Color } from 'three';
import type { Spot } from '../../../components/ketyl/spots';
import type { Frame } from './frame';
import { PALETTE } from './palette';

/** Something that is drawn for a while. `age` runs from 0 to 1, after a delay in which it is negative. */
interface Effect {
  age: number;
  readonly life: number;
  draw(frame: Frame, age: number): void;
}

const MOST_EFFECTS = 1400;
const BOLT = { life: 0.26, stride: 0.42, jag: 0.26, redrawsPerLife: 4 } as const;

/** Lightning, sparks and shock rings: whatever is seen for a moment and changes nothing. */
export class Effects {
  readonly random = createRandom(0, 'effects');
  /** For those who have switched flashing off: bolts are dim and hold still, and nothing flares. */
  calm = false;
  #live: Effect[] = [];

  constructor(readonly spray: (from: Point, burst: Burst) => void) {}

  add(life: number, draw: Effect['draw'], delay = 0): void {
    if (this.#live.length < MOST_EFFECTS) this.#live.push({ age: -delay / life, life, draw });
  }

  clear(): void {
    this.#live = [];
  }

  bolt(from: Point, to: Point, width: number, delay = 0, colour = PALETTE.arc): void {
    const salt = this.random.randomIndex(1e9);
    const steps = Math.max(2, Math.round(Math.hypot(to.x - from.x, to.z - from.z) / BOLT.stride));
    const draw = ({ glows }: Frame, age: number): void => {
      const shape = this.calm ? 0 : Math.floor(age * BOLT.redrawsPerLife);
      let last = from;
      for (let step = 1; step <= steps; step++) {
        const along = step / steps;
        const jag = (axis: number): number =>
          step < steps ? (randomAt(salt, shape, step, axis) * 2 - 1) * BOLT.jag : 0;
        const next = {
          x: lerp(from.x, to.x, along) + jag(0),
          y: lerp(from.y, to.y, along) + Math.abs(jag(1)),
          z: lerp(from.z, to.z, along) + jag(2),
        };
        glows.line(
          last,
          next,
          width * (1.15 - 0.45 * along) * (1 - age * 0.5),
          colour,
          (this.calm ? 0.6 : 3) * (1 - age * age),
          0.45 * (1 - age),
        );
        last = next;
      }
    };
    this.add(BOLT.life, draw, delay);
  }

  flare(at: Point, radius: number, colour: Color, strength: number, life = 0.25, delay = 0): void {
    if (this.calm) return;
    this.add(
      life,
      ({ glows }, age) => glows.dot(at, radius * (0.7 + age * 0.5), colour, strength * (1 - age) ** 2),
      delay,
    );
  }

  shock(at: Spot, radius: number, colour: Color, life = 0.45): void {
    this.add(life, ({ decals }, age) => {
      const reach = radius * (1 - (1 - age) ** 3);
      decals.ring(at, reach, 0.7, colour, 0.8 * (1 - age) ** 2, { soft: -0.9, bright: 2 });
    });
  }

  draw(frame: Frame): void {
    for (const effect of this.#live) {
      if (effect.age >= 0) effect.draw(frame, effect.age);
      effect.age += frame.dt / effect.life;
    }
    this.#live = this.#live.filter(({ age }) => age < 1);
  }
}
