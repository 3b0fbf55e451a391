import { type Doorway, defineService, type Footprint, type Plan, type Point, type Room } from 'nightloop';
import { HOUSE } from '../rules/look';
import type { AreaId, ItemId } from '../rules/story';
import { FURNITURE, type FurnitureKind } from './furniture';
import { onWall, type Place, SIDES, type Side } from './sides';

/** One piece of furniture. The point is the middle of its underside; its sizes are its own, before it is turned. */
export interface Piece extends Point {
  readonly kind: FurnitureKind;
  readonly room: number;
  /** A model with its front to +z is turned about y by `SIDES[facing].turn`. */
  readonly facing: Side;
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

/** Centred on the centre line of an outer wall. Its size is `HOUSE.window`. */
interface WindowPlace extends Place {
  readonly side: Side;
}

export interface HouseRoom extends Room {
  readonly id: string;
  readonly storey: number;
  /** The area that it belongs to, or in Endless takes its look from. */
  readonly area: AreaId;
  readonly windows: readonly WindowPlace[];
}

export interface HouseDoorway extends Doorway {
  readonly storey: number;
  /** An arch has no door. A gate is a lattice, and shelves are the secret door: both slide, and the rest swing. */
  readonly style: 'arch' | 'panel' | 'baize' | 'glazed' | 'gate' | 'shelves';
  /** It hangs on, or slides to, the high (1) or the low (-1) end of the opening. */
  readonly hinge: 1 | -1;
  /** Metres from its hinge to the room's corner, on its low side and on its high one. Without it, there is plenty. */
  readonly toCorner?: readonly [low: number, high: number];
  readonly needs?: ItemId;
}

/** A level as it is built. Rooms and doorways have the same indices here as in the plan. */
export interface Layout {
  readonly plan: Plan;
  readonly rooms: readonly HouseRoom[];
  readonly doorways: readonly HouseDoorway[];
  readonly furniture: readonly Piece[];
  /** Where players arrive. */
  readonly start: Point;
}

/** The current level's layout. It follows from options, seed and level, so every peer has the same. */
export const HouseLayout = defineService<Layout, Layout, Layout>({
  name: 'HouseLayout',
  create: (host) => ({ api: host.source() }),
});

export const floorHeight = ({ storey }: { readonly storey: number }): number => storey * HOUSE.storeyHeight;

export function pieceAt(kind: FurnitureKind, room: number, { x, y, z }: Point, facing: Side): Piece {
  const { size, lift = 0 } = FURNITURE[kind];
  return { kind, room, x, y: y + lift, z, facing, width: size[0], depth: size[1], height: size[2] };
}

export function pieceAgainst(kind: FurnitureKind, index: number, room: HouseRoom, side: Side, along: number): Piece {
  const inset = (HOUSE.wallThickness + FURNITURE[kind].size[1]) / 2;
  return pieceAt(kind, index, { ...onWall(room, side, along, inset), y: floorHeight(room) }, SIDES[side].opposite);
}

export function footprintOf({ x, y, z, width, depth, facing }: Piece): Required<Footprint> {
  const [alongX, alongZ] = SIDES[facing].x === 0 ? [width, depth] : [depth, width];
  const storey = Math.floor(y / HOUSE.storeyHeight);
  return { x: x - alongX / 2, z: z - alongZ / 2, width: alongX, depth: alongZ, storey };
}

/** The point on the floor that is `gap` beyond a piece's front, and `aside` along it. */
export function inFrontOf(piece: Piece, gap: number, aside = 0): Point {
  const { x, z } = SIDES[piece.facing];
  const out = piece.depth / 2 + gap;
  const y = piece.y - (FURNITURE[piece.kind].lift ?? 0);
  return { x: piece.x + x * out + z * aside, y, z: piece.z + z * out - x * aside };
}

/** The name that the house remembers a hiding place by. */
export function habitName({ rooms, furniture }: Layout, piece: number): string {
  return `${rooms[furniture[piece].room].area}.${furniture[piece].kind}`;
}

export function assemble(parts: Omit<Layout, 'plan'>): Layout {
  const plan: Plan = {
    rooms: parts.rooms.map(({ area, windows, ...room }) => room),
    doorways: parts.doorways.map(({ style, hinge, needs, ...doorway }) => doorway),
    furniture: parts.furniture.filter(({ kind }) => FURNITURE[kind].body !== 'decor').map(footprintOf),
    wall: HOUSE.wallThickness,
    storeyHeight: HOUSE.storeyHeight,
    clearance: HOUSE.clearance,
  };
  return { ...parts, plan };
}
