import type * as Rapier from '@dimforge/rapier3d-compat';
import type { WriteOf } from '../ecs/access';
import { Position, Rotation } from '../ecs/builtin';
import type { Entities } from '../ecs/component';
import type { Entity } from '../ecs/fields';
import type { World } from '../loop/world';
import type { TriangleMesh } from '../nav/baked-mesh';
import { BodyEdits } from './body-edits';
import { Body, LAYER, Velocity } from './components';

export type RapierModule = typeof Rapier;
const KIND = Body.fields.kind.is;
const SHAPE = Body.fields.shape.is;
export const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };

export const groupsOf = (layers: number, hits: number): number => (((layers & 0xffff) << 16) | (hits & 0xffff)) >>> 0;

const same = (a: Rapier.Vector, b: Rapier.Vector): boolean => a.x === b.x && a.y === b.y && a.z === b.z;

/**
 * Keeps Rapier's bodies and the columns in step. No raw body leaves this folder: a call on a removed one
 * would break the WebAssembly instance for good.
 */
export class Bodies {
  /** Who owns each collider. Rebuilt from the columns after a restore. */
  readonly owners = new Map<number, Entity>();
  /** The level's own collider, which nobody owns. */
  levelHandle: number | undefined;
  readonly body: WriteOf<typeof Body>;
  readonly velocity: WriteOf<typeof Velocity>;
  readonly edits: BodyEdits;
  readonly #position: WriteOf<typeof Position>;
  readonly #rotation: WriteOf<typeof Rotation>;
  #members: Entities | undefined;
  #movers: Entity[] = [];

  constructor(
    private readonly rapier: RapierModule,
    private readonly world: World,
    public space: Rapier.World,
  ) {
    this.body = world.write(Body);
    this.velocity = world.write(Velocity);
    this.edits = new BodyEdits(world);
    this.#position = world.write(Position);
    this.#rotation = world.write(Rotation);
  }

  colliderOf(entity: Entity): Rapier.Collider | undefined {
    const handle = this.body.handle[entity];
    return this.body.made[entity] && this.owners.get(handle) === entity ? this.space.getCollider(handle) : undefined;
  }

  /** Takes over a restored world, or, given an empty one, leaves every body to be made again. */
  adopt(space: Rapier.World, level: TriangleMesh | undefined): void {
    this.space.free();
    this.space = space;
    this.owners.clear();
    this.#members = undefined;
    const empty = space.colliders.len() === 0;
    // A body that lost its entity after the last step is still in the world, and the next step removes it.
    space.forEachCollider((collider) => {
      if (collider.shapeType() === this.rapier.ShapeType.TriMesh) this.levelHandle = collider.handle;
      else this.owners.set(collider.handle, 0);
    });
    if (empty && level) {
      const shape = this.rapier.ColliderDesc.trimesh(level.positions, level.indices).setFriction(
        Body.fields.friction.initial,
      );
      this.levelHandle = space.createCollider(shape.setCollisionGroups(groupsOf(LAYER.solid, LAYER.all))).handle;
    }
    for (const entity of this.world.query(Body)) {
      if (empty || !this.owners.has(this.body.handle[entity])) this.body.made[entity] = 0;
      if (this.body.made[entity]) this.owners.set(this.body.handle[entity], entity);
      this.edits.settle(entity);
    }
  }

  captureEdits(): number[] {
    this.#sortMembers();
    return this.edits.capture();
  }

