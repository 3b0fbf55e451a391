import type * as Rapier from '@dimforge/rapier3d-compat';
import { type Entity, NO_ENTITY } from '../ecs/fields';
import { hashOf } from '../ecs/hash';
import { isPlainObject, type Plain } from '../ecs/plain';
import type { DebugDraw } from '../loop/debug-draw';
import type { World } from '../loop/world';
import { hypot, type Point } from '../math/scalar';
import type { TriangleMesh } from '../nav/baked-mesh';
import type { PhysicsControls, RayFilter, RayHit, Stride } from './api';
import { Bodies, groupsOf, type RapierModule, UPRIGHT } from './bodies';
import { Body, LAYER } from './components';
import { Walking } from './walking';

const GRAVITY = { x: 0, y: -9.81, z: 0 };
/** Rays miss new colliders until a step has run, and a step of 0 breaks them. */
const SHORTEST_STEP = 1e-6;
const OUTLINE_COLOUR = 0x7fe0d0;

/** `World.step` goes on to visit every collider for soft bodies' sake, which takes twice as long as the step. */
function advance(space: Rapier.World, events: Rapier.EventQueue): void {
  space.physicsPipeline.step(
    space.gravity,
    space.integrationParameters,
    space.islands,
    space.broadPhase,
    space.narrowPhase,
    space.bodies,
    space.colliders,
    space.softBodies,
    space.impulseJoints,
    space.multibodyJoints,
    space.ccdSolver,
    events,
  );
}

/** One level's Rapier world. */
export class Space implements PhysicsControls {
  readonly #bodies: Bodies;
  readonly #events: Rapier.EventQueue;
  /** Rapier's bytes hold the level's triangles, so they fit only that level. */
  readonly #levelHash: string | undefined;
  /** A restore drops Rapier's controllers, and this with them. */
  #walking: Walking | undefined;

  constructor(
    private readonly rapier: RapierModule,
    private readonly world: World,
    private readonly level?: TriangleMesh,
  ) {
    this.#levelHash = level && hashOf({ ...level });
    this.#bodies = new Bodies(rapier, world, new rapier.World(GRAVITY));
    this.#events = new rapier.EventQueue(true);
  }

  step(dt: number, onContact?: (first: Entity, second: Entity, speed: number) => void): void {
    const bodies = this.#bodies;
    const { body, velocity, owners } = bodies;
    bodies.push();
    bodies.space.timestep = Math.max(dt, SHORTEST_STEP);
    advance(bodies.space, this.#events);
    const pairs: [Entity, Entity][] = [];
    this.#events.drainCollisionEvents((oneHandle, otherHandle, started) => {
      const [one, other] = [owners.get(oneHandle), owners.get(otherHandle)];
      if (!started) return;
      const faller = [oneHandle, otherHandle].some((handle) => handle === bodies.levelHandle) && (one ?? other);
      if (faller && !body.sensor[faller]) pairs.push([faller, NO_ENTITY]);
      if (!one || !other) return;
      const leads = body.sensor[one] || (!body.sensor[other] && body.kind[one] === Body.fields.kind.is.dynamic);
      pairs.push(leads ? [one, other] : [other, one]);
    });
    // Before the pull, the columns still hold the speeds that the bodies met with.
    for (const [first, second] of pairs.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      const { x, y, z } = velocity;
      onContact?.(first, second, hypot(x[first] - x[second], y[first] - y[second], z[first] - z[second]));
    }
    bodies.pull();
  }

  ray(from: Point, to: Point, { layers = LAYER.solid, ignore = NO_ENTITY }: RayFilter = {}): RayHit | undefined {
    const length = hypot(to.x - from.x, to.y - from.y, to.z - from.z);
    if (!(length > 0 && Number.isFinite(length))) return undefined;
    const bodies = this.#bodies;
    const ray = new this.rapier.Ray(from, {
      x: (to.x - from.x) / length,
      y: (to.y - from.y) / length,
      z: (to.z - from.z) / length,
    });
    const flags = this.rapier.QueryFilterFlags.EXCLUDE_SENSORS;
    const hit = bodies.space.castRayAndGetNormal(
      ray,
      length,
      true,
      flags,
      groupsOf(LAYER.all, layers),
      bodies.colliderOf(ignore),
    );
    if (!hit) return undefined;
    const { timeOfImpact: distance, normal, collider } = hit;
    return { entity: this.#ownerOf(collider), distance, point: ray.pointAt(distance), normal };
  }

  touching(centre: Point, radius: number, { layers = LAYER.solid, ignore = NO_ENTITY }: RayFilter = {}): Entity[] {
    const found: Entity[] = [];
    const collect = (collider: Rapier.Collider): boolean => found.push(this.#ownerOf(collider)) > 0;
    const ball = new this.rapier.Ball(radius);
    this.#bodies.space.intersectionsWithShape(centre, UPRIGHT, ball, collect, undefined, groupsOf(LAYER.all, layers));
    return found.filter((entity) => entity !== NO_ENTITY && entity !== ignore).sort((a, b) => a - b);
  }

  walk(character: Entity, from: Point, step: Point): Stride {
    const bodies = this.#bodies;
    const collider = bodies.colliderOf(character);
    if (!collider) return { x: from.x, y: from.y, z: from.z, grounded: true };
    if (!Number.isFinite(from.x + from.y + from.z + step.x + step.y + step.z)) {
      throw new Error(`Entity ${character} was given a step that is not finite.`);
    }
    this.#walking ??= new Walking(this.rapier, bodies);
    return this.#walking.walk(character, collider, from, step);
  }

  drawColliders(pen: DebugDraw): void {
    const { vertices } = this.#bodies.space.debugRender();
    for (let at = 0; at < vertices.length; at += 6) {
      const [from, to] = [at, at + 3].map((index) => ({
        x: vertices[index],
        y: vertices[index + 1],
        z: vertices[index + 2],
      }));
      if (pen.near(from) || pen.near(to)) pen.line(from, to, OUTLINE_COLOUR);
    }
  }

  capture(): Plain {
    const level = this.#levelHash === undefined ? {} : { level: this.#levelHash };
    const edits = this.#bodies.captureEdits();
    const waiting = edits.length === 0 ? {} : { edits };
    return { rapier: this.rapier.version(), bytes: this.#bodies.space.takeSnapshot(), ...level, ...waiting };
  }

  /** Contact state cannot be rebuilt, so Rapier's own bytes are used when they fit; else the columns are. */
  restore(saved: Plain): void {
    const fits = isPlainObject(saved) && saved.rapier === this.rapier.version() && saved.level === this.#levelHash;
    const restored = fits && saved.bytes instanceof Uint8Array && this.rapier.World.restoreSnapshot(saved.bytes);
    this.#walking = undefined;
    this.#bodies.adopt(restored || new this.rapier.World(GRAVITY), this.level);
    if (fits && restored) this.#bodies.edits.restore(saved.edits);
    else this.step(0);
  }

  dispose(): void {
    this.#bodies.space.free();
    this.#events.free();
  }

  /** A body outlives its entity until the next step. */
  #ownerOf({ handle }: Rapier.Collider): Entity {
    const entity = this.#bodies.owners.get(handle) ?? NO_ENTITY;
    return this.world.has(entity, Body) && this.#bodies.colliderOf(entity)?.handle === handle ? entity : NO_ENTITY;
  }
}
