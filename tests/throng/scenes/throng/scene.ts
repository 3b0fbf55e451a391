import {
  defineComponent,
  defineOptions,
  defineScene,
  defineSystem,
  f32,
  Heading,
  option,
  Position,
  Rotation,
  randomAt,
} from 'nightloop';

export const Marcher = defineComponent('Marcher', { speed: f32() });
const Options = defineOptions({
  marchers: option.whole('How many march, one to a square metre', { initial: 0, min: 0, max: 1_000_000 }),
});

const March = defineSystem({
  name: 'March',
  reads: { marcher: Marcher, heading: Heading },
  writes: { position: Position },
  queries: { marchers: [Marcher] },
  run({ marcher, heading, position, marchers, dt }) {
    for (const each of marchers) {
      position.x[each] += heading.x[each] * marcher.speed[each] * dt;
      position.z[each] += heading.z[each] * marcher.speed[each] * dt;
    }
  },
});

/** A wedge of marchers, with its point at the origin, that opens toward -z as a camera's view does. */
export default defineScene({
  name: 'throng',
  options: Options,
  capacity: ({ marchers }) => marchers + 10_000,
  uses: [Rotation],
  setup(world) {
    const { marchers } = world.read(Options);
    for (let count = 0; count < marchers; count++) {
      const depth = Math.sqrt((randomAt(1, count) * marchers) / 0.5);
      const turn = randomAt(3, count) - 0.5;
      world.spawn(
        Marcher.with({ speed: count % 5 === 0 ? 0 : 0.6 }),
        Position.with({ x: (randomAt(2, count) - 0.5) * depth, z: -depth }),
        Heading.with({ x: Math.sin(turn), z: Math.cos(turn) }),
      );
    }
  },
  systems: [March],
});
