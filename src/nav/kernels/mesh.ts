import { byteAt, dots, laneOf, laneOfLeast, length } from './maths';

/** A convex piece of floor that a walker's centre may be anywhere in. A triangle has its last edge twice. */
@unmanaged
export class Cell {
  /** Edge `k` starts at corner `k`, and has this outward normal. These four fill one cache line. */
  cornersX: v128;
  cornersZ: v128;
  normalsX: v128;
  normalsZ: v128;
  /** The height at corner 0. */
  floorY: f32;
  slopeX: f32;
  slopeZ: f32;
  /** Multiplies every metre that a route spends here. */
  cost: f32;
  links: usize;
  linkCount: i32;
  /** Its name in a run's state. Where a piece is stored depends on the order of carving, and this does not. */
  handle: i32;
  /** The entity that stands on it, and the metres that breaking through that is worth. */
  obstacle: i32;
  breakCost: f32;
  room: i32;
  /** The doorway whose door it lies against, or -1. Nobody enters it while that is shut, so bodies keep out of the door. */
  apronOf: i32;
  /** What obstacles have cut it into. While there are any, they stand in for it. */
  pieces: usize;
  pieceCount: i32;
  /** A bit for each edge that has a link. */
  openEdges: i32;

  @inline link(ordinal: i32): Link {
    return changetype<Link>(this.links + usize(ordinal) * LINK_BYTES);
  }

  @inline piece(index: i32): Cell {
    return changetype<Cell>(this.pieces + usize(index) * CELL_BYTES);
  }

  @inline cornerX(corner: i32): f32 {
    return load<f32>(changetype<usize>(this) + usize((corner & 3) << 2));
  }

  @inline cornerZ(corner: i32): f32 {
    return load<f32>(changetype<usize>(this) + usize((corner & 3) << 2), 16);
  }

  @inline normalX(edge: i32): f32 {
    return load<f32>(changetype<usize>(this) + usize(edge << 2), 32);
  }

  @inline normalZ(edge: i32): f32 {
    return load<f32>(changetype<usize>(this) + usize(edge << 2), 48);
  }

  /** How far a point lies outside each edge. */
  @inline beyond(x: v128, z: v128): v128 {
    return dots(f32x4.sub(x, this.cornersX), f32x4.sub(z, this.cornersZ), this.normalsX, this.normalsZ);
  }

  @inline holds(x: f32, z: f32): bool {
    return i32x4.all_true(f32x4.le(this.beyond(f32x4.splat(x), f32x4.splat(z)), f32x4.splat(tolerance)));
  }

  @inline heightAt(x: f32, z: f32): f32 {
    return this.floorY + this.slopeX * (x - this.cornerX(0)) + this.slopeZ * (z - this.cornerZ(0));
  }
}

/** One way out of a cell. Each has a twin that leads back. */
@unmanaged
export class Link {
  /** The portal's ends, as one who leaves by it sees them. A leap goes from "left" to "right". */
  leftX: f32;
  leftZ: f32;
  rightX: f32;
  rightZ: f32;
  from: Cell;
  to: Cell;
  /** The doorway whose door must be open, or -1. */
  door: i32;
  /** The edge of `from` that it lies on, or a kind of leap. */
  edge: u8;
  // What walls.ts has found out so far. Every thread would write the same.
  ends: u8;
  fitsUpTo: u8;
  failsFrom: u8;
}

export const CELL_BYTES: usize = 128;
export const LINK_BYTES: usize = 32;
export const LEAP: u8 = 4;
/** A leap that can only be taken this way. It has a twin all the same, for searches that work backward. */
export const LEAP_OUT: u8 = 5;
export const OPEN = 0;
export const SHUT = 1;
/** A handle is the slot of a whole cell, with the number of its piece, from 1, above these bits. */
const SLOT_BITS = 22;

export let cells: usize = 0;
export let links: usize = 0;
export let cellCapacity: i32 = 0;
export let linkCapacity: i32 = 0;
/** A byte for each doorway. */
export let doors: usize = 0;
/** How far outside a cell rounding may leave a point that is in it. */
export let tolerance: f32 = 0;
/** The walker that the cells were cut for. */
export let clearance: f32 = 0;
export let headroom: f32 = 0;
/** A point no further than this from the cells is on the floor, beside a wall, and can be arrived at. */
export let leeway: f32 = 0;
/** Whether the level's floors differ in height. */
export let hasHeights: bool = false;

