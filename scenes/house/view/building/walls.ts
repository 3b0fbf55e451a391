import { createRandom, type NavGraph, roomWalls, TAU } from 'nightloop';
import type { MeshBuilder } from 'nightloop/browser';
import { floorHeight, type Layout } from '../../../../components/house/layout/layout';
import { onWall, type Place, SIDES, type Side, type Span } from '../../../../components/house/layout/sides';
import { HOUSE } from '../../../../components/house/rules/look';
import { BRASS, type Finish, NIGHT, PAINT } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { FRONT_DOORWAY } from '../furniture/fittings';
import { frame } from '../furniture/joinery';
import { DECOR, type Decor, PLASTER } from './decor';
import { dressWall } from './dressing';

/** In a wall's own frame: x runs along it, and +z from its face into the room. */
interface Hole {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const HALF = HOUSE.wallThickness / 2;
const DADO = 1;
const ELBOW_ROOM = 0.65;
const PICTURE_RAIL = 2.72;

/** Calls `lay` for each rectangle of a band of wall that no hole takes. */
function around(holes: readonly Hole[], length: number, [bottom, top]: Span, lay: (part: Hole) => void): void {
  const cutting = holes.filter(({ y, height }) => y < top && y + height > bottom).sort((a, b) => a.x - b.x);
  const part = ([left, right]: Span, [low, high]: Span): void => {
    if (right > left && high > low) lay({ x: (left + right) / 2, y: low, width: right - left, height: high - low });
  };
  let from = -length / 2;
  for (const { x, y, width, height } of cutting) {
    const across: Span = [x - width / 2, x + width / 2];
    part([from, across[0]], [bottom, top]);
    part(across, [bottom, y]);
    part(across, [y + height, top]);
    from = across[1];
  }
  part([from, length / 2], [bottom, top]);
}

function architrave(model: MeshBuilder, trim: Finish, { x, y, width, height }: Hole): void {
  for (const side of SIGNS) {
    model.box(trim, [0.13, height, HALF + 0.035], [x + side * (width / 2 + 0.055), y, 0.0175 - HALF / 2], 0.014);
    model.box(trim, [0.15, 0.26, 0.05], [x + side * (width / 2 + 0.06), y, 0.025]);
  }
  model.box(trim, [width + 0.24, 0.16, HALF + 0.04], [x, y + height - 0.01, 0.02 - HALF / 2], 0.014);
  model.box(trim, [width + 0.34, 0.05, 0.09], [x, y + height + 0.14, 0.03], 0.02);
}

function sashWindow(model: MeshBuilder, { trim, curtains }: Decor, hole: Hole): void {
  const { x, y, width, height } = hole;
  model.sheet(NIGHT, width, height, [x, y, 0.01 - HALF]);
  frame(model, PAINT, width, height, [x, y, -0.06], 0.05);
  spread(2, width / 3, (aside) => model.box(PAINT, [0.028, height, 0.03], [x + aside, y, -0.06], 0));
  spread(3, height / 2, (up, bar) =>
    model.box(PAINT, [width, bar === 1 ? 0.06 : 0.028, 0.034], [x, y + height / 2 + up - 0.02, -0.06], 0),
  );
  architrave(model, trim, hole);
  model.box(trim, [width + 0.3, 0.05, 0.19], [x, y - 0.04, -0.005], 0.018);
  if (!curtains) return;
  const top = y + height + 0.1;
  model.rod(BRASS, [x - 0.95, top, 0.12], [x + 0.95, top, 0.12], 0.018);
  for (const side of SIGNS) {
    model.surface(curtains, 20, 8, (u, v) => {
      const gathered = 0.2 + 0.36 * Math.max(0, (v - 0.35) / 0.65) ** 0.6 + 0.1 * Math.max(0, 0.35 - v);
      const fold = Math.sin(u * TAU * 4.5);
      return [x + side * (0.9 - u * gathered), 0.05 + v * (top - 0.05), 0.11 + fold * 0.04, 0.75 + 0.25 * fold];
    });
  }
}

export function buildWall(model: MeshBuilder, layout: Layout, plan: NavGraph, index: number, side: Side): void {
  const room = layout.rooms[index];
  const decor = DECOR[room.area];
  const { turn } = SIDES[SIDES[side].opposite];
  const axis = SIDES[side].x === 0 ? 'z' : 'x';
  const length = axis === 'z' ? room.width : room.depth;
  const middle = onWall(room, side, (axis === 'z' ? room.x : room.z) + length / 2, HALF);
  const along = ({ x, z }: Place): number => (x - middle.x) * Math.cos(turn) - (z - middle.z) * Math.sin(turn);
  const floor = floorHeight(room);
  const top = HOUSE.wallHeight + (room.stairs ? HOUSE.storeyHeight : 0);
  const openings = roomWalls(plan, index).flatMap((wall) =>
    wall.axis === axis && wall.outward === SIDES[side][axis] ? wall.doorways : [],
  );
  const doorways = openings.map(
    (opening): Hole => ({ ...HOUSE.doorway, x: along(opening), y: opening.y - floor, width: opening.width }),
  );
  const { sill, ...glass } = HOUSE.window;
  const windows = room.windows
    .filter((each) => each.side === side)
    .map((each): Hole => ({ x: along(each), y: sill, ...glass }));
  const frontDoors = layout.furniture
    .filter(({ kind, room: home, facing }) => kind === 'frontDoor' && home === index && facing === SIDES[side].opposite)
    .map(
      (piece): Hole => ({ x: along(piece), y: -0.1, width: FRONT_DOORWAY.width, height: FRONT_DOORWAY.height + 0.1 }),
    );
  const holes = [...doorways, ...windows, ...frontDoors];
  const cover = (finish: Finish, band: Span): void =>
    around(holes, length, band, ({ x, y, width, height }) => model.sheet(finish, width, height, [x, y, 0]));
  const mould = (finish: Finish, band: Span, proud: number): void =>
    around(holes, length - HALF * 2, band, ({ x, y, width, height }) =>
      model.box(finish, [width, height, proud * 2], [x, y, 0], proud * 0.7),
    );

  const openLeaves = openings.flatMap((opening) => {
    const { door, hinge } = layout.doorways[opening.doorway];
    const aside = hinge * opening.width;
    const place = axis === 'z' ? { ...opening, x: opening.x + aside } : { ...opening, z: opening.z + aside };
    return door ? { x: along(place), width: opening.width } : [];
  });
  const inTheWay = [
    ...holes,
    ...openLeaves,
    ...layout.furniture
      .filter((piece) => piece.room === index && Math.abs(piece[axis] - middle[axis]) < 0.7)
      .map((piece) => ({ x: along(piece), width: piece.width })),
  ];
  const isBare = (x: number): boolean => inTheWay.every((each) => Math.abs(each.x - x) > each.width / 2 + ELBOW_ROOM);

  model.within({ at: [middle.x, floor, middle.z], turn }, () => {
    for (const hole of doorways) architrave(model, decor.trim, hole);
    for (const hole of windows) sashWindow(model, decor, hole);
    if (room.stairs) {
      cover(decor.wall, [0, top]);
      return;
    }
    dressWall(model, createRandom(index, side), room.area, length, isBare);
    cover(decor.dado, [0, DADO]);
    cover(decor.wall, [DADO, decor.curtains ? PICTURE_RAIL : top]);
    mould(decor.trim, [-0.02, 0.2], 0.025);
    mould(decor.trim, [DADO - 0.03, DADO + 0.04], 0.022);
    if (!decor.curtains) return;
    cover(PLASTER, [PICTURE_RAIL, top]);
    mould(decor.trim, [PICTURE_RAIL - 0.02, PICTURE_RAIL + 0.03], 0.018);
    mould(PLASTER, [top - 0.16, top + 0.05], 0.05);
    mould(PLASTER, [top - 0.07, top + 0.07], 0.095);
  });
}
