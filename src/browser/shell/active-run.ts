import { computed, effect, signal } from '@preact/signals';
import type { Notice } from '../ui/notices';
import type { Screen } from '../view/api';
import { timePlayed } from './describe-run';
import type { Pace } from './frame-loop';
import type { Game } from './game';
import type { Platform } from './platform';
import type { Presenter } from './presenter';
import type { Screens } from './screens';
import type { Session } from './session';

/** What the rest of the page does about the run in hand. */
export interface RunHooks {
  /** Before `session` takes the place of `old`, which is still whole. */
  entering(session: Session, screen: Screen, old: Session | undefined): void;
  ticked(session: Session): void;
  /** The view was built afresh, which took time that the run should not catch up. */
  mounted(): void;
  /** The run has moved while time stood still. */
  sought(): void;
}

/** The run in the page: it puts one there, keeps its view and controls on it, and says whether time passes. */
export class ActiveRun {
  readonly session = signal<Session | undefined>(undefined);
  /** Held by `?paused`, the overlay or a script. Unlike a player's pause, it shows no menu. */
  readonly held = signal(false);
  readonly panelOpen = computed(() => Boolean(this.presenter.mounted.value?.panelContent.value));
  readonly pace = computed((): Pace => {
    const [screen, fault] = [this.screens.current.value, this.screens.fault.value];
    // Nobody can pause a shared run, so it goes on behind every menu.
    if (this.session.value?.peer && !fault) return { moving: true, ticking: true };
    const moving = !this.held.value && !fault && screen !== 'paused' && screen !== 'loading';
    const choosing = this.session.value?.isPlayers && this.presenter.mounted.value?.menus.stopTime.value;
    return { moving, ticking: moving && screen === 'playing' && !this.panelOpen.value && !choosing };
  });

  #levelsMounted = 0;
  #endedFor = 0;
  #offer: Notice | undefined;

  constructor(
    private readonly game: () => Game,
    private readonly platform: Platform,
    private readonly screens: Screens,
    private readonly presenter: Presenter,
    private readonly hooks: RunHooks,
  ) {
    const { actions } = platform;
    effect(() => {
      const steering = screens.current.value === 'playing' && !this.panelOpen.value;
      const controls = steering ? this.session.value?.controls : undefined;
      actions.target?.release();
      actions.target = controls;
      actions.releaseAll();
    });
  }

  /** Puts a run in the page, in place of the one there. */
  enter(session: Session, screen: Screen): void {
    const { scene, view } = this.game();
    const old = this.session.peek();
    this.hooks.entering(session, screen, old);
    this.platform.actions.setActions(scene.name, session.runtime.simulation.layout.actions, view.actions ?? []);
    this.#endedFor = 0;
    this.#withdrawOffer();
    this.session.value = session;
    this.screens.show(screen);
    this.#mount(session);
    old?.runtime.dispose();
  }

  /** Goes to a tick of this run, and holds it there. */
  seek(tick: number): void {
    const { screens } = this;
    const session = this.session.peek();
    if (!session || session.peer) return;
    this.held.value = true;
    this.#endedFor = 0;
    this.#withdrawOffer();
    screens.fault.value = undefined;
    if (screens.current.peek() !== 'title') screens.current.value = 'playing';
    screens.guard(() => {
      session.timeline.seek(tick);
      this.presenter.mounted.peek()?.restored();
      this.#follow(session, true);
    });
    this.hooks.sought();
  }

  /** Runs one tick, if the run has one to run. */
  tick(willBeShown: boolean): void {
    const session = this.session.peek();
    if (!session?.canAdvance || this.screens.current.peek() === 'title') return;
    if (willBeShown) this.presenter.mounted.peek()?.beforeTick();
    this.presenter.mounted.peek()?.menus.ticked();
    session.advance();
    // In co-op, a tick can bring the next run in.
    if (session !== this.session.peek()) return;
    this.#follow(session, !session.isPlayers);
    this.hooks.ticked(session);
    if (session.driver.peek() === 'recording' && !session.canAdvance) this.#offerToPlayOn(session);
  }

  /** A recording has run out. If its run had not ended, a still picture would pass for a hang. */
  #offerToPlayOn(session: Session): void {
    const { notices } = this.platform;
    const { world, tick } = session.runtime;
    if (world.outcome !== 'running') return;
    this.#offer = notices.show(`The recording ends here, at ${timePlayed(tick)}, with the run still going.`, {
      label: 'Play on from here',
      act: () => {
        this.#withdrawOffer();
        session.driver.value = 'player';
        this.held.value = false;
        this.screens.resume();
      },
    });
  }

  #withdrawOffer(): void {
    if (this.#offer) this.platform.notices.dismiss(this.#offer);
  }

  /** Lets the view live for `dt` seconds, and brings up the ending when its delay is over. */
  show(dt: number, alpha: number): void {
    const session = this.session.peek();
    const screen = this.screens.current;
    this.presenter.mounted.peek()?.update(dt, session?.canAdvance ? alpha : 1);
    // A shared run ends behind a menu too.
    const inRun = screen.peek() === 'playing' || (screen.peek() === 'paused' && session?.peer);
    if (!inRun || !session || session.runtime.world.outcome === 'running') return;
    this.#endedFor += dt;
    const { endingDelay = 1 } = this.game().view;
    const delay = typeof endingDelay === 'number' ? endingDelay : endingDelay(session.runtime.world);
    if (this.#endedFor >= delay) this.screens.show('ended');
  }

  #follow(session: Session, takeLook: boolean): void {
    if (session.runtime.simulation.levelsBuilt !== this.#levelsMounted) this.#mount(session);
    else if (takeLook) this.#takeLook(session);
  }

  #mount(session: Session): void {
    this.#levelsMounted = session.runtime.simulation.levelsBuilt;
    this.#takeLook(session);
    this.screens.guard(() => this.presenter.mount(session));
    this.hooks.mounted();
  }

  #takeLook({ runtime: { world }, slot }: Session): void {
    const { lookAction, look } = this.platform.actions;
    if (!lookAction) return;
    look.yaw = world.read(lookAction).yaw[world.player(slot)];
    look.pitch = world.read(lookAction).pitch[world.player(slot)];
  }
}
