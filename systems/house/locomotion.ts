import {
  clamp,
  cos,
  type Entity,
  hypot,
  type PhysicsControls,
  type Position,
  pointOf,
  putAt,
  sin,
  type WriteOf,
} from 'nightloop';
import { GAIT, type Mover, RESTRAINT } from '../../components/house/player';
import { SURVIVAL } from '../../components/house/rules/survival';
import { type Obstacle, stepAround } from './obstacles';

interface MoveInput {
  readonly right: number;
  readonly forward: number;
  readonly yaw: number;
  readonly sprint: boolean;
  /** True on the tick of the press. */
  readonly crouch: boolean;
}

interface MoveColumns {
  readonly mover: WriteOf<typeof Mover>;
  readonly position: WriteOf<typeof Position>;
}

type Walking = Pick<PhysicsControls, 'walk'>;
type Gait = keyof typeof SURVIVAL.speed;

/** Below this speed a body that wants to stand is standing. */
const AT_REST = 0.02;
/** A step shorter than this is rounding, and is not taken. */
const LEAST_STEP = 1e-5;
/** Feet find a floor this far below them at once, so that nobody bounds down the stairs. */
const STEP_DOWN = { x: 0, y: -0.3, z: 0 };

function spendStamina({ mover }: MoveColumns, player: Entity, sprinting: boolean, dt: number): void {
  const { sprintSeconds, breathSeconds, recoverSeconds, secondWind } = SURVIVAL.stamina;
  const rate = sprinting ? -1 / sprintSeconds : mover.holdingBreath[player] ? -1 / breathSeconds : 1 / recoverSeconds;
  mover.stamina[player] = clamp(mover.stamina[player] + rate * dt, 0, 1);
  if (mover.stamina[player] === 0) mover.winded[player] = 1;
  else if (mover.stamina[player] >= secondWind) mover.winded[player] = 0;
}

function chooseGait({ mover }: MoveColumns, player: Entity, input: MoveInput, moving: boolean, dt: number): Gait {
  const free = mover.restraint[player] === RESTRAINT.free;
  const straining = input.sprint && !mover.winded[player];
  if (input.crouch && free) mover.crouching[player] ^= 1;
  if (straining && moving) mover.crouching[player] = 0;
  mover.holdingBreath[player] = Number(straining && mover.restraint[player] === RESTRAINT.hiding);
  const sinking = mover.crouching[player] ? dt : -dt;
  mover.stoop[player] = clamp(mover.stoop[player] + sinking / SURVIVAL.crouchSeconds, 0, 1);
  return mover.crouching[player] ? 'crouch' : straining && moving ? 'sprint' : 'walk';
}

/** One tick of a player's movement, stamina included. It touches nothing but that player's two components. */
export function movePlayer(
  columns: MoveColumns,
  player: Entity,
  input: MoveInput,
  dt: number,
  physics: Walking,
  obstacles: readonly Obstacle[],
): void {
  const { mover, position } = columns;
  const { velocityX, velocityY, velocityZ } = mover;
  const free = mover.restraint[player] === RESTRAINT.free;
  const moving = free && (input.right !== 0 || input.forward !== 0);
  const gait = chooseGait(columns, player, input, moving, dt);
  mover.gait[player] = moving ? GAIT[gait] : GAIT.still;
  spendStamina(columns, player, gait === 'sprint', dt);

  const speed = moving ? SURVIVAL.speed[gait] : 0;
  const [sine, cosine] = [sin(input.yaw), cos(input.yaw)];
  const ease = Math.min(1, SURVIVAL.agility * dt);
  velocityX[player] += ((input.right * cosine - input.forward * sine) * speed - velocityX[player]) * ease;
  velocityZ[player] += ((-input.right * sine - input.forward * cosine) * speed - velocityZ[player]) * ease;
  if (!free || (!moving && hypot(velocityX[player], velocityZ[player]) < AT_REST))
    velocityX[player] = velocityZ[player] = 0;

  const from = pointOf(position, player);
  const wished = { x: velocityX[player] * dt, z: velocityZ[player] * dt };
  const step = { ...(free ? stepAround(obstacles, from, wished, dt) : wished), y: velocityY[player] * dt };
  if (step.y === 0 && hypot(step.x, step.z) < LEAST_STEP) return;
  const across = physics.walk(player, from, step);
  const down = across.grounded || step.y < 0 ? across : physics.walk(player, across, STEP_DOWN);
  const to = down.grounded ? down : across;
  velocityY[player] = to.grounded ? 0 : velocityY[player] - SURVIVAL.gravity * dt;
  // Being shoved makes no footfall.
  if (wished.x !== 0 || wished.z !== 0)
    mover.strides[player] += hypot(to.x - from.x, to.z - from.z) / SURVIVAL.strideMetres[gait];
  putAt(position, player, to);
}
