import { defineComponent, f32, TAU } from 'nightloop';
import type { MonsterTables } from 'nightloop/monsters';

/** The benchmark's definition. Changing a number here changes what every published figure means. */
export const WORKLOADS = {
  squareMetresPerMonster: 4.5,
  warmUpTicks: 600,
  /** Long enough for the crowds round the prey to be packed. */
  siegeWarmUpTicks: 3600,
  /** The share of the monsters that `churn` replaces each second. */
  churnShare: 0.2,
  /** Besieged prey is heavy enough to keep moving through its besiegers. */
  besiegedMass: 20,
  patrol: { monstersPerPrey: Infinity, leastPrey: 4, preySpeed: 1.5, noiseEverySeconds: Infinity },
  hunt: { monstersPerPrey: 200, leastPrey: 4, preySpeed: 5, noiseEverySeconds: 0.5 },
  siege: { monstersPerPrey: Infinity, leastPrey: 4, preySpeed: 1.5, noiseEverySeconds: Infinity },
  battle: { monstersPerPrey: Infinity, leastPrey: 0, preySpeed: 0, noiseEverySeconds: Infinity },
  churn: { monstersPerPrey: Infinity, leastPrey: 4, preySpeed: 1.5, noiseEverySeconds: Infinity },
} as const;

export const WORKLOAD_MONSTERS: MonsterTables = {
  kinds: [
    {
      sightRange: 9,
      fieldOfView: TAU / 3,
      touchRange: 1,
      eyeHeight: 1.5,
      noticeSeconds: 0,
      hearing: 1,
      speed: { patrol: 2, investigate: 2.5, chase: 3.5, search: 2 },
      attackRange: 0.9,
      strikeRange: 1.4,
      windUpSeconds: 0.3,
      recoverSeconds: 0.6,
      pursuitSeconds: 3,
      searchSeconds: 6,
      pauseSeconds: 0,
      roamDoorways: 4,
      staysHome: false,
      doorSeconds: 0.5,
    },
  ],
  noise: { sprint: 14 },
};

/** Scripted prey. `quietFor` is the seconds until its next footfall is heard. */
export const Decoy = defineComponent('Decoy', { quietFor: f32() });
