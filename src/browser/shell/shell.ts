import { computed, effect, signal } from '@preact/signals';
import { InputError, messageOf } from '../../errors';
import { Checkpoint, Resume } from '../../loop/builtin';
import { type OptionValues, resolveOptions } from '../../loop/options';
import { startRuntime } from '../../loop/runtime';
import type { Scene } from '../../loop/scene';
import { TickError } from '../../loop/simulation';
import { resumeSave, type Save, saveOf } from '../../state/save';
import { Timeline } from '../../state/timeline';
import { Devices } from '../devices/devices';
import { SaveSlot } from '../storage/save-slot';
import type { Screen, ViewDefinition } from '../view/api';
import { FrameLoop } from './frame-loop';
import type { Launch } from './launch';
import { Party } from './party';
import type { Platform } from './platform';
import { Presenter } from './presenter';
import { Session } from './session';
import { shortcut } from './shortcuts';

/** A scene with its view, as the build hands them over. */
export interface Game {
  readonly scene: Scene;
  readonly view: ViewDefinition;
  /** The fingerprint of the scene's source. */
  readonly source: string;
  /** The address that its imported files are relative to. */
  readonly base: string;
  /** Names its database. Hosts such as itch.io give many people's games one origin, and so one storage. */
  readonly project: string;
}

export interface Fault {
  readonly message: string;
  /** The view cannot draw. Otherwise only the run has stopped. */
  readonly fatal: boolean;
}

const PAUSED_VOLUME = 0.3;
const PAINT_MS = 40;

/** A page's life: which run is in it, which screen is up, and whether time passes. */
export class Shell {
  readonly session = signal<Session | undefined>(undefined);
  /** Held by `?paused`, the overlay or a script. Unlike a player's pause, it shows no menu. */
  readonly held = signal(false);
  readonly menu = signal<'settings' | 'controls' | 'files' | undefined>(undefined);
  readonly overlay = signal<'closed' | 'compact' | 'full'>('closed');
  readonly fault = signal<Fault | undefined>(undefined);
  readonly progress = signal(0);
  /** A run is being set up, which with a huge crowd takes seconds. */
  readonly busy = signal(false);
  readonly options = signal<OptionValues>({});
  readonly saves: SaveSlot;
  readonly presenter: Presenter;
  readonly devices: Devices;
  readonly loop = new FrameLoop(this);
  readonly party = new Party(this);

  readonly panelOpen = computed(() => Boolean(this.presenter.mounted.value?.panelContent.value));
  readonly pace = computed(() => {
    const screen = this.platform.screen.value;
    // Nobody can pause a shared run, so it goes on behind every menu.
    if (this.session.value?.peer && !this.fault.value) return { moving: true, ticking: true };
    const moving = !this.held.value && !this.fault.value && screen !== 'paused' && screen !== 'loading';
    return { moving, ticking: moving && screen === 'playing' && !this.panelOpen.value };
  });

  #levelsMounted = 0;
  #checkpointDue = false;
  #endedFor: number | undefined;

  constructor(
    public game: Game,
    readonly platform: Platform,
    readonly launch: Launch,
  ) {
    const { kit, actions, vault, notices, screen, audio, profile } = platform;
    this.held.value = launch.paused;
    this.options.value = resolveOptions(game.scene.options?.table ?? {}, launch.options);
    this.saves = new SaveSlot(`save/${game.scene.name}`, vault, notices);
    this.presenter = new Presenter(platform, launch.renders);
    this.devices = new Devices(actions, kit.canvas, {
      inMenu: () => screen.peek() !== 'playing',
      shortcut: (binding) => shortcut(this, binding),
    });
    effect(() => {
      const controls = screen.value === 'playing' && !this.panelOpen.value ? this.session.value?.controls : undefined;
      actions.target?.release();
      actions.target = controls;
      actions.releaseAll();
    });
    effect(() => {
      audio.setVolumes(profile.settings.value, screen.value === 'paused' ? PAUSED_VOLUME : 1);
      this.loop.invalidate();
    });
  }

  readonly report = (message: string): void => {
    console.warn(message);
    this.platform.notices.show(message);
  };

  /** Does what a player asked for. A refusal becomes a notice, and leaves the run as it was. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      this.platform.notices.show(messageOf(error));
    }
  }

  /** `attempt`, for what starts a run: it lets the page show that it is busy before the work blocks it. */
  async begin(work: () => Promise<void>): Promise<void> {
    if (this.busy.peek()) return;
    this.busy.value = true;
    await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
    await this.attempt(work);
    this.busy.value = false;
  }

