import type { ComponentChild, VNode } from 'preact';

/** Minutes and whole seconds. */
export function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export const figureOf = (count: number): string => count.toLocaleString('en');

/** A count out of the player's records, which may hold anything. 0 if it is none. */
export function countIn(stored: unknown): number {
  return typeof stored === 'number' && Number.isFinite(stored) && stored > 0 ? stored : 0;
}

/** An ending's named figures, for the game to style. */
export function Figures({ figures }: { readonly figures: Readonly<Record<string, ComponentChild>> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
