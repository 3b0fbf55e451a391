import { defineService } from '../../src/loop/service';
import type { BuiltPlan } from '../../src/plan/nav-graph';
import { FloorPlan } from '../../src/plan/service';
import { builtPlanOf } from './built-plan';
import { Sieves } from './kernels/sieve';
import { senseSketches } from './sketches';

export const NO_STIMULUS = -1;
/** Numbers per stimulus in `Stimuli.values`. */
export const STIMULUS_WIDTH = 3;

/**
 * One tick's sights and sounds, listed by the room that they reach. Working outward from the few prey and
 * noises leaves each of the many monsters with a single look-up.
 */
export class Stimuli {
  /** Per room, its latest stimulus; per stimulus, the one before it in the same room. */
  readonly latest: Int32Array;
  earlier = new Int32Array(256);
  /** Per stimulus: the prey's id, or `~offset` of a noise in `PendingNoises`. */
  subject = new Int32Array(256);
  /** Per stimulus: the x and z that it comes from, and then a noise's metres so far, or the prey's room. */
  values = new Float64Array(256 * STIMULUS_WIDTH);
  count = 0;
  readonly #rooms: Int32Array;
  #roomCount = 0;

  constructor(
    readonly plan: BuiltPlan,
    /** The sieve's table, in which it lists the cells of every room that something reaches. */
    private readonly stirred: Uint8Array,
  ) {
    stirred.fill(0);
    this.latest = new Int32Array(plan.rooms.count).fill(NO_STIMULUS);
    this.#rooms = new Int32Array(plan.rooms.count);
  }

  clear(): void {
    for (let index = 0; index < this.#roomCount; index++) {
      this.latest[this.#rooms[index]] = NO_STIMULUS;
      this.#mark(this.#rooms[index], 0);
    }
    this.count = this.#roomCount = 0;
  }

  /** Returns where the caller is to put its `values`. */
  add(room: number, subject: number): number {
    if (this.count === this.subject.length) this.#grow();
    if (this.latest[room] === NO_STIMULUS) {
      this.#rooms[this.#roomCount++] = room;
      this.#mark(room, 1);
    }
    this.earlier[this.count] = this.latest[room];
    this.subject[this.count] = subject;
    this.latest[room] = this.count;
    return this.count++ * STIMULUS_WIDTH;
  }

  #mark(room: number, stirred: number): void {
    const { start, items } = this.plan.mesh.roomCells;
    for (let index = start[room]; index < start[room + 1]; index++)
      this.stirred[items[index] & (this.stirred.length - 1)] = stirred;
  }

  #grow(): void {
    const { earlier, subject, values } = this;
    this.earlier = new Int32Array(earlier.length * 2);
    this.subject = new Int32Array(subject.length * 2);
    this.values = new Float64Array(values.length * 2);
    this.earlier.set(earlier);
    this.subject.set(subject);
    this.values.set(values);
  }
}

/** Scratch space, emptied before each use. */
export const StimulusBoard = defineService<Stimuli>({
  name: 'StimulusBoard',
  uses: [FloorPlan, Sieves],
  create: ({ world }) => ({
    api: new Stimuli(builtPlanOf(world), world.read(Sieves).table),
    sketches: senseSketches(world),
  }),
});
