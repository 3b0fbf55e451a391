import { atan2, hypot, type NavGraph, type Opening, type Point, roomDoorways, wrapAngle } from 'nightloop';

/** A slice of what an eye sees: the part of one room that lies within `spread` radians of `toward`. */
interface Wedge {
  readonly room: number;
  /** It points along the (sin, cos) of this. */
  readonly toward: number;
  readonly spread: number;
}

/** What is left of a wedge beyond one of its room's doorways, if anything. */
function through(opening: Opening, wedge: Wedge, eye: Point, metres: number): Wedge | undefined {
  const { x, z, axis, width, rooms } = opening;
  const leadsUp = rooms[0] === wedge.room;
  const ahead = (opening[axis] - eye[axis]) * (leadsUp ? 1 : -1);
  const aside = Math.abs(axis === 'x' ? z - eye.z : x - eye.x) - width / 2;
  if (ahead <= 0 || hypot(ahead, Math.max(0, aside)) >= metres) return undefined;
  const [one, other] = [-width / 2, width / 2].map((along) =>
    axis === 'x' ? atan2(x - eye.x, z + along - eye.z) : atan2(x + along - eye.x, z - eye.z),
  );
  const half = wrapAngle(other - one) / 2;
  const middle = wrapAngle(one + half - wedge.toward);
  const from = Math.max(-wedge.spread, middle - Math.abs(half));
  const to = Math.min(wedge.spread, middle + Math.abs(half));
  if (from >= to) return undefined;
  return { room: rooms[leadsUp ? 1 : 0], toward: wedge.toward + (from + to) / 2, spread: (to - from) / 2 };
}

/** The floor that a cone of sight covers, room by room through open doorways. `spread` is under a right angle. */
export function wedgesOf(
  plan: NavGraph,
  eye: Point,
  { toward, spread, metres }: { toward: number; spread: number; metres: number },
): Wedge[] {
  const first = plan.roomAt(eye);
  const wedges = first < 0 ? [] : [{ room: first, toward, spread }];
  for (const wedge of wedges) {
    for (const { doorway } of roomDoorways(plan, wedge.room)) {
      if (plan.door(doorway) !== 'open') continue;
      const beyond = through(plan.opening(doorway), wedge, eye, metres);
      if (beyond) wedges.push(beyond);
    }
  }
  return wedges;
}
