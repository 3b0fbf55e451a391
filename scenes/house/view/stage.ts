import type { Entity, NavGraph } from 'nightloop';
import type { Bound, View } from 'nightloop/browser';
import type { Layout } from '../../../components/house/layout/layout';
import type { SoundName } from './audio/sounds';
import type { Sightlines } from './building/sightlines';
import type { HouseMaterial } from './craft/material';
import type { Tableau } from './cutscenes/cutscene';

/** What every part of the house's view works with. */
export interface Stage {
  readonly view: View<SoundName>;
  readonly layout: Layout;
  readonly plan: NavGraph;
  readonly material: HouseMaterial;
  readonly sight: Sightlines;
  readonly endless: boolean;
  /** What a cutscene asks of this frame, while one plays. */
  tableau?: Tableau;
}

export const onTitle = ({ view }: Stage): boolean => view.screen.peek() === 'title';

/** Like `view.bind`, but `update` runs once the camera has moved, when it is known which rooms are in sight. */
export function bindInSight(
  { view }: Stage,
  query: Parameters<View['bind']>[0],
  create: (entity: Entity) => Bound,
): void {
  const live = new Set<Bound>();
  view.bind(query, (entity) => {
    const bound = create(entity);
    live.add(bound);
    return { object: bound.object, dispose: () => live.delete(bound) };
  });
  view.onFrame((frame) => live.forEach((bound) => bound.update?.(frame)));
}
