import type { Probe, ReadWorld } from 'nightloop';
import { Crawler } from '../../components/ketyl/creatures';
import { Gauges, Still, Tally } from '../../components/ketyl/still';

export function runProbe(world: ReadWorld): Probe {
  const run = world.read(Gauges);
  const plateSeconds: Record<string, number> = {};
  let crawlerTicks = 0;
  let mostCrawlers = 0;
  let ticks = 0;
  return {
    sample() {
      const crawlers = world.query(Crawler).length;
      ticks++;
      crawlerTicks += crawlers;
      mostCrawlers = Math.max(mostCrawlers, crawlers);
      if (world.read(Still).phase === 'play') plateSeconds[world.level] = Math.round(run.plateSeconds);
    },
    report: () => ({
      plate: world.level,
      ...world.read(Tally),
      wetness: Math.round(run.wetness * 100) / 100,
      meanCrawlers: Math.round(crawlerTicks / Math.max(1, ticks)),
      mostCrawlers,
      plateSeconds,
    }),
  };
}
