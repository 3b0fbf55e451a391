import {
  atan2,
  type BotSeat,
  clamp,
  cos,
  distance,
  type Entity,
  FloorPlan,
  hypot,
  NO_ENTITY,
  type Point,
  Position,
  pointOf,
  sin,
  wrapAngle,
} from 'nightloop';
import { Crouch, Light, Look, Sprint, Use, Walk } from '../../../components/house/actions';
import { eyeOf } from '../../../components/house/bodies';
import { standOf } from '../../../components/house/places';
import { Battery, Focus, Mover, VERBS, type Verb } from '../../../components/house/player';
import { holds, Progress } from '../../../components/house/progress';
import { Door, Usable } from '../../../components/house/things';
import { Chart, pointsAlong } from './chart';

type Button = typeof Use;
export type Pace = 'crouch' | 'walk' | 'sprint';

const STEERING = {
  replanTicks: 90,
  /** Radians a tick. */
  turn: 0.2,
  waypoint: 0.12,
  /** It goes this near to a thing before it uses it, and this near to a door before it opens it. */
  armsLength: 1.3,
  doorAhead: 1.4,
  /** A door that it has come through can be shut from between these distances. */
  doorBehind: { from: 0.45, to: 1.8 },
  /** Presses are this many ticks apart, as a quick player's are. */
  pressTicks: 10,
} as const;
const HELD: readonly Verb[] = ['work', 'push', 'revive'];

/** Works one player's controls: walks routes, opens the doors on them, and uses things. */
export class Puppet {
  readonly chart: Chart;
  player: Entity = NO_ENTITY;
  /** Whether it shuts each door that it comes through. */
  shutsDoors = false;
  #route: Point[] = [];
  #goal: Point | undefined;
  #plannedAt = -Infinity;
  #walkedAt = -Infinity;
  #lastDoor: Entity = NO_ENTITY;
  readonly #pressedAt = new Map<Button, number>();
  readonly #held = new Set<Button>();

  constructor(readonly seat: BotSeat) {
    this.chart = new Chart(seat.world);
  }

  get here(): Point {
    return pointOf(this.seat.world.read(Position), this.player);
  }

