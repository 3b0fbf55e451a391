import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { Group, type Object3D, Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Command, GameEvent } from '../../bus/event';
import { optional } from '../../ecs/access';
import type { QueryTerm } from '../../ecs/component';
import type { Entity } from '../../ecs/fields';
import { hashOf } from '../../ecs/hash';
import type { ReadWorld } from '../../loop/world';
import { createRandom, type RandomStream } from '../../math/random';
import type { Point } from '../../math/scalar';
import { FloorPlan } from '../../nav/service';
import { bearingOf } from '../audio/placement';
import type { Sounds } from '../audio/sound';
import type { Crowd, CrowdOptions } from '../crowd/api';
import { CrowdRenderer } from '../crowd/crowd-renderer';
import { MountedKit } from '../kit/view-kit';
import type { Platform } from '../shell/platform';
import type { Session } from '../shell/session';
import { PlayMenus } from '../ui/play-menus';
import type { Bound, Frame, View, ViewInput } from './api';
import { QueryBinding } from './binding';
import { Comfort } from './comfort';
import { type GpuResource, gpuResourcesOf } from './disposal';
import { Poses } from './poses';

function inputFor({ actions, kit }: Platform, cleanUps: (() => void)[]): ViewInput {
  const caster = new Raycaster();
  const ground = new Plane(new Vector3(0, 1, 0));
  cleanUps.push(() => {
    actions.aims.clear();
    actions.mashing.clear();
    actions.pressListeners.clear();
  });
  return {
    device: actions.device,
    look: actions.look,
    turnTo: (yaw, pitch) => void Object.assign(actions.look, { yaw, pitch }),
    prompt: (action) => actions.prompt(action),
    held: (button) => actions.held(button),
    tilt: (stick) => actions.tilt(stick),
    onPress: (button, listener) => void actions.pressListeners.add(({ name }) => name === button.name && listener()),
    mashing: ({ name }, active) => void actions.mashing[active ? 'add' : 'delete'](name),
    aim(stick, height, resolve) {
      actions.aims.set(stick.name, ({ x, y }) => {
        kit.camera.updateMatrixWorld();
        caster.setFromCamera(new Vector2(x, y), kit.camera);
        ground.constant = -height();
        const point = caster.ray.intersectPlane(ground, new Vector3());
        return point ? resolve(point) : undefined;
      });
    },
  };
}

/** A view of one level of one run, and everything that it has registered. */
export class MountedView implements View {
  readonly root = new Group();
  readonly frame = { dt: 0, time: 0, alpha: 1 };
  readonly poses: Poses;
  readonly menus = new PlayMenus();
  readonly comfort = new Comfort();
  readonly hudContent = signal<ComponentChild>(undefined);
  readonly panelContent = signal<ComponentChild>(undefined);
  readonly world: ReadWorld;
  readonly level: number;
  readonly random: RandomStream;
  readonly input: ViewInput;
  readonly sounds: Sounds;
  readonly screen: View['screen'];
  readonly settings: View['settings'];
  readonly records: View['records'];
  readonly scene: View['scene'];
  readonly camera: View['camera'];
  readonly lights: View['lights'];
  readonly grade: View['grade'];

  readonly crowds: CrowdRenderer[] = [];

  readonly #kit: MountedKit = new MountedKit(this);
  readonly #bindings: QueryBinding[] = [];
  readonly #frameListeners: ((frame: Frame) => void)[] = [];
  readonly #restoreListeners: (() => void)[] = [];
  readonly #cleanUps: (() => void)[] = [];
  readonly #reads: (() => void)[] = [];
  readonly #spares = new Group();
  readonly #right = new Vector3();
  #ear: Point | undefined;

