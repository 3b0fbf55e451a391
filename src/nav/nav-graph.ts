import { scramble } from '../math/random';
import { hypot, type Point } from '../math/scalar';
import { DOORWAY } from './geometry';
import { BYTES, Layout, sizesOf } from './layout';
import { NavMesh, NO_CELL } from './nav-mesh';
import { DOOR_STATES, type DoorState, type Footprint, PLAN_DEFAULTS, type Plan } from './plan';
import { findRoute, type Route } from './route';
import { slide } from './slide';
import { tablesOf } from './tables';
import { wallsOf } from './walled/geometry';

export const NO_ROOM = -1;
const [OPEN, SHUT, LOCKED] = DOOR_STATES.keys();

/**
 * A walkable point, and the index of its room in the plan.
 *
 * @example
 * const { x, z, room } = plan.randomRoom(random.random);
 */
export interface Spot extends Point {
  readonly room: number;
}

/**
 * A doorway as it stands in the level. Its point is the middle of its sill.
 *
 * @example
 * const { x, z, width } = plan.opening(0);
 */
export interface Opening extends Point {
  /** The axis that one walks along to go through, or on a baked mesh the nearer of the two. */
  readonly axis: 'x' | 'z';
  readonly width: number;
  /** The room on the low side of that axis, and the one on the high side. */
  readonly rooms: readonly [number, number];
}

/**
 * Everything that can be asked of a plan. Lengths are metres. Rooms and doorways are named by their index in it.
 *
 * @example
 * const { points, status } = world.read(FloorPlan).route(here, gate);
 */
export interface NavGraph {
  readonly plan: Plan;
  /**
   * The taut way between two points. By default it may lead through shut doors, and not through locked ones. It goes
   * through an obstacle that can be broken where that is the cheaper way. A goal off the floor, or deep in furniture,
   * is `'unreachable'`. Throws if a coordinate is not a number.
   */
  route(from: Point, to: Point, through?: DoorState): Route;
  /** Somewhere to wander to. `rand` gives numbers from 0 up to 1. */
  randomRoom(rand: () => number): Spot;
  /** The middle of the `count` rooms that are the shortest walk away, the point's own first; none for a point in no room. */
  roomsNear(point: Point, count: number): Spot[];
  /** A walkable point in a room, if it has one. */
  spotIn(room: number, rand: () => number): Spot | undefined;
  /** The room that holds a point, or -1. */
  roomAt(point: Point): number;
  /** The square metres of a room that `spotIn` picks from. */
  areaOf(room: number): number;
  /** The height of a room's floor, which on stairs and slopes depends on the place. */
  heightAt(room: number, x: number, z: number): number;
  /** Whether no wall, floor, shut door or obstacle lies between two points. A point on the floor counts from 0.3 m up. */
  sees(from: Point, to: Point): boolean;
  /** How far a sound travels between two points, shut doors counted in; Infinity if it is beyond `reach`. */
  soundDistance(from: Point, to: Point, reach: number): number;
  /**
   * Where a walker ends up that tries this step, sliding along walls, furniture, obstacles and shut doors. One in no
   * room stays there. Throws if the point or the step is not a number.
   */
  slide(from: Point, stepX: number, stepZ: number): Point;
  /** Where the walls stand, with gaps for the doorways: to draw, or to make bodies of. A baked mesh has none. */
  walls(): Footprint[];
  opening(doorway: number): Opening;
  /** A doorway with no door is always open. */
  door(doorway: number): DoorState;
}

/**
 * The `NavGraph` that a writer of `FloorPlan` is given.
 *
 * @example
 * world.write(FloorPlan).setDoor(0, 'locked');
 */
export interface WritableNavGraph extends NavGraph {
  /** Throws if the doorway has no door. */
  setDoor(doorway: number, state: DoorState): void;
}

export function refuseNonNumbers(what: string, { x, y, z }: Point): void {
  if (!Number.isFinite(x + y + z)) throw new Error(`${what} is (${x}, ${y}, ${z}), which is no place.`);
}

