import { defineScene, FloorPlan, type Plan, Position, type System, type World } from 'nightloop';
import {
  Brain,
  MonsterRules,
  Movement,
  Navigation,
  Noise,
  OpenDoors,
  Perception,
  Prey,
  type Senses,
  Strike,
} from 'nightloop/monsters';
import { WORKLOAD_MONSTERS } from '../../components/horde/workloads';
import { defineCommand, defineSystem, f32, text } from '../../src/index';
import { startRuntime } from '../../src/loop/runtime';

export const start = (systems: System[], rest = {}, settings = {}) =>
  startRuntime(defineScene({ name: 'test', systems, ...rest }), settings);

export const MakeNoise = defineCommand('noise', { id: text(), x: f32(), y: f32(), z: f32() });
const Noises = defineSystem({
  name: 'Noises',
  emits: [Noise],
  listen: (on) => on(MakeNoise, ({ emit }, noise) => emit(Noise, { ...noise, source: 0 })),
});

export const SENSES: Senses = WORKLOAD_MONSTERS.kinds[0];

/** The monster systems on a plan, with one kind of monster. */
export function hunt(
  plan: Plan,
  setup: (world: World) => void,
  senses: Partial<Senses> = {},
  extra: System[] = [],
  difficulty = undefined,
) {
  const tables = { kinds: [{ ...SENSES, ...senses }], noise: { step: 5, crash: 30 }, difficulty };
  const systems = [Noises, Perception, Brain, ...extra, Navigation, Movement, Strike, OpenDoors];
  return start(systems, { uses: [FloorPlan.from(() => plan), MonsterRules.from(() => tables)], setup });
}

export const at = (x: number, z: number, y = 0) => ({ x, y, z });
export const preyAt = (x: number, z: number, y = 0) => [Prey, Position.with({ x, y, z })];

export function pointOf(world: World, entity: number) {
  const { x, y, z } = world.read(Position);
  return at(x[entity], z[entity], y[entity]);
}

export function put(world: World, entity: number, point: { x: number; y: number; z: number }) {
  world.add(entity, Position.with(point));
}

/** Two rooms side by side, from x = 0 to 10 and on to 20, with a doorway at (10, 5). */
export const twoRooms = (door?: 'open' | 'shut' | 'locked'): Plan => ({
  rooms: [
    { x: 0, z: 0, width: 10, depth: 10 },
    { x: 10, z: 0, width: 10, depth: 10 },
  ],
  doorways: [{ x: 10, z: 5, width: 1.2, door }],
});

/** A room, stairs up along +x, a landing, and a room right above the first. */
export const TWO_STOREYS: Plan = {
  rooms: [
    { x: 0, z: 0, width: 6, depth: 6 },
    { x: 6, z: 0, width: 5, depth: 2, stairs: '+x' },
    { x: 11, z: 0, width: 3, depth: 6, storey: 1 },
    { x: 0, z: 2, width: 11, depth: 4, storey: 1 },
  ],
  doorways: [
    { x: 6, z: 1, width: 1.6 },
    { x: 11, z: 1, width: 1.6, storey: 1 },
    { x: 11, z: 4, width: 1.2, storey: 1 },
  ],
};