  constructor(
    private readonly platform: Platform,
    readonly session: Session,
    private readonly assets: ReadonlySet<GpuResource>,
  ) {
    const { kit, audio, profile } = platform;
    const { world, scene } = session.runtime.simulation;
    this.world = world;
    this.level = world.level;
    this.poses = new Poses(world.store);
    this.random = createRandom(world.seed, `view ${world.level}`);
    this.input = inputFor(platform, this.#cleanUps);
    this.screen = platform.screen;
    this.settings = profile.settings;
    this.records = profile.recordsOf(scene.name, session);
    ({ scene: this.scene, camera: this.camera, lights: this.lights, grade: this.grade } = kit);
    this.sounds = {
      play: (name, how) => audio.play(name, how),
      loop: (name, how) => audio.loop(name, how),
      listenFrom: (ear) => {
        this.#ear = ear;
      },
    };
    this.#spares.visible = false;
    this.root.add(this.#spares);
    kit.scene.add(this.root);
  }

  get isHost(): boolean {
    return this.session.peer?.isHost ?? true;
  }

  get player(): Entity {
    return this.world.player(this.session.slot);
  }

  bind = (query: readonly QueryTerm[], create: (entity: Entity) => Object3D | Bound): void => {
    this.#bindings.push(new QueryBinding(this.world, this.root, this.assets, query, create));
  };
  crowd = (query: readonly QueryTerm[], options: CrowdOptions): Crowd => {
    const crowd = new CrowdRenderer(this.session.runtime.simulation.world, query, options);
    this.crowds.push(crowd);
    this.root.add(crowd.group);
    return { flash: (entity) => void (this.settings.peek().flashing && crowd.flash(entity)) };
  };
  instances = this.#kit.instances;
  particles = this.#kit.particles;
  labels = this.#kit.labels;
  teach = this.#kit.teach;
  positionOf = (entity: Entity, target = new Vector3()): Vector3 => this.poses.positionOf(entity, target);
  warm = (...objects: Object3D[]): void => objects.forEach((object) => this.#spares.add(object));
  onFrame = (listener: (frame: Frame) => void): void => void this.#frameListeners.push(listener);
  onRestore = (listener: () => void): void => void this.#restoreListeners.push(listener);
  onDispose = (listener: () => void): void => void this.#cleanUps.push(listener);
  on = <P>(event: GameEvent<string, P>, listener: (payload: P) => void): void =>
    this.onDispose(this.session.runtime.bus.on(event, listener));
  cmd = <P>(command: Command<string, P>, payload: P): void => {
    this.session.cmd(command, payload);
    this.menus.commanded();
  };
  shake = (metres: number): void => this.comfort.shake(metres);
  mayFlash = (): boolean => this.comfort.mayFlash(this.frame.time, this.settings.peek());
  caption = (text: string, at?: Point): void =>
    this.platform.captions.show(text, at && bearingOf(this.platform.audio.ear, at));

  hud = (content: ComponentChild): void => {
    this.hudContent.value = content;
  };

  panel = (content: ComponentChild): void => {
    this.panelContent.value = content;
  };

  signal = <Value>(read: () => Value): ReadonlySignal<Value> => {
    const identify = (value: Value): unknown => (typeof value === 'object' ? hashOf(value) : value);
    const first = read();
    const held = signal(structuredClone(first));
    let identity = identify(first);
    this.#reads.push(() => {
      const value = read();
      const now = identify(value);
      if (Object.is(now, identity)) return;
      identity = now;
      held.value = structuredClone(value);
    });
    return held;
  };

  /** Call before the last tick of a frame, so that the picture can be drawn between the two. */
  beforeTick(): void {
    this.poses.remember();
    for (const crowd of this.crowds) crowd.remember();
  }

  update(dt: number, alpha: number): void {
    const { frame, poses, camera } = this;
    const { kit, audio } = this.platform;
    frame.dt = dt;
    frame.time += dt;
    frame.alpha = poses.alpha = alpha;
    kit.lights.forgetGlows();
    this.comfort.advance(dt);
    for (const binding of this.#bindings) binding.update(poses, frame);
    this.#kit.beforeListeners(frame);
    for (const listener of this.#frameListeners) listener(frame);
    // After the listeners, which move the camera.
    for (const crowd of this.crowds) crowd.update(dt, alpha, kit.viewpoint());
    this.#kit.afterListeners(frame);
    batch(() => this.#reads.forEach((read) => read()));
    const right = this.#right.set(1, 0, 0).applyQuaternion(camera.quaternion).setY(0).normalize();
    audio.ear = { at: this.#ear ?? camera.position, right, plan: this.world.read(optional(FloorPlan)) };
  }

  restored(): void {
    this.poses.remember();
    for (const binding of this.#bindings) binding.clear();
    for (const crowd of this.crowds) crowd.restored();
    for (const listener of this.#restoreListeners) listener();
  }

  /** Returns what it has left on the GPU. Free that once the next view has drawn, and shaders in common are kept. */
  unmount(): Set<GpuResource> {
    const resources = gpuResourcesOf([this.root, this.scene.environment, this.scene.background]);
    for (const binding of this.#bindings) {
      for (const resource of binding.retained) resources.add(resource);
      binding.clear();
    }
    for (const { texture } of this.crowds) resources.add(texture);
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.root.removeFromParent();
    return resources;
  }
}
