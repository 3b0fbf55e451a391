import { type Difference, firstDifference } from './difference';
import type { Timeline } from './timeline';

export interface Mismatch {
  /** The first checked tick whose hash differs. */
  readonly tick: number;
  /** The first keyframe from then on, and what differs in it. */
  readonly keyframe?: number;
  readonly difference?: Difference;
}

/** Replays a timeline from where it stands to its end, and checks every hash on the way. */
export function verify({ runtime, hashes, keyframes, end }: Timeline, onTick?: () => void): Mismatch | undefined {
  const keyframeAt = new Map(keyframes.map((keyframe) => [keyframe.clock.tick, keyframe]));
  let mismatch: Mismatch | undefined;
  for (;;) {
    const { tick } = runtime;
    const expected = hashes.get(tick);
    if (!mismatch && expected !== undefined && expected !== runtime.hash()) mismatch = { tick };
    const keyframe = keyframeAt.get(tick);
    if (mismatch && !mismatch.difference && keyframe) {
      mismatch = {
        ...mismatch,
        keyframe: tick,
        difference: firstDifference(keyframe, runtime.snapshot(), runtime.simulation.catalogue),
      };
    }
    if (tick >= end || runtime.world.outcome !== 'running') return mismatch ?? (tick < end ? { tick } : undefined);
    runtime.replayTick();
    onTick?.();
  }
}
