import type { Point } from 'nightloop';
import { footprintOf, type Layout } from '../../../../components/house/layout/layout';
import { DECOR } from '../building/decor';
import type { SoundName } from './sounds';

export function footstepOn({ rooms, furniture }: Layout, room: number, { x, z }: Point): SoundName {
  const carpeted = furniture
    .filter((piece) => piece.room === room && (piece.kind === 'rug' || piece.kind === 'runner'))
    .map(footprintOf)
    .some((rug) => x > rug.x && x < rug.x + rug.width && z > rug.z && z < rug.z + rug.depth);
  if (carpeted) return 'stepCarpet';
  return room < 0 || rooms[room].stairs || DECOR[rooms[room].area].floor.layer === 'boards'
    ? 'stepBoards'
    : 'stepStone';
}
