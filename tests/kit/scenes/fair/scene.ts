// A scene for the kit's tests: gems in two rooms and up a stair, and an offer that waits for a command.
import {
  defineButton,
  defineCommand,
  defineComponent,
  defineOptions,
  defineResource,
  defineScene,
  defineSystem,
  FloorPlan,
  i32,
  option,
  Player,
  Position,
} from 'nightloop';

export const Gem = defineComponent('Gem', {});
export const Ask = defineButton('ask', { label: 'Ask', bindings: ['Space'] });
export const Choose = defineCommand('choose', { boon: i32() });
export const Offer = defineResource('Offer', () => ({ open: false, chosen: -1 }));
const Options = defineOptions({ gems: option.whole('Gems', { initial: 40, min: 0, max: 50_000 }) });

const Offering = defineSystem({
  name: 'Offering',
  reads: { ask: Ask },
  writes: { offer: Offer },
  queries: { players: [Player] },
  listen(on) {
    on(Choose, ({ offer }, { boon }) => void Object.assign(offer, { open: false, chosen: boon }));
  },
  run({ ask, offer, players }) {
    for (const player of players) if (ask.pressed[player]) offer.open = true;
  },
});

export default defineScene({
  name: 'fair',
  options: Options,
  capacity: 60_000,
  uses: [
    Position,
    Gem,
    FloorPlan.from(() => ({
      rooms: [
        { x: -8, z: -5, width: 10, depth: 10 },
        { x: 2, z: -5, width: 6, depth: 3, stairs: '+x' },
        { x: 8, z: -5, width: 3, depth: 3, storey: 1 },
      ],
      doorways: [
        { x: 2, z: -3.5, width: 1.2 },
        { x: 8, z: -3.5, width: 1.2, storey: 1 },
      ],
    })),
  ],
  setup(world) {
    world.spawn(Player, Position);
    const { gems } = world.read(Options);
    const side = Math.ceil(Math.sqrt(gems));
    for (let gem = 0; gem < gems; gem++) {
      world.spawn(Gem, Position.with({ x: ((gem % side) / side) * 9 - 7, z: (Math.floor(gem / side) / side) * 9 - 4 }));
    }
  },
  systems: [Offering],
});
