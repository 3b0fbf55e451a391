import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChild, FunctionComponent } from 'preact';
import type { AnimationClip, Group, Object3D, PerspectiveCamera, Scene, Texture, Vector3 } from 'three';
import type { Command, GameEvent } from '../../bus/event';
import type { QueryTerm } from '../../ecs/component';
import type { Entity } from '../../ecs/fields';
import { BOOLEAN, checkKeys, either, FUNCTION, listOf, NUMBER, needed, OBJECT, ofKind, TEXT } from '../../ecs/keys';
import type { Action, ButtonAction, StickAction } from '../../input/actions';
import type { Level } from '../../levels/level';
import type { OptionValues } from '../../loop/options';
import type { ReadWorld } from '../../loop/world';
import type { RandomStream } from '../../math/random';
import type { Point } from '../../math/scalar';
import type { Sound, Sounds } from '../audio/sound';
import type { Crowd, CrowdOptions } from '../crowd/api';
import type { Device } from '../devices/bindings';
import type { Tilt } from '../devices/gamepad';
import type { ViewKit } from '../kit/view-kit';
import type { Grade } from '../render/grade';
import type { Lights } from '../render/lights';
import type { VisualStyle } from '../render/visual-style';
import type { Records } from '../storage/records';
import type { Settings } from '../storage/settings';

export type Screen = 'loading' | 'title' | 'playing' | 'paused' | 'ended';

/**
 * What is known of the frame that is being drawn.
 *
 * @example
 * view.onFrame(({ dt }: Frame) => windmill.rotateZ(dt));
 */
export interface Frame {
  /** Real seconds since the last frame; 0 while paused. */
  readonly dt: number;
  /** Their sum since the view was mounted. */
  readonly time: number;
  /** How far the picture is from the previous tick to the latest. */
  readonly alpha: number;
}

/**
 * An entity's object, with what to do for it on each frame after it has been placed.
 *
 * @example
 * view.bind([Player], (): Bound => ({ object: gem, update: ({ time }) => gem.rotation.set(0, time, 0) }));
 */
export interface Bound {
  readonly object: Object3D;
  update?(frame: Frame): void;
  /** Called when the entity no longer matches. */
  dispose?(): void;
}

export interface ViewInput {
  readonly device: ReadonlySignal<Device>;
  /** The latest look, ahead of the simulation, so that a first-person camera has no lag. */
  readonly look: { readonly yaw: number; readonly pitch: number };
  /** Turns the player's look, as the player would. */
  turnTo(yaw: number, pitch: number): void;
  /** What to press, on the device in use and with the player's bindings. */
  prompt(action: Action): string;
  held(button: ButtonAction): boolean;
  tilt(stick: StickAction): Tilt;
  onPress(button: ButtonAction, listener: () => void): void;
  /** Lets the mouse work a stick. `resolve` gets the point under the pointer on the level plane at `height`. */
  aim(stick: StickAction, height: () => number, resolve: (point: Vector3) => Tilt): void;
  /** Says that a button is to be mashed just now, so that those who chose to may hold it instead. */
  mashing(button: ButtonAction, active: boolean): void;
}

/**
 * What a mounted view works with. Whatever it registers here ends with it. It reads the run and never writes it: it
 * asks with `cmd`. The loudest 24 one-off sounds play, muffled by the plan. Inline sizes in a HUD need their units.
 *
 * @example
 * view.onFrame(() => view.camera.lookAt(view.positionOf(view.player)));
 */
export interface View<SoundName extends string = string> extends ViewKit {
  readonly world: ReadWorld;
  /** The entity of the player at this screen, or `NO_ENTITY`. */
  readonly player: Entity;
  /** Whether the run started from this player's records: always alone, and in co-op for whoever opened the room. */
  readonly isHost: boolean;
  readonly screen: ReadonlySignal<Screen>;
  readonly settings: ReadonlySignal<Settings>;
  readonly records: Records;
  /** A stream for decoration, seeded by the run and the level. */
  readonly random: RandomStream;
  readonly input: ViewInput;
  readonly sounds: Sounds<SoundName>;

