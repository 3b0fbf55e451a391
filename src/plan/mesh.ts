import { DRAWS } from '../math/random';
import { clamp } from '../math/scalar';
import { type Cell, cutCells, MIN_GAP, SAME_EDGE } from './cells';
import type { Doorways } from './doorways';
import { type Groups, groupBy, groupOf } from './groups';
import { Locus } from './locus';
import { NO_ROOM, type Rooms } from './rooms';
import { joinThresholds } from './thresholds';

export const NO_CELL = -1;
export const NO_DOOR = -1;

interface Link {
  readonly from: number;
  readonly to: number;
  readonly direction: number;
}

/** Which way `to` lies from `from`, if they share an edge. A direction is the index of that side in a box. */
function directionBetween(from: Cell, to: Cell): number | undefined {
  for (let direction = 0; direction < 4; direction++) {
    const sideways = 1 - (direction & 1);
    const shared =
      Math.min(from.box[sideways + 2], to.box[sideways + 2]) - Math.max(from.box[sideways], to.box[sideways]);
    if (Math.abs(from.box[direction] - to.box[direction ^ 2]) < SAME_EDGE && shared > MIN_GAP) return direction;
  }
  return undefined;
}

/** The walkable cells of a plan, and the one-way links between those that share an edge. */
export class Mesh {
  readonly cellCount: number;
  /** 32-bit like positions, so that a walker clamped to a cell is exactly on its edge. */
  readonly cellBox: Float32Array;
  readonly cellRoom: Int32Array;
  readonly cellDoorway: Int32Array;
  /** The doorway that a cell across doorways ends in: its only one, or the far one of a threshold. */
  readonly cellOnward: Int32Array;
  /** Cells that no walk could join, even with every door open, have different islands. */
  readonly cellIsland: Int32Array;
  /** A room's own cells, then those of its doorways. */
  readonly roomCells: Groups;
  /** A room's walkable area, its doorways aside. */
  readonly roomArea: Float64Array;

  /** Cell `c` is left by links `firstLink[c]` up to `firstLink[c + 1]`. */
  readonly firstLink: Int32Array;
  readonly linkTo: Int32Array;
  /** 0 is -x, 1 is -z, 2 is +x and 3 is +z. */
  readonly linkDirection: Uint8Array;
  /** The shared edge, as a box with no thickness. */
  readonly linkBox: Float32Array;
  /** The door that must be open to take the link, or `NO_DOOR`. */
  readonly linkDoor: Int32Array;

  readonly #point = new Locus();

