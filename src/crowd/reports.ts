import { Position } from '../ecs/builtin';
import type { Entity } from '../ecs/fields';
import type { ReadWorld } from '../loop/world';
import { Goal } from './components';

/** `Report` in kernels/columns.ts. */
const REPORT = { doorPushed: 0, obstaclePushed: 1, offLevel: 2 } as const;

export interface ReportListener {
  doorPushed(walker: Entity, doorway: number): void;
  obstaclePushed(walker: Entity, obstacle: Entity): void;
}

/** Reads what one thread's kernels have had to tell. */
export class Reports {
  readonly #words: Int32Array;

  constructor(
    private readonly world: ReadWorld,
    memory: WebAssembly.Memory,
    address: number,
  ) {
    this.#words = new Int32Array(memory.buffer, address, Math.min((memory.buffer.byteLength - address) / 4, 1 << 16));
  }

  get isEmpty(): boolean {
    return this.#words[0] === 0;
  }

  /** Empties the list. A walker with an impossible place, goal or speed is an error. */
  deliver(listener?: ReportListener): void {
    const words = this.#words;
    const end = words[0] * 3 + 1;
    words[0] = 0;
    for (let at = 1; at < end; at += 3) {
      if (words[at] === REPORT.doorPushed) listener?.doorPushed(words[at + 1], words[at + 2]);
      else if (words[at] === REPORT.obstaclePushed) listener?.obstaclePushed(words[at + 1], words[at + 2]);
      else throw this.#faultOf(words[at + 1], words[at] === REPORT.offLevel);
    }
  }

  #faultOf(walker: Entity, isOffLevel: boolean): Error {
    const { x, y, z } = this.world.read(isOffLevel ? Position : Goal);
    const point = `(${x[walker]}, ${y[walker]}, ${z[walker]})`;
    if (isOffLevel) return new Error(`Entity ${walker} walks the plan, but ${point} is in no room with space.`);
    return new Error(
      `Walker ${walker} has a value that is not a number: its goal is ${point}, and its speed ${this.world.read(Goal).speed[walker]}.`,
    );
  }
}