  /** Put objects here. Their geometries, materials and textures are disposed with the view, unless they are assets. */
  readonly root: Group;
  /** For its fog, background and environment. */
  readonly scene: Pick<Scene, 'fog' | 'background' | 'environment' | 'environmentIntensity'>;
  readonly camera: PerspectiveCamera;
  readonly lights: Lights;
  readonly grade: Grade;

  /** Keeps one object for each match of a query, placed by its `Position` and its `Rotation` or `Heading`. */
  bind(query: readonly QueryTerm[], create: (entity: Entity) => Object3D | Bound): void;
  /**
   * Draws an animated model for each match of a query that has a `Position`, by the thousand. It is turned by its
   * `Rotation` or `Heading`.
   *
   * @example
   * view.crowd([Monster], { model, clip: (monster, speed) => (speed > 0.2 ? 'Walk' : 'Idle') });
   */
  crowd(query: readonly QueryTerm[], options: CrowdOptions): Crowd;
  /** An entity's position between ticks. */
  positionOf(entity: Entity, target?: Vector3): Vector3;
  /** Compiles the shaders of objects that will only appear later. */
  warm(...objects: Object3D[]): void;

  onFrame(listener: (frame: Frame) => void): void;
  on<P>(event: GameEvent<string, P>, listener: (payload: P) => void): void;
  /** Called after a rewind or a seek, during which no events were heard. */
  onRestore(listener: () => void): void;
  onDispose(listener: () => void): void;
  cmd<P>(command: Command<string, P>, payload: P): void;

  /** Reads plain data from the run on each frame. The signal holds a copy, and changes only when that does. */
  signal<Value>(read: () => Value): ReadonlySignal<Value>;
  /**
   * Shown over the picture during play. It lets the pointer through, but for buttons and `data-menu` elements. One of
   * those takes the focus when it appears, and `data-menu="hold"` also holds the run while it is up, except in co-op.
   */
  hud(content: ComponentChild): void;
  /** Shows a page of the game's own, such as a journal, which holds the run and frees the pointer; undefined closes it. */
  panel(content: ComponentChild): void;
  caption(text: string, at?: Point): void;

  /** Jolts the camera, by up to this many metres, scaled by the player's motion setting. */
  shake(metres: number): void;
  /** Asks to flash. All flicker goes through here: it allows three a second, and none if they are switched off. */
  mayFlash(): boolean;
}

/**
 * A model with its clips, from `loader.model`.
 *
 * @example
 * const { animations } = await loader.model(heroUrl);
 */
export interface Model {
  readonly scene: Group;
  readonly animations: AnimationClip[];
  /**
   * A copy for `bind`. It loops the clip that `clipName` names on each frame, or its first, and fades between them. A
   * name that the model lacks is an error that lists its clips. For more than a few dozen copies, use `view.crowd`.
   *
   * @example
   * view.bind([Player], () => hero.animated(() => 'Idle'));
   */
  animated(clipName?: () => string): Bound;
}

/**
 * What a view's `load` is given. A file that is missing or damaged stops the page with its name and the cause.
 *
 * @example
 * load: async (loader) => ({ ghost: await loader.model(ghostUrl), stone: await loader.texture(stoneUrl) }),
 */
export interface Loader {
  readonly random: RandomStream;
  /** Moves the progress bar on, from 0 to 1, and lets it be drawn. Files move it by themselves. */
  progress(share: number): Promise<void>;
  /** An imported picture or `.ktx2` file. The texture tiles, as far as its `repeat` says. */
  texture(url: string): Promise<Texture>;
  /** An imported `.glb` or `.gltf` file, the bytes of one that holds all its parts, or a model made in code. */
  model(source: string | Uint8Array | Pick<Model, 'scene' | 'animations'>): Promise<Model>;
  /**
   * An imported level's picture, in the plan's own metres: a glTF's scene, all of a tile map's visible layers in one
   * draw call, or else its triangles in grey. It rejects if a tileset's image is missing.
   * @example
   * load: async (loader) => ({ ground: await loader.level(yard) })
   */
  level(level: Level): Promise<Group>;
}