  /** Runs one tick's thinking with the controls at rest, so that only what it asks for is held. */
  act(player: Entity, think: () => void): void {
    const { controls } = this.seat;
    this.player = player;
    this.#held.clear();
    controls.steer(Walk, 0, 0);
    think();
    for (const button of [Use, Sprint]) controls.hold(button, this.#held.has(button));
  }

  hold(button: Button): void {
    this.#held.add(button);
  }

  tap(button: Button): void {
    const { world, controls } = this.seat;
    // A second press before the first is answered would shut the door that it opened.
    const patience = STEERING.pressTicks + this.seat.lagTicks();
    if (Math.abs(world.tick - (this.#pressedAt.get(button) ?? -Infinity)) < patience) return;
    this.#pressedAt.set(button, world.tick);
    controls.press(button);
  }

  light(lit: boolean): void {
    const { world } = this.seat;
    const battery = world.read(Battery);
    if (!holds(world.read(Progress), 'torch')) return;
    if (battery.lit[this.player] !== Number(lit) && battery.charge[this.player] > 0) this.tap(Light);
  }

  face(point: Point): void {
    const { world, controls } = this.seat;
    const eye = eyeOf({ position: world.read(Position), mover: world.read(Mover) }, this.player);
    const { yaw, pitch } = world.read(Look);
    const toward = (from: number, to: number): number =>
      from + clamp(wrapAngle(to - from), -STEERING.turn, STEERING.turn);
    const rise = atan2(point.y - eye.y, hypot(point.x - eye.x, point.z - eye.z));
    controls.look(
      Look,
      toward(yaw[this.player], atan2(eye.x - point.x, eye.z - point.z)),
      toward(pitch[this.player], rise),
    );
  }

  /** Takes a step along the way to a point. False once it is there, or if there is no way. */
  goTo(goal: Point, pace: Pace): boolean {
    const { here } = this;
    const next = this.#nextWaypoint(here, goal);
    if (!next) return false;
    this.#stride(here, next, pace);
    const door = this.#doorAhead(here);
    if (door) this.#use(door);
    else if (!this.#shutDoorBehind(here)) this.face(this.#viewAhead(here));
    return true;
  }

  /** Goes to a thing and uses it. True once Use would act on it. */
  reachFor(target: Entity, pace: Pace): boolean {
    const { world } = this.seat;
    const { here } = this;
    const [point, stand] = [pointOf(world.read(Position), target), standOf(world.read(Usable), target)];
    const beside =
      distance(here, { ...point, y: stand.y }) < STEERING.armsLength && world.read(FloorPlan).sees(here, stand);
    const focused = world.read(Focus).target[this.player] === target;
    const walking = !(beside && focused) && this.goTo(stand, pace);
    return (beside || !walking) && this.#use(target);
  }

  #use(target: Entity): boolean {
    const { world } = this.seat;
    const focus = world.read(Focus);
    this.face(pointOf(world.read(Position), target));
    if (focus.target[this.player] !== target) return false;
    if (HELD.includes(VERBS[focus.verb[this.player]])) this.hold(Use);
    else this.tap(Use);
    return true;
  }

  #nextWaypoint(here: Point, goal: Point): Point | undefined {
    const { tick } = this.seat.world;
    const stale = tick !== this.#walkedAt + 1 || tick - this.#plannedAt >= STEERING.replanTicks;
    this.#walkedAt = tick;
    if (stale || !this.#goal || distance(goal, this.#goal) > 0.01) {
      this.#route = this.chart.route(here, goal)?.slice(1) ?? [];
      this.#goal = goal;
      this.#plannedAt = tick;
    }
    const reached = ({ x, z }: Point): boolean => hypot(x - here.x, z - here.z) < STEERING.waypoint;
    while (this.#route.length > 0 && reached(this.#route[0])) this.#route.shift();
    return this.#route[0];
  }

  #viewAhead(here: Point): Point {
    const ahead = pointsAlong([here, ...this.#route], 2, 0.5).at(-1) ?? here;
    const eye = eyeOf({ position: this.seat.world.read(Position), mover: this.seat.world.read(Mover) }, this.player);
    const spot = distance(ahead, here) > 0.4 ? ahead : this.#route[0];
    return { ...spot, y: eye.y + (spot.y - here.y) * 0.8 };
  }

  #stride(here: Point, next: Point, pace: Pace): void {
    const { world, controls } = this.seat;
    const off = atan2(here.x - next.x, here.z - next.z) - world.read(Look).yaw[this.player];
    controls.steer(Walk, -sin(off), cos(off));
    if (pace === 'sprint') this.hold(Sprint);
    if (world.read(Mover).crouching[this.player] !== Number(pace === 'crouch')) this.tap(Crouch);
  }

  #shutDoorBehind(here: Point): boolean {
    const { world } = this.seat;
    const [plan, { opening, doorway }] = [world.read(FloorPlan), world.read(Door)];
    if (!this.shutsDoors) return false;
    const sill = (door: Entity): Point => standOf(world.read(Usable), door);
    const door = [...world.query(Door)].find((each) => distance(here, sill(each)) < STEERING.doorBehind.to);
    if (!door || !opening[door]) return false;
    const { axis, width } = plan.opening(doorway[door]);
    const through = Math.abs(here[axis] - sill(door)[axis]);
    if (through < 0.2 && distance(here, sill(door)) < width / 2) this.#lastDoor = door;
    if (door !== this.#lastDoor || this.#crosses(here, door)) return false;
    if (through > STEERING.doorBehind.from) this.#use(door);
    else this.face(pointOf(world.read(Position), door));
    return true;
  }

  #doorAhead(here: Point): Entity {
    const { world } = this.seat;
    const [position, { opening }] = [world.read(Position), world.read(Door)];
    for (const door of world.query(Door)) {
      if (opening[door] || hypot(position.x[door] - here.x, position.z[door] - here.z) > STEERING.doorAhead * 2)
        continue;
      if (this.#crosses(here, door)) return door;
    }
    return NO_ENTITY;
  }

  /** Whether the next few steps lead through a door. */
  #crosses(here: Point, door: Entity): boolean {
    const { world } = this.seat;
    const gap = world.read(FloorPlan).opening(world.read(Door).doorway[door]);
    const inGap = (point: Point): boolean =>
      Math.abs(point[gap.axis] - gap[gap.axis]) < 0.1 && distance(point, gap) < gap.width / 2 + 0.1;
    return pointsAlong([here, ...this.#route], STEERING.doorAhead, 0.1).some(inGap);
  }
}
