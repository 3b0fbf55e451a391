import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { bindingsOf, type Control, isPad, nameOf, rebind } from '../devices/bindings';
import type { Shell } from '../shell/shell';
import { RESERVED_BINDINGS } from '../shell/shortcuts';
import { Button, Menu } from './widgets';

export function ControlsMenu({ shell }: { shell: Shell }): VNode {
  const { profile, actions } = shell.platform;
  const settings = profile.settings.value;
  const waiting = useSignal<{ key: string; pad: boolean } | undefined>(undefined);
  const stopWaiting = (): void => {
    waiting.value = shell.devices.capture = undefined;
  };
  useEffect(() => stopWaiting, []);

  const cell = (control: Control, pad: boolean): VNode => {
    const names =
      bindingsOf(control, settings)
        .filter((binding) => isPad(binding) === pad)
        .map(nameOf)
        .join(' / ') || '—';
    const listen = (): void => {
      waiting.value = { key: control.key, pad };
      shell.devices.capture = (binding) => {
        if (!RESERVED_BINDINGS.includes(binding) && isPad(binding) === pad)
          profile.change({ bindings: rebind(actions.controls, control, binding, settings) });
        // The click that ends a captured mouse press must not start the wait again.
        shell.devices.capture = undefined;
        if (binding.startsWith('Mouse')) addEventListener('mouseup', () => setTimeout(stopWaiting), { once: true });
        else stopWaiting();
      };
    };
    const asking = waiting.value?.key === control.key && waiting.value.pad === pad;
    return (
      <button
        type="button"
        aria-pressed={asking}
        aria-label={`${control.label}, ${pad ? 'gamepad' : 'keyboard'}: ${names}`}
        onClick={() => waiting.peek() || listen()}
      >
        {asking ? 'Press…' : names}
      </button>
    );
  };
  const reset = (): void => {
    const kept = Object.entries(settings.bindings).filter(
      ([key]) => !actions.controls.some((control) => control.key === key),
    );
    profile.change({ bindings: Object.fromEntries(kept) });
  };
  return (
    <Menu name="controls" label="Controls">
      <h1>Controls</h1>
      <div class="nl-columns">
        {actions.controls.map((control) => (
          <div class="nl-row" key={control.key}>
            <span>{control.label}</span>
            <span class="nl-options nl-keys">
              {cell(control, false)}
              {cell(control, true)}
            </span>
          </div>
        ))}
      </div>
      <p class="nl-note">Esc pauses. F3 opens the profiler. F8 saves a recording of the run.</p>
      <div class="nl-pair">
        <Button onClick={reset}>Defaults</Button>
        <Button onClick={() => shell.screens.closeMenu()}>Back</Button>
      </div>
    </Menu>
  );
}
