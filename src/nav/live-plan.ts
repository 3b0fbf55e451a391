import type { ReadOf } from '../ecs/access';
import { Heading, Position } from '../ecs/builtin';
import type { Entity } from '../ecs/fields';
import { hashOf } from '../ecs/hash';
import { isPlainObject, type Plain } from '../ecs/plain';
import type { ReadWorld } from '../loop/world';
import { hypot } from '../math/scalar';
import { Carver } from './carver';
import { GroundCost, Obstacle } from './components';
import { MeshGraph } from './nav-graph';
import type { NavMesh } from './nav-mesh';
import { PATCH, PATCH_WIDTH } from './patches';
import type { Plan } from './plan';
import type { Tables } from './tables';

/** Told before cells change, with their slots; what it returns is called afterwards. */
export type CarveListener = (slots: readonly number[]) => () => void;

interface Columns {
  readonly position: ReadOf<typeof Position>;
  readonly heading: ReadOf<typeof Heading>;
  readonly obstacle: ReadOf<typeof Obstacle>;
  readonly ground: ReadOf<typeof GroundCost>;
}

function columnsOf(world: ReadWorld): Columns {
  return {
    position: world.read(Position),
    heading: world.read(Heading),
    obstacle: world.read(Obstacle),
    ground: world.read(GroundCost),
  };
}

/** The plan of a run, which follows the run's obstacles. On a worker it has no tables, and only answers. */
export class LivePlan extends MeshGraph {
  /** Counts the changes of obstacles. It is part of the state. */
  revision = 0;
  /** Counts those, and restores too: a key for caches. */
  carvings = 0;
  onCarve: CarveListener | undefined;
  /** Tells its mesh from any other. */
  readonly fingerprint: string;
  readonly #carver: Carver | undefined;
  #patches: Float32Array = new Float32Array(0);
  #columns: Columns | undefined;
  #surveyed = new Float32Array(0);

  constructor(mesh: NavMesh, source: () => Plan, tables?: Tables) {
    super(mesh, source);
    tables?.geometry.cells.compact();
    tables?.geometry.links.compact();
    this.fingerprint = tables ? hashOf(tables.geometry.cells.values) : '';
    this.#carver = tables && new Carver(mesh, tables);
  }

  /** Carves the world's obstacles and costly grounds, if they have changed. */
  follow(world: ReadWorld): void {
    const obstacles = world.query(Obstacle, Position);
    const grounds = world.query(GroundCost, Position);
    const length = (obstacles.length + grounds.length) * PATCH_WIDTH;
    if (this.#surveyed.length !== length) this.#surveyed = new Float32Array(length);
    const rows = this.#surveyed;
    this.#columns ??= columnsOf(world);
    for (let index = 0; index < obstacles.length; index++)
      this.#survey(this.#columns, obstacles[index], index * PATCH_WIDTH, true);
    for (let index = 0; index < grounds.length; index++)
      this.#survey(this.#columns, grounds[index], (obstacles.length + index) * PATCH_WIDTH, false);
    if (this.#has(rows)) return;
    let after: (() => void) | undefined;
    this.#carve(rows.slice(), (slots) => {
      after = this.onCarve?.(slots);
    });
    this.revision++;
    after?.();
  }

  capture(): Plain {
    return { doors: this.mesh.doors.slice(), patches: this.#patches.slice(), revision: this.revision };
  }

  restore(saved: Plain): void {
    // Version 1 of saves holds the doors alone.
    const { doors, patches, revision } = isPlainObject(saved)
      ? saved
      : { doors: saved, patches: undefined, revision: 0 };
    if (doors instanceof Uint8Array && doors.length === this.mesh.doors.length) this.setDoors(doors);
    const rows = patches instanceof Float32Array && patches.length % PATCH_WIDTH === 0 ? patches : new Float32Array(0);
    if (!this.#has(rows)) this.#carve(rows.slice());
    this.revision = Number(revision ?? 0);
  }

  #has(rows: Float32Array): boolean {
    const patches = this.#patches;
    let same = 0;
    while (same < rows.length && rows[same] === patches[same]) same++;
    return same === rows.length && same === patches.length;
  }

  #carve(rows: Float32Array, beforeChange?: (slots: readonly number[]) => void): void {
    this.#carver?.carve(rows, beforeChange);
    this.#patches = rows;
    this.carvings++;
  }

  #survey({ position, heading, obstacle, ground }: Columns, entity: Entity, at: number, blocks: boolean): void {
    const rows = this.#surveyed;
    const facing = hypot(heading.x[entity], heading.z[entity]);
    rows[at + PATCH.entity] = blocks ? entity : 0;
    rows[at + PATCH.x] = position.x[entity];
    rows[at + PATCH.y] = position.y[entity];
    rows[at + PATCH.z] = position.z[entity];
    rows[at + PATCH.faceX] = facing === 0 ? 0 : heading.x[entity] / facing;
    rows[at + PATCH.faceZ] = facing === 0 ? 1 : heading.z[entity] / facing;
    rows[at + PATCH.width] = (blocks ? obstacle : ground).width[entity];
    rows[at + PATCH.depth] = (blocks ? obstacle : ground).depth[entity];
    rows[at + PATCH.height] = blocks ? obstacle.height[entity] : 0;
    rows[at + PATCH.breakCost] = blocks ? obstacle.breakCost[entity] : 0;
    rows[at + PATCH.cost] = blocks ? 1 : ground.cost[entity];
    let sum = 0;
    for (let column: number = PATCH.x; column <= PATCH.height; column++) sum += rows[at + column];
    const hasSize = rows[at + PATCH.width] > 0 && rows[at + PATCH.depth] > 0 && rows[at + PATCH.height] >= 0;
    if (
      Number.isFinite(sum + rows[at + PATCH.cost]) &&
      hasSize &&
      rows[at + PATCH.breakCost] >= 0 &&
      rows[at + PATCH.cost] >= 1
    )
      return;
    const needs = blocks ? 'a height and a breakCost of 0 or more' : 'a finite cost of 1 or more';
    throw new Error(
      `The ${blocks ? 'Obstacle' : 'GroundCost'} of entity ${entity} needs a place, a width and depth above 0, and ${needs}.`,
    );
  }
}
