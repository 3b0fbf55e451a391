import { signal } from '@preact/signals';
import { ACTION_PREFIX, type Action, type Binding, STICK_KEYS } from '../../input/actions';
import type { Settings } from '../storage/settings';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** In the order of the standard gamepad mapping. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
].map((name) => `Pad${name}`);
const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export const isPad = (binding: Binding): boolean => binding.startsWith('Pad');

/** One thing that can be bound: a button, or one direction of a stick. */
export interface Control {
  /** Its name in the settings. */
  readonly key: string;
  readonly label: string;
  readonly defaults: readonly Binding[];
}

export function controlsOf(scene: string, action: Action): Control[] {
  const key = `${scene}/${action.name.slice(ACTION_PREFIX.length)}`;
  if (action.action === 'button') return [{ key, label: action.label, defaults: action.bindings }];
  const keys = action.action === 'stick' ? action.keys : undefined;
  return keys
    ? DIRECTIONS.map((way) => ({
        key: `${key}.${way}`,
        label: `${action.label} ${way}`,
        defaults: keys.map((set) => STICK_KEYS[set][way]),
      }))
    : [];
}

export function bindingsOf({ key, defaults }: Control, { bindings }: Settings): readonly Binding[] {
  return bindings[key] ?? defaults;
}

/** Gives a control a binding in place of its others for that device. Whatever had it gets those in exchange. */
export function rebind(
  controls: readonly Control[],
  target: Control,
  binding: Binding,
  settings: Settings,
): Settings['bindings'] {
  const sameDevice = (each: Binding): boolean => isPad(each) === isPad(binding);
  const own = bindingsOf(target, settings);
  const freed = own.filter((each) => sameDevice(each) && each !== binding).slice(0, 1);
  const changed = { ...settings.bindings, [target.key]: [binding, ...own.filter((each) => !sameDevice(each))] };
  for (const other of controls) {
    const theirs = bindingsOf(other, settings);
    if (other.key !== target.key && theirs.includes(binding))
      changed[other.key] = theirs.flatMap((each) => (each === binding ? freed : each));
  }
  return changed;
}

const NAMES: Readonly<Record<string, string>> = {
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ControlLeft: 'Ctrl',
  AltLeft: 'Alt',
  Escape: 'Esc',
  PadUp: 'D-pad ↑',
  PadDown: 'D-pad ↓',
  PadLeft: 'D-pad ←',
  PadRight: 'D-pad →',
};

/** What is printed on the player's own keys, by position. */
const keycaps = signal<ReadonlyMap<string, string>>(new Map());

/** Only Chromium tells the layout; elsewhere it is learned from the keys as they are pressed. */
export async function readKeyboardLayout(): Promise<void> {
  const layout: Iterable<[string, string]> | undefined = await Reflect.get(navigator, 'keyboard')
    ?.getLayoutMap?.()
    .catch(() => undefined);
  if (layout) keycaps.value = new Map([...layout, ...keycaps.peek()]);
}

export function learnKeycap({ code, key }: KeyboardEvent): void {
  const letter = key.toLowerCase();
  if (code.startsWith('Key') && letter.length === 1 && keycaps.peek().get(code) !== letter) {
    keycaps.value = new Map(keycaps.peek()).set(code, letter);
  }
}

export function nameOf(binding: Binding): string {
  const printed = binding.startsWith('Digit') ? undefined : keycaps.value.get(binding)?.toUpperCase();
  return NAMES[binding] ?? printed ?? binding.replace(/^(Key|Digit|Pad)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}
