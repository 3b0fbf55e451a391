import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Binding } from '../../input/actions';
import { bindingsOf, type Control, isPad, nameOf, rebind } from '../devices/bindings';
import type { Shell } from '../shell/shell';
import { RESERVED_BINDINGS } from '../shell/shortcuts';
import { Button, Menu } from './widgets';

const USUAL_NOTE = 'Esc pauses. F3 opens the profiler. F8 saves a recording of the run.';
const CANCELS: readonly Binding[] = ['Escape', 'PadStart'];

function whyNot(binding: Binding): string | undefined {
  if (/^(Control|Meta|OS)/.test(binding))
    return 'Ctrl and Cmd are the browser’s: with W, they would close the tab. Press another key.';
  if (RESERVED_BINDINGS.includes(binding) || !binding) return 'That key cannot be bound. Press another.';
  return undefined;
}

export function ControlsMenu({ shell }: { shell: Shell }): VNode {
  const { profile, actions } = shell.platform;
  const { controls } = actions;
  const settings = profile.settings.value;
  const waiting = useSignal<{ control: Control; pad: boolean; note: string } | undefined>(undefined);
  const stopWaiting = (): void => {
    waiting.value = shell.devices.capture = undefined;
  };
  useEffect(() => stopWaiting, []);

  const listen = (control: Control, pad: boolean, button: Element): void => {
    const note = pad
      ? `Press a gamepad button for ${control.label}. Esc cancels.`
      : `Press a key for ${control.label}, or click it again with a mouse button. Esc cancels.`;
    const take = (binding: Binding | undefined): void => {
      const fits = binding !== undefined && !CANCELS.includes(binding) && isPad(binding) === pad;
      const refusal = fits ? whyNot(binding) : undefined;
      if (fits && !refusal) profile.change({ bindings: rebind(controls, control, binding, settings) });
      if (refusal) waiting.value = { control, pad, note: refusal };
      else stopWaiting();
    };
    waiting.value = { control, pad, note };
    shell.devices.capture = { take, clicksOn: button };
  };
  const cell = (control: Control, pad: boolean): VNode => {
    const names =
      bindingsOf(control, settings)
        .filter((binding) => isPad(binding) === pad)
        .map(nameOf)
        .join(' / ') || '—';
    const asking = waiting.value?.control.key === control.key && waiting.value.pad === pad;
    return (
      <td>
        <button
          type="button"
          aria-pressed={asking}
          aria-label={`${control.label}, ${pad ? 'gamepad' : 'keyboard'}: ${names}`}
          onClick={({ currentTarget }) => listen(control, pad, currentTarget)}
        >
          {asking ? 'Press…' : names}
        </button>
      </td>
    );
  };
  const table = (rows: readonly Control[]): VNode => (
    <table class="nl-keys">
      <thead>
        <tr>
          <th scope="col">Action</th>
          <th scope="col">Keys, mouse</th>
          <th scope="col">Gamepad</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((control) => (
          <tr key={control.key}>
            <th scope="row">{control.label}</th>
            {cell(control, false)}
            {cell(control, true)}
          </tr>
        ))}
      </tbody>
    </table>
  );
  const reset = (): void => {
    const kept = Object.entries(settings.bindings).filter(([key]) => !controls.some((control) => control.key === key));
    profile.change({ bindings: Object.fromEntries(kept) });
  };
  const half = Math.ceil(controls.length / 2);
  return (
    <Menu name="controls" label="Controls">
      <h1>Controls</h1>
      <div class="nl-columns">
        {table(controls.slice(0, half))}
        {controls.length > half && table(controls.slice(half))}
      </div>
      <p class="nl-note" role="status" data-asking={waiting.value !== undefined}>
        {waiting.value?.note ?? USUAL_NOTE}
      </p>
      <div class="nl-pair">
        <Button onClick={reset}>Defaults</Button>
        <Button onClick={() => shell.screens.closeMenu()}>Back</Button>
      </div>
    </Menu>
  );
}
