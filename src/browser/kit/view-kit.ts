import type { ReadonlySignal } from '@preact/signals';
import type { Object3D } from 'three';
import type { QueryTerm } from '../../ecs/component';
import type { Entity } from '../../ecs/fields';
import { createRandom } from '../../math/random';
import type { Frame, View } from '../view/api';
import type { Poses } from '../view/poses';
import { type LabelOptions, Labels } from './labels';
import { type Lesson, teach } from './lessons';
import { type ParticleOptions, Particles } from './particles';
import { type Copy, QueryInstances } from './query-instances';

/** The parts of the kit that live and die with a view. */
export interface ViewKit {
  /**
   * Draws a rigid model for every match of a query, placed as `bind` places it, at one draw call for each of its meshes.
   * `adjust` may move, scale, tint or hide each copy on each frame. Throws if the model has bones, or no mesh.
   * @example view.instances([Ember], gem, (ember, copy, { time }) => copy.rotation.set(0, time + ember, 0));
   */
  instances(
    query: readonly QueryTerm[],
    model: Object3D,
    adjust?: (entity: Entity, copy: Copy, frame: Frame) => void,
  ): void;
  /**
   * A pool of particles in one draw call. They slow with the run, stop while it is paused, and end at a rewind.
   * @example
   * const sparks = view.particles();
   * view.on(Hit, (at) => sparks.burst(at, { count: 12, colour: '#ffb040', speed: 6, size: 0.1, seconds: 0.5 }));
   */
  particles(options?: ParticleOptions): Pick<Particles, 'burst' | 'clear' | 'mesh'>;
  /**
   * Text and bars in the world, any number of them in one draw call. List them on each frame, or let one `float`.
   * @example
   * const labels = view.labels();
   * view.onFrame(() => labels.bar(view.positionOf(view.player), 0.7, { above: 2 }));
   */
  labels(options?: LabelOptions): Pick<Labels, 'text' | 'bar' | 'float' | 'clear' | 'mesh'>;
  /**
   * Decides which lessons are up, for your HUD to show: the first `atOnce` (1 unless given) that are due and not yet
   * learned. Throws if a lesson that teaches a control has no name, or two have the same.
   * @example
   * const up = view.teach([{ name: 'move', action: Move, text: 'Move' }]);
   * const Hint = () => <p>{up.value[0]?.text}</p>;
   */
  teach<Taught extends Lesson>(lessons: readonly Taught[], atOnce?: number): ReadonlySignal<readonly Taught[]>;
}

/** What the kit does around a view's own frame listeners. */
export class MountedKit implements ViewKit {
  readonly #instances: (readonly [readonly QueryTerm[], QueryInstances])[] = [];
  readonly #particles: Particles[] = [];
  readonly #labels: Labels[] = [];

  constructor(
    private readonly view: View & { readonly poses: Poses; readonly session: { readonly isPlayers: boolean } },
  ) {}

  instances: ViewKit['instances'] = (query, model, adjust) => {
    const made = new QueryInstances(model, adjust);
    this.#instances.push([query, made]);
    this.view.root.add(made.group);
  };

  particles: ViewKit['particles'] = (options) =>
    this.#keep(this.#particles, new Particles(createRandom(this.#particles.length, 'particles'), options));

  labels: ViewKit['labels'] = (options) => this.#keep(this.#labels, new Labels(options));

  teach: ViewKit['teach'] = (lessons, atOnce = 1) => teach(this.view, lessons, atOnce);

  beforeListeners(frame: Frame): void {
    const { world, poses } = this.view;
    for (const labels of this.#labels) labels.begin();
    for (const particles of this.#particles) particles.advance(frame.dt * world.timeScale);
    for (const [query, instances] of this.#instances) instances.update(world.query(...query), poses, frame);
  }

  afterListeners({ dt }: Frame): void {
    for (const labels of this.#labels) labels.advance(dt * this.view.world.timeScale);
  }

  #keep<Part extends Particles | Labels>(list: Part[], part: Part): Part {
    list.push(part);
    this.view.root.add(part.mesh);
    this.view.onRestore(() => part.clear());
    return part;
  }
}
