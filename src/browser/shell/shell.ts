import { effect, type ReadonlySignal } from '@preact/signals';
import { Devices } from '../devices/devices';
import { SaveSlot } from '../storage/save-slot';
import { ActiveRun } from './active-run';
import { Autosave } from './autosave';
import { CoopClient } from './coop-client';
import { FrameLoop } from './frame-loop';
import type { Game } from './game';
import type { Launch } from './launch';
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
  readonly saves: SaveSlot;
  readonly devices: Devices;
  readonly loop: FrameLoop;
  readonly coop: CoopClient;

  constructor(
    /** A hot reload replaces it. */
    public game: Game,
    readonly platform: Platform,
    readonly launch: Launch,
  ) {
    const { kit, actions, vault, notices, screen, audio, profile } = platform;
    const currentGame = (): Game => this.game;
    const screens = new Screens(screen, notices);
    const presenter = new Presenter(platform, launch.renders);
    const saves = new SaveSlot(`save/${game.scene.name}`, vault, notices);
    const autosave = new Autosave(currentGame, saves);

    const run = new ActiveRun(currentGame, platform, screens, presenter, {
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

    const starter = new RunStarter(launch, {
      game: currentGame,
      records: profile.recordsOf(game.scene.name),
      report: screens.report,
      enter: (session, next) => run.enter(session, next),
    });

    this.coop = new CoopClient(platform, {
      game: currentGame,
      seed: launch.seed,
      startOptions: (chosen) => starter.startOptions(chosen),
      enter: (session, next) => run.enter(session, next),
      toTitle: () => starter.newRun(undefined, 'title'),
      attempt: (work) => screens.attempt(work),
    });

    this.devices = new Devices(actions, kit.canvas, {
      inMenu: () => screen.peek() !== 'playing',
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
    this.saves = saves;
    effect(() => {
      audio.setVolumes(profile.settings.value, screen.value === 'paused' ? PAUSED_VOLUME : 1);
      this.loop.invalidate();
    });
  }
}
