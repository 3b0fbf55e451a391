import { createRandom, type NavGraph, TAU } from 'nightloop';
import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import type { BufferGeometry } from 'three';
import { keysOf } from '../../../../components/common/tables';
import { floorHeight, type HouseRoom, type Layout } from '../../../../components/house/layout/layout';
import { SIDES } from '../../../../components/house/layout/sides';
import { HOUSE } from '../../../../components/house/rules/look';
import { BRASS, IRON, NIGHT, OAK, VELVET } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { furnitureModel } from '../furniture/catalogue';
import { turnedLeg } from '../furniture/joinery';
import { DECOR } from './decor';
import { leaveTraces } from './traces';
import { buildWall } from './walls';

/** About the middle of the room's floor, rising towards -z. */
function staircase(model: MeshBuilder, { width, depth, area }: HouseRoom): void {
  const { trim, curtains } = DECOR[area];
  const { steps } = HOUSE.stairs;
  const [rise, going] = [HOUSE.storeyHeight / steps, depth / steps];
  const rail = width / 2 - 0.17;
  for (let step = 0; step < steps; step++) {
    const [y, z] = [step * rise, depth / 2 - (step + 0.5) * going];
    model.box(trim, [width, rise - 0.03, going], [0, y, z], 0);
    model.box(trim, [width, 0.035, going + 0.03], [0, y + rise - 0.035, z + 0.015], 0.014);
    if (curtains) {
      model.box(VELVET, [width * 0.52, rise + 0.008, going + 0.04], [0, y, z + 0.02], 0.02);
      model.rod(
        BRASS,
        [-width * 0.28, y + 0.02, z + going / 2 + 0.05],
        [width * 0.28, y + 0.02, z + going / 2 + 0.05],
        0.009,
      );
    }
    for (const side of SIGNS) turnedLeg(model, trim, 0.85, [side * rail, y + rise, z], 0.028);
  }
  for (const side of SIGNS) {
    const [x, end] = [side * rail, depth / 2 - 0.25];
    model.rod(trim, [x, 1.08, end], [x, HOUSE.storeyHeight + 0.8, -end], 0.042, 0.042, 8);
    for (const top of [0, 1]) {
      const [y, z] = [top * (HOUSE.storeyHeight - 0.25), top ? -end : end];
      model.box(trim, [0.12, 1.2, 0.12], [x, y, z], 0.015);
      model.ball(trim, 0.075, [x, y + 1.27, z]);
    }
  }
  const roof = HOUSE.storeyHeight + HOUSE.wallHeight - 0.02;
  model.within({ at: [0, roof, 0], tilt: TAU / 4 }, () => model.sheet(NIGHT, 1.2, 3, [0, -1.5, 0]));
  spread(6, 3, (z) => model.box(IRON, [1.3, 0.05, 0.05], [0, roof - 0.05, z], 0));
}

/** About the middle of the room's floor. */
function overhead(model: MeshBuilder, { width, depth, area }: HouseRoom): void {
  const { ceiling, curtains, trim } = DECOR[area];
  if (curtains) return;
  if (ceiling !== NIGHT) {
    spread(Math.round(width / 1.3), width - 1.3, (x) =>
      model.box(OAK, [0.14, 0.2, depth], [x, HOUSE.wallHeight - 0.19, 0], 0.015),
    );
    return;
  }
  spread(Math.round(width / 0.6), width, (x) =>
    model.box(IRON, [0.04, 0.06, depth], [x, HOUSE.wallHeight - 0.06, 0], 0),
  );
  spread(Math.round(depth / 1.4), depth, (z) => model.box(trim, [width, 0.14, 0.08], [0, HOUSE.wallHeight - 0.15, z]));
}

/** A room and all that never moves in it, in world coordinates. */
export function roomGeometry(layout: Layout, plan: NavGraph, index: number): BufferGeometry {
  const room = layout.rooms[index];
  const { width, depth, stairs } = room;
  const decor = DECOR[room.area];
  const pieces = layout.furniture.filter((piece) => piece.room === index);
  const [x, y, z] = [room.x + width / 2, floorHeight(room), room.z + depth / 2];
  const top = y + HOUSE.wallHeight + (stairs ? HOUSE.storeyHeight : 0);
  return buildMesh((model) => {
    // Laid out from the world's origin, so that a pattern runs on through a doorway.
    model.within({ tilt: -TAU / 4 }, () => model.sheet(decor.floor, width, depth, [x, -room.z - depth, y]));
    model.within({ tilt: TAU / 4 }, () => model.sheet(decor.ceiling, width, depth, [x, room.z, -top]));
    for (const side of keysOf(SIDES)) buildWall(model, layout, plan, index, side);
    model.within({ at: [x, y, z], turn: stairs === '+z' ? Math.PI : 0 }, () => {
      if (stairs) staircase(model, room);
      else {
        overhead(model, room);
        leaveTraces(model, room, createRandom(1, room.id));
      }
    });
    pieces.forEach((piece, serial) => {
      model.within({ at: [piece.x, piece.y, piece.z], turn: SIDES[piece.facing].turn }, () =>
        model.add(furnitureModel(piece.kind, index + serial)),
      );
    });
  }).geometry();
}
