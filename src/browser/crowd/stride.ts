import type { Vector3 } from 'three';

const GAIT = /(^|[^a-z])(walk|run|sprint|jog|crawl|trot|gallop|march|sneak|shambl|straf)(e|s|n?ing)?([^a-z]|$)/;
/** A foot is down while it is within this share of its lift from its lowest point. */
const PLANTED_SHARE = 0.25;
/** Of the model's height. A clip that covers less is not walking. */
const LEAST_STRIDE = 0.1;

/** Whether a clip's name, in any of the usual spellings, says that it is a way of walking. */
export function isGait(name: string): boolean {
  return GAIT.test(name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase());
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/**
 * The metres that a loop covers: as far as the ground must go by for a planted foot to stay put. Each track is one point
 * of a foot at each frame. 0 if the feet hardly move.
 */
export function strideOf(tracks: readonly Vector3[][], height: number): number {
  const strides = tracks.map((track) => {
    const heights = track.map(({ y }) => y);
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    const steps = track.slice(1).flatMap((to, frame) => {
      const from = track[frame];
      const planted = Math.min(from.y, to.y) <= low + (high - low) * PLANTED_SHARE + 1e-6;
      return planted ? Math.hypot(to.x - from.x, to.z - from.z) : [];
    });
    return median(steps) * (track.length - 1);
  });
  // A tail or a hem also hangs low, but does not step.
  const longest = Math.max(0, ...strides);
  const stride = median(strides.filter((each) => each > longest / 3));
  return stride > height * LEAST_STRIDE ? stride : 0;
}