/**
 * What a game's own title and ending are given.
 *
 * @example
 * const Ending = ({ world }: ScreenProps) => <p>You lasted {Math.round(world.time)} seconds.</p>;
 */
export interface ScreenProps {
  readonly world: ReadWorld;
  readonly records: Records;
  /** The options that the next run starts with. A component that reads it follows it. */
  readonly options: ReadonlySignal<OptionValues>;
  choose(options: OptionValues): void;
  /** Starts a new run with the chosen options, as the Start button does. The seed is random unless given. */
  start(seed?: number): void;
}

export interface ViewDefinition<Assets = unknown, SoundName extends string = string> {
  readonly title: string;
  readonly tagline?: string;
  readonly look?: VisualStyle;
  readonly sounds?: Readonly<Record<SoundName, Sound>>;
  /** Buttons and sticks for the view alone, such as a zoom or a journal. They can be rebound like the others. */
  readonly actions?: readonly Action[];
  /** Builds, once, what every run shares. What the result holds is never disposed by a restart. */
  load?(loader: Loader): Assets | Promise<Assets>;
  /** Called for the title's backdrop, and again for each run, load, level and hot reload. */
  mount(view: View<NoInfer<SoundName>>, assets: Assets): void;

  /** Shown on the title, above Start: the place to choose options and to show records. */
  readonly Title?: FunctionComponent<ScreenProps>;
  /** Shown when the run has ended, above the buttons. */
  readonly Ending?: FunctionComponent<ScreenProps>;
  /** Seconds between the last tick and the ending screen, which may depend on how the run ended. 1 unless given. */
  readonly endingDelay?: number | ((world: ReadWorld) => number);
  /** Keep the save after a loss, and offer to continue from it. */
  readonly retryFromCheckpoint?: boolean;
  /**
   * The mode and how far, for Continue and the list of saved runs. Unless given: the seed, the options that are not
   * the defaults, and the level.
   * @example describeRun: (world) => `Wave ${world.read(Waves).current}`
   */
  describeRun?(world: ReadWorld): string;
  /**
   * False while a run is decided but has not yet ended, as during a death scene. Nothing is saved then.
   * @example canSave: (world) => world.read(Hero).phase !== 'dying'
   */
  canSave?(world: ReadWorld): boolean;
  /**
   * What to keep of a record when an imported profile has another value. If there is no such function, or it gives
   * undefined, the player's own stays and they are offered the other.
   * @example mergeRecord: (name, own, imported) => Math.max(Number(own) || 0, Number(imported) || 0)
   */
  mergeRecord?(name: string, own: unknown, imported: unknown): unknown;
  /** The last word on a new run's options: add to them from the records, or throw an `InputError` to refuse them. */
  startOptions?(options: OptionValues, records: Records): OptionValues;
}

/**
 * The default export of `scenes/<name>/view/index.tsx`. `load` builds assets once. `mount` runs for each run, level,
 * load and hot reload, and all that it registers ends with it. CSS variables named `--nl-*` theme the menus.
 *
 * @example
 * export default defineView({
 *   title: 'Dash',
 *   load: async (loader) => ({ hero: await loader.model(heroUrl) }),
 *   mount: (view, { hero }) => view.bind([Player], () => hero.animated()),
 * });
 */
export function defineView<Assets = undefined, SoundName extends string = never>(
  view: ViewDefinition<Assets, SoundName>,
): ViewDefinition<Assets, SoundName> {
  checkKeys<ViewDefinition>('A view', view, {
    title: needed(TEXT),
    mount: needed(FUNCTION),
    tagline: TEXT,
    look: OBJECT,
    sounds: OBJECT,
    actions: listOf(ofKind('an action', 'component')),
    load: FUNCTION,
    Title: FUNCTION,
    Ending: FUNCTION,
    endingDelay: either(NUMBER, FUNCTION),
    retryFromCheckpoint: BOOLEAN,
    startOptions: FUNCTION,
    describeRun: FUNCTION,
    canSave: FUNCTION,
    mergeRecord: FUNCTION,
  });
  return view;
}
