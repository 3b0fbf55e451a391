import { isNumberArray } from '../ecs/plain';
import { TICKS_PER_SECOND } from '../loop/frame-clock';
import type { LiveRuntime } from '../loop/runtime';
import type { Snapshot } from '../loop/snapshot';
import { clamp } from '../math/scalar';
import { EventTotals } from './event-totals';

export const TIMELINE_LIMITS = {
  /** Older input is forgotten, a keyframe at a time. */
  ticks: 2 * 60 * 60 * TICKS_PER_SECOND,
  /** Past either, keyframes are thinned, the old more than the new. Two are always kept. */
  keyframes: 120,
  keyframeBytes: 256 * 1024 * 1024,
} as const;

/** Hashes and keyframes may each take this share of the time that ticks do. */
const COST_SHARE = 0.02;

/** Says when something costly is due: as often as its budget allows, between a least and a greatest gap. */
class Pacer {
  #ticks = 0;
  #earnedMs = 0;
  #costMs = 0;

  constructor(
    private readonly leastTicks: number,
    private readonly mostTicks: number,
    private readonly work: () => void,
  ) {}

  afterTick(tickMs: number): void {
    this.#ticks++;
    this.#earnedMs += tickMs * COST_SHARE;
    if (this.#ticks < this.leastTicks || (this.#earnedMs < this.#costMs && this.#ticks < this.mostTicks)) return;
    const start = performance.now();
    this.work();
    this.#costMs = performance.now() - start;
    this.#ticks = this.#earnedMs = 0;
  }
}

export function bytesOf(value: unknown): number {
  if (isNumberArray(value)) return value.byteLength;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.values(value).reduce((sum: number, each) => sum + bytesOf(each), 16);
}

/** Takes hashes and keyframes as a run is played, and goes to any tick of it. */
export class Timeline {
  /** In tick order. The first is where the journal starts. */
  readonly keyframes: Snapshot[];
  readonly hashes = new Map<number, string>();
  readonly eventTotals: EventTotals;
  #playedTo: number;

  constructor(
    readonly runtime: LiveRuntime,
    keyframes: Snapshot[] = [runtime.snapshot()],
  ) {
    this.keyframes = keyframes;
    this.#playedTo = runtime.journal.end;
    const { profiler } = runtime.simulation;
    this.eventTotals = new EventTotals(runtime.simulation.bus, runtime.tick);
    const noteTotals = (): void => {
      const keyframe = this.#keyframeBefore(runtime.tick);
      if (keyframe.clock.tick === runtime.tick) this.eventTotals.note(keyframe);
    };
    noteTotals();
    runtime.afterAnyTick.add(noteTotals);
    const hashing = new Pacer(60, 900, () => this.hashes.set(runtime.tick, runtime.hash()));
    const keyframing = new Pacer(120, 3600, () => this.#takeKeyframe());
    runtime.afterTick.add(() => {
      if (runtime.tick <= this.#playedTo) this.#forgetFrom(runtime.tick);
      this.#playedTo = runtime.tick;
      const tickMs = profiler.total(profiler.written - 1);
      hashing.afterTick(tickMs);
      keyframing.afterTick(tickMs);
    });
  }

  get start(): number {
    return this.runtime.journal.start;
  }

  get end(): number {
    return this.runtime.journal.end;
  }

  /** Goes to the moment before `tick` runs. Views hear nothing of the ticks on the way. */
  seek(tick: number): void {
    const { runtime } = this;
    const { simulation } = runtime;
    const target = clamp(Math.round(tick), this.start, this.end);
    const keyframe = this.#keyframeBefore(target);
    if (runtime.failure || runtime.tick > target || runtime.tick < keyframe.clock.tick) {
      runtime.restore(keyframe);
      this.eventTotals.restore(keyframe);
    }
    simulation.bus.muted = simulation.profiler.suspended = true;
    try {
      while (runtime.tick < target) runtime.replayTick();
    } finally {
      simulation.bus.muted = simulation.profiler.suspended = false;
      runtime.adoptLooks();
    }
  }

  #keyframeBefore(tick: number): Snapshot {
    let index = this.keyframes.length - 1;
    while (index > 0 && this.keyframes[index].clock.tick > tick) index--;
    return this.keyframes[index];
  }

  /** Playing on from an earlier moment replaces what had followed it. */
  #forgetFrom(tick: number): void {
    for (const checked of this.hashes.keys()) if (checked >= tick) this.hashes.delete(checked);
    while (this.keyframes.length > 1 && this.keyframes[this.keyframes.length - 1].clock.tick >= tick)
      this.keyframes.pop();
  }

  #takeKeyframe(): void {
    const { keyframes, runtime } = this;
    const latest = runtime.snapshot();
    keyframes.push(latest);
    this.eventTotals.note(latest);
    thin(
      keyframes,
      Math.min(TIMELINE_LIMITS.keyframes, TIMELINE_LIMITS.keyframeBytes / bytesOf(latest)),
      'favourRecent',
    );
    if (this.end - this.start <= TIMELINE_LIMITS.ticks) return;
    keyframes.shift();
    runtime.journal.forgetBefore(keyframes[0].clock.tick);
    for (const checked of this.hashes.keys()) if (checked < this.start) this.hashes.delete(checked);
  }
}

/** Removes the keyframes that are missed least, never the first or the last, until `most` are left. */
export function thin(keyframes: Snapshot[], most: number, spacing: 'even' | 'favourRecent'): void {
  const tickOf = (index: number): number => keyframes[index].clock.tick;
  while (keyframes.length > Math.max(2, most)) {
    const last = keyframes.length - 1;
    const loss = (index: number): number =>
      (tickOf(index + 1) - tickOf(index - 1)) / (spacing === 'even' ? 1 : Math.sqrt(tickOf(last) - tickOf(index)));
    let cheapest = 1;
    for (let index = 2; index < last; index++) if (loss(index) < loss(cheapest)) cheapest = index;
    keyframes.splice(cheapest, 1);
  }
}
