import type { Point } from 'nightloop';
import { footprintOf, type Layout } from '../../../../components/house/layout/layout';
import { covers } from '../../../../components/house/layout/sides';
import { DECOR } from '../building/decor';
import type { SoundName } from './sounds';

export function footstepOn({ rooms, furniture }: Layout, room: number, foot: Point): SoundName {
  const carpeted = furniture
    .filter((piece) => piece.room === room && (piece.kind === 'rug' || piece.kind === 'runner'))
    .some((rug) => covers(footprintOf(rug), foot));
  if (carpeted) return 'stepCarpet';
  return room < 0 || rooms[room].stairs || DECOR[rooms[room].area].floor.layer === 'boards'
    ? 'stepBoards'
    : 'stepStone';
}
