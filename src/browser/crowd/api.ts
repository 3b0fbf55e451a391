import type { AnimationClip, ColorRepresentation, Group, Sphere } from 'three';
import type { Entity } from '../../ecs/fields';
import { checkKeys } from '../../ecs/keys';

/** One value for the whole crowd, or a function that gives each entity's. */
export type PerEntity<Value> = Value | ((entity: Entity) => Value);

/**
 * What `view.crowd` draws, and how. Its functions are asked on each frame about the figures in view; where thousands
 * are small on the screen, they take turns. So they should be quick, and only read.
 *
 * @example
 * view.crowd([Monster], {
 *   model,
 *   clip: (monster, speed) => (speed > 0.2 ? 'Walk' : 'Idle'),
 *   lastClip: 'Death',
 * });
 */
export interface CrowdOptions {
  /** From `loader.model`. It stands on its origin and faces +z. */
  readonly model: { readonly scene: Group; readonly animations: readonly AnimationClip[] };
  /**
   * The clip to play, by name; the model's first unless given. `speed` is how fast the entity is seen to move over the
   * ground, in metres a second. A name that the model lacks is an error that lists its clips.
   */
  readonly clip?: string | ((entity: Entity, speed: number) => string);
  /** Clips that play from their start and hold their last pose, such as a blow. All others loop, out of step. */
  readonly once?: readonly string[];
  /**
   * The metres that one loop of a clip covers at scale 1, so that it plays as fast as the ground goes by; 0 plays it by
   * the clock. Clips with walk, run, sprint, jog, crawl or the like in their names are measured by their feet unless given.
   */
  readonly strides?: Readonly<Record<string, number>>;
  /** Played where an entity stood when it was despawned. The newest 4,096 such figures are kept. */
  readonly lastClip?: string;
  /** Seconds that a figure lies after its last clip, before it fades. 1 unless given. */
  readonly linger?: number;
  /** Multiplies the model's size. 0 hides a figure. */
  readonly scale?: PerEntity<number>;
  /** Multiplies the colour of the model's materials. */
  readonly tint?: PerEntity<ColorRepresentation>;
  /** Multiplies the light that its emissive materials give off, such as its eyes'. */
  readonly glow?: PerEntity<ColorRepresentation>;
  /** The colour of `crowd.flash`. White unless given. */
  readonly flash?: ColorRepresentation;
  /** Which of the query's matches belong to this crowd, such as one kind. Asked once, when an entity begins to match. */
  readonly only?: (entity: Entity) => boolean;
  /** Nodes of the model to leave out, by name, such as spare weapons. An unknown name is an error. */
  readonly hide?: readonly string[];
  /** Only figures that stand inside this sphere are drawn. It may be moved and resized on any frame. */
  readonly within?: Sphere;
  /** Figures of scale 1 cast shadows up to this many metres from the camera, and larger ones further. 40 unless given. */
  readonly shadowDistance?: number;
  /** The most triangles in a frame, shadows included; 1,500,000 unless given. Detail gives way, and no figure is left out. */
  readonly triangles?: number;
}

/**
 * A crowd that is being drawn. It ends with its view.
 *
 * @example
 * const crowd = view.crowd([Monster], { model });
 * view.on(Wounded, ({ victim }) => crowd.flash(victim));
 */
export interface Crowd {
  /**
   * Lights a figure up for a moment, also one that the blow has just despawned. It does nothing for an entity of another
   * crowd, more than three times a second for one figure, or if the player has switched flashing off.
   */
  flash(entity: Entity): void;
}

export function checkCrowdOptions(options: CrowdOptions): void {
  checkKeys<CrowdOptions>('A crowd', options, {
    ...{ model: true, clip: false, once: false, strides: false, lastClip: false, linger: false, scale: false },
    ...{ tint: false, glow: false, flash: false, only: false, hide: false, within: false },
    ...{ shadowDistance: false, triangles: false },
  });
  const { linger, shadowDistance, triangles, scale, strides } = options;
  const amounts = { ...strides, linger, shadowDistance, triangles, scale: typeof scale === 'function' ? 1 : scale };
  for (const [name, amount] of Object.entries(amounts)) {
    if (amount === undefined || (typeof amount === 'number' && amount >= 0)) continue;
    throw new Error(`A crowd's "${name}" is a number from 0 up, not ${amount}.`);
  }
}
