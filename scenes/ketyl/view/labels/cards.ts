import { Position } from 'nightloop';
import type { View } from 'nightloop/browser';
import { GIFT_NAMES, GIFTS } from '../../../../components/ketyl/gifts';
import { distanceBetween, spotOf } from '../../../../components/ketyl/spots';
import { Gift, Husk } from '../../../../components/ketyl/still';
import { type Label, onScreen, TOP_QUARTER } from './label';

const READ_FROM_METRES = 8;

/** A card for each gift that a husk holds out. */
export function cards(view: View): Label[] {
  const { world } = view;
  const position = world.read(Position);
  const gifts = [...world.query(Gift)].sort((a, b) => position.x[a] - position.x[b]);
  if (!gifts.some((gift) => distanceBetween(position, gift, view.player) < READ_FROM_METRES)) return [];
  const at = onScreen(view, spotOf(position, world.query(Husk)[0]));
  return gifts.map((gift, side) => {
    const name = GIFT_NAMES[world.read(Gift).name[gift]];
    const { title, effect } = GIFTS[name];
    const styles = [side === 1 && 'right', at.y < TOP_QUARTER && 'downward'];
    return { ...at, key: title, kind: 'card', styles, text: title, detail: effect, gift: name };
  });
}
