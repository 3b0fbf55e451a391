import {
  Goal,
  LEAST_REACH,
  LINK_REACH,
  MONSTER_PARTS,
  Monster,
  ROUTE_LINKS,
  STATUS,
  Walker,
} from '../../components/monsters/components';
import { CROWD, MonsterRules, type Senses } from '../../components/monsters/rules';
import type { ReadOf, WriteOf } from '../../src/ecs/access';
import { Position } from '../../src/ecs/builtin';
import type { Entity } from '../../src/ecs/fields';
import { hashOf } from '../../src/ecs/hash';
import { defineService } from '../../src/loop/service';
import type { World } from '../../src/loop/world';
import { OPEN, SHUT } from '../../src/plan/doorways';
import { findCrossing, firstBend } from '../../src/plan/funnel';
import { Locus } from '../../src/plan/locus';
import { type Mesh, NO_CELL } from '../../src/plan/mesh';
import type { BuiltPlan } from '../../src/plan/nav-graph';
import { PLAN_DEFAULTS } from '../../src/plan/plan';
import { Leg } from '../../src/plan/search';
import { FloorPlan } from '../../src/plan/service';
import { builtPlanOf } from './built-plan';
import { routeSketches } from './sketches';

/** A walker aims this far past a link, so that it runs into the edge at speed and is let through. */
const OVERSHOOT = 0.1;
/** It keeps its aim this far from the right-hand end of a link. */
const SHOULDER = 0.06;
/** A walker this near to the end of a link is let through, so that the thinnest gap can be hit. */
const LINK_SLACK = 0.02;
const NO_CHOICE = 1e-9;

/** Keeps walkers' cells, routes and aims, for Navigation and Movement. All of its state is in their columns. */
export class Guide {
  readonly plan: BuiltPlan;
  readonly mesh: Mesh;
  readonly clearance: number;
  readonly #position: WriteOf<typeof Position>;
  readonly #goal: WriteOf<typeof Goal>;
  readonly #walker: WriteOf<typeof Walker>;
  readonly #monster: ReadOf<typeof Monster>;
  readonly #kinds: readonly Senses[];
  readonly #leg = new Leg();
  readonly #point = new Locus();

  constructor(private readonly world: World) {
    this.plan = builtPlanOf(world);
    this.mesh = this.plan.mesh;
    this.clearance = this.plan.plan.clearance ?? PLAN_DEFAULTS.clearance;
    this.#position = world.write(Position);
    this.#goal = world.write(Goal);
    this.#walker = world.write(Walker);
    this.#leg.greed = CROWD.routeGreed;
    this.#monster = world.read(Monster);
    this.#kinds = world.read(MonsterRules).kinds;
  }

  /** Undefined for a walker that is no monster. */
  sensesOf(entity: Entity): Senses | undefined {
    return this.world.has(entity, Monster) ? this.#kinds[this.#monster.kind[entity]] : undefined;
  }

  /** The worst state of door that a walker gets through. */
  passableFor(entity: Entity): number {
    const senses = this.sensesOf(entity);
    return senses && senses.doorSeconds === Infinity ? OPEN : SHUT;
  }

  /** An entity's point in three columns, in an object that the next call reuses. */
  pointIn({ x, y, z }: ReadOf<typeof Position>, entity: Entity): Locus {
    const point = this.#point;
    point.x = x[entity];
    point.y = y[entity];
    point.z = z[entity];
    return point;
  }

  isPlaced(entity: Entity): boolean {
    const { minX, minZ, maxX, maxZ } = this.#walker;
    const x = this.#position.x[entity];
    const z = this.#position.z[entity];
    return x >= minX[entity] && x <= maxX[entity] && z >= minZ[entity] && z <= maxZ[entity];
  }

