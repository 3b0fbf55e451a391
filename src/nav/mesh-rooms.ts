// A baked mesh has no rooms, so neighbouring cells are grouped into some: to wander between, and for sound to cross.
import { hypot } from '../math/scalar';
import { CELL, DOORWAY, heightIn, LINK, NO_DOOR, ROOM_WIDTH } from './geometry';
import { groupBy, groupOf } from './groups';
import { areaOf, boxOf, centreOf } from './polygon';
import { Rows } from './rows';

/** A room takes in the cells that are this short a walk from its first. One smaller than `LEAST_AREA` joins another. */
const ROOM_REACH = 6;
const LEAST_AREA = 8;
/** Rooms are numbered along strips this deep, so that those near in the list are near on the ground. */
const STRIP = 12;

/** Writes each cell's room, and returns the rooms. No room reaches through a door. */
export function groupIntoRooms(cells: Rows, links: Rows): Rows {
  const shapes = Array.from({ length: cells.count }, (_, cell) => cells.row(cell).slice(0, 8));
  const centres = shapes.map(centreOf);
  const beside = groupBy(cells.count, (put) => {
    for (let link = 0; link < links.count; link++) {
      if (links.get(link, LINK.door) === NO_DOOR) put(links.get(link, LINK.from), links.get(link, LINK.to));
    }
  });
  const stripOf = (cell: number): number => Math.floor(centres[cell][1] / STRIP);
  const order = shapes.map((_, cell) => cell).sort((a, b) => stripOf(a) - stripOf(b) || centres[a][0] - centres[b][0]);

  const roomOf = new Int32Array(cells.count).fill(-1);
  const walked = new Float64Array(cells.count);
  const groups: number[][] = [];
  for (const seed of order) {
    if (roomOf[seed] >= 0) continue;
    const group = [seed];
    let neighbour = -1;
    roomOf[seed] = groups.length;
    for (const cell of group) {
      for (const other of groupOf(beside, cell)) {
        if (roomOf[other] >= 0) {
          if (roomOf[other] !== groups.length) neighbour = roomOf[other];
          continue;
        }
        const metres = walked[cell] + hypot(centres[other][0] - centres[cell][0], centres[other][1] - centres[cell][1]);
        if (metres > ROOM_REACH) continue;
        walked[other] = metres;
        roomOf[other] = groups.length;
        group.push(other);
      }
    }
    if (neighbour >= 0 && group.reduce((area, cell) => area + areaOf(shapes[cell]), 0) < LEAST_AREA) {
      for (const cell of group) roomOf[cell] = neighbour;
      groups[neighbour].push(...group);
    } else groups.push(group);
  }

  const rooms = new Rows(ROOM_WIDTH, groups.length);
  groups.forEach((group, room) => {
    for (const cell of group) cells.set(cell, CELL.room, room);
    rooms.add(...boxOf(group.flatMap((cell) => shapes[cell])), heightIn(cells, group[0], ...centres[group[0]]), 0, 0);
  });
  return rooms;
}

/** Adds a doorway for each two rooms that meet, at the widest portal between them. */
export function addOpenDoorways(cells: Rows, links: Rows, doorways: Rows): void {
  const roomAt = (link: number, end: number): number => cells.get(links.get(link, end), CELL.room);
  const widthOf = (link: number): number =>
    hypot(
      links.get(link, LINK.rightX) - links.get(link, LINK.leftX),
      links.get(link, LINK.rightZ) - links.get(link, LINK.leftZ),
    );
  const widest = new Map<number, number>();
  for (let link = 0; link < links.count; link++) {
    if (links.get(link, LINK.door) !== NO_DOOR || roomAt(link, LINK.from) >= roomAt(link, LINK.to)) continue;
    const pair = roomAt(link, LINK.from) * cells.count + roomAt(link, LINK.to);
    if (widthOf(link) >= widthOf(widest.get(pair) ?? link)) widest.set(pair, link);
  }
  for (const link of widest.values()) {
    const [from, , , , leftX, leftZ, rightX, rightZ] = links.row(link);
    const doorway = doorways.add(
      leftX,
      leftZ,
      rightX,
      rightZ,
      heightIn(cells, from, (leftX + rightX) / 2, (leftZ + rightZ) / 2),
    );
    setSides(doorways, doorway, cells, links, link);
  }
}

/** Names a doorway's rooms by a link through it, with the one on the low side of its main axis first. */
export function setSides(doorways: Rows, doorway: number, cells: Rows, links: Rows, link: number): void {
  const [from, to, , , leftX, leftZ, rightX, rightZ] = links.row(link);
  const [outX, outZ] = [rightZ - leftZ, leftX - rightX];
  const sides = (Math.abs(outX) >= Math.abs(outZ) ? outX : outZ) > 0 ? [from, to] : [to, from];
  sides.forEach((cell, side) => doorways.set(doorway, DOORWAY.rooms + side, cells.get(cell, CELL.room)));
}
