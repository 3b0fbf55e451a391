import {
  defineSystem,
  type Entities,
  type Entity,
  FloorPlan,
  hypot,
  Nearby,
  Position,
  pointOf,
  type SystemContext,
} from 'nightloop';
import { Monster, Noise } from 'nightloop/monsters';
import { UseDoor } from '../../components/horde/actions';
import { doorInReach } from '../../components/horde/doorways';
import { RULES } from '../../components/horde/rules';
import { DoorUsed, Grip, NO_DOOR } from '../../components/horde/state';

const declared = {
  reads: { position: Position, use: UseDoor, nearby: Nearby },
  writes: { plan: FloorPlan, grip: Grip },
  queries: { players: [Grip], monsters: [Monster] },
  emits: [DoorUsed, Noise],
};
type Context = SystemContext<typeof declared>;

function standsIn({ plan, position, nearby }: Context, bodies: Entities, doorway: number): boolean {
  const { x, y, z, axis, width } = plan.opening(doorway);
  const sweep = Math.max(RULES.door.sweep, (plan.plan.clearance ?? 0) + (plan.plan.wall ?? 0) / 2);
  const [halfX, halfZ] = axis === 'x' ? [sweep, width / 2] : [width / 2, sweep];
  const near = nearby.within(bodies, { x, y, z }, hypot(hypot(halfX, halfZ), RULES.headroom));
  for (let index = 0; index < near; index++) {
    const body = nearby.found[index];
    if (Math.abs(position.x[body] - x) > halfX || Math.abs(position.z[body] - z) > halfZ) continue;
    if (Math.abs(position.y[body] - y) < RULES.headroom) return true;
  }
  return false;
}

function reachForDoor({ plan, position, grip, emit }: Context, player: Entity): void {
  const doorway = doorInReach(plan, pointOf(position, player));
  if (doorway === NO_DOOR) return;
  if (plan.door(doorway) === 'open') {
    grip.doorway[player] = doorway;
    grip.patience[player] = RULES.door.patienceSeconds;
  } else if (plan.door(doorway) === 'shut') {
    plan.setDoor(doorway, 'open');
    emit(DoorUsed, { doorway, result: 'opened' });
  } else emit(DoorUsed, { doorway, result: 'blocked' });
}

function pull(context: Context, player: Entity): void {
  const { plan, grip, players, monsters, emit, dt } = context;
  const doorway = grip.doorway[player];
  const blocked = standsIn(context, players, doorway) || standsIn(context, monsters, doorway);
  grip.patience[player] -= dt;
  if (blocked && grip.patience[player] > 0) return;
  grip.doorway[player] = NO_DOOR;
  emit(DoorUsed, { doorway, result: blocked ? 'blocked' : 'shut' });
  if (blocked) return;
  plan.setDoor(doorway, 'shut');
  const { x, y, z } = plan.opening(doorway);
  emit(Noise, { id: 'door', x, y, z, source: player });
}

/** Opens a door at a touch, and shuts one as soon as nobody stands in it. */
export const Doors = defineSystem({
  name: 'Doors',
  ...declared,
  run(context) {
    const { players, use, grip } = context;
    for (const player of players) {
      if (use.pressed[player]) reachForDoor(context, player);
      if (grip.doorway[player] !== NO_DOOR) pull(context, player);
    }
  },
});
