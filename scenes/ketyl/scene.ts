import { defineScene, FloorPlan, PhysicsStep } from 'nightloop';
import { Movement, Navigation } from 'nightloop/monsters';
import { KetylOptions } from '../../components/ketyl/controls';
import { planOf } from '../../components/ketyl/layout';
import { Cap } from '../../components/ketyl/still';
import { Beads } from '../../systems/ketyl/beads';
import { Blennoma } from '../../systems/ketyl/blennoma';
import { Budding } from '../../systems/ketyl/budding';
import { Bulletin } from '../../systems/ketyl/bulletin';
import { Conduction } from '../../systems/ketyl/conduction';
import { Conductor } from '../../systems/ketyl/conductor';
import { Crawlers } from '../../systems/ketyl/crawlers';
import { Cysts } from '../../systems/ketyl/cysts';
import { Damp } from '../../systems/ketyl/damp';
import { Drips } from '../../systems/ketyl/drips';
import { Flood } from '../../systems/ketyl/flood';
import { GiftBursts } from '../../systems/ketyl/gift-bursts';
import { Gobs } from '../../systems/ketyl/gobs';
import { Heartbeat } from '../../systems/ketyl/heartbeat';
import { Husks } from '../../systems/ketyl/husks';
import { Peroxide } from '../../systems/ketyl/peroxide';
import { Pilot } from '../../systems/ketyl/pilot';
import { Pulses } from '../../systems/ketyl/pulses';
import { Regrowth } from '../../systems/ketyl/regrowth';
import { Riser } from '../../systems/ketyl/riser';
import { Scoring } from '../../systems/ketyl/scoring';
import { Spitters } from '../../systems/ketyl/spitters';
import { TurningBaffle } from '../../systems/ketyl/turning-baffle';
import { Vents } from '../../systems/ketyl/vents';
import { idle, masher, pilot } from './bots';
import { populatePlate, spawnKetyl } from './populate';
import { runProbe } from './probe';

const CORE = [Conductor, Pilot];
const STILL = [Bulletin, TurningBaffle, PhysicsStep, Flood, Drips, Vents, Damp, Peroxide, Beads, Husks, GiftBursts];
const BLENNOMA = [Conduction, Blennoma, Budding, Crawlers, Navigation, Movement, Spitters, Gobs, Cysts];
const GOAL = [Riser, Regrowth, Heartbeat, Pulses, Scoring];

/** THE EIGHTH KETYL. Each plate of the still is a level. */
export default defineScene({
  name: 'ketyl',
  options: KetylOptions,
  capacity: ({ crawlers }) => crawlers + 1024,
  uses: [Cap, FloorPlan.from(({ seed, level }) => planOf(seed, level))],
  setup: spawnKetyl,
  enterLevel: populatePlate,
  systems: [...CORE, ...STILL, ...BLENNOMA, ...GOAL],
  bots: { pilot, masher, idle },
  probe: runProbe,
  bench: { options: { crawlers: 2000, practice: true, plate: 6 }, bot: 'pilot', warmUpTicks: 400 },
});
