import type { Access } from '../ecs/access';
import { type Component, defineComponent } from '../ecs/component';
import { bool, type Field, f32 } from '../ecs/fields';
import { BOOLEAN, checkKeys, checkValue, listOf, NAME, needed, ofKind, oneOf, TEXT } from '../ecs/keys';

/**
 * A key by its position (`KeyW`, `ShiftLeft`, `Space`), a mouse button (`Mouse0`), or a button of a standard
 * gamepad (`PadA`, `PadRT`, `PadUp`, ...).
 */
export type Binding = string;

interface Labelled {
  /** What menus and the touch screen call it. */
  readonly label: string;
}

export interface ButtonControls extends Labelled {
  readonly bindings: readonly Binding[];
  /** False keeps it off the touch screen. */
  readonly touch?: boolean;
}

export const STICK_KEYS = {
  wasd: { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' },
  arrows: { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' },
} as const;

export interface StickControls extends Labelled {
  /** The sets of keys that work it, the one to prompt with first. Players can rebind each direction. */
  readonly keys?: readonly (keyof typeof STICK_KEYS)[];
  /** The gamepad stick, and the half of a touch screen, that drives it. */
  readonly side: 'left' | 'right';
  /** A button that a thumb holds while it works this stick on a touch screen, as in a twin-stick shooter. */
  readonly touchHolds?: ButtonAction;
}

type Flag = Field<boolean, 'bool'>;
type Amount = Field<number, 'f32'>;

export type ButtonAction = Component<string, { held: Flag; pressed: Flag }> & ButtonControls & { action: 'button' };
export type StickAction = Component<string, { x: Amount; y: Amount }> & StickControls & { action: 'stick' };
export type LookAction = Component<string, { yaw: Amount; pitch: Amount }> & Labelled & { action: 'look' };
export type Action = ButtonAction | StickAction | LookAction;

export const ACTION_PREFIX = 'input.';
const SETTINGS = { writer: 'the input latch' };

/**
 * A button, which players can rebind. A system reads `held[player]`, and `pressed[player]` on the one tick that a press
 * begins. No tap is lost. Keys are named by their position, as `KeyboardEvent.code` names them. Throws on a binding of
 * another form.
 *
 * @example
 * const Jump = defineButton('jump', { label: 'Jump', bindings: ['Space', 'Mouse0', 'PadA'] });
 */
export function defineButton(name: string, controls: ButtonControls): ButtonAction {
  checkValue('A button', 'its name', name, NAME);
  checkKeys<ButtonControls>(`The button ${name}`, controls, {
    label: needed(TEXT),
    bindings: needed(listOf(TEXT)),
    touch: BOOLEAN,
  });
  const odd = controls.bindings.find((binding) => !/^[A-Z]\w+$/.test(binding));
  if (odd !== undefined)
    throw new Error(`The button ${name} is bound to "${odd}". Bindings look like KeyE, Space, Mouse0 or PadA.`);
  const component = defineComponent(ACTION_PREFIX + name, { held: bool(), pressed: bool() }, SETTINGS);
  return { ...component, ...controls, action: 'button' };
}

/**
 * A stick, worked by keys, a gamepad or a thumb. A system reads `x[player]` (right) and `y[player]` (up, or forward),
 * inside the unit circle. Throws on a set of keys that it does not know.
 *
 * @example
 * const Move = defineStick('move', { label: 'Move', side: 'left', keys: ['wasd', 'arrows'] });
 */
export function defineStick(name: string, controls: StickControls): StickAction {
  checkValue('A stick', 'its name', name, NAME);
  checkKeys<StickControls>(`The stick ${name}`, controls, {
    label: needed(TEXT),
    side: needed(oneOf('left', 'right')),
    keys: false,
    touchHolds: ofKind('a button', 'component'),
  });
  const { keys = [] } = controls;
  if (!Array.isArray(keys) || !keys.every((set) => Object.hasOwn(STICK_KEYS, set)))
    throw new Error(`The keys of the stick ${name} are ['wasd'], ['arrows'], or both.`);
  const component = defineComponent(ACTION_PREFIX + name, { x: f32(), y: f32() }, SETTINGS);
  return { ...component, ...controls, action: 'stick' };
}

/**
 * First-person looking, by locked pointer, right stick or right thumb. A system reads absolute `yaw[player]` and
 * `pitch[player]` in radians, as three.js turns a camera: yaw 0 faces -z, and forward is (-sin yaw, -cos yaw).
 *
 * @example
 * const Look = defineLook('look');
 */
export function defineLook(name: string, controls: Labelled = { label: 'Look' }): LookAction {
  checkValue('A look', 'its name', name, NAME);
  checkKeys<Labelled>(`The look ${name}`, controls, { label: needed(TEXT) });
  const component = defineComponent(ACTION_PREFIX + name, { yaw: f32(), pitch: f32() }, { ...SETTINGS, shared: true });
  return { ...component, ...controls, action: 'look' };
}

export function isAction(access: Access): access is Action {
  return 'action' in access;
}
