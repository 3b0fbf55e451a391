import type { AreaId } from '../../../../components/house/rules/story';
import { type Finish, finish, MAHOGANY, NIGHT, OAK, PAINT, PINE } from '../craft/finishes';

export interface Decor {
  readonly floor: Finish;
  /** The lowest metre of the wall. */
  readonly dado: Finish;
  readonly wall: Finish;
  readonly trim: Finish;
  readonly ceiling: Finish;
  /** A room with curtains is a fine one, and also has a picture rail and a cornice. The others have beams. */
  readonly curtains?: Finish;
}

export const PLASTER = finish('plaster', '#8c887c');
const BOARDS = finish('boards', '#8a6644');
const BARE_BOARDS = finish('boards', '#948468');
const BRICK = finish('brick', '#9a6852');
const DARK_PANELS = finish('panelling', '#7e583c');
const PALE_PANELS = finish('panelling', '#b4b09c');

function fine(wall: Finish, curtains: string, rest: Partial<Decor> = {}): Decor {
  return {
    floor: BOARDS,
    dado: DARK_PANELS,
    wall,
    trim: MAHOGANY,
    ceiling: PLASTER,
    curtains: finish('cloth', curtains),
    ...rest,
  };
}

export const DECOR: Readonly<Record<AreaId, Decor>> = {
  hall: fine(finish('damask', '#7c9478'), '#5c2426', { floor: finish('chequer', '#d0ccc0') }),
  parlour: fine(finish('damask', '#b09468'), '#3c5040', { dado: PALE_PANELS, trim: PAINT }),
  dining: fine(finish('damask', '#a04c44'), '#6a5830'),
  study: fine(finish('stripe', '#5c7864'), '#4c2c20', { dado: finish('panelling', '#85603c'), trim: OAK }),
  landing: fine(finish('stripe', '#94886c'), '#5c2426'),
  bedroom: fine(finish('damask', '#8890b0'), '#54384c', { dado: PALE_PANELS, trim: PAINT }),
  nursery: fine(finish('sprig', '#a8a088'), '#7088a0', {
    dado: finish('panelling', '#8ca4a4'),
    trim: PAINT,
    floor: BARE_BOARDS,
  }),
  kitchen: {
    floor: finish('flags', '#94806c'),
    dado: finish('glazed', '#5c8070'),
    wall: finish('glazed', '#b8b49c'),
    trim: PINE,
    ceiling: PLASTER,
  },
  boiler: {
    floor: finish('flags', '#6c6a66'),
    dado: BRICK,
    wall: BRICK,
    trim: OAK,
    ceiling: finish('plaster', '#5c5850'),
  },
  conservatory: {
    floor: finish('flags', '#74685a'),
    dado: BRICK,
    wall: finish('brick', '#6c7464'),
    trim: finish('wood', '#5c665c'),
    ceiling: NIGHT,
  },
  boxRoom: {
    floor: BARE_BOARDS,
    dado: finish('boards', '#7c7460'),
    wall: finish('plaster', '#a0947c'),
    trim: PINE,
    ceiling: BARE_BOARDS,
  },
  secret: {
    floor: BARE_BOARDS,
    dado: finish('plaster', '#8c8474'),
    wall: finish('brick', '#7c6454'),
    trim: PINE,
    ceiling: BARE_BOARDS,
  },
};
