import type { View } from 'nightloop/browser';
import { Vector3 } from 'three';
import type { GiftName } from '../../../../components/ketyl/gifts';
import { plateY } from '../../../../components/ketyl/rules';
import type { Spot } from '../../../../components/ketyl/spots';

/** Writing that is pinned to a place on the plate. `x` and `y` are percentages of the screen. */
export interface Label {
  readonly key: string;
  /** `clear` has no words: it keeps the others off something that must be seen. */
  readonly kind: 'marker' | 'card' | 'lesson' | 'shout' | 'clear';
  /** More of the style sheet's classes, without their `k-`. */
  readonly styles: readonly (string | false)[];
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly detail?: string;
  readonly gift?: GiftName;
  /** Where a marker points, in radians clockwise from the top. */
  readonly turn?: number;
}

/** Above this, a note hangs below its subject, to stay on the screen. */
export const TOP_QUARTER = 25;

export function onScreen({ camera, world }: View, { x, z }: Spot, height = 0.5): { x: number; y: number } {
  const seen = new Vector3(x, plateY(world.level) + height, z).project(camera);
  return { x: 50 + seen.x * 50, y: 50 - seen.y * 50 };
}
