import type { Binding } from '../../input/actions';
import type { ActiveRun } from './active-run';
import type { Game } from './game';
import type { Platform } from './platform';
import type { Presenter } from './presenter';
import { saveRecording } from './save-recording';
import type { Screens } from './screens';

interface Page {
  readonly game: Game;
  readonly platform: Platform;
  readonly screens: Screens;
  readonly presenter: Presenter;
  readonly run: ActiveRun;
}

const NEXT_OVERLAY = { closed: 'compact', compact: 'full', full: 'closed' } as const;

/** Closes the topmost thing; with nothing open, pauses. */
function back({ screens, run, presenter }: Page, mayPause: boolean): boolean {
  const screen = screens.current.peek();
  if (screens.question.peek()) screens.question.peek()?.answer(false);
  else if (screens.menu.peek()) screens.closeMenu();
  else if (screen === 'paused') screens.resume();
  else if (run.panelOpen.peek()) presenter.mounted.peek()?.panel(undefined);
  else if (mayPause) screens.pause();
  else return false;
  return true;
}

/** The keys that are the runtime's in every game. Returns whether the binding was one. */
export function shortcut(page: Page, binding: Binding): boolean {
  const { screens } = page;
  if (binding === 'Escape' || binding === 'PadStart' || binding === 'PadB') return back(page, binding !== 'PadB');
  if (binding === 'F3') screens.overlay.value = NEXT_OVERLAY[screens.overlay.peek()];
  else if (binding === 'F8') void screens.attempt(() => saveRecording(page));
  else return false;
  return true;
}

export const RESERVED_BINDINGS: readonly Binding[] = ['Escape', 'PadStart', 'F3', 'F8'];
