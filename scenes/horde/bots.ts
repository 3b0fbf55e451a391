import {
  type Bot,
  type BotSeat,
  cos,
  FloorPlan,
  Heading,
  hypot,
  type NavGraph,
  Nearby,
  NO_ENTITY,
  type Point,
  Position,
  pointOf,
  type ReadWorld,
  sin,
  TAU,
} from 'nightloop';
import { Mind, Monster } from 'nightloop/monsters';
import { Aim, Move, Sneak, Sprint, Throw, UseDoor } from '../../components/horde/actions';
import { pointAlong } from '../../components/horde/course';
import { doorInReach } from '../../components/horde/doorways';
import { isHunting } from '../../components/horde/rules';
import { Exit, NO_DOOR, Pouch } from '../../components/horde/state';
import { type Bearing, landingOf } from '../../components/horde/throwing';

const HABITS = {
  /** Ten decisions a second. */
  thinkEveryTicks: 6,
  /** Every monster this near is on a player's screen, with its state in its eyes. */
  screenMetres: 7,
  /** It sneaks while a monster has a line to it, or is this near. */
  earshotMetres: 5,
  /** It steers round monsters that are nearer than this. */
  berthMetres: 3.2,
  bellEveryTicks: 240,
  /** A monster this near to the way ahead is worth a bell. */
  inTheWayMetres: 2.5,
  lookAheadMetres: 5,
} as const;

/** A monster as the screen shows it. */
interface Sighting extends Point {
  readonly metres: number;
  readonly facing: Bearing;
  readonly hunting: boolean;
  readonly inLine: boolean;
}

const apart = (a: Bearing, b: Bearing): number => hypot(a.x - b.x, a.z - b.z);
const around = (count: number): Bearing[] =>
  Array.from({ length: count }, (_, at) => ({ x: cos((TAU * at) / count), z: sin((TAU * at) / count) }));

function bearing(from: Point, to: Point): Bearing {
  const metres = apart(from, to) || 1;
  return { x: (to.x - from.x) / metres, z: (to.z - from.z) / metres };
}

/** The way that the exit pointer shows. */
function wayOut(world: ReadWorld, at: Point): Point[] {
  const exit = world.read(Exit);
  const corners = world.read(FloorPlan).route(at, exit).points;
  return [...corners.filter((corner) => apart(corner, at) > 0.35), exit];
}

function lookAround(world: ReadWorld, at: Point): Sighting[] {
  const heading = world.read(Heading);
  const nearby = world.read(Nearby);
  const onScreen = nearby.within(world.query(Monster), at, HABITS.screenMetres);
  return Array.from({ length: onScreen }, (_, index) => {
    const monster = nearby.found[index];
    const place = pointOf(world.read(Position), monster);
    return {
      ...place,
      metres: apart(at, place),
      facing: { x: heading.x[monster], z: heading.z[monster] },
      hunting: isHunting(world.read(Mind).state[monster]),
      inLine: world.read(FloorPlan).sees(at, place),
    };
  });
}

function steer({ controls }: BotSeat, { x, z }: Bearing): void {
  controls.steer(Move, x, -z);
}

/** Opens the door ahead. If asked, also shuts the one behind. */
function workDoor({ world, controls }: BotSeat, at: Point, way: readonly Point[], shutBehind: boolean): void {
  const plan = world.read(FloorPlan);
  const doorway = doorInReach(plan, at);
  if (doorway === NO_DOOR) return;
  const door = plan.opening(doorway);
  const ahead = pointAlong(at, way, apart(at, door) + 1);
  const leadsThrough = (at[door.axis] - door[door.axis]) * (ahead[door.axis] - door[door.axis]) <= 0;
  if (plan.door(doorway) === 'open' ? shutBehind && !leadsThrough : leadsThrough) controls.press(UseDoor);
}

/** The step that best trades progress against passing close to a monster, or in front of one. */
function safestStep(plan: NavGraph, at: Point, wish: Bearing, seen: readonly Sighting[]): Bearing {
  const near = seen.filter(({ metres, inLine }) => inLine && metres < HABITS.berthMetres + 1);
  if (near.length === 0) return wish;
  const worth = (step: Bearing): number => {
    const to = plan.slide(at, step.x * 0.8, step.z * 0.8);
    const danger = near.reduce((sum, monster) => {
      const snout = { x: monster.x + monster.facing.x * 0.8, z: monster.z + monster.facing.z * 0.8 };
      const closeness = Math.max(0, HABITS.berthMetres - apart(to, snout));
      return sum + closeness * closeness * (monster.hunting ? 0.12 : 0.4);
    }, 0);
    return (to.x - at.x) * wish.x + (to.z - at.z) * wish.z - danger;
  };
  return around(16).reduce((best, step) => (worth(step) > worth(best) ? step : best), wish);
}

/** A throw that the monster would hear, landing as far as can be from the way ahead. */
function bestThrow(plan: NavGraph, at: Point, way: readonly Point[], monster: Sighting): Bearing | undefined {
  const path = [0, 3, 6, 9, 12].map((metres) => pointAlong(at, way, metres));
  const throws = around(12)
    .flatMap(({ x, z }) => [1, 0.7].map((share) => ({ x: x * share, z: z * share })))
    .map((aim) => ({ aim, landing: landingOf(plan, at, aim, aim) }))
    .filter(({ landing }) => plan.soundDistance(landing, monster, 9) < Infinity)
    .map(({ aim, landing }) => ({ aim, clearance: Math.min(...path.map((point) => apart(point, landing))) }))
    .filter(({ clearance }) => clearance > 4);
  return throws.sort((a, b) => b.clearance - a.clearance)[0]?.aim;
}

/** Sneaks past what it can, lures away what it cannot, and when it is seen, runs and shuts the door. */
export const runner: Bot = (seat) => {
  const { world, controls } = seat;
  let nextBell = 0;
  return (player) => {
    if (player === NO_ENTITY || world.tick % HABITS.thinkEveryTicks !== 0) return;
    const plan = world.read(FloorPlan);
    const at = pointOf(world.read(Position), player);
    const way = wayOut(world, at);
    const seen = lookAround(world, at);
    const hunted = seen.some(({ hunting, inLine, metres }) => hunting && (inLine || metres < 3));
    const wary = seen.some(({ metres, inLine }) => inLine || metres < HABITS.earshotMetres);
    steer(seat, safestStep(plan, at, bearing(at, way[0]), seen));
    controls.hold(Sprint, hunted);
    controls.hold(Sneak, wary && !hunted);
    workDoor(seat, at, way, hunted);

    if (hunted || world.tick < nextBell || world.read(Pouch).bells[player] < 1) return;
    const ahead = pointAlong(at, way, HABITS.lookAheadMetres);
    const inTheWay = seen.find((monster) => apart(monster, ahead) < HABITS.inTheWayMetres && plan.sees(ahead, monster));
    const aim = inTheWay && bestThrow(plan, at, way, inTheWay);
    if (!aim) return;
    controls.steer(Aim, aim.x, -aim.z);
    controls.press(Throw);
    nextBell = world.tick + HABITS.bellEveryTicks;
  };
};

/** Sprints along the pointer, and never looks at a monster. */
export const blind: Bot = (seat) => (player) => {
  const { world, controls } = seat;
  if (player === NO_ENTITY || world.tick % HABITS.thinkEveryTicks !== 0) return;
  const at = pointOf(world.read(Position), player);
  const way = wayOut(world, at);
  steer(seat, bearing(at, way[0]));
  controls.hold(Sprint, true);
  workDoor(seat, at, way, false);
};
