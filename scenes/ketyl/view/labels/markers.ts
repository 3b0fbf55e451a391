import { type Entity, Position } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Cyst, Root, Spitter } from '../../../../components/ketyl/creatures';
import { plateOf } from '../../../../components/ketyl/plates';
import { type Spot, spotOf } from '../../../../components/ketyl/spots';
import { sleepingHusks } from '../../../../components/ketyl/still';
import { type Label, onScreen } from './label';

/** Percentages of the screen: how far from its middle markers sit, and how far apart. */
const EDGE = { across: 46, acrossUpright: 40, down: 43, spacing: 5 } as const;

function markerFor(view: View, spot: Spot, key: string, text: string, style: string): Label | undefined {
  const seen = onScreen(view, spot);
  const [right, down] = [seen.x - 50, seen.y - 50];
  if (Math.max(Math.abs(right), Math.abs(down)) < 50) return undefined;
  const across = view.camera.aspect < 1 ? EDGE.acrossUpright : EDGE.across;
  const scale = Math.min(across / Math.abs(right), EDGE.down / Math.abs(down));
  const turn = Math.atan2(right * view.camera.aspect, -down);
  return { key, kind: 'marker', styles: [style], text, x: 50 + right * scale, y: 50 + down * scale, turn };
}

/** Pointers at the edge of the screen to what is off it. Of two in one place, the more important is kept. */
export function markers(view: View): Label[] {
  const { world } = view;
  const toEach = (entities: Iterable<Entity>, text: string, style: string): (Label | undefined)[] =>
    [...entities].map((entity) =>
      markerFor(view, spotOf(world.read(Position), entity), `${text}${entity}`, text, style),
    );
  const all = [
    markerFor(view, plateOf(world.level).riser, 'riser', 'riser', 'way'),
    ...toEach(sleepingHusks(world), 'husk', 'husk'),
    ...toEach(world.query(Root), 'root', 'root'),
    ...toEach(world.query(Spitter), 'spitter', 'threat'),
    ...toEach(world.query(Cyst), 'cyst', 'threat'),
  ].filter((marker) => marker !== undefined);
  return all.filter(({ x, y }, index) =>
    all.slice(0, index).every((earlier) => Math.hypot(earlier.x - x, earlier.y - y) >= EDGE.spacing),
  );
}
