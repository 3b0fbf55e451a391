import { defineScene, FloorPlan, Heading, Player, Position, Random } from 'nightloop';
import { Brain, MonsterRules, Movement, monsterAt, Navigation, Perception, Prey, Strike } from 'nightloop/monsters';
import { CAT, Cheese, KITCHEN, NOISES } from '../../components/starter/rules';
import { Caught } from '../../systems/starter/caught';
import { Nibble } from '../../systems/starter/nibble';
import { Scurry } from '../../systems/starter/scurry';
import { greedy } from './bots';

/** A mouse, a cat and some cheese. This is the whole game: it runs with no browser. */
export default defineScene({
  name: 'starter',
  uses: [FloorPlan.from(() => KITCHEN), MonsterRules.from(() => ({ kinds: [CAT], noise: NOISES }))],
  setup(world) {
    const { between } = world.write(Random);
    world.spawn(Player, Position.with({ x: 1, z: 9 }), Heading, Prey);
    world.spawn(...monsterAt({ x: 11, y: 0, z: 2 }));
    for (const { x, z, depth } of KITCHEN.rooms) {
      for (const across of [2, 4, 6])
        world.spawn(Cheese, Position.with({ x: x + across, z: z + between(1, depth - 1) }));
    }
  },
  systems: [Scurry, Nibble, Perception, Brain, Navigation, Movement, Strike, Caught],
  bots: { greedy },
});
