import type { VNode } from 'preact';
// From game-icons.net, by Lorc, Delapouite and contributors, under CC BY 3.0.
import ICONS from './icons.json';

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="gp-icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
