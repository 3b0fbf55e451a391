import { type ReadonlySignal, signal } from '@preact/signals';
import type { Action, Binding, ButtonAction, LookAction, StickAction } from '../../input/actions';
import { MAX_PITCH } from '../../input/layout';
import type { PlayerInput } from '../../input/player-input';
import { clamp } from '../../math/scalar';
import type { Settings } from '../storage/settings';
import { bindingsOf, type Control, controlsOf, type Device, isPad, nameOf } from './bindings';
import { CENTRED, type Tilt } from './gamepad';

const PAD_LOOK_RADIANS_A_SECOND = 3;
const HELD_MASHES_A_SECOND = 4;

export const touchBinding = ({ name }: Action): Binding => `Touch:${name}`;

/** Turns what devices are doing into a player's actions. It knows no DOM. */
export class ActionMap {
  readonly device = signal<Device>('keyboard');
  readonly look = { yaw: 0, pitch: 0 };
  readonly sticks = { pad: { left: CENTRED, right: CENTRED }, touch: { left: CENTRED, right: CENTRED } };
  /** Where the pointer is, from -1 to 1 with y up; undefined until it has moved. */
  pointer: Tilt | undefined;
  readonly aims = new Map<string, (pointer: Tilt) => Tilt | undefined>();
  readonly mashing = new Set<string>();
  readonly pressListeners = new Set<(action: ButtonAction) => void>();
  /** The pointer cannot be locked, as on an iPad, so those who play with keys drag the view. */
  dragsToLook = false;
  /** Whose input this is. Undefined while a menu, a bot or a recording has the run. */
  target: PlayerInput | undefined;

  #actions: readonly Action[] = [];
  #simulated: readonly Action[] = [];
  #controls = new Map<string, readonly Control[]>();
  readonly #down = new Set<Binding>();
  #sinceMash = 0;

  constructor(private readonly settings: ReadonlySignal<Settings>) {}

  get actions(): readonly Action[] {
    return this.#actions;
  }

  get controls(): readonly Control[] {
    return [...this.#controls.values()].flat();
  }

  get lookAction(): LookAction | undefined {
    return this.#simulated.find((action) => action.action === 'look');
  }

  /** `local` actions are the view's own, and never reach the run. */
  setActions(scene: string, simulated: readonly Action[], local: readonly Action[]): void {
    this.#simulated = simulated;
    this.#actions = [...simulated, ...local];
    this.#controls = new Map(this.#actions.map((action) => [action.name, controlsOf(scene, action)]));
  }

  isBound(binding: Binding): boolean {
    return this.controls.some((control) => bindingsOf(control, this.settings.peek()).includes(binding));
  }

  held(action: ButtonAction): boolean {
    return this.#down.has(touchBinding(action)) || this.#isDown(this.#controls.get(action.name)?.[0]);
  }

  /** At once, and not at the next frame, so that a tap between two frames still counts. */
  set(binding: Binding, down: boolean): void {
    if (down === this.#down.has(binding)) return;
    const buttons = this.#actions.filter((action) => action.action === 'button');
    const before = buttons.map((button) => this.held(button));
    if (down) this.#down.add(binding);
    else this.#down.delete(binding);
    buttons.forEach((button, index) => {
      if (this.held(button) === before[index]) return;
      if (this.#simulated.includes(button)) this.target?.hold(button, down);
      if (down) for (const listener of [...this.pressListeners]) listener(button);
    });
  }

  releaseAll(): void {
    for (const binding of this.#down) this.set(binding, false);
    this.sticks.touch = { left: CENTRED, right: CENTRED };
  }

  /** Carries what is held down over to the run that `change` puts in place. */
  keepHeld(change: () => void): void {
    const down = [...this.#down];
    change();
    for (const binding of down) this.#down.add(binding);
    for (const action of this.#simulated)
      if (action.action === 'button' && this.held(action)) this.target?.keepDown(action);
  }

  turn(right: number, up: number): void {
    if (!this.target) return;
    const { sensitivity, invertLook } = this.settings.peek();
    this.look.yaw -= right * sensitivity;
    this.look.pitch = clamp(this.look.pitch + up * sensitivity * (invertLook ? -1 : 1), -MAX_PITCH, MAX_PITCH);
  }

  tilt(stick: StickAction): Tilt {
    const physical = [this.sticks.pad[stick.side], this.sticks.touch[stick.side]].find((tilt) => tilt !== CENTRED);
    if (physical) return physical;
    const [up, left, down, right] = (this.#controls.get(stick.name) ?? []).map((control) =>
      Number(this.#isDown(control)),
    );
    if (up || left || down || right) return { x: right - left, y: up - down };
    return (this.device.peek() === 'keyboard' && this.pointer && this.aims.get(stick.name)?.(this.pointer)) || CENTRED;
  }

  /** Once a frame: resolves sticks, aim and looking into what the next tick will latch. */
  flush(dt: number): void {
    const { target } = this;
    if (!target) return;
    const mashDue = this.settings.peek().holdToMash && this.#sinceMash >= 1 / HELD_MASHES_A_SECOND;
    this.#sinceMash = mashDue ? 0 : this.#sinceMash + dt;
    for (const action of this.#simulated) {
      if (action.action === 'stick') {
        const { x, y } = this.tilt(action);
        target.steer(action, x, y);
      } else if (action.action === 'look') {
        // Squaring the tilt gives fine aim near the centre.
        const { x, y } = this.sticks.pad.right;
        const step = Math.hypot(x, y) * PAD_LOOK_RADIANS_A_SECOND * dt;
        this.turn(x * step, y * step);
        target.look(action, this.look.yaw, this.look.pitch);
      } else if (mashDue && this.mashing.has(action.name) && this.held(action)) target.press(action);
    }
  }

  /** What to press for an action, on the device in use. A component that calls it follows both. */
  prompt(action: Action): string {
    const device = this.device.value;
    const side = action.action === 'stick' && action.side === 'left' ? 'Left' : 'Right';
    if (action.action !== 'button' && device !== 'keyboard') return `${side} ${device === 'touch' ? 'thumb' : 'stick'}`;
    if (device === 'touch') return action.label;
    const names = (this.#controls.get(action.name) ?? []).flatMap((control) => {
      const binding = bindingsOf(control, this.settings.value).find((each) => isPad(each) === (device === 'gamepad'));
      return binding ? [nameOf(binding)] : [];
    });
    if (action.action === 'look' && this.dragsToLook) return 'Drag';
    return names.join(' ') || (action.action === 'button' ? '—' : 'Mouse');
  }

  #isDown(control: Control | undefined): boolean {
    return (
      control !== undefined && bindingsOf(control, this.settings.peek()).some((binding) => this.#down.has(binding))
    );
  }
}