/** Slot 0 is no cell: it holds no point. */
export function cellAt(slot: i32): Cell {
  return changetype<Cell>(cells + usize(slot) * CELL_BYTES);
}

export function slotOf(cell: Cell): i32 {
  return i32((changetype<usize>(cell) - cells) / CELL_BYTES);
}

export function wholeSlotOf(handle: i32): i32 {
  return handle & ((1 << SLOT_BITS) - 1);
}

export function cellOf(handle: i32): Cell {
  const piece = handle >>> SLOT_BITS;
  return piece === 0 ? cellAt(handle) : cellAt(wholeSlotOf(handle)).piece(piece - 1);
}

/** Keeps the loads of `fetch` from being optimised away. */
export let fetched: i32 = 0;

/** WebAssembly has no prefetch. In a loop with no branches, these loads of a cell and its links wait for memory together. */
export function fetch(cell: Cell): void {
  fetched = load<i32>(changetype<usize>(cell)) ^ load<i32>(cell.links) ^ load<i32>(cell.links, 64) ^ fetched;
}

export function doorOf(link: Link): i32 {
  return link.door < 0 ? OPEN : byteAt(doors, link.door);
}

/** The doorway whose door has to be open for a link to be walked through, or -1. */
export function gateOf(link: Link): i32 {
  return link.door >= 0 || link.to.apronOf === link.from.apronOf ? link.door : link.to.apronOf;
}

/** Whether it can be walked through as things stand. */
export function isClear(link: Link): bool {
  const gate = gateOf(link);
  return link.edge < LEAP && (gate < 0 || byteAt(doors, gate) === OPEN) && link.to.obstacle === 0;
}

/** The place, among the links of the cell that a link leads to, of the one that leads back. */
export function ordinalOfTwin(link: Link): i32 {
  const cell = link.to;
  const leaps = link.edge >= LEAP;
  let ordinal = 0;
  for (; ordinal < cell.linkCount - 1; ordinal++) {
    const twin = cell.link(ordinal);
    if (twin.to !== link.from || twin.edge >= LEAP !== leaps) continue;
    if (!leaps || (twin.leftX === link.rightX && twin.leftZ === link.rightZ)) break;
  }
  return ordinal;
}

export let nearestX: f32 = 0;
export let nearestZ: f32 = 0;

/** Leaves the point of a cell that is nearest to another in `nearestX` and `nearestZ`, and returns how far that is. */
export function approach(cell: Cell, x: f32, z: f32): f32 {
  nearestX = x;
  nearestZ = z;
  if (cell.holds(x, z)) return 0;
  const fromX = cell.cornersX;
  const fromZ = cell.cornersZ;
  const spanX = f32x4.sub(f32x4.shuffle(fromX, fromX, 1, 2, 3, 0), fromX);
  const spanZ = f32x4.sub(f32x4.shuffle(fromZ, fromZ, 1, 2, 3, 0), fromZ);
  const offX = f32x4.sub(f32x4.splat(x), fromX);
  const offZ = f32x4.sub(f32x4.splat(z), fromZ);
  const along = f32x4.div(dots(offX, offZ, spanX, spanZ), dots(spanX, spanZ, spanX, spanZ));
  const share = f32x4.pmin(f32x4.splat(1), f32x4.pmax(f32x4.splat(0), along));
  const gapX = f32x4.sub(offX, f32x4.mul(spanX, share));
  const gapZ = f32x4.sub(offZ, f32x4.mul(spanZ, share));
  const edge = laneOfLeast(dots(gapX, gapZ, gapX, gapZ));
  nearestX = cell.cornerX(edge) + laneOf(f32x4.mul(spanX, share), edge);
  nearestZ = cell.cornerZ(edge) + laneOf(f32x4.mul(spanZ, share), edge);
  return length(x - nearestX, z - nearestZ);
}
