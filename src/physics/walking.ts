import type * as Rapier from '@dimforge/rapier3d-compat';
import type { Entity } from '../ecs/fields';
import { cos } from '../math/portable';
import { hypot, type Point } from '../math/scalar';
import type { Stride } from './api';
import { type Bodies, type RapierModule, UPRIGHT } from './bodies';
import { Body } from './components';

const CHARACTER = {
  /** The gap kept between a character and all else. */
  skin: 0.02,
  nudge: 0.003,
  stepHeight: 0.3,
  stepDepth: 0.1,
  snap: 0.3,
  steepestSlope: 0.9,
  /** A step that gains this share of what the walls allow was not lost. Climbing stairs gains three quarters. */
  unhindered: 0.7,
  /** A retry leans away from the wall by this share of the step, so as not to scrape it again. */
  backOff: 0.02,
  /** What is left of a step into a corner is no more than rounding. */
  leastMetres: 0.001,
} as const;
const LEAST_FLOOR_NORMAL = cos(CHARACTER.steepestSlope);
const LEVEL_NORMAL = 0.9999;
const BOX = Body.fields.shape.is.box;
const STATIC = Body.fields.kind.is.static;
const DOWN = { x: 0, y: -1, z: 0 };

const flatDot = (a: Point, b: Point): number => a.x * b.x + a.z * b.z;
const plus = (a: Point, b: Point, times: number): Point => ({ x: a.x + b.x * times, y: a.y, z: a.z + b.z * times });

/** What walls, given by their level normals, leave of a step. */
function slideAlong(walls: readonly Point[], step: Point): Point {
  const slide = walls.reduce((left, wall) => plus(left, wall, Math.max(0, -flatDot(left, wall))), step);
  const cornered = walls.some((wall) => flatDot(slide, wall) < -CHARACTER.leastMetres);
  return cornered ? { x: 0, y: step.y, z: 0 } : slide;
}

/** Moves characters through one Rapier world, with its character controller. */
export class Walking {
  readonly #controller: Rapier.KinematicCharacterController;
  readonly #filter: number;

  constructor(
    private readonly rapier: RapierModule,
    private readonly bodies: Bodies,
  ) {
    const controller = bodies.space.createCharacterController(CHARACTER.skin);
    controller.enableAutostep(CHARACTER.stepHeight, CHARACTER.stepDepth, false);
    controller.setNormalNudgeFactor(CHARACTER.nudge);
    controller.enableSnapToGround(CHARACTER.snap);
    controller.setMaxSlopeClimbAngle(CHARACTER.steepestSlope);
    controller.setMinSlopeSlideAngle(CHARACTER.steepestSlope);
    this.#controller = controller;
    this.#filter = rapier.QueryFilterFlags.EXCLUDE_SENSORS | rapier.QueryFilterFlags.EXCLUDE_DYNAMIC;
  }

  walk(character: Entity, collider: Rapier.Collider, from: Point, step: Point): Stride {
    this.#put(character, collider, from);
    if (step.y === 0 && this.#isOpenFloor(character, collider, from, step))
      return { ...plus(from, step, 1), grounded: true };
    const gainedAlong = (way: Point, to: Point): number => flatDot(plus(to, from, -1), way);
    const stride = this.#stride(collider, from, step);
    if (step.y > 0 || gainedAlong(step, stride) >= CHARACTER.unhindered * flatDot(step, step)) return stride;

    const walls = this.#wallsMet();
    const slide = slideAlong(walls, step);
    if (hypot(slide.x, slide.z) < CHARACTER.leastMetres) return stride;
    if (gainedAlong(slide, stride) >= CHARACTER.unhindered * flatDot(slide, slide)) return stride;
    // Wedged between floor and wall, the controller now and then loses a step. Clear of both, it does not.
    const clear = walls.reduce((way, wall) => plus(way, wall, CHARACTER.backOff * hypot(step.x, step.z)), slide);
    const lifted = { x: from.x, y: from.y + CHARACTER.skin / 2, z: from.z };
    this.#put(character, collider, lifted);
    const again = this.#stride(collider, lifted, clear);
    return gainedAlong(slide, again) > gainedAlong(slide, stride) ? again : stride;
  }

  /** Most steps meet nothing and end on the same level floor. Two queries show that in under half the controller's time. */
  #isOpenFloor(character: Entity, collider: Rapier.Collider, from: Point, step: Point): boolean {
    const { space, body, owners } = this.bodies;
    const { skin } = CHARACTER;
    const groups = collider.collisionGroups();
    const across = Math.max(body.width[character], body.shape[character] === BOX ? body.depth[character] : 0);
    const [reach, halfHeight] = [across / 2 + skin, body.height[character] / 2];
    const swept = new this.rapier.Cuboid(reach + Math.abs(step.x) / 2, halfHeight, reach + Math.abs(step.z) / 2);
    const centre = { ...plus(from, step, 0.5), y: from.y + halfHeight };
    if (space.intersectionWithShape(centre, UPRIGHT, swept, this.#filter, groups, collider)) return false;
    const underfoot = new this.rapier.Ray(plus(from, step, 1), DOWN);
    const floor = space.castRayAndGetNormal(underfoot, skin * 1.5, true, this.#filter, groups, collider);
    if (!floor || floor.timeOfImpact < skin / 2 || floor.normal.y < LEVEL_NORMAL) return false;
    return body.kind[owners.get(floor.collider.handle) ?? 0] === STATIC;
  }

  #put(character: Entity, collider: Rapier.Collider, { x, y, z }: Point): void {
    collider.setTranslation({ x, y: y + this.bodies.lift(character), z });
  }

  /** The collider has been put at `from`. */
  #stride(collider: Rapier.Collider, from: Point, step: Point): Stride {
    this.#controller.computeColliderMovement(collider, step, this.#filter, collider.collisionGroups());
    const moved = this.#controller.computedMovement();
    const grounded = this.#controller.computedGrounded();
    return { x: from.x + moved.x, y: from.y + moved.y, z: from.z + moved.z, grounded };
  }

  /** The level normals of what the latest stride could not climb. */
  #wallsMet(): Point[] {
    const controller = this.#controller;
    return Array.from({ length: controller.numComputedCollisions() }, (_, index) => controller.computedCollision(index))
      .flatMap((met) => (met && Math.abs(met.normal1.y) < LEAST_FLOOR_NORMAL ? [met.normal1] : []))
      .map(({ x, z }) => ({ x: x / hypot(x, z), y: 0, z: z / hypot(x, z) }));
  }
}
