import { BufferGeometry, type Group, Object3D } from 'three';
import type { Entities, QueryTerm } from '../../ecs/component';
import type { Entity } from '../../ecs/fields';
import type { ReadWorld } from '../../loop/world';
import type { Bound, Frame } from './api';
import { type GpuResource, gpuResourcesOf } from './disposal';
import type { Poses } from './poses';

interface Entry extends Bound {
  readonly entity: Entity;
  readonly resources: ReadonlySet<GpuResource>;
}

/** The objects of one query, kept in step with its matches. */
export class QueryBinding {
  /** The materials of the first object. They outlive it, so that its shaders stay compiled. */
  readonly retained = new Set<GpuResource>();
  /** By reference, so that a reused id gets a new object. */
  readonly #entries = new Map<number, Entry>();
  readonly #users = new Map<GpuResource, number>();
  #matches: Entities | undefined;

  constructor(
    private readonly world: ReadWorld,
    private readonly root: Group,
    private readonly assets: ReadonlySet<GpuResource>,
    private readonly terms: readonly QueryTerm[],
    private readonly create: (entity: Entity) => Object3D | Bound,
  ) {}

  update(poses: Poses, frame: Frame): void {
    const matches = this.world.query(...this.terms);
    if (matches !== this.#matches) this.#reconcile(matches);
    for (const entry of this.#entries.values()) {
      poses.place(entry.entity, entry.object);
      entry.update?.(frame);
    }
  }

  /** After a restore, the same id and generation may belong to something else. */
  clear(): void {
    for (const reference of this.#entries.keys()) this.#remove(reference);
    this.#matches = undefined;
  }

  #reconcile(matches: Entities): void {
    this.#matches = matches;
    const references = new Set(Array.from(matches, this.world.ref));
    for (const reference of references) if (!this.#entries.has(reference)) this.#add(reference);
    for (const reference of this.#entries.keys()) if (!references.has(reference)) this.#remove(reference);
  }

  #add(reference: number): void {
    const entity = this.world.deref(reference);
    const made = this.create(entity);
    const bound: Bound = made instanceof Object3D ? { object: made } : made;
    const resources = gpuResourcesOf(bound.object);
    const first = this.retained.size === 0;
    for (const resource of resources) {
      this.#users.set(resource, (this.#users.get(resource) ?? 0) + 1);
      if (first && !(resource instanceof BufferGeometry)) this.retained.add(resource);
    }
    bound.object.userData.entity = entity;
    this.root.add(bound.object);
    this.#entries.set(reference, {
      object: bound.object,
      update: bound.update?.bind(bound),
      dispose: bound.dispose?.bind(bound),
      entity,
      resources,
    });
  }

  #remove(reference: number): void {
    const entry = this.#entries.get(reference);
    this.#entries.delete(reference);
    entry?.dispose?.();
    entry?.object.removeFromParent();
    for (const resource of entry?.resources ?? []) {
      const users = (this.#users.get(resource) ?? 1) - 1;
      this.#users.set(resource, users);
      if (users > 0) continue;
      this.#users.delete(resource);
      if (!this.assets.has(resource) && !this.retained.has(resource)) resource.dispose();
    }
  }
}
