import { clamp, hypot, wrapAngle } from '../math/scalar';
import type { ButtonAction, LookAction, StickAction } from './actions';
import { ANGLE_STEP, type InputLayout, MAX_PITCH, STICK_STEPS } from './layout';

/**
 * One player's controls, as devices, bots and tests work them. A setting stays until it is changed.
 *
 * @example
 * runtime.controls().steer(Move, 1, 0);
 */
export interface Controls {
  /** Going down counts as one press. */
  hold(button: ButtonAction, down: boolean): void;
  /** One tap. Several in a tick arrive one a tick. */
  press(button: ButtonAction): void;
  steer(stick: StickAction, x: number, y: number): void;
  look(look: LookAction, yaw: number, pitch: number): void;
  /** Lets go of every button and stick. */
  release(): void;
}

/** Gathers a player's input between ticks. A button's second word counts the presses still to be latched. */
export class PlayerInput implements Controls {
  readonly #words: Int16Array;

  constructor(private readonly layout: InputLayout) {
    this.#words = new Int16Array(layout.width);
  }

  hold(button: ButtonAction, down: boolean): void {
    const offset = this.layout.offsetOf(button);
    if (down && !this.#words[offset]) this.#words[offset + 1]++;
    this.#words[offset] = down ? 1 : 0;
  }

  /** Holds a button without a new press. */
  keepDown(button: ButtonAction): void {
    this.#words[this.layout.offsetOf(button)] = 1;
  }

  press(button: ButtonAction): void {
    this.#words[this.layout.offsetOf(button) + 1]++;
  }

  steer(stick: StickAction, x: number, y: number): void {
    const offset = this.layout.offsetOf(stick);
    const scale = STICK_STEPS / Math.max(1, hypot(x, y));
    this.#words[offset] = Math.round(x * scale);
    this.#words[offset + 1] = Math.round(y * scale);
  }

  look(look: LookAction, yaw: number, pitch: number): void {
    const offset = this.layout.offsetOf(look);
    this.#words[offset] = Math.round(wrapAngle(yaw) / ANGLE_STEP);
    this.#words[offset + 1] = Math.round(clamp(pitch, -MAX_PITCH, MAX_PITCH) / ANGLE_STEP);
  }

  release(): void {
    this.layout.actions.forEach(({ action }, index) => {
      if (action !== 'look') this.#words.fill(0, index * 2, index * 2 + 2);
    });
  }

  /** Takes a whole frame that was latched elsewhere. */
  adopt(frame: ArrayLike<number>): void {
    this.#words.set(frame);
  }

  latch(frames: Int16Array, start: number): void {
    const { actions } = this.layout;
    const words = this.#words;
    frames.set(words, start);
    for (let index = 0; index < actions.length; index++) {
      if (actions[index].action !== 'button' || words[index * 2 + 1] <= 0) continue;
      words[index * 2 + 1]--;
      frames[start + index * 2] = frames[start + index * 2 + 1] = 1;
    }
  }
}
