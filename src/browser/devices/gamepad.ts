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

/** Every connected pad, as one. An unplugged pad is simply absent, which releases what it held. */
export function readGamepads(): PadState {
  let pads: Gamepad[] = [];
  try {
    pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // A page in a frame, or on plain HTTP, may not be allowed to ask.
  }
  const stick = (axis: number): Tilt =>
    pads.map(({ axes }) => tiltOf(axes[axis], axes[axis + 1])).find((tilt) => tilt !== CENTRED) ?? CENTRED;
  return {
    down: PAD_BUTTONS.filter((_, index) => pads.some(({ buttons }) => buttons[index]?.pressed)),
    left: stick(0),
    right: stick(2),
  };
}
