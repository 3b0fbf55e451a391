import { signal } from '@preact/signals';
import type { Loader, ViewDefinition } from '../view/api';
import { type GpuResource, gpuResourcesOf } from '../view/disposal';
import { createLoader } from '../view/loader';
import { MountedView } from '../view/mounted';
import type { Platform } from './platform';
import type { Session } from './session';

/** A view with its assets built. */
export interface LoadedView {
  readonly definition: ViewDefinition;
  readonly assets: unknown;
}

/** The share of the progress bar that the view's own loading has; its sounds have the rest. */
const ASSET_SHARE = 0.7;

/** Loads, mounts and draws a game's view. */
export class Presenter {
  readonly mounted = signal<MountedView | undefined>(undefined);
  readonly beforeDraw = new Set<() => void>();
  loaded: LoadedView | undefined;
  #kept: ReadonlySet<GpuResource> = new Set();
  #stale = new Set<GpuResource>();

  constructor(
    private readonly platform: Platform,
    readonly renders: boolean,
  ) {}

  async load(definition: ViewDefinition, base: string, progress: Loader['progress']): Promise<LoadedView> {
    // Textures may have text painted on them, and a canvas does not wait for a font.
    await Promise.allSettled([...document.fonts].map((font) => font.load()));
    const assets = await definition.load?.(
      createLoader(base, this.platform.kit.renderer, (share) => progress(share * ASSET_SHARE)),
    );
    await this.platform.audio.load(definition.sounds ?? {}, base, (share) =>
      progress(ASSET_SHARE + share * (1 - ASSET_SHARE)),
    );
    return { definition, assets };
  }

  /** Makes a loaded view the one that `mount` uses. */
  async use(loaded: LoadedView): Promise<void> {
    const { kit, profile } = this.platform;
    const sameStyle =
      this.loaded && JSON.stringify(this.loaded.definition.look) === JSON.stringify(loaded.definition.look);
    for (const resource of this.#kept) this.#stale.add(resource);
    this.loaded = loaded;
    this.#kept = gpuResourcesOf(loaded.assets);
    if (sameStyle) return;
    kit.setStyle(loaded.definition.look ?? {});
    await kit.setQuality(profile.settings.peek().quality);
  }

  mount(session: Session): void {
    const { kit, audio } = this.platform;
    const last = this.mounted.peek();
    if (last?.session === session && last.level !== session.runtime.world.level) audio.holdOver();
    else audio.stopAll();
    for (const resource of last?.unmount() ?? []) this.#stale.add(resource);
    kit.reset();
    const view = new MountedView(this.platform, session, this.#kept);
    this.mounted.value = view;
    this.loaded?.definition.mount(view, this.loaded.assets);
    view.update(0, 1);
    if (this.renders) kit.warm();
    const inUse = gpuResourcesOf([view.root, kit.scene.environment, kit.scene.background]);
    for (const resource of this.#stale) if (!this.#kept.has(resource) && !inUse.has(resource)) resource.dispose();
    this.#stale = new Set();
  }

  draw(): void {
    const view = this.mounted.peek();
    if (!view || !this.renders) return;
    const { kit, profile } = this.platform;
    const settings = profile.settings.peek();
    const { camera } = kit;
    for (const listener of this.beforeDraw) listener();
    const { x, y, z } = camera.position;
    const [right, up] = view.comfort.offset(view.frame.time, settings);
    camera.translateX(right).translateY(up);
    kit.draw(view.frame.time, settings.brightness);
    camera.position.set(x, y, z);
  }
}
