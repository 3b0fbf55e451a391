import { TAU, wrapAngle } from 'nightloop';
import type { VNode } from 'preact';
import type { Stage } from '../stage';

const POINTS = ['N', '·', 'E', '·', 'S', '·', 'W', '·'];
/** The strip shows this far to each side of straight ahead. */
const HALF_SPAN = TAU / 5;

/** A strip that shows which way the player faces, on floors whose stairs are always in the north wall. */
export function compass({ view }: Stage): () => VNode {
  const yaw = view.signal(() => Math.round(view.input.look.yaw * 100) / 100);
  return () => (
    <div class="house-compass" aria-hidden="true">
      {POINTS.map((name, index) => ({ name, index, off: wrapAngle(yaw.value + (index * TAU) / POINTS.length) }))
        .filter(({ off }) => Math.abs(off) < HALF_SPAN)
        .map(({ name, index, off }) => (
          <span key={index} data-north={index === 0 || undefined} style={{ left: `${50 + (off / HALF_SPAN) * 50}%` }}>
            {name}
          </span>
        ))}
    </div>
  );
}
