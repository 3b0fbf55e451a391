import { computed, effect } from '@preact/signals';
import { openFile } from './run-files';
import type { Shell } from './shell';

/** Holds the pointer while a first-person game is played with a mouse. Losing it, or not getting it, pauses. */
function managePointerLock(shell: Shell): void {
  const { kit, actions, screen, notices } = shell.platform;
  const wanted = computed(
    () =>
      screen.value === 'playing' &&
      shell.session.value?.isPlayers === true &&
      actions.lookAction !== undefined &&
      actions.device.value === 'keyboard' &&
      !shell.run.panelOpen.value &&
      !shell.presenter.mounted.value?.menus.holding.value &&
      !shell.screens.fault.value &&
      shell.screens.overlay.value !== 'full',
  );
  const refused = (): void => {
    if (!wanted.peek() || shell.run.held.peek()) return;
    shell.screens.pause();
    notices.show('Click Resume to let the game use the mouse.');
  };
  const lock = (): void => {
    // Newer browsers reject a promise as well as sending the event below.
    if (wanted.peek() && !document.pointerLockElement)
      Promise.resolve(kit.canvas.requestPointerLock()).catch(() => undefined);
  };
  effect(() => (wanted.value ? lock() : document.exitPointerLock?.()));
  kit.canvas.addEventListener('click', lock);
  document.addEventListener('pointerlockerror', refused);
  document.addEventListener('pointerlockchange', () => {
    if (!document.pointerLockElement && wanted.peek()) shell.screens.pause();
  });
}

/** Answers what happens to the page around the game. */
export function watchPage(shell: Shell): void {
  const { kit, notices, profile } = shell.platform;
  if (!shell.platform.actions.dragsToLook) managePointerLock(shell);
  document.addEventListener('visibilitychange', () => {
    shell.loop.clock.suspend();
    if (document.hidden) {
      shell.screens.pause();
      // A hidden tab may be closed, or thrown out by a phone, with no further word.
      shell.screens.guard(() => shell.autosave.keepIfLong());
    } else void Promise.all([shell.runs.refresh(), profile.refresh()]);
  });
  new ResizeObserver(() => {
    kit.resize();
    shell.loop.invalidate();
  }).observe(kit.canvas);
  kit.canvas.addEventListener('webglcontextlost', () => {
    shell.screens.pause();
    notices.show('The browser took the graphics away. The game is paused until they are back.');
  });
  kit.canvas.addEventListener('webglcontextrestored', () => shell.loop.invalidate());
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) void shell.screens.attempt(() => openFile(shell, ...files));
  });

  let quality = profile.settings.peek().quality;
  profile.settings.subscribe(async (settings) => {
    if (settings.quality === quality) return;
    quality = settings.quality;
    await kit.setQuality(quality);
    shell.loop.invalidate();
  });
}
