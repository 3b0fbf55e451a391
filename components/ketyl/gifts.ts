import { createRandom } from 'nightloop';
import { keysOf } from '../common/tables';

export const GIFTS = {
  lance: { title: 'Long Arc', effect: 'Your fan reaches a third further.', reach: 1.33 },
  fork: { title: 'Conjugation', effect: 'Chains run twice as long.', jumps: 2 },
  backlash: { title: 'Back-donation', effect: 'Every discharge also fires behind you.' },
  liveWire: { title: 'Live Wire', effect: 'Your dash burns all that it passes.', radius: 1.5, damage: 0.3 },
  volatile: { title: 'Volatile', effect: 'Dash twice as often.', cooldown: 0.5 },
  affinity: { title: 'Affinity', effect: 'Beads fly to you from afar.', pull: 2.6 },
  sieve: { title: 'Molecular Sieve', effect: 'Every bead dries you a little.', dries: 0.003 },
  reflux: { title: 'Total Reflux', effect: 'A chain of six costs no charge.', kills: 6 },
  mirror: { title: 'Sodium Mirror', effect: 'Your fan turns spit into beads.' },
  brink: { title: 'On the Brink', effect: 'The wetter you are, the harder you strike.', power: 1.2 },
  wax: { title: 'Paraffin Coat', effect: 'Puddles and floods no longer wet you.' },
  flash: { title: 'Flash Point', effect: 'When you are hit, you explode.', radius: 4.5, damage: 2 },
  leyden: { title: 'Leyden Jar', effect: 'Wait a second, and strike three times as hard.', rest: 1, power: 3 },
  wire: { title: 'Sodium Wire', effect: 'Charge trickles back to three discharges.', floor: 3 },
} as const;

export type GiftName = keyof typeof GIFTS;

export const GIFT_NAMES = keysOf(GIFTS);

/** The two gifts of the husk on plate `n`. The seven husks of a run offer each gift once. */
export function giftsOn(seed: number, n: number): GiftName[] {
  return createRandom(seed, 'gifts')
    .shuffle([...GIFT_NAMES])
    .slice(n * 2 - 2, n * 2);
}
