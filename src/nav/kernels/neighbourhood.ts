import { byteAt, wordAt } from './maths';
import { doors } from './mesh';
import { roomOf } from './rooms';
import { beginVisits, visit, visitCount, visited } from './visits';

/** Room `r` owns places `starts[r]` up to `starts[r + 1]`, each two words: a room that one can walk to, and the doorway. */
export let neighbourStarts: usize = 0;
export let neighbours: usize = 0;

/** Lists the rooms round one, itself first, by the number of doorways to them. It stops once it has `enough`. */
export function listRoomsAround(room: i32, doorways: i32, worstDoor: i32, enough: i32): i32 {
  beginVisits();
  visit(room, true);
  for (let depth = 0, place = 0; depth < doorways && place < visitCount && visitCount < enough; depth++) {
    for (const end = visitCount; place < end; place++) {
      const last = wordAt(neighbourStarts, visited(place) + 1);
      for (let way = wordAt(neighbourStarts, visited(place)); way < last; way++) {
        visit(wordAt(neighbours, way * 2), byteAt(doors, wordAt(neighbours, way * 2 + 1)) <= worstDoor);
      }
    }
  }
  return visitCount;
}

function areaOf(place: i32, except: i32): f32 {
  return select<f32>(0, roomOf(visited(place)).area, visited(place) === except);
}

/** A room other than `here` within some doorways of `centre`, by area, so that a crowd stays evenly spread. */
export function pickRoomAround(centre: i32, here: i32, doorways: i32, worstDoor: i32, draw: f32): i32 {
  const count = listRoomsAround(centre, doorways, worstDoor, i32.MAX_VALUE);
  let left: f32 = 0;
  for (let place = 0; place < count; place++) left += areaOf(place, here);
  left *= draw;
  for (let place = 0; place < count; place++) {
    left -= areaOf(place, here);
    if (left < 0) return visited(place);
  }
  return here;
}

/** The room with floor that is `rank` nearest to one, counting round again where there are fewer. */
export function rankedRoomAround(centre: i32, rank: i32, worstDoor: i32): i32 {
  const count = listRoomsAround(centre, rank + 1, worstDoor, rank + 2);
  for (let step = 0; step < count; step++) {
    const room = visited((rank + step) % count);
    if (roomOf(room).area > 0) return room;
  }
  return centre;
}