/** A plan, built into the mesh that answers for it. */
export class MeshGraph implements WritableNavGraph {
  /** By the worst state of door that a walker gets through: a hash of which doors stop it. */
  readonly doorKeys = [0, 0];
  readonly #arrivals: Float32Array;
  readonly #arrivalRooms: Int32Array;

  /** `source` is only called where the plan itself is asked for: a worker seldom needs it. */
  constructor(
    readonly mesh: NavMesh,
    private readonly source: () => Plan,
  ) {
    const words = ((mesh.layout.sizes.doorwayCount * 2 + 1) * BYTES.arrival) / 4;
    this.#arrivals = new Float32Array(mesh.memory.buffer, mesh.own.arrivals, words);
    this.#arrivalRooms = new Int32Array(mesh.memory.buffer, mesh.own.arrivals, words);
  }

  get plan(): Plan {
    return this.source();
  }

  route(from: Point, to: Point, through: DoorState = 'shut'): Route {
    refuseNonNumbers("A route's start", from);
    refuseNonNumbers("A route's goal", to);
    return findRoute(this.mesh, from, to, DOOR_STATES.indexOf(through));
  }

  randomRoom(rand: () => number): Spot {
    const count = this.mesh.layout.sizes.roomCount;
    const first = Math.floor(rand() * count);
    for (let room = first; room < first + count; room++) {
      const spot = this.spotIn(room % count, rand);
      if (spot) return spot;
    }
    throw new Error('No room has a free spot.');
  }

  roomsNear(point: Point, count: number): Spot[] {
    for (let limit = count * 2 + 1; ; limit *= 2) {
      const arrivals = this.#spread(point, limit, Infinity, SHUT);
      const rooms = new Set(Array.from({ length: arrivals }, (_, arrival) => this.#roomOf(arrival)));
      const spots = [...rooms].flatMap((room) => this.spotIn(room, () => 0.5) ?? []);
      if (spots.length >= count || arrivals < limit) return spots.slice(0, count);
    }
  }

  spotIn(room: number, rand: () => number): Spot | undefined {
    const draw = rand();
    if (this.areaOf(room) === 0 || this.mesh.kernels.spotInRoom(room, draw, rand(), rand()) === NO_CELL)
      return undefined;
    const { answer } = this.mesh;
    return { x: answer[0], y: answer[1], z: answer[2], room };
  }

  roomAt({ x, y, z }: Point): number {
    return this.mesh.kernels.roomAt(x, y, z);
  }

  areaOf(room: number): number {
    return this.#isRoom(room) ? this.mesh.kernels.roomArea(room) : 0;
  }

  heightAt(room: number, x: number, z: number): number {
    return this.#isRoom(room) ? this.mesh.kernels.floorOfRoom(room, x, z) : Number.NaN;
  }

  sees(from: Point, to: Point): boolean {
    return this.mesh.kernels.sees(from.x, from.y, from.z, to.x, to.y, to.z) !== 0;
  }

  soundDistance(from: Point, to: Point, reach: number): number {
    const target = this.roomAt(to);
    const shortest = this.arrivals(from, reach)
      .filter(({ room }) => room === target)
      .reduce((least, { x, y, z, metres }) => Math.min(least, metres + hypot(to.x - x, to.y - y, to.z - z)), Infinity);
    return shortest <= reach ? shortest : Infinity;
  }

  /** Where a sound enters each room that it reaches, and how far it has come by then. */
  arrivals(from: Point, reach: number): (Spot & { readonly metres: number })[] {
    const values = this.#arrivals;
    return Array.from({ length: this.#spread(from, -1, reach, LOCKED) }, (_, arrival) => {
      const at = (arrival * BYTES.arrival) / 4;
      return {
        x: values[at],
        y: values[at + 1],
        z: values[at + 2],
        metres: values[at + 3],
        room: this.#roomOf(arrival),
      };
    });
  }

  slide(from: Point, stepX: number, stepZ: number): Point {
    refuseNonNumbers('The start of a slide', from);
    if (!Number.isFinite(Math.fround(stepX) + Math.fround(stepZ)))
      throw new Error(`A step is two numbers, not ${stepX} and ${stepZ}.`);
    return slide(this.mesh, from, stepX, stepZ);
  }

  walls(): Footprint[] {
    return this.plan.mesh ? [] : wallsOf(this.plan);
  }

  opening(doorway: number): Opening {
    const { memory, layout } = this.mesh;
    const { x, z, width, storey = 0 } = this.plan.doorways[doorway];
    const [fromX, fromZ, toX, toZ, sill] = new Float32Array(
      memory.buffer,
      layout.lists.doorways + doorway * DOORWAY.rooms * 4,
      DOORWAY.rooms,
    );
    const [low, high] = new Int32Array(memory.buffer, layout.lists.doorwayRooms + doorway * 8, 2);
    const y = this.plan.mesh ? sill : storey * (this.plan.storeyHeight ?? PLAN_DEFAULTS.storeyHeight);
    return { x, y, z, width, axis: Math.abs(toZ - fromZ) >= Math.abs(toX - fromX) ? 'x' : 'z', rooms: [low, high] };
  }

  door(doorway: number): DoorState {
    return DOOR_STATES[this.mesh.doors[doorway] ?? OPEN];
  }

  setDoor(doorway: number, state: DoorState): void {
    if (this.plan.doorways[doorway]?.door === undefined) throw new Error(`Doorway ${doorway} has no door.`);
    if (!DOOR_STATES.includes(state)) throw new Error(`A door is open, shut or locked, not ${state}.`);
    this.#swing(doorway, DOOR_STATES.indexOf(state));
  }

  setDoors(states: ArrayLike<number>): void {
    const { doors } = this.mesh;
    for (let doorway = 0; doorway < doors.length; doorway++) {
      if (states[doorway] !== doors[doorway]) this.#swing(doorway, Math.min(states[doorway], LOCKED));
    }
  }

  #swing(doorway: number, state: number): void {
    const { doors } = this.mesh;
    for (const worst of [OPEN, SHUT])
      if (doors[doorway] > worst !== state > worst) this.doorKeys[worst] ^= scramble(doorway + 1);
    doors[doorway] = state;
  }

  #isRoom(room: number): boolean {
    return Number.isInteger(room) && room >= 0 && room < this.mesh.layout.sizes.roomCount;
  }

