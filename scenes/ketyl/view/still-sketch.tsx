import type { VNode } from 'preact';
import { PLATES } from '../../../components/ketyl/plates';

/** The still in section, with the ketyl on its plate. */
export function StillSketch({ plate }: { plate: number }): VNode {
  return (
    <svg class="k-sketch" viewBox="0 0 44 120" aria-hidden="true">
      <path d="M17 14V9q5-7 12-5l12 5M27 14v-3l13 3M17 14l-6 5v78c-9 8-5 21 11 21s20-13 11-21V19l-6-5" />
      {PLATES.map(({ name }, index) => (
        <path key={name} d={`M${index % 2 ? 16 : 11} ${97 - index * 10}h17`} opacity={index < plate ? 1 : 0.4} />
      ))}
      <circle cx="22" cy={102 - plate * 10} r="3.6" />
    </svg>
  );
}
