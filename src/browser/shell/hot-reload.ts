import { signal } from '@preact/signals';
import { messageOf } from '../../errors';
import { packSave, resumeSave, type Save, unpackSave } from '../../state/save';
import { Timeline } from '../../state/timeline';
import type { Screen } from '../view/api';
import type { Game } from './game';
import { useThreads } from './page-threads';
import type { LoadedView } from './presenter';
import { Session } from './session';
import type { Shell } from './shell';

/** What the dev server sends. `game` is the address of the rebuilt scene and view. */
export interface BuildNews {
  readonly error?: string;
  readonly game?: string;
  readonly runtimeChanged?: boolean;
  readonly viewChanged?: boolean;
  /** A rule table may have changed, which assets may be made from. */
  readonly dataChanged?: boolean;
}

/** Why the latest change is not in the page. */
export const buildError = signal<string | undefined>(undefined);

const HANDOVER = 'nightloop-handover';
const RECONNECT_MS = 2000;

/** New code starts a new recording, which has nothing after the present tick. */
function lossOf(shell: Shell): string | undefined {
  const session = shell.session.peek();
  const left = session ? session.timeline.end - session.runtime.tick - (session.runtime.failure ? 1 : 0) : 0;
  if (!session || session.peer || left <= 0) return undefined;
  return `The code has changed, so the ${left} recorded ticks after tick ${session.runtime.tick} were dropped. You play on from here.`;
}

/** The run as it stands; after a system threw, as it stood before that tick. */
function saveToCarry(shell: Shell): Save | undefined {
  const runtime = shell.session.peek()?.runtime;
  if (runtime?.failure) shell.session.peek()?.timeline.seek(runtime.failure.tick);
  return shell.session.peek()?.save();
}

async function carryOn(shell: Shell, game: Game, save: Save): Promise<Session> {
  const { bot } = shell.launch;
  const runtime = await resumeSave(game.scene, save, shell.screens.report);
  if (bot !== undefined) runtime.setBot(bot);
  return new Session(new Timeline(runtime), bot === undefined ? 'player' : 'bot').goingOnFrom(save);
}

/** Building assets can take seconds, so new rules do not wait for it unless the view itself has changed. */
async function swap(shell: Shell, address: string, { viewChanged, dataChanged }: BuildNews): Promise<void> {
  const { presenter, platform } = shell;
  const game: Game = (await import(address)).default;
  useThreads(game, shell.launch.threads);
  document.querySelector('link[data-game]')?.setAttribute('href', address.replace('.js', '.css'));
  const load = (): Promise<LoadedView> =>
    presenter.load(game.view, game.base, () => new Promise((resolve) => setTimeout(resolve)));
  const loaded = viewChanged ? await load() : { definition: game.view, assets: presenter.loaded?.assets };
  const loss = lossOf(shell);
  const save = saveToCarry(shell);
  if (!save) return;
  const session = await carryOn(shell, game, save);
  await presenter.use(loaded);
  shell.game = game;
  platform.actions.keepHeld(() => shell.run.enter(session, platform.screen.peek()));
  if (loss) platform.notices.show(loss);
  if (viewChanged || !dataChanged) return;
  await presenter.use(await load());
  presenter.mount(shell.session.peek() ?? session);
  shell.loop.invalidate();
}

/** The runtime's own code cannot be swapped in place, so the run crosses a page load as a save. */
async function reloadPage(shell: Shell): Promise<void> {
  const loss = lossOf(shell);
  const save = saveToCarry(shell);
  if (save) {
    const key = `${HANDOVER}/${Math.random()}`;
    await shell.platform.database.write((store) => store.put(key, packSave(save)));
    sessionStorage.setItem(
      HANDOVER,
      JSON.stringify({ key, loss, screen: shell.platform.screen.peek(), held: shell.run.held.peek() }),
    );
  }
  location.reload();
}

/** Enters the run that `reloadPage` left, if there is one. */
export async function takeHandover(shell: Shell): Promise<boolean> {
  const note = sessionStorage.getItem(HANDOVER);
  if (!note) return false;
  sessionStorage.removeItem(HANDOVER);
  const { key, loss, screen, held }: { key: string; loss?: string; screen: Screen; held: boolean } = JSON.parse(note);
  const [file] = await shell.platform.database.write((store) => Promise.all([store.get(key), store.delete(key)]));
  const save = file instanceof Uint8Array ? unpackSave(file) : undefined;
  if (save?.scene !== shell.game.scene.name) return false;
  shell.run.held.value = held;
  shell.run.enter(await carryOn(shell, shell.game, save), screen);
  if (loss) shell.platform.notices.show(loss);
  return true;
}

/** Hears the dev server's news, also after that is started again. */
export function onBuild(events: string, hear: (news: BuildNews) => void): void {
  const socket = new WebSocket(new URL(events, location.href.replace('http', 'ws')));
  socket.onmessage = ({ data }) => hear(JSON.parse(data));
  socket.onclose = () => setTimeout(() => onBuild(events, hear), RECONNECT_MS);
}

/** Follows the dev server. Whatever goes wrong, the old code plays on and the page says why. */
export function followBuilds(shell: Shell, events: string): void {
  let swapping = Promise.resolve();
  onBuild(events, (news) => {
    const { error, game, runtimeChanged } = news;
    swapping = swapping
      .then(() => (runtimeChanged ? reloadPage(shell) : game ? swap(shell, game, news) : undefined))
      .then(() => error, messageOf)
      .then((problem) => {
        buildError.value = problem;
      });
  });
}
