import { Body, FloorPlan, hypot, LAYER, type NavGraph, Position, Rotation, roomWalls, type World } from 'nightloop';
import { FURNITURE } from '../../../components/house/layout/furniture';
import { floorHeight, footprintOf, HouseLayout, type HouseRoom } from '../../../components/house/layout/layout';
import type { Span } from '../../../components/house/layout/sides';
import { HOUSE } from '../../../components/house/rules/look';

const SLAB = HOUSE.storeyHeight - HOUSE.wallHeight;

function block(world: World, x: Span, y: Span, z: Span, layers: number = LAYER.solid): void {
  const [width, height, depth] = [x[1] - x[0], y[1] - y[0], z[1] - z[0]];
  if (Math.min(width, height, depth) < 0.001) return;
  world.spawn(
    Position.with({ x: x[0] + width / 2, y: y[0] + height / 2, z: z[0] + depth / 2 }),
    Body.with({ width, height, depth, layers }),
  );
}

/** Each room has the inner half of its four walls, less the doorways in them. */
function buildWalls(world: World, plan: NavGraph, room: HouseRoom, index: number): void {
  const half = HOUSE.wallThickness / 2;
  const floor = floorHeight(room);
  const top = floor + HOUSE.storeyHeight * (room.stairs ? 2 : 1);
  for (const { axis, outward, plane, doorways, stretches } of roomWalls(plan, index)) {
    const thickness: Span = outward > 0 ? [plane - half, plane] : [plane, plane + half];
    const along = axis === 'x' ? 'z' : 'x';
    const lintels = doorways.map((gap): Span[] => [
      [gap[along] - gap.width / 2, gap[along] + gap.width / 2],
      [gap.y + HOUSE.doorway.height, top],
    ]);
    const pieces = [...stretches.map((stretch): Span[] => [stretch, [floor, top]]), ...lintels];
    for (const [length, height] of pieces.sort(([[a]], [[b]]) => a - b)) {
      if (axis === 'x') block(world, thickness, height, length);
      else block(world, length, height, thickness);
    }
  }
}

/** Stairs are a ramp, whose upper face runs from the edge of one floor to the edge of the next. */
function buildRamp(world: World, room: HouseRoom): void {
  const { storeyHeight } = HOUSE;
  const rise = room.stairs === '+z' ? storeyHeight : -storeyHeight;
  const length = hypot(room.depth, rise);
  const [cosine, sine] = [room.depth / length, rise / length];
  const w = Math.sqrt((1 + cosine) / 2);
  world.spawn(
    Position.with({
      x: room.x + room.width / 2,
      y: floorHeight(room) + (storeyHeight - SLAB * cosine) / 2,
      z: room.z + (room.depth + SLAB * sine) / 2,
    }),
    Rotation.with({ x: -sine / (2 * w), w }),
    Body.with({ width: room.width, height: SLAB, depth: length }),
  );
}

/** Gives the level's floors, ceilings, walls, stairs and furniture their colliders. */
export function buildStructure(world: World): void {
  const { rooms, furniture } = world.read(HouseLayout);
  const plan = world.read(FloorPlan);
  // One slab under the whole ground floor leaves no seams to walk over.
  const east = Math.max(...rooms.map(({ x, width }) => x + width));
  const south = Math.max(...rooms.map(({ z, depth }) => z + depth));
  block(world, [Math.min(...rooms.map(({ x }) => x)), east], [-1, 0], [Math.min(...rooms.map(({ z }) => z)), south]);
  rooms.forEach((room, index) => {
    const x: Span = [room.x, room.x + room.width];
    const z: Span = [room.z, room.z + room.depth];
    const floor = floorHeight(room);
    const ceiling = floor + HOUSE.wallHeight + (room.stairs ? HOUSE.storeyHeight : 0);
    if (room.stairs) buildRamp(world, room);
    else if (room.storey > 0) block(world, x, [floor - SLAB / 2, floor], z);
    block(world, x, [ceiling, ceiling + SLAB / 2], z);
    buildWalls(world, plan, room, index);
  });
  for (const piece of furniture) {
    const { body } = FURNITURE[piece.kind];
    if (body === 'decor') continue;
    const { x, z, width, depth } = footprintOf(piece);
    const layers = body === 'cover' ? LAYER.solid | LAYER.sight : LAYER.solid;
    block(world, [x, x + width], [piece.y, piece.y + piece.height], [z, z + depth], layers);
  }
}
