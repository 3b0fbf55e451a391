import { effect, type ReadonlySignal } from '@preact/signals';
import { Devices } from '../devices/devices';
import { shownSaves } from '../storage/saved-run';
import { MOST_SAVED_RUNS, SavedRuns } from '../storage/saved-runs';
import { ActiveRun } from './active-run';
import { Autosave } from './autosave';
import { CoopClient } from './coop-client';
import { FrameLoop } from './frame-loop';
import type { Game } from './game';
import { addressFor, type Launch } from './launch';
import type { Platform } from './platform';
import { Presenter } from './presenter';
import { RunStarter } from './run-starter';
import { Screens } from './screens';
import type { Session } from './session';
import { shortcut } from './shortcuts';

const PAUSED_VOLUME = 0.3;

/** The parts of a game's page, and the wiring between them. No part knows the whole: each is given callbacks. */
export class Shell {
  readonly screens: Screens;
  readonly presenter: Presenter;
  readonly run: ActiveRun;
  readonly session: ReadonlySignal<Session | undefined>;
  readonly starter: RunStarter;
  readonly runs: SavedRuns;
  readonly autosave: Autosave;
  readonly devices: Devices;
  readonly loop: FrameLoop;
  readonly coop: CoopClient;

  constructor(
    /** A hot reload replaces it. */
    public game: Game,
    readonly platform: Platform,
    readonly launch: Launch,
  ) {
    const { kit, actions, database, notices, screen, audio, profile } = platform;
    const currentGame = (): Game => this.game;
    const screens = new Screens(screen, notices);
    const presenter = new Presenter(platform, launch.renders);
    const runs = new SavedRuns(database, game.scene.name);
    const autosave = new Autosave(currentGame, runs, notices);

    const run: ActiveRun = new ActiveRun(currentGame, platform, screens, presenter, {
      entering: (session, next) => {
        if (!session.peer && next === 'playing') this.coop.disconnect();
        autosave.follow(session);
      },
      ticked: (session) => autosave.afterTick(session),
      mounted: () => {
        this.loop.clock.suspend();
        this.loop.invalidate();
      },
      sought: () => this.loop.invalidate(),
    });
    run.held.value = launch.paused;

    const starter = new RunStarter(launch, runs, autosave, {
      game: currentGame,
      session: () => run.session.peek(),
      records: profile.recordsOf(game.scene.name),
      report: screens.report,
      showInAddress: (session) =>
        history.replaceState(null, '', addressFor(location.href, session?.runtime.simulation)),
      mayDelete: (oldest) =>
        screens.ask({
          title: 'Delete the oldest run?',
          text: `The list holds ${MOST_SAVED_RUNS} runs, and is full. To delete another, or to export this one, go to Saved runs on the title.`,
          saves: shownSaves(oldest),
          yes: 'Delete it and start',
          no: 'Keep it',
        }),
      enter: (session, next) => run.enter(session, next),
    });

    this.coop = new CoopClient(platform, {
      game: currentGame,
      seed: launch.seed,
      startOptions: (chosen) => starter.startOptions(chosen),
      enter: (session, next) => run.enter(session, next),
      toTitle: () => starter.toTitle(),
      attempt: (work) => screens.attempt(work),
    });

    this.devices = new Devices(actions, kit.canvas, {
      inMenu: () => screen.peek() !== 'playing',
      panel: () => presenter.mounted.peek()?.panelContent.peek(),
      shortcut: (binding) => shortcut({ game: this.game, platform, screens, presenter, run }, binding),
    });

    this.loop = new FrameLoop(platform, {
      pace: () => run.pace.peek(),
      isHeld: () => run.held.peek(),
      canDraw: () => !screens.fault.peek()?.fatal,
      currentTick: () => run.session.peek()?.runtime.tick ?? 0,
      poll: (dt) => this.devices.poll(dt),
      tick: (willBeShown) => run.tick(willBeShown),
      show: (dt, alpha) => run.show(dt, alpha),
      draw: () => presenter.draw(),
      guard: (work) => screens.guard(work),
    });

    this.screens = screens;
    this.presenter = presenter;
    this.run = run;
    this.session = run.session;
    this.starter = starter;
    this.runs = runs;
    this.autosave = autosave;
    effect(() => {
      audio.setVolumes(profile.settings.value, screen.value === 'paused' ? PAUSED_VOLUME : 1);
      this.loop.invalidate();
    });
  }
}
