import { render } from 'preact';
import type { Access } from '../../ecs/access';
import type { Entity } from '../../ecs/fields';
import { InputError } from '../../errors';
import type { LiveRuntime } from '../../loop/runtime';
import type { ReadWorld } from '../../loop/world';
import type { Profile } from '../../profile/profiler';
import { App, Refusal } from '../ui/app';
import savedRunsStyles from '../ui/saved-runs.css' with { type: 'text' };
import styles from '../ui/styles.css' with { type: 'text' };
import type { Game } from './game';
import { followBuilds, onBuild, takeHandover } from './hot-reload';
import { readLaunch } from './launch';
import { loadSavedRuns } from './load-saved-runs';
import { watchPage } from './page-events';
import { useThreads } from './page-threads';
import { Platform } from './platform';
import { Shell } from './shell';

/** `window.nightloop`: the live run, for the console and for tests. */
export interface LiveHandle {
  readonly tick: number;
  readonly world: ReadWorld;
  /** A component's columns, a resource or a service, by name. */
  read(name: string): unknown;
  /** The entities that have all of these components, by name. */
  query(...names: string[]): Entity[];
  pause(): void;
  resume(): void;
  /** Latches real input, runs ticks, and draws once. */
  step(ticks?: number): void;
  hash(): string;
  profile(): Profile;
  /** The page's inner workings. They may change in any release. */
  readonly shell: Shell;
}

declare global {
  interface Window {
    nightloop?: LiveHandle;
  }
}

const PAINT_EVERY_MS = 80;

function named<Definition extends Access>(definitions: readonly Definition[], name: string): Definition {
  const found = definitions.find((each) => each.name === name);
  if (found) return found;
  throw new Error(`This scene has no "${name}". It has ${definitions.map((each) => each.name).join(', ')}.`);
}

function handleFor(shell: Shell): LiveHandle {
  const runtime = (): LiveRuntime => {
    const session = shell.session.peek();
    if (!session) throw new Error('No run has started.');
    return session.runtime;
  };
  return {
    get tick() {
      return runtime().tick;
    },
    get world() {
      return runtime().world;
    },
    read(name) {
      const { components, resources, services } = runtime().simulation.catalogue;
      return runtime().world.read(named<Access>([...components, ...resources, ...services], name));
    },
    query(...names) {
      const { world, catalogue } = runtime().simulation;
      return [...world.query(...names.map((name) => named(catalogue.components, name)))];
    },
    pause() {
      shell.run.held.value = true;
    },
    resume() {
      shell.run.held.value = false;
      shell.screens.resume();
    },
    step(ticks = 1) {
      try {
        shell.loop.step(ticks);
      } catch (error) {
        shell.screens.showFault(error);
        throw error;
      }
    },
    hash: () => runtime().hash(),
    profile: () => runtime().profile(),
    shell,
  };
}

/** `?seed=` skips the title. Reloading such a link goes on from that run's save, if it has one. */
async function enterFirstRun(shell: Shell): Promise<void> {
  const { screens, starter, launch, runs } = shell;
  const { seed, bot, room } = launch;
  if (room !== undefined) {
    await starter.newRun(undefined, 'title');
    void screens.attempt(() => shell.coop.join(room));
    return;
  }
  const linked = starter.linkedRun();
  if (linked) await screens.attempt(() => starter.continueRun(linked));
  if (shell.session.peek()) return;
  const mustAsk = seed !== undefined && bot === undefined && runs.isFull;
  await starter.newRun(seed, mustAsk || (seed === undefined && bot === undefined) ? 'title' : 'playing');
  if (mustAsk) void screens.attempt(() => starter.newRun(seed));
}

function tellOfDamage({ runs, platform, screens }: Shell): void {
  const problem = runs.list.peek()[0]?.saves[0]?.problem;
  if (!problem) return;
  const fallback = runs.latest.peek() === runs.list.peek()[0] ? ' Continue opens the one before it.' : '';
  const notice = platform.notices.show(`${problem}${fallback} It is kept under Saved runs.`, {
    label: 'Show',
    act() {
      platform.notices.dismiss(notice);
      screens.pause();
      screens.openMenu('runs');
    },
  });
}

async function boot(
  game: Game,
  canvas: HTMLCanvasElement,
  surface: HTMLElement,
  buildEvents: string | undefined,
): Promise<void> {
  const launch = readLaunch(game.scene, location);
  useThreads(game, launch.threads);
  const shell = new Shell(game, new Platform(canvas, game.project), launch);
  render(<App shell={shell} />, surface);
  const { profile, database } = shell.platform;
  await Promise.all([profile.refresh(), loadSavedRuns(game, database, shell.runs)]);
  profile.merge(game.scene.name, game.view.mergeRecord);
  tellOfDamage(shell);

  let paintedAt = 0;
  const progress = async (share: number): Promise<void> => {
    shell.screens.progress.value = share;
    if (performance.now() - paintedAt < PAINT_EVERY_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    paintedAt = performance.now();
  };
  await shell.presenter.use(await shell.presenter.load(game.view, game.base, progress));
  if (!buildEvents || !(await takeHandover(shell).catch(() => false))) await enterFirstRun(shell);
  watchPage(shell);
  if (buildEvents) followBuilds(shell, buildEvents);
  shell.screens.guard(() => shell.loop.step(0));
  shell.loop.start();
  window.nightloop = handleFor(shell);
}

/**
 * Takes over the page with a game. The pages that `dev` and `build` write call it, so a game never does.
 *
 * @example
 * await startGame(game);
 */
export async function startGame(game: Game, buildEvents?: string): Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'nl-canvas' });
  const surface = Object.assign(document.createElement('main'), { className: 'nl' });
  canvas.setAttribute('aria-hidden', 'true');
  // First, so that a game's own styles win.
  document.head.prepend(Object.assign(document.createElement('style'), { textContent: styles + savedRunsStyles }));
  document.title = game.view.title;
  document.body.replaceChildren(canvas, surface);
  try {
    await boot(game, canvas, surface, buildEvents);
  } catch (error) {
    if (!(error instanceof InputError)) console.error(error);
    render(<Refusal title={game.view.title} error={error} />, surface);
    if (buildEvents) onBuild(buildEvents, () => location.reload());
  }
}
