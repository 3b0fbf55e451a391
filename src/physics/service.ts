import { Position, Rotation } from '../ecs/builtin';
import { defineService } from '../loop/service';
import { defineSystem } from '../loop/system';
import type { TriangleMesh } from '../nav/baked-mesh';
import type { PhysicsControls, PhysicsQueries } from './api';
import type { RapierModule } from './bodies';
import { Body, Contact, Velocity } from './components';
import { Space } from './space';

let loading: Promise<void> | undefined;
let rapier: RapierModule | undefined;

async function loadRapier(): Promise<void> {
  const loaded = await import('@dimforge/rapier3d-compat');
  await loaded.init();
  rapier = loaded;
}

/**
 * Rapier, fetched only by scenes that use this. Such a scene also lists `PhysicsStep` among its systems.
 * `from` gives it a level as one static collider, which rays and contacts report as `NO_ENTITY`.
 * @example
 * uses: [Physics.from(() => yard)]
 */
export const Physics = defineService<PhysicsQueries, PhysicsControls, { readonly solid: TriangleMesh }>({
  name: 'Physics',
  uses: [Body, Position, Rotation, Velocity],
  mirrored: true,
  threadSafe: false,
  load() {
    loading ??= loadRapier();
    return loading;
  },
  create({ world, hasSource, source }) {
    if (!rapier) throw new Error('Rapier has not been loaded.');
    const space = new Space(rapier, world, hasSource ? source().solid : undefined);
    return {
      api: space,
      sketches: { colliders: (pen) => space.drawColliders(pen) },
      capture: () => space.capture(),
      restore: (saved) => space.restore(saved),
      settle: () => space.restore(undefined),
      follow: () => space.step(0),
      dispose: () => space.dispose(),
    };
  },
});

/**
 * Makes and removes bodies as `Body` comes and goes, advances them by `dt`, and reports new contacts.
 *
 * @example
 * systems: [Throwing, PhysicsStep]
 */
export const PhysicsStep = defineSystem({
  name: 'PhysicsStep',
  writes: { physics: Physics, body: Body, position: Position, rotation: Rotation, velocity: Velocity },
  emits: [Contact],
  run({ physics, emit, dt }) {
    physics.step(dt, (first, second, speed) => emit(Contact, { first, second, speed }));
  },
});
