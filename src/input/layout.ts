import type { Entity } from '../ecs/fields';
import type { Store } from '../ecs/store';
import { undeclared } from '../errors';
import { clamp, hypot, TAU } from '../math/scalar';
import type { Action } from './actions';

export const STICK_STEPS = 1000;
export const ANGLE_STEP = TAU / 65_536;
export const MAX_PITCH = 1.5;

/** Where each action lies in a frame: one player's quantised input for one tick, two words an action. */
export class InputLayout {
  readonly width: number;

  constructor(readonly actions: readonly Action[]) {
    this.width = actions.length * 2;
  }

  offsetOf(action: Action): number {
    const index = this.actions.findIndex(({ name }) => name === action.name);
    if (index < 0) throw undeclared('action', action.name);
    return index * 2;
  }

  /** Writes a frame to a player's columns. Any words are safe: a frame may come from a file or a peer. */
  apply(store: Store, player: Entity, frames: Int16Array, start: number): void {
    for (let index = 0; index < this.actions.length; index++) {
      const action = this.actions[index];
      const table = store.table(action.name);
      if (!table.member[player]) store.add(player, action);
      const first = table.slots[0].column;
      const second = table.slots[1].column;
      const a = frames[start + index * 2];
      const b = frames[start + index * 2 + 1];
      if (action.action === 'button') {
        first[player] = a === 0 ? 0 : 1;
        second[player] = b === 0 ? 0 : 1;
      } else if (action.action === 'stick') {
        const full = Math.max(STICK_STEPS, hypot(a, b));
        first[player] = a / full;
        second[player] = b / full;
      } else {
        first[player] = a * ANGLE_STEP;
        second[player] = clamp(b * ANGLE_STEP, -MAX_PITCH, MAX_PITCH);
      }
    }
  }
}