  /** Runs game code. If it throws, the page stops and says why. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(...(error instanceof TickError ? [error.message, error.cause] : [error]));
      this.showFault(error);
    }
  }

  showFault(error: unknown): void {
    const inTick = error instanceof TickError;
    this.fault.value = { message: `${inTick ? '' : 'The view failed: '}${messageOf(error)}`, fatal: !inTick };
  }

  async newRun(seed = randomSeed(), screen: Screen = 'playing', chosen = this.options.peek()): Promise<void> {
    const { scene, view } = this.game;
    const { bot } = this.launch;
    const options = view.startOptions?.(chosen, this.platform.profile.recordsOf(scene.name)) ?? chosen;
    const runtime = await startRuntime(scene, { seed, options, bot, report: this.report });
    this.options.value = chosen;
    this.enter(new Session(new Timeline(runtime), bot === undefined ? 'player' : 'bot'), screen);
  }

  async continueFrom(save: Save): Promise<void> {
    const { scene, view } = this.game;
    view.startOptions?.(save.options, this.platform.profile.recordsOf(scene.name));
    const runtime = await resumeSave(scene, save, this.report);
    const session = new Session(new Timeline(runtime), 'player');
    runtime.cmd(Resume, {});
    this.options.value = runtime.simulation.options;
    this.enter(session, 'playing');
  }

  /** Puts a run in the page, in place of the one there. */
  enter(session: Session, screen: Screen): void {
    const { runtime } = session;
    const old = this.session.peek();
    if (!session.peer && screen === 'playing') this.party.disband();
    runtime.bus.on(Checkpoint, () => {
      this.#checkpointDue = true;
    });
    this.platform.actions.setActions(
      this.game.scene.name,
      runtime.simulation.layout.actions,
      this.game.view.actions ?? [],
    );
    this.#endedFor = undefined;
    this.#checkpointDue = false;
    this.fault.value = this.menu.value = undefined;
    this.session.value = session;
    this.platform.screen.value = screen;
    this.#mount(session);
    old?.runtime.dispose();
  }

  openMenu(menu: NonNullable<Shell['menu']['value']>): void {
    this.menu.value = menu;
  }

  closeMenu(): void {
    this.menu.value = undefined;
  }

  pause(): void {
    if (this.platform.screen.peek() === 'playing') this.platform.screen.value = 'paused';
  }

  resume(): void {
    this.menu.value = undefined;
    if (this.platform.screen.peek() === 'paused') this.platform.screen.value = 'playing';
  }

  currentSave(): Save | undefined {
    const session = this.session.peek();
    return session && !session.peer && !session.runtime.failure ? saveOf(session.runtime.simulation) : undefined;
  }

  /** Goes to a tick of this run, and holds it there. */
  seek(tick: number): void {
    const session = this.session.peek();
    if (!session || session.peer) return;
    this.held.value = true;
    this.fault.value = this.#endedFor = undefined;
    if (this.platform.screen.peek() !== 'title') this.platform.screen.value = 'playing';
    this.guard(() => {
      session.timeline.seek(tick);
      this.presenter.mounted.peek()?.restored();
      this.#follow(session, true);
    });
    this.loop.invalidate();
  }

  afterTick(): void {
    const session = this.session.peek();
    if (!session) return;
    const { outcome, seed } = session.runtime.world;
    this.#follow(session, !session.isPlayers);
    if (session.peer) return;
    if (session.isPlayers && outcome === 'running' && this.#checkpointDue) void this.saves.write(this.currentSave());
    this.#checkpointDue = false;
    const spent = outcome === 'won' || (outcome === 'lost' && !this.game.view.retryFromCheckpoint);
    if (session.isPlayers && spent && this.saves.latest.peek()?.seed === seed) void this.saves.write(undefined);
  }

  afterShown(dt: number): void {
    if (this.platform.screen.peek() !== 'playing' || this.session.peek()?.runtime.world.outcome === 'running') return;
    this.#endedFor = (this.#endedFor ?? 0) + dt;
    if (this.#endedFor >= (this.game.view.endingDelay ?? 1)) this.platform.screen.value = 'ended';
  }

  #follow(session: Session, takeLook: boolean): void {
    if (session.runtime.simulation.levelsBuilt !== this.#levelsMounted) this.#mount(session);
    else if (takeLook) this.#takeLook(session);
  }

  #mount(session: Session): void {
    this.#levelsMounted = session.runtime.simulation.levelsBuilt;
    this.#takeLook(session);
    this.guard(() => this.presenter.mount(session));
    this.loop.clock.suspend();
    this.loop.invalidate();
  }

  #takeLook({ runtime: { world }, slot }: Session): void {
    const { lookAction, look } = this.platform.actions;
    if (!lookAction) return;
    look.yaw = world.read(lookAction).yaw[world.player(slot)];
    look.pitch = world.read(lookAction).pitch[world.player(slot)];
  }
}

/** Short enough to read out to a friend. */
function randomSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}
