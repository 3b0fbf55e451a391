// How the TypeScript that builds and carves a mesh writes its records. Cells and links are named by their slots.
import { length } from './maths';
import { cellAt, LINK_BYTES, Link, links } from './mesh';

function linkAt(slot: i32): Link {
  return changetype<Link>(links + usize(slot) * LINK_BYTES);
}

export function setEdge(slot: i32, edge: i32, x: f64, z: f64, toX: f64, toZ: f64): void {
  const lane = changetype<usize>(cellAt(slot)) + usize(edge << 2);
  const spanX = f32(toX - x);
  const spanZ = f32(toZ - z);
  const span = length(spanX, spanZ);
  store<f32>(lane, f32(x));
  store<f32>(lane, f32(z), 16);
  // An edge with no length is a triangle's fourth, and has a normal that nothing lies beyond.
  store<f32>(lane, span > 0 ? spanZ / span : 0, 32);
  store<f32>(lane, span > 0 ? -spanX / span : 0, 48);
}

export function setFloor(slot: i32, y: f32, slopeX: f32, slopeZ: f32): void {
  const cell = cellAt(slot);
  cell.floorY = y;
  cell.slopeX = slopeX;
  cell.slopeZ = slopeZ;
}

export function setIdentity(slot: i32, handle: i32, room: i32, apronOf: i32): void {
  cellAt(slot).apronOf = apronOf;
  cellAt(slot).handle = handle;
  cellAt(slot).room = room;
}

export function setGround(slot: i32, cost: f32, obstacle: i32, breakCost: f32): void {
  const cell = cellAt(slot);
  cell.cost = cost;
  cell.obstacle = obstacle;
  cell.breakCost = breakCost;
}

export function setPieces(slot: i32, first: i32, count: i32): void {
  cellAt(slot).pieces = changetype<usize>(cellAt(first));
  cellAt(slot).pieceCount = count;
}

/** Call once those links are written. */
export function setLinks(slot: i32, first: i32, count: i32): void {
  cellAt(slot).links = changetype<usize>(linkAt(first));
  cellAt(slot).linkCount = count;
  let edges = 0;
  for (let link = first; link < first + count; link++) edges |= 1 << i32(linkAt(link).edge);
  cellAt(slot).openEdges = edges;
}

export function setLink(slot: i32, from: i32, to: i32, edge: i32, door: i32): void {
  const link = linkAt(slot);
  link.from = cellAt(from);
  link.to = cellAt(to);
  link.edge = u8(edge);
  link.door = door;
  forget(link);
}

export function setPortal(slot: i32, leftX: f32, leftZ: f32, rightX: f32, rightZ: f32): void {
  const link = linkAt(slot);
  link.leftX = leftX;
  link.leftZ = leftZ;
  link.rightX = rightX;
  link.rightZ = rightZ;
}

function forget(link: Link): void {
  link.ends = 0;
  link.fitsUpTo = 0;
  link.failsFrom = 0;
}

/** Drops what is known of the walls near a cell's links, when those walls have changed. */
export function forgetWalls(slot: i32): void {
  const whole = cellAt(slot);
  for (let index = 0; index < max(1, whole.pieceCount); index++) {
    const cell = whole.pieceCount > 0 ? whole.piece(index) : whole;
    for (let ordinal = 0; ordinal < cell.linkCount; ordinal++) forget(cell.link(ordinal));
  }
}

/** Zeroes whole cache lines. Those that are zero already are only read, so memory that was never used stays unused. */
export function wipe(from: usize, to: usize): void {
  for (let line = from; line < to; line += 64) {
    const bits = v128.or(
      v128.or(v128.load(line), v128.load(line, 16)),
      v128.or(v128.load(line, 32), v128.load(line, 48)),
    );
    if (!v128.any_true(bits)) continue;
    for (let part: usize = 0; part < 64; part += 16) v128.store(line + part, i32x4.splat(0));
  }
}