  /** Columns to Rapier: drops the bodies that are gone, makes the new, and changes those that were changed. */
  push(): void {
    const { body } = this;
    const entities = this.world.query(Body);
    if (entities !== this.#members) this.#sortMembers();
    this.#pushEdits();
    // A query gives the same array until its members change, which spares a tick thousands of static bodies.
    if (entities !== this.#members) {
      const gone = [...this.owners].filter(
        ([handle, entity]) => !this.world.has(entity, Body) || this.colliderOf(entity)?.handle !== handle,
      );
      // Rapier reuses handles in the order freed, so that order must not depend on this map's history.
      for (const [handle] of gone.sort(([a], [b]) => a - b)) this.#remove(handle);
      for (const entity of entities) if (!body.made[entity]) this.#make(entity);
      this.#members = entities;
      this.#sortMembers();
    }
    for (const entity of this.#movers) this.#move(entity);
  }

  /** Rapier to columns, for the dynamic bodies. */
  pull(): void {
    const { velocity } = this;
    const [position, rotation] = [this.#position, this.#rotation];
    for (const entity of this.world.query(Body, Velocity)) {
      const rigid = this.body.kind[entity] === KIND.dynamic && this.colliderOf(entity)?.parent();
      if (!rigid) continue;
      ({ x: position.x[entity], y: position.y[entity], z: position.z[entity] } = rigid.translation());
      ({
        x: rotation.x[entity],
        y: rotation.y[entity],
        z: rotation.z[entity],
        w: rotation.w[entity],
      } = rigid.rotation());
      ({ x: velocity.x[entity], y: velocity.y[entity], z: velocity.z[entity] } = rigid.linvel());
      ({ x: velocity.spinX[entity], y: velocity.spinY[entity], z: velocity.spinZ[entity] } = rigid.angvel());
    }
  }

  /** How far a collider's centre is above its entity's position. */
  lift(entity: Entity): number {
    return this.body.kind[entity] === KIND.character ? this.body.height[entity] / 2 : 0;
  }

  #sortMembers(): void {
    const { kind, made } = this.body;
    const members = Uint32Array.from(this.world.query(Body)).filter((entity) => made[entity]);
    this.edits.watch(
      members,
      members.filter((entity) => kind[entity] === KIND.static),
    );
    this.#movers = Array.from(members.filter((entity) => kind[entity] !== KIND.static));
  }

  /** In place where Rapier allows it, so that what was touching does not report a new contact. */
  #pushEdits(): void {
    const edits = this.edits.find();
    if (edits.size === 0) return;
    for (const [entity, edit] of [...edits].sort(([a], [b]) => a - b)) {
      const collider = this.colliderOf(entity);
      if (edit === 'remake' || !collider) {
        this.body.made[entity] = 0;
        this.#members = undefined;
        continue;
      }
      if (edit === 'retune') this.#retune(entity, collider);
      if (this.body.kind[entity] === KIND.static) {
        collider.setTranslation(this.#place(entity));
        collider.setRotation(this.#turn(entity));
      }
      this.edits.settle(entity);
    }
  }

  #retune(entity: Entity, collider: Rapier.Collider): void {
    const { body } = this;
    collider.setShape(this.#shapeOf(entity).shape);
    collider.setMass(body.mass[entity]);
    collider.setFriction(body.friction[entity]);
    collider.setRestitution(body.bounce[entity]);
    collider.setCollisionGroups(groupsOf(body.layers[entity], body.hits[entity]));
    const rigid = body.kind[entity] === KIND.static ? null : collider.parent();
    rigid?.setGravityScale(body.gravity[entity], true);
    rigid?.setLinearDamping(body.damping[entity]);
    rigid?.setAngularDamping(body.damping[entity]);
    rigid?.wakeUp();
  }

  #place(entity: Entity): Rapier.Vector {
    const { x, y, z } = this.#position;
    const place = { x: x[entity], y: y[entity] + this.lift(entity), z: z[entity] };
    if (!Number.isFinite(place.x + place.y + place.z))
      throw new Error(`The body of entity ${entity} is at no finite position.`);
    return place;
  }

  #turn(entity: Entity): Rapier.Rotation {
    const { x, y, z, w } = this.#rotation;
    const turns = this.world.has(entity, Rotation) && this.body.kind[entity] !== KIND.character;
    return turns ? { x: x[entity], y: y[entity], z: z[entity], w: w[entity] } : UPRIGHT;
  }

  #remove(handle: number): void {
    const collider = this.space.getCollider(handle);
    const rigid = collider.parent();
    // After a restore, Rapier gives body 0 as the parent of a collider that has none.
    if (rigid?.collider(0).handle === handle) this.space.removeRigidBody(rigid);
    else this.space.removeCollider(collider, true);
    this.owners.delete(handle);
  }