  /** Finds the cell of a walker that is new or was put elsewhere. One that is off the plan goes back to its last. */
  place(entity: Entity): void {
    const { x, y, z } = this.#position;
    const kind = this.#monster.kind[entity];
    if (this.world.has(entity, Monster) && kind >= this.#kinds.length)
      throw new Error(
        `Monster ${entity} is of kind ${kind}, but MonsterRules has ${this.#kinds.length}, counted from 0.`,
      );
    const found = this.mesh.locate(this.pointIn(this.#position, entity));
    const cell = found === NO_CELL ? this.#walker.cell[entity] : found;
    if (cell === NO_CELL || !Number.isFinite(x[entity] + z[entity])) {
      throw new Error(
        `Entity ${entity} walks the plan, but (${x[entity]}, ${y[entity]}, ${z[entity]}) is in no room with space.`,
      );
    }
    this.enter(entity, cell);
    y[entity] = this.mesh.heightAt(cell, x[entity], z[entity]);
    this.#walker.endCell[entity] = NO_CELL;
    this.#walker.reach[entity] = 0;
    if (this.#goal.status[entity] === STATUS.walking) this.#goal.status[entity] = STATUS.go;
  }

  enter(entity: Entity, cell: number): void {
    const { mesh } = this;
    const walker = this.#walker;
    const { x, z } = this.#position;
    walker.cell[entity] = cell;
    walker.pressed[entity] = 0;
    walker.minX[entity] = mesh.cellBox[cell * 4];
    walker.minZ[entity] = mesh.cellBox[cell * 4 + 1];
    walker.maxX[entity] = mesh.cellBox[cell * 4 + 2];
    walker.maxZ[entity] = mesh.cellBox[cell * 4 + 3];
    x[entity] = Math.min(Math.max(x[entity], walker.minX[entity]), walker.maxX[entity]);
    z[entity] = Math.min(Math.max(z[entity], walker.minZ[entity]), walker.maxZ[entity]);
  }

  /** Starts a walker for its goal's point, which lies in or near `endCell`. */
  setOut(entity: Entity, endCell: number): void {
    const walker = this.#walker;
    const goal = this.#goal;
    if (endCell === NO_CELL) {
      this.stop(entity, STATUS.unreachable);
      return;
    }
    const box = this.mesh.cellBox;
    walker.endX[entity] = Math.min(Math.max(goal.x[entity], box[endCell * 4]), box[endCell * 4 + 2]);
    walker.endZ[entity] = Math.min(Math.max(goal.z[entity], box[endCell * 4 + 1]), box[endCell * 4 + 3]);
    // A goal that moves about in one cell, as prey mostly does, keeps its route.
    if (endCell !== walker.endCell[entity] && !this.#findRoute(entity, endCell)) {
      this.stop(entity, STATUS.unreachable);
      return;
    }
    goal.status[entity] = STATUS.walking;
    this.aim(entity);
  }

  /** Drops the route, and has Navigation plan another to the same point. */
  replan(entity: Entity): void {
    this.#walker.endCell[entity] = NO_CELL;
    this.#goal.status[entity] = STATUS.go;
  }

  stop(entity: Entity, status: number): void {
    this.#goal.status[entity] = status;
    this.#walker.pressed[entity] = 0;
    this.#walker.reach[entity] = 0;
    this.#walker.endCell[entity] = NO_CELL;
  }

  /** Points a walker at its next link, where a taut string would cross it, kept to the right. */
  aim(entity: Entity): void {
    const { mesh } = this;
    const walker = this.#walker;
    const first = entity * ROUTE_LINKS + walker.next[entity];
    const end = entity * ROUTE_LINKS + walker.length[entity];
    if (first === end) {
      walker.aimX[entity] = walker.endX[entity];
      walker.aimZ[entity] = walker.endZ[entity];
      walker.reach[entity] = Math.max(LEAST_REACH, this.#goal.within[entity]);
      return;
    }
    const link = walker.route[first];
    const direction = mesh.linkDirection[link];
    const axis = direction & 1;
    const low = mesh.linkBox[link * 4 + 1 - axis];
    const high = mesh.linkBox[link * 4 + 3 - axis];
    const shoulder = Math.min(SHOULDER, (high - low) / 2);
    const lane = Math.min(CROWD.oncomingLane * this.clearance, high - low - shoulder);
    const rightIsHigh = direction === 1 || direction === 2;
    const least = low + (rightIsHigh ? lane : shoulder);
    const most = high - (rightIsHigh ? shoulder : lane);
    let along = most;
    // A narrow opening leaves no choice, and so no need to look further along the route.
    if (most - least > NO_CHOICE) {
      const leg = this.#legOf(entity);
      firstBend(mesh, walker.route, first, end, leg);
      findCrossing(mesh, link, leg);
      along = Math.min(Math.max(leg.along, least), most);
    }
    const beyond = mesh.linkBox[link * 4 + axis] + ((direction & 2) - 1) * OVERSHOOT;
    walker.aimX[entity] = axis ? along : beyond;
    walker.aimZ[entity] = axis ? beyond : along;
    walker.gateFrom[entity] = low - LINK_SLACK;
    walker.gateTo[entity] = high + LINK_SLACK;
    walker.reach[entity] = LINK_REACH;
  }

  #legOf(entity: Entity): Leg {
    const leg = this.#leg;
    leg.fromX = this.#position.x[entity];
    leg.fromZ = this.#position.z[entity];
    leg.toX = this.#walker.endX[entity];
    leg.toZ = this.#walker.endZ[entity];
    return leg;
  }

  #findRoute(entity: Entity, endCell: number): boolean {
    const walker = this.#walker;
    const { search } = this.plan;
    const length = search.find(walker.cell[entity], endCell, this.#legOf(entity), this.passableFor(entity));
    if (length < 0) return false;
    const held = Math.min(length, ROUTE_LINKS);
    for (let index = 0; index < held; index++) walker.route[entity * ROUTE_LINKS + index] = search.path[index];
    walker.next[entity] = 0;
    walker.length[entity] = held;
    walker.partial[entity] = length > held ? 1 : 0;
    walker.endCell[entity] = endCell;
    return true;
  }
}

export const Guidance = defineService<Guide>({
  name: 'Guidance',
  uses: [FloorPlan, MonsterRules, ...MONSTER_PARTS],
  create({ world }) {
    const guide = new Guide(world);
    const layout = hashOf(guide.mesh.cellBox);
    const settle = (): void => {
      const { cell } = world.write(Walker);
      for (const walker of world.query(Walker)) {
        cell[walker] = NO_CELL;
        guide.place(walker);
      }
    };
    // Cells and routes mean nothing on another plan: the last level's, or the one that an old save was made on.
    return {
      api: guide,
      settle,
      sketches: routeSketches(world),
      capture: () => layout,
      restore: (saved) => saved === layout || settle(),
    };
  },
});
