import type { Binding } from '../../input/actions';
import { saveRecording } from './run-files';
import type { Shell } from './shell';

const NEXT_OVERLAY = { closed: 'compact', compact: 'full', full: 'closed' } as const;

/** Closes the topmost thing; with nothing open, pauses. */
function back(shell: Shell, mayPause: boolean): boolean {
  const screen = shell.platform.screen.peek();
  if (shell.menu.peek()) shell.menu.value = undefined;
  else if (screen === 'paused') shell.resume();
  else if (shell.panelOpen.peek()) shell.presenter.mounted.peek()?.panel(undefined);
  else if (mayPause) shell.pause();
  else return false;
  return true;
}

/** The keys that are the runtime's in every game. Returns whether the binding was one. */
export function shortcut(shell: Shell, binding: Binding): boolean {
  if (binding === 'Escape' || binding === 'PadStart' || binding === 'PadB') return back(shell, binding !== 'PadB');
  if (binding === 'F3') shell.overlay.value = NEXT_OVERLAY[shell.overlay.peek()];
  else if (binding === 'F8') void shell.attempt(() => saveRecording(shell));
  else return false;
  return true;
}

export const RESERVED_BINDINGS: readonly Binding[] = ['Escape', 'PadStart', 'F3', 'F8'];
