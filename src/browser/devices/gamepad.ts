import { PAD_BUTTONS } from './bindings';

export interface Tilt {
  readonly x: number;
  readonly y: number;
}

export interface PadState {
  readonly down: readonly string[];
  /** With y up, and the dead zone taken out. */
  readonly left: Tilt;
  readonly right: Tilt;
}

const DEAD_ZONE = 0.18;
export const CENTRED: Tilt = { x: 0, y: 0 };

function tiltOf(x = 0, y = 0): Tilt {
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE) return CENTRED;
  const scale = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length;
  return { x: x * scale, y: -y * scale };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // A page in a frame, or on plain HTTP, may not be allowed to ask.
    return [];
  }
}

/**
 * Every connected pad, as one. An unplugged pad is simply absent, which releases what it held.
 *
 * Without the standard mapping, any axis may be a trigger or a throttle that rests at one end, and any button a switch
 * that is on. So such a pad has only its first stick, and that and each button count once they were seen at rest.
 */
export class Gamepads {
  readonly #seenAtRest = new Set<string>();

  read(): PadState {
    const states = connectedPads().map((pad) => this.#stateOf(pad));
    const stick = (side: 'left' | 'right'): Tilt => states.find((each) => each[side] !== CENTRED)?.[side] ?? CENTRED;
    return { down: [...new Set(states.flatMap(({ down }) => down))], left: stick('left'), right: stick('right') };
  }

  #stateOf({ id, index, mapping, axes, buttons }: Gamepad): PadState {
    const down = PAD_BUTTONS.filter((_, button) => buttons[button]?.pressed);
    const left = tiltOf(axes[0], axes[1]);
    if (mapping !== '') return { down, left, right: tiltOf(axes[2], axes[3]) };
    const counts = (part: string, atRest: boolean): boolean => {
      if (atRest) this.#seenAtRest.add(`${index} ${id} ${part}`);
      return !atRest && this.#seenAtRest.has(`${index} ${id} ${part}`);
    };
    return {
      down: PAD_BUTTONS.filter((button) => counts(button, !down.includes(button))),
      left: counts('stick', left === CENTRED) ? left : CENTRED,
      right: CENTRED,
    };
  }
}
