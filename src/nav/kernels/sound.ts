import { byteAt, clamp, length, shareAlong, wordAt } from './maths';
import { doors, OPEN } from './mesh';
import { ownSearch } from './search';

@unmanaged
class Doorway {
  fromX: f32;
  fromZ: f32;
  toX: f32;
  toZ: f32;
  y: f32;
}

/** A place where a sound enters a room, and how far it has come. */
@unmanaged
export class Arrival {
  x: f32;
  y: f32;
  z: f32;
  metres: f32;
  room: i32;
  // For whoever keeps a list of them.
  sound: i32;
  earlier: usize;

  metresTo(x: f32, y: f32, z: f32): f32 {
    return this.metres + length(length(x - this.x, z - this.z), y - this.y);
  }
}

export const ARRIVAL_BYTES: usize = 32;
/** A shut door takes as much from a sound as this many metres. */
const SHUT_DOOR_METRES: f32 = 6;
const DOORWAY_HEIGHT: f32 = 2;

export let doorways: usize = 0;
/** Two words a doorway: the room on each of its sides. */
export let doorwayRooms: usize = 0;
/** Room `r` owns places `starts[r]` up to `starts[r + 1]`, each the side of a doorway that lies beyond. */
export let exitStarts: usize = 0;
export let exits: usize = 0;

export function arrivalAt(list: usize, index: i32): Arrival {
  return changetype<Arrival>(list + usize(index) * ARRIVAL_BYTES);
}

function doorwayOf(side: i32): Doorway {
  return changetype<Doorway>(doorways + usize(side >> 1) * 20);
}

/**
 * Spreads from the first of a list of arrivals through doorways, nearest first, and adds the others. Returns how many
 * there are, which is at most `limit`. Doors worse than `worstDoor` stop it.
 */
export function spread(list: usize, limit: i32, reach: f32, worstDoor: i32): i32 {
  const frontier = ownSearch;
  frontier.begin();
  let count = 1;
  for (; count !== limit; count++) {
    const here = arrivalAt(list, count - 1);
    for (let place = wordAt(exitStarts, here.room); place < wordAt(exitStarts, here.room + 1); place++) {
      const side = wordAt(exits, place);
      const door = byteAt(doors, side >> 1);
      const label = frontier.label(side);
      if (door > worstDoor || frontier.isSettled(label) || frontier.isSettled(frontier.label(side ^ 1))) continue;
      const doorway = doorwayOf(side);
      const spanX = doorway.toX - doorway.fromX;
      const spanZ = doorway.toZ - doorway.fromZ;
      const share = shareAlong(here.x - doorway.fromX, here.z - doorway.fromZ, spanX, spanZ);
      const x = doorway.fromX + spanX * share;
      const z = doorway.fromZ + spanZ * share;
      const y = clamp(here.y, doorway.y, doorway.y + DOORWAY_HEIGHT);
      const metres = here.metresTo(x, y, z) + (door === OPEN ? 0 : SHUT_DOOR_METRES);
      if (metres > reach || !frontier.offer(label, metres)) continue;
      label.cornerX = x;
      label.cornerZ = z;
      label.walked = metres;
      label.source = count - 1;
    }
    if (frontier.size === 0) break;
    const side = frontier.take();
    const label = frontier.label(side);
    const next = arrivalAt(list, count);
    next.x = label.cornerX;
    next.y = clamp(arrivalAt(list, label.source).y, doorwayOf(side).y, doorwayOf(side).y + DOORWAY_HEIGHT);
    next.z = label.cornerZ;
    next.metres = label.walked;
    next.room = wordAt(doorwayRooms, side);
  }
  return count;
}

export function spreadFrom(list: usize, room: i32, x: f32, y: f32, z: f32): void {
  const first = arrivalAt(list, 0);
  first.x = x;
  first.y = y;
  first.z = z;
  first.metres = 0;
  first.room = room;
}
