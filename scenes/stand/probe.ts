import type { Probe, ReadWorld } from 'nightloop';
import { Bearer, Dead, Health, Night } from '../../components/stand/state';

/** What `nightloop run stand` reports of a night. */
export function probe(world: ReadWorld): Probe {
  let [mostDead, leastHealth] = [0, Infinity];
  return {
    sample() {
      mostDead = Math.max(mostDead, world.query(Dead).length);
      leastHealth = Math.min(leastHealth, Math.round(world.read(Health).points[world.player(0)]));
    },
    report() {
      const { slain, built, embers, ranks } = world.read(Bearer);
      return { wave: world.read(Night).wave + 1, slain, built, embers, mostDead, leastHealth, boons: { ...ranks } };
    },
  };
}
