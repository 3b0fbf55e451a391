import { atan2, cos, hypot, type NavGraph, type Opening, type Point, roomDoorways, sin, wrapAngle } from 'nightloop';

/** A slice of what an eye sees: the part of one room that lies within `spread` radians of `toward`. */
interface Wedge {
  readonly room: number;
  /** It points along the (sin, cos) of this. */
  readonly toward: number;
  readonly spread: number;
}

interface Cone {
  readonly toward: number;
  readonly spread: number;
  readonly metres: number;
}

/** How finely a cone is cut to a mesh's walls, and how high over the floor its lines run. */
const FAN = { slices: 7, halvings: 4, height: 1 } as const;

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
export function wedgesOf(plan: NavGraph, eye: Point, { toward, spread, metres }: Cone): Wedge[] {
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

/** The same on a mesh, whose rooms have no shape: slices of the cone, each as long as its middle line is clear. */
export function fanOf(plan: NavGraph, { x, y, z }: Point, cone: Cone): Cone[] {
  const [eye, spread] = [{ x, y: y + FAN.height, z }, cone.spread / FAN.slices];
  return Array.from({ length: FAN.slices }, (_, slice) => {
    const toward = cone.toward - cone.spread + (2 * slice + 1) * spread;
    const isClear = (metres: number): boolean =>
      plan.sees(eye, { x: x + sin(toward) * metres, y: eye.y, z: z + cos(toward) * metres });
    let [clear, blocked] = [isClear(cone.metres) ? cone.metres : 0, cone.metres];
    for (let halving = 0; halving < FAN.halvings && clear < blocked; halving++) {
      const middle = (clear + blocked) / 2;
      [clear, blocked] = isClear(middle) ? [middle, blocked] : [clear, middle];
    }
    return { toward, spread, metres: blocked };
  });
}