  #roomOf(arrival: number): number {
    return this.#arrivalRooms[(arrival * BYTES.arrival) / 4 + 4];
  }

  #spread({ x, y, z }: Point, limit: number, reach: number, worstDoor: number): number {
    const { kernels, own } = this.mesh;
    const room = kernels.roomAt(x, y, z);
    if (room === NO_ROOM) return 0;
    kernels.spreadFrom(own.arrivals, room, x, y, z);
    return kernels.spread(own.arrivals, limit, reach, worstDoor);
  }
}

export function startingDoorsOf({ doorways }: Plan): number[] {
  return doorways.map(({ door = 'open' }) => DOOR_STATES.indexOf(door));
}

const PAGE_BYTES = 65_536;
const OUTSIDE_A_RUN = { threads: 0, entities: 0 };

/**
 * Builds a plan outside any run, where it has no obstacles. Throws an `InputError` that names what is impossible about it.
 *
 * @example
 * const graph = createNavGraph({ rooms: [{ x: 0, z: 0, width: 6, depth: 6 }], doorways: [] });
 * graph.route({ x: 1, y: 0, z: 1 }, { x: 5, y: 0, z: 5 }).status; // 'ok'
 */
export function createNavGraph(plan: Plan): WritableNavGraph {
  const tables = tablesOf(plan);
  const pages = Math.ceil(new Layout(sizesOf(tables), PAGE_BYTES, OUTSIDE_A_RUN).end / PAGE_BYTES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const graph = new MeshGraph(NavMesh.write(tables, memory, PAGE_BYTES, OUTSIDE_A_RUN), () => plan);
  graph.setDoors(startingDoorsOf(plan));
  return graph;
}