  constructor(
    readonly rooms: Rooms,
    readonly doorways: Doorways,
  ) {
    const cells = joinThresholds(cutCells(rooms, doorways), rooms, doorways);
    this.cellCount = cells.length;
    this.cellBox = new Float32Array(cells.length * 4);
    this.cellRoom = Int32Array.from(cells, ({ room }) => room);
    this.cellDoorway = Int32Array.from(cells, ({ doorway }) => doorway);
    this.cellOnward = Int32Array.from(cells, ({ doorway, onward = doorway }) => onward);
    this.roomArea = new Float64Array(rooms.count);
    cells.forEach(({ box, room, doorway }, cell) => {
      this.cellBox.set(box, cell * 4);
      if (doorway < 0) this.roomArea[room] += (box[2] - box[0]) * (box[3] - box[1]);
    });
    this.roomCells = groupBy(rooms.count, (put) => {
      cells.forEach(({ room, doorway, onward }, cell) => {
        put(room >= 0 ? room : doorways.rooms[doorway * 2], cell);
        if (room < 0) put(doorways.rooms[doorway * 2 + 1], cell);
        if (onward !== undefined) put(doorways.rooms[onward * 2 + 1], cell);
      });
    });

    const found = this.#findLinks(cells);
    const byCell = groupBy(cells.length, (put) => found.forEach(({ from }, index) => put(from, index)));
    const links = Array.from(byCell.items, (index) => found[index]);
    this.firstLink = byCell.start;
    this.linkTo = Int32Array.from(links, ({ to }) => to);
    this.linkDirection = Uint8Array.from(links, ({ direction }) => direction);
    this.linkDoor = Int32Array.from(links, ({ to }) => (cells[to].room >= 0 ? cells[to].doorway : NO_DOOR));
    this.linkBox = new Float32Array(links.length * 4);
    links.forEach((link, index) => this.#measure(link, index));
    this.cellIsland = this.#findIslands();
  }

  /** The room that a point in a cell is in. */
  roomOf(cell: number, point: Locus): number {
    const room = this.cellRoom[cell];
    if (room >= 0) return room;
    const { axis, box, rooms } = this.doorways;
    const doorway = this.cellDoorway[cell];
    const onward = this.cellOnward[cell];
    const along = axis[doorway] === 0 ? point.x : point.z;
    if (along < box[doorway * 4 + axis[doorway]]) return rooms[doorway * 2];
    return rooms[onward * 2 + (along < box[onward * 4 + axis[doorway]] ? 0 : 1)];
  }

  /** The cell nearest to a point, among those of the room that the point is in. */
  locate(point: Locus): number {
    const { x, z } = point;
    const room = this.rooms.at(point);
    if (room === NO_ROOM) return NO_CELL;
    const { start, items } = this.roomCells;
    const box = this.cellBox;
    let found = NO_CELL;
    let nearest = Infinity;
    for (let index = start[room]; index < start[room + 1] && nearest > 0; index++) {
      const cell = items[index];
      const offX = Math.max(0, box[cell * 4] - x, x - box[cell * 4 + 2]);
      const offZ = Math.max(0, box[cell * 4 + 1] - z, z - box[cell * 4 + 3]);
      if (offX * offX + offZ * offZ < nearest) {
        nearest = offX * offX + offZ * offZ;
        found = cell;
      }
    }
    return found;
  }

  clampX(cell: number, x: number): number {
    return clamp(x, this.cellBox[cell * 4], this.cellBox[cell * 4 + 2]);
  }

  clampZ(cell: number, z: number): number {
    return clamp(z, this.cellBox[cell * 4 + 1], this.cellBox[cell * 4 + 3]);
  }

  heightAt(cell: number, x: number, z: number): number {
    const point = this.#point;
    point.x = x;
    point.z = z;
    return this.rooms.heightAt(this.roomOf(cell, point), x, z);
  }

  /** One of a room's own cells, by area, for a whole draw below `DRAWS`. */
  cellIn(room: number, draw: number): number {
    const { start, items } = this.roomCells;
    const box = this.cellBox;
    let found = NO_CELL;
    let left = (draw / DRAWS) * this.roomArea[room];
    for (let index = start[room]; index < start[room + 1] && left >= 0 && this.cellDoorway[items[index]] < 0; index++) {
      found = items[index];
      left -= (box[found * 4 + 2] - box[found * 4]) * (box[found * 4 + 3] - box[found * 4 + 1]);
    }
    return found;
  }

  #findLinks(cells: readonly Cell[]): Link[] {
    const links: Link[] = [];
    const join = (from: number, to: number): void => {
      const direction = directionBetween(cells[from], cells[to]);
      if (direction !== undefined)
        links.push({ from, to, direction }, { from: to, to: from, direction: direction ^ 2 });
    };
    for (let room = 0; room < this.rooms.count; room++) {
      const own = groupOf(this.roomCells, room);
      for (let first = 0; first < own.length && cells[own[first]].doorway < 0; first++) {
        for (let second = first + 1; second < own.length; second++) join(own[first], own[second]);
      }
    }
    for (let cell = 1; cell < cells.length; cell++) {
      if (cells[cell].doorway >= 0 && cells[cell].doorway === cells[cell - 1].doorway) join(cell - 1, cell);
    }
    return links;
  }

  #measure({ from, to, direction }: Link, link: number): void {
    const { cellBox, linkBox } = this;
    const axis = direction & 1;
    const sideways = 1 - axis;
    linkBox[link * 4 + axis] = linkBox[link * 4 + axis + 2] = cellBox[from * 4 + direction];
    linkBox[link * 4 + sideways] = Math.max(cellBox[from * 4 + sideways], cellBox[to * 4 + sideways]);
    linkBox[link * 4 + sideways + 2] = Math.min(cellBox[from * 4 + sideways + 2], cellBox[to * 4 + sideways + 2]);
  }

  #findIslands(): Int32Array {
    const island = new Int32Array(this.cellCount).fill(-1);
    for (let origin = 0; origin < this.cellCount; origin++) {
      if (island[origin] >= 0) continue;
      island[origin] = origin;
      const open = [origin];
      for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
        for (let link = this.firstLink[cell]; link < this.firstLink[cell + 1]; link++) {
          if (island[this.linkTo[link]] >= 0) continue;
          island[this.linkTo[link]] = origin;
          open.push(this.linkTo[link]);
        }
      }
    }
    return island;
  }
}
