import type { Point, RandomStream } from 'nightloop';
import { FURNITURE } from '../../../components/house/layout/furniture';
import { inFrontOf, type Layout, type Piece } from '../../../components/house/layout/layout';
import type { AreaId } from '../../../components/house/rules/story';

/** A place on top of a piece of furniture where one thing can lie. */
export interface Surface {
  readonly piece: Piece;
  readonly area: AreaId;
  readonly point: Point;
  readonly stand: Point;
}

const SPACING = 0.55;
const MOST_ON_ONE = 3;
const FROM_THE_EDGE = 0.18;
const STANDING_GAP = 0.45;

export function surfacesOf({ furniture, rooms }: Layout): Surface[] {
  return furniture
    .filter(({ kind }) => FURNITURE[kind].surface)
    .flatMap((piece) => {
      const count = Math.min(MOST_ON_ONE, Math.floor(piece.width / SPACING));
      return Array.from({ length: count }, (_, place) => {
        const aside = (place - (count - 1) / 2) * SPACING;
        // A round table has no corners to lie on.
        const inset = piece.kind === 'roundTable' ? FROM_THE_EDGE * 2 : FROM_THE_EDGE;
        const point = { ...inFrontOf(piece, -inset, aside), y: piece.y + piece.height };
        return { piece, area: rooms[piece.room].area, point, stand: inFrontOf(piece, STANDING_GAP, aside) };
      });
    });
}

export type Claim = (suits: (surface: Surface) => boolean) => Surface | undefined;

/** Deals out a level's surfaces in a random order, each once. */
export function dealSurfaces(layout: Layout, random: RandomStream): Claim {
  const free = random.shuffle(surfacesOf(layout));
  return (suits) => {
    const index = free.findIndex(suits);
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };
}
