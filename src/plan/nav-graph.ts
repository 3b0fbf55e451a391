import { DRAWS } from '../math/random';
import { hypot, lerp, type Point } from '../math/scalar';
import { DOOR_STATES, Doorways, LOCKED, OPEN, SHUT } from './doorways';
import { Locus } from './locus';
import { Mesh, NO_CELL } from './mesh';
import type { DoorState, Footprint, Plan } from './plan';
import { NO_ROOM, Rooms } from './rooms';
import { findRoute, type Route } from './route';
import { Leg, Search } from './search';
import { lineIsClear, Viewshed } from './sight';
import { slide } from './slide';
import { Spread } from './spread';
import { wallsOf } from './walls';

/** A walkable point, and the index of its room in the plan. */
export interface Spot extends Point {
  readonly room: number;
}

export interface Opening extends Point {
  /** The axis that one walks along to go through. */
  readonly axis: 'x' | 'z';
  readonly width: number;
  /** The room on the low side of that axis, and the one on the high side. */
  readonly rooms: readonly [number, number];
}

/** Everything that can be asked of a plan. Rooms and doorways are named by their index in it. */
export interface NavGraph {
  readonly plan: Plan;
  /** The taut way between two points. By default it may lead through shut doors, and not through locked ones. */
  route(from: Point, to: Point, through?: DoorState): Route;
  /** Somewhere to wander to. `rand` gives numbers from 0 up to 1. */
  randomRoom(rand: () => number): Spot;
  /** The middle of the `count` rooms that are the shortest walk away, the point's own first. */
  roomsNear(point: Point, count: number): Spot[];
  /** A walkable point in a room, if it has one. */
  spotIn(room: number, rand: () => number): Spot | undefined;
  /** The room that holds a point, or -1. */
  roomAt(point: Point): number;
  /** The height of a room's floor, which on stairs depends on the place. */
  heightAt(room: number, x: number, z: number): number;
  /** Whether no wall, floor or shut door lies between two points. */
  sees(from: Point, to: Point): boolean;
  /** How far a sound travels between two points, shut doors counted in; Infinity if it is beyond `reach`. */
  soundDistance(from: Point, to: Point, reach: number): number;
  /** Where a walker ends up that tries this step, sliding along walls, furniture and shut doors. One in no room stays there. */
  slide(from: Point, stepX: number, stepZ: number): Point;
  /** Where the walls stand, with gaps for the doorways: for drawing them, or for making bodies of them. */
  walls(): Footprint[];
  opening(doorway: number): Opening;
  /** A doorway with no door is always open. */
  door(doorway: number): DoorState;
}

export interface WritableNavGraph extends NavGraph {
  setDoor(doorway: number, state: DoorState): void;
}

/** A plan, built into the structures that answer for it. The monster systems use its parts directly. */
export class BuiltPlan implements WritableNavGraph {
  readonly rooms: Rooms;
  readonly doorways: Doorways;
  readonly mesh: Mesh;
  readonly search: Search;
  readonly viewshed: Viewshed;
  readonly spread: Spread;
  readonly #leg = new Leg();
  readonly #point = new Locus();

  constructor(readonly plan: Plan) {
    this.rooms = new Rooms(plan);
    this.doorways = new Doorways(this.rooms);
    this.mesh = new Mesh(this.rooms, this.doorways);
    this.search = new Search(this.mesh);
    this.viewshed = new Viewshed(this.doorways);
    this.spread = new Spread(this.doorways);
  }

  route(from: Point, to: Point, through: DoorState = 'shut'): Route {
    return findRoute(this.mesh, this.search, from, to, DOOR_STATES.indexOf(through));
  }

  randomRoom(rand: () => number): Spot {
    const { count } = this.rooms;
    // A built plan has at least one room with space in it.
    for (let room = Math.floor(rand() * count); ; room++) {
      const spot = this.spotIn(room % count, rand);
      if (spot) return spot;
    }
  }

  roomsNear(point: Point, count: number): Spot[] {
    const origin = this.roomAt(point);
    if (origin === NO_ROOM) return [];
    const source = Locus.of(point, Infinity);
    for (let limit = count * 2 + 1; ; limit *= 2) {
      const ways = this.spread.from(origin, source, SHUT, limit);
      const spots = [...new Set(this.spread.rooms.subarray(0, ways))].flatMap(
        (room) => this.spotIn(room, () => 0.5) ?? [],
      );
      if (spots.length >= count || ways < limit) return spots.slice(0, count);
    }
  }

  spotIn(room: number, rand: () => number): Spot | undefined {
    const cell = this.mesh.cellIn(room, Math.floor(rand() * DRAWS));
    if (cell === NO_CELL) return undefined;
    const box = this.mesh.cellBox;
    const x = lerp(box[cell * 4], box[cell * 4 + 2], rand());
    const z = lerp(box[cell * 4 + 1], box[cell * 4 + 3], rand());
    return { x, y: this.heightAt(room, x, z), z, room };
  }

  roomAt({ x, y, z }: Point): number {
    const point = this.#point;
    point.x = x;
    point.y = y;
    point.z = z;
    return this.rooms.at(point);
  }

  heightAt(room: number, x: number, z: number): number {
    return this.rooms.heightAt(room, x, z);
  }

  sees(from: Point, to: Point): boolean {
    const leg = this.#leg;
    leg.fromX = from.x;
    leg.fromZ = from.z;
    leg.toX = to.x;
    leg.toZ = to.z;
    const fromRoom = this.roomAt(from);
    const toRoom = this.roomAt(to);
    return fromRoom !== NO_ROOM && toRoom !== NO_ROOM && lineIsClear(this.rooms, this.doorways, fromRoom, toRoom, leg);
  }

  soundDistance(from: Point, to: Point, reach: number): number {
    const origin = this.roomAt(from);
    const target = this.roomAt(to);
    if (origin === NO_ROOM) return Infinity;
    const { rooms, ways } = this.spread;
    const count = this.spread.from(origin, Locus.of(from, reach), LOCKED, -1);
    let shortest = Infinity;
    for (let way = 0; way < count; way++) {
      if (rooms[way] !== target) continue;
      shortest = Math.min(shortest, ways[way * 3 + 2] + hypot(to.x - ways[way * 3], to.z - ways[way * 3 + 1]));
    }
    return shortest <= reach ? shortest : Infinity;
  }

  slide(from: Point, stepX: number, stepZ: number): Point {
    return slide(this.mesh, from, stepX, stepZ);
  }

  walls(): Footprint[] {
    return wallsOf(this.rooms, this.doorways);
  }

  opening(doorway: number): Opening {
    const { x, z, width, storey = 0 } = this.plan.doorways[doorway];
    const { axis, rooms } = this.doorways;
    const y = storey * this.rooms.storeyHeight;
    return { x, y, z, width, axis: axis[doorway] ? 'z' : 'x', rooms: [rooms[doorway * 2], rooms[doorway * 2 + 1]] };
  }

  door(doorway: number): DoorState {
    return DOOR_STATES[this.doorways.state[doorway] ?? OPEN];
  }

  setDoor(doorway: number, state: DoorState): void {
    if (this.plan.doorways[doorway]?.door === undefined) throw new Error(`Doorway ${doorway} has no door.`);
    this.doorways.state[doorway] = DOOR_STATES.indexOf(state);
  }
}

/** Builds a plan outside any run. Throws an `InputError` that names what is impossible about it. */
export function createNavGraph(plan: Plan): WritableNavGraph {
  return new BuiltPlan(plan);
}
