import {
  FloorPlan,
  hypot,
  InputError,
  lerp,
  type NavGraph,
  type Point,
  Position,
  pointOf,
  type RandomStream,
  type ReadWorld,
  roomDoorways,
  smoothstep,
} from 'nightloop';
import { RULES } from './rules';
import { Exit } from './state';

interface Course {
  readonly start: Point;
  readonly exit: Point;
  /** The length of the taut route between them. */
  readonly metres: number;
  /** How thickly monsters start in a room, from 0 to 1. */
  densityIn(room: number): number;
}

/** A room this wide is as good as any to start or end in. */
const ROOMY = 4;
/** What a metre in a straight line, and a metre of elbow room, are worth in metres of walking. */
const WORTH = { crowFlight: 0.4, space: 3 } as const;

export function lengthOf(points: readonly Point[]): number {
  return points.slice(1).reduce((sum, { x, z }, at) => sum + hypot(x - points[at].x, z - points[at].z), 0);
}

/** The point that is so many metres along a way, or its end. */
export function pointAlong(from: Point, way: readonly Point[], metres: number): Point {
  let [at, left] = [from, metres];
  for (const next of way) {
    const leg = hypot(next.x - at.x, next.z - at.z);
    if (leg > left) return { x: lerp(at.x, next.x, left / leg), y: at.y, z: lerp(at.z, next.z, left / leg) };
    [at, left] = [next, left - leg];
  }
  return at;
}

function middleOf({ plan }: NavGraph, room: number): { x: number; z: number } {
  const { x, z, width, depth } = plan.rooms[room];
  return { x: x + width / 2, z: z + depth / 2 };
}

function standIn(plan: NavGraph, room: number): Point {
  const { x, z } = middleOf(plan, room);
  return plan.slide({ x, y: plan.heightAt(room, x, z), z }, 0, 0);
}

/** The rooms within a walk, each with its metres along the way that has the fewest doorways. */
function roomsWithin(plan: NavGraph, from: number, most: number): Map<number, number> {
  const walked = new Map([[from, 0]]);
  for (const [room, metres] of walked) {
    const here = middleOf(plan, room);
    for (const { doorway } of roomDoorways(plan, room)) {
      const { x, z, rooms } = plan.opening(doorway);
      const next = rooms[0] + rooms[1] - room;
      if (walked.has(next) || plan.door(doorway) === 'locked') continue;
      const there = middleOf(plan, next);
      const total = metres + hypot(x - here.x, z - here.z) + hypot(there.x - x, there.z - z);
      if (total <= most || room === from) walked.set(next, total);
    }
  }
  return walked;
}

/** The rooms of the connected part that has the most floor. */
function largestPart(plan: NavGraph): number[] {
  const { rooms } = plan.plan;
  const seen = new Uint8Array(rooms.length);
  let largest = { rooms: [0], area: 0 };
  for (let first = 0; first < rooms.length; first++) {
    if (seen[first]) continue;
    const part = [...roomsWithin(plan, first, Infinity).keys()];
    for (const room of part) seen[room] = 1;
    const area = part.reduce((sum, room) => sum + rooms[room].width * rooms[room].depth, 0);
    if (area > largest.area) largest = { rooms: part, area };
  }
  return largest.rooms;
}

/** The room that is farthest, on foot and as the crow flies, within the course's length. */
function farRoom(plan: NavGraph, from: number): number {
  const origin = standIn(plan, from);
  const ranked = [...roomsWithin(plan, from, RULES.course.metres)].map(([room, metres]) => {
    const { x, z } = middleOf(plan, room);
    const { width, depth } = plan.plan.rooms[room];
    const crowFlight = hypot(x - origin.x, z - origin.z);
    return { room, score: metres + WORTH.crowFlight * crowFlight + WORTH.space * Math.min(ROOMY, width, depth) };
  });
  ranked.sort((a, b) => b.score - a.score);
  // Furniture or a narrow gap can bar a way that the doorways allow.
  return (
    ranked.find(({ room }) => room !== from && plan.route(origin, standIn(plan, room)).status === 'ok')?.room ?? from
  );
}

/** The first monsters come one at a time, so that a newcomer can learn from them. A short course scales this down. */
function densityFrom(plan: NavGraph, first: number, metres: number): Course['densityIn'] {
  const thickFrom = Math.min(RULES.course.thickFrom, metres);
  const headStart = Math.min(RULES.course.headStart, metres / 3);
  const walks = roomsWithin(plan, first, thickFrom);
  return (room) => smoothstep(((walks.get(room) ?? thickFrom) - headStart) / (thickFrom - headStart));
}

/** Picks a start and an exit that are far apart, yet no farther than a few minutes' play. */
export function layCourse(plan: NavGraph, random: RandomStream): Course {
  const first = farRoom(plan, random.pick(largestPart(plan)));
  const last = farRoom(plan, first);
  const corner = (share: number): Point => plan.spotIn(first, () => share) ?? standIn(plan, first);
  const [start, exit] = first === last ? [corner(0.1), corner(0.9)] : [standIn(plan, first), standIn(plan, last)];
  const metres = lengthOf(plan.route(start, exit).points);
  if (metres < RULES.course.leastMetres) {
    throw new InputError(
      `The plan is too small to play: the exit must be ${RULES.course.leastMetres} m from the start.`,
    );
  }
  return { start, exit, metres, densityIn: first === last ? () => 1 : densityFrom(plan, first, metres) };
}

/** The walk that is left from the player to the exit. */
export function metresToExit(world: ReadWorld): number {
  const from = pointOf(world.read(Position), world.player());
  return world.outcome === 'won' ? 0 : lengthOf(world.read(FloorPlan).route(from, world.read(Exit)).points);
}