  #shapeOf(entity: Entity): Rapier.ColliderDesc {
    const { ColliderDesc } = this.rapier;
    const { shape, width, height, depth } = this.body;
    const [radius, halfHeight] = [width[entity] / 2, height[entity] / 2];
    if (!(radius > 0 && halfHeight > 0 && depth[entity] > 0))
      throw new Error(`The body of entity ${entity} needs sizes above 0.`);
    if (shape[entity] === SHAPE.ball) return ColliderDesc.ball(radius);
    if (shape[entity] === SHAPE.capsule) return ColliderDesc.capsule(Math.max(0, halfHeight - radius), radius);
    if (shape[entity] === SHAPE.cylinder) return ColliderDesc.cylinder(halfHeight, radius);
    return ColliderDesc.cuboid(radius, halfHeight, depth[entity] / 2);
  }

  #make(entity: Entity): void {
    const { RigidBodyDesc, ActiveEvents, ActiveCollisionTypes } = this.rapier;
    const { body, space, world } = this;
    const dynamic = body.kind[entity] === KIND.dynamic;
    const sensor = body.sensor[entity] === 1;
    const { x, y, z } = this.#place(entity);
    const shape = this.#shapeOf(entity)
      .setMass(body.mass[entity])
      .setFriction(body.friction[entity])
      .setRestitution(body.bounce[entity])
      .setSensor(sensor)
      .setCollisionGroups(groupsOf(body.layers[entity], body.hits[entity]));
    if (dynamic || sensor) shape.setActiveEvents(ActiveEvents.COLLISION_EVENTS);
    if (sensor) shape.setActiveCollisionTypes(ActiveCollisionTypes.ALL);

    let rigid: Rapier.RigidBody | undefined;
    if (body.kind[entity] === KIND.static) shape.setTranslation(x, y, z).setRotation(this.#turn(entity));
    else {
      if (dynamic) for (const component of [Rotation, Velocity]) world.add(entity, component);
      const kind = dynamic ? RigidBodyDesc.dynamic().setCcdEnabled(true) : RigidBodyDesc.kinematicPositionBased();
      kind.setTranslation(x, y, z).setRotation(this.#turn(entity)).setGravityScale(body.gravity[entity]);
      rigid = space.createRigidBody(
        kind.setLinearDamping(body.damping[entity]).setAngularDamping(body.damping[entity]),
      );
    }
    const { handle } = space.createCollider(shape, rigid);
    body.handle[entity] = handle;
    body.made[entity] = 1;
    this.edits.settle(entity);
    this.owners.set(handle, entity);
  }

  #move(entity: Entity): void {
    const rigid = this.colliderOf(entity)?.parent();
    if (!rigid) return;
    const place = this.#place(entity);
    const turn = this.#turn(entity);
    if (this.body.kind[entity] !== KIND.dynamic) {
      rigid.setNextKinematicTranslation(place);
      rigid.setNextKinematicRotation(turn);
      return;
    }
    // Columns hold Rapier's own 32 bits, so any difference is a system's doing. Setting always would bar sleep.
    const { x, y, z, spinX, spinY, spinZ } = this.velocity;
    const speed = { x: x[entity], y: y[entity], z: z[entity] };
    const spin = { x: spinX[entity], y: spinY[entity], z: spinZ[entity] };
    if (!same(place, rigid.translation())) rigid.setTranslation(place, true);
    if (!same(turn, rigid.rotation())) rigid.setRotation(turn, true);
    if (!same(speed, rigid.linvel())) rigid.setLinvel(speed, true);
    if (!same(spin, rigid.angvel())) rigid.setAngvel(spin, true);
  }
}
