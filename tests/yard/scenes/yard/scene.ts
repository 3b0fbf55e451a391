// A small scene that uses a little of everything, for the runtime's own tests.
import {
  Body,
  Checkpoint,
  defineButton,
  defineComponent,
  defineEvent,
  defineOptions,
  defineResource,
  defineScene,
  defineStick,
  defineSystem,
  FloorPlan,
  f32,
  option,
  Physics,
  PhysicsStep,
  Player,
  Position,
  Random,
  Velocity,
} from 'nightloop';
import {
  Brain,
  MonsterRules,
  Movement,
  monsterAt,
  Navigation,
  Noise,
  OpenDoors,
  Perception,
  Prey,
} from 'nightloop/monsters';
import { WORKLOAD_MONSTERS } from '../../../../components/horde/workloads';
import { RULES } from './rules';

export const Move = defineStick('move', { label: 'Move', side: 'left', keys: ['wasd'] });
export const Toss = defineButton('toss', { label: 'Toss', bindings: ['Space', 'PadA'] });
export const Mark = defineButton('mark', { label: 'Mark', bindings: ['KeyM'] });
export const Ball = defineComponent('Ball', { age: f32() });
export const Tally = defineResource('Tally', () => ({ tosses: 0 }));
export const Tossed = defineEvent('tossed');
const Options = defineOptions({
  slowMs: option.decimal('Time that Slow wastes on each tick', { initial: 0, min: 0, max: 50 }),
  failAt: option.whole('The tick that Slow throws on', { initial: -1, min: -1, max: 1e6 }),
});

const Walk = defineSystem({
  name: 'Walk',
  reads: { move: Move, plan: FloorPlan },
  writes: { position: Position },
  queries: { players: [Player] },
  run({ move, plan, position: { x, y, z }, players, dt }) {
    for (const player of players) {
      const from = { x: x[player], y: y[player], z: z[player] };
      ({ x: x[player], z: z[player] } = plan.slide(
        from,
        move.x[player] * RULES.speed * dt,
        -move.y[player] * RULES.speed * dt,
      ));
    }
  },
});

const Tossing = defineSystem({
  name: 'Tossing',
  reads: { toss: Toss, mark: Mark, position: Position },
  writes: { tally: Tally, ball: Ball, random: Random },
  spawns: [Position, Body, Velocity],
  queries: { players: [Player], balls: [Ball] },
  emits: [Tossed, Noise, Checkpoint],
  run({ toss, mark, position, tally, ball, random, players, balls, spawn, despawn, emit, dt }) {
    for (const each of balls) {
      ball.age[each] += dt;
      if (ball.age[each] > 3) despawn(each);
    }
    for (const player of players) {
      if (mark.pressed[player]) emit(Checkpoint, {});
      if (!toss.pressed[player]) continue;
      tally.tosses++;
      emit(Tossed, {});
      emit(Noise, { id: 'sprint', x: position.x[player], y: 0, z: position.z[player], source: player });
      const at = Position.with({ x: position.x[player], y: 1.5, z: position.z[player] });
      spawn(
        Ball,
        at,
        Body.with({ kind: 'dynamic', shape: 'ball', width: 0.4, bounce: 0.6 }),
        Velocity.with({ x: random.between(-1, 1), y: 2 }),
      );
    }
  },
});

const Slow = defineSystem({
  name: 'Slow',
  reads: { options: Options },
  run({ options, tick }) {
    if (tick === options.failAt) throw new Error('planted fault');
    Reflect.get(globalThis, 'planted')?.(tick);
    for (const until = performance.now() + options.slowMs; performance.now() < until; );
  },
});

const Sown = defineEvent('sown');
const spendIn = (place: string): void => Reflect.get(globalThis, 'plantedIn')?.(place);
const Planted = defineSystem({
  name: 'Planted',
  emits: [Sown],
  listen: (on) => on(Sown, () => spendIn('listener')),
  run({ emit, inSpan }) {
    spendIn('run');
    inSpan('digging', spendIn, 'span');
    emit(Sown, {});
  },
});

export default defineScene({
  name: 'yard',
  options: Options,
  uses: [
    Physics,
    FloorPlan.from(() => ({
      rooms: [
        { x: -8, z: -5, width: 10, depth: 10 },
        { x: 2, z: -5, width: 6, depth: 10 },
      ],
      doorways: [{ x: 2, z: 0, width: 1.2 }],
    })),
    MonsterRules.from(() => WORKLOAD_MONSTERS),
  ],
  setup(world) {
    world.spawn(Player, Position.with({ x: -4 }), Prey);
    world.spawn(Position.with({ y: -0.5 }), Body.with({ width: 20, depth: 20 }));
    for (const z of [-3, 3]) world.spawn(...monsterAt({ x: 5, y: 0, z }));
  },
  systems: [Walk, Tossing, PhysicsStep, Perception, Brain, Navigation, Movement, OpenDoors, Slow, Planted],
  bots: {
    fidget:
      ({ controls, random, world }) =>
      () => {
        if (world.tick % 20 === 0) controls.steer(Move, random.between(-1, 1), random.between(-1, 1));
        if (random.random() < 0.05) controls.press(Toss);
      },
  },
});
