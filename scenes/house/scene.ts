import { defineScene, FloorPlan, PhysicsStep } from 'nightloop';
import { Brain, MonsterRules, Movement, Navigation, Perception, Strike } from 'nightloop/monsters';
import { monsterTablesFor } from '../../components/house/bestiary';
import { HouseLayout } from '../../components/house/layout/layout';
import { layoutFor } from '../../components/house/layout/level';
import { HouseOptions } from '../../components/house/options';
import { MAX_PLAYERS } from '../../components/house/rules/sharing';
import { Appearance } from '../../systems/house/appearance';
import { Climbing } from '../../systems/house/climbing';
import { Director } from '../../systems/house/director';
import { Doors } from '../../systems/house/doors';
import { Exploring } from '../../systems/house/exploring';
import { Exposure } from '../../systems/house/exposure';
import { Fixtures } from '../../systems/house/fixtures';
import { Footsteps } from '../../systems/house/footsteps';
import { Habits } from '../../systems/house/habits';
import { Health } from '../../systems/house/health';
import { Hiding } from '../../systems/house/hiding';
import { Learning } from '../../systems/house/learning';
import { Move } from '../../systems/house/move';
import { Objectives } from '../../systems/house/objectives';
import { Pickups } from '../../systems/house/pickups';
import { Pointing } from '../../systems/house/pointing';
import { Reach } from '../../systems/house/reach';
import { Respite } from '../../systems/house/respite';
import { Roster } from '../../systems/house/roster';
import { Stamina } from '../../systems/house/stamina';
import { Swarms } from '../../systems/house/swarm';
import { Throwing } from '../../systems/house/throwing';
import { Torch } from '../../systems/house/torch';
import { reckless, solver } from './bots';
import { buildLevel, setUpRun } from './build/level';
import { houseProbe } from './probe';

export default defineScene({
  name: 'house',
  options: HouseOptions,
  maxPlayers: MAX_PLAYERS,
  capacity: ({ mode }) => (mode === 'story' ? 1024 : 8192),
  uses: [
    HouseLayout.from(({ read, seed, level }) => layoutFor(read(HouseOptions), seed, level)),
    FloorPlan.from(({ read, seed, level }) => layoutFor(read(HouseOptions), seed, level).plan),
    MonsterRules.from(({ read, level }) => monsterTablesFor(read(HouseOptions), level)),
  ],
  setup: setUpRun,
  enterLevel: buildLevel,
  systems: [
    // The players
    Roster,
    Move,
    Footsteps,
    Stamina,
    Torch,
    Reach,
    Swarms,
    Hiding,
    Throwing,
    Pointing,
    Health,
    Exposure,
    // The house
    Doors,
    Pickups,
    Fixtures,
    PhysicsStep,
    // What lives in it
    Perception,
    Brain,
    Appearance,
    Director,
    Learning,
    Habits,
    Navigation,
    Movement,
    Strike,
    Respite,
    // The story
    Exploring,
    Objectives,
    Climbing,
  ],
  predicted: [Move],
  bots: { solver, reckless },
  probe: houseProbe,
  bench: { bot: 'solver' },
});
