import { createRandom, defineScene, FloorPlan, Heading, Player, Position, Solid } from 'nightloop';
import { Brain, MonsterRules, Movement, Navigation, Perception, Prey, Strike } from 'nightloop/monsters';
import { KIND, RULES, SENSES, WAVES } from '../../components/stand/rules';
import { Bearer, healthOf, Living, Night, StandOptions } from '../../components/stand/state';
import { graveIn, START, YARD } from '../../components/stand/yard';
import { Barricades } from '../../systems/stand/barricades';
import { Boons } from '../../systems/stand/boons';
import { Embers } from '../../systems/stand/embers';
import { Hunt } from '../../systems/stand/hunt';
import { Stride } from '../../systems/stand/stride';
import { Wardens } from '../../systems/stand/wardens';
import { deadAt, Waves } from '../../systems/stand/waves';
import { Weapons } from '../../systems/stand/weapons';
import { Wounds } from '../../systems/stand/wounds';
import { BOTS } from './bots';
import { probe } from './probe';

/** One lantern-bearer, a ruined courtyard and the dead. This is the whole game: it runs with no browser. */
export default defineScene({
  name: 'stand',
  options: StandOptions,
  capacity: Math.max(...WAVES.map(({ count }) => count)) + 1024,
  uses: [FloorPlan.from(() => YARD.plan), MonsterRules.from(() => ({ kinds: SENSES }))],
  setup(world, { wave }) {
    const { solid, health } = RULES.bearer;
    world.spawn(
      Player,
      Position.with(START.place),
      Heading.with(START.heading),
      Solid.with(solid),
      Prey,
      Living,
      healthOf(health),
    );
    if (wave === 1) {
      const { count, spread } = RULES.vanguard;
      const chance = createRandom(world.seed, 'vanguard');
      for (let left = count; left > 0; left--)
        world.spawn(...deadAt(graveIn('gate', spread, chance), KIND.shambler, 1, -1));
      return;
    }
    // A late start begins as the bell of the wave before ends.
    Object.assign(world.write(Night), { phase: 'toll', wave: wave - 2, left: 0 });
    world.write(Bearer).embers += (wave - 1) * RULES.embers.eachSkippedWave;
  },
  systems: [
    Waves,
    Stride,
    Barricades,
    Weapons,
    Perception,
    Brain,
    Hunt,
    Wardens,
    Navigation,
    Movement,
    Strike,
    Wounds,
    Embers,
    Boons,
  ],
  bots: BOTS,
  probe,
  // The last wave, once all 20,000 have risen and the first have reached the terrace.
  bench: { options: { wave: WAVES.length }, bot: 'defender', warmUpTicks: 40 * 60 },
});
