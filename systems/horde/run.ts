import {
  clamp,
  defineSystem,
  type Entity,
  FloorPlan,
  Heading,
  hypot,
  Position,
  pointOf,
  putAt,
  type SystemContext,
} from 'nightloop';
import { Noise, Prey, Solid } from 'nightloop/monsters';
import { Move, Sneak, Sprint } from '../../components/horde/actions';
import { RULES } from '../../components/horde/rules';
import { Runner } from '../../components/horde/state';

const declared = {
  reads: { plan: FloorPlan, move: Move, sneak: Sneak, sprint: Sprint },
  writes: { runner: Runner, position: Position, heading: Heading, prey: Prey, solid: Solid },
  queries: { runners: [Runner] },
  emits: [Noise],
};
type Context = SystemContext<typeof declared>;
type Gait = keyof typeof RULES.gaits;

function gaitOf({ runner, sneak, sprint }: Context, player: Entity, push: number): Gait {
  if (sneak.held[player]) return 'sneak';
  if (push < RULES.deadZone) return 'still';
  return sprint.held[player] && !runner.winded[player] ? 'sprint' : 'walk';
}

function breathe({ runner: { breath, winded }, dt }: Context, player: Entity, gait: Gait): void {
  const { sprintSeconds, recoverSeconds, windedUntil } = RULES.breath;
  const change = gait === 'sprint' ? -dt / sprintSeconds : dt / recoverSeconds;
  breath[player] = clamp(breath[player] + change, 0, 1);
  if (breath[player] === 0) winded[player] = 1;
  else if (breath[player] >= windedUntil) winded[player] = 0;
}

function step(context: Context, player: Entity, gait: Gait): void {
  const { plan, move, runner, position, emit, dt } = context;
  const { speed, stride } = RULES.gaits[gait];
  const { velocityX, velocityZ } = runner;
  velocityX[player] += (move.x[player] * speed - velocityX[player]) * RULES.agility * dt;
  velocityZ[player] += (-move.y[player] * speed - velocityZ[player]) * RULES.agility * dt;
  const from = pointOf(position, player);
  const { x, y, z } = plan.slide(from, velocityX[player] * dt, velocityZ[player] * dt);
  putAt(position, player, { x, y, z });
  runner.stride[player] += hypot(x - from.x, z - from.z);
  if (runner.stride[player] < stride) return;
  runner.stride[player] = 0;
  emit(Noise, { id: gait, x, y, z, source: player });
}

/** Moves the player at the gait that they ask for. The faster they go, the more they are seen and heard, and the harder they push. */
export const Run = defineSystem({
  name: 'Run',
  ...declared,
  run(context) {
    const { runners, runner, move, heading, prey, solid, has, add } = context;
    for (const player of runners) {
      const push = hypot(move.x[player], move.y[player]);
      const gait = gaitOf(context, player, push);
      runner.gait[player] = Runner.fields.gait.is[gait];
      prey.visibility[player] = RULES.gaits[gait].visibility;
      if (!has(player, Solid)) add(player, Solid.with({ radius: RULES.bodyRadius }));
      solid.mass[player] = RULES.gaits[gait].mass;
      breathe(context, player, gait);
      step(context, player, gait);
      if (push < RULES.deadZone) continue;
      heading.x[player] = move.x[player] / push;
      heading.z[player] = -move.y[player] / push;
    }
  },
});
