import type { VNode } from 'preact';
import { TICK_MS } from '../../loop/frame-clock';
import type { Peer } from '../../net/peer';
import { stageColour } from '../../profile/colours';
import type { Profiler } from '../../profile/profiler';
import type { Stats } from '../../profile/stats';
import type { Zone } from '../../profile/zone';
import { openRows, type Rerun, type Tools } from './tools';

export const ms = (value: number): string => value.toFixed(value < 10 ? 3 : 1);
const whole = (value: number): string => value.toLocaleString('en');

function Name({ name, stage }: { name: string; stage?: number }): VNode {
  return (
    <th scope="row">
      {stage !== undefined && <i style={{ background: stageColour(stage) }} />}
      {name}
    </th>
  );
}

interface Row {
  readonly zone: Zone;
  readonly depth: number;
  /** For the colour that the graph gives a stage. */
  readonly stage: number | undefined;
}

/** Each stage, and under an open row its parts. */
function rowsOf(zones: readonly Zone[], coloured: boolean, depth = 0): Row[] {
  return zones.flatMap((zone, index) => [
    { zone, depth, stage: coloured ? index : undefined },
    ...(openRows.value.includes(zone.path) ? rowsOf(zone.breakdown, false, depth + 1) : []),
  ]);
}

function ZoneName({ zone: { name, path, breakdown }, depth, stage }: Row): VNode {
  const open = openRows.value.includes(path);
  const toggle = (): void => {
    openRows.value = open ? openRows.peek().filter((each) => each !== path) : [...openRows.peek(), path];
  };
  return (
    <th scope="row" title={path} style={{ paddingLeft: depth > 0 ? `${6 + depth * 10}px` : undefined }}>
      {stage !== undefined && <i style={{ background: stageColour(stage) }} />}
      {breakdown.length > 0 ? (
        <button type="button" class="nl-opener" aria-expanded={open} onClick={toggle}>
          {name}
        </button>
      ) : (
        name
      )}
    </th>
  );
}

export function Head({ names }: { names: readonly string[] }): VNode {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name}>{name}</th>
        ))}
      </tr>
    </thead>
  );
}

export function Timings({ of, profiler }: { of: 'tick' | 'frame'; profiler: Profiler; now: number }): VNode {
  const totalMs = profiler.stats();
  const row = (path: string, name: VNode, { mean, p99, max }: Stats): VNode => {
    const share = (100 * mean) / (totalMs.mean || 1);
    return (
      <tr key={path} data-stage={path}>
        {name}
        <td>{ms(mean)}</td>
        <td>{ms(p99)}</td>
        <td class={max > TICK_MS ? 'nl-over' : undefined}>{ms(max)}</td>
        <td class="nl-share" style={{ backgroundSize: `${share.toFixed(0)}% 100%` }}>
          {share.toFixed(0)}%
        </td>
      </tr>
    );
  };
  return (
    <table>
      <Head names={[`${of} ms`, 'mean', 'p99', 'max', 'share']} />
      <tbody>
        {rowsOf(profiler.stages, of === 'tick').map((each) =>
          row(each.zone.path, <ZoneName {...each} />, profiler.stats(each.zone)),
        )}
      </tbody>
      <tfoot>{row(of, <Name name={of} />, totalMs)}</tfoot>
    </table>
  );
}

/** A stage that was slow only the first time met a collection or a compile, and not slow work of its own. */
export function RerunTable({
  rerun: { tick, first, again },
  stages,
}: {
  rerun: Rerun;
  stages: readonly Zone[];
}): VNode {
  const slowest = stages.reduce((most, stage) => ((first.get(stage) ?? 0) > (first.get(most) ?? 0) ? stage : most));
  return (
    <table class="nl-rerun">
      <Head names={[`tick ${tick}`, 'as played', 'run again']} />
      <tbody>
        {rowsOf(stages, true).map((row) => (
          <tr key={row.zone.path} class={row.zone === slowest ? 'nl-over' : undefined}>
            <ZoneName {...row} />
            <td>{ms(first.get(row.zone) ?? 0)}</td>
            <td>{ms(again.get(row.zone) ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Facts({ facts }: { facts: Readonly<Record<string, string>> }): VNode {
  return (
    <dl>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name} data-fact={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function countersOf({ shell, session, clockMs }: Tools): Record<string, string> {
  const { renderer, gpuTimer, resolution } = shell.platform.kit;
  const frames = shell.loop.profiler;
  const since = Math.max(frames.oldest, frames.written - 30);
  const span = frames.written > since ? frames.start(frames.written - 1) - frames.start(since) : 0;
  const heap: number | undefined = Reflect.get(performance, 'memory')?.usedJSHeapSize;
  return {
    fps: span > 0 ? ((1000 * (frames.written - 1 - since)) / span).toFixed(0) : '–',
    GPU:
      gpuTimer.latestMs === undefined ? (gpuTimer.available ? '–' : 'not given') : `${gpuTimer.latestMs.toFixed(1)} ms`,
    'draw calls': whole(renderer.info.render.calls),
    triangles: whole(renderer.info.render.triangles),
    entities: whole(session.runtime.simulation.world.store.count),
    'dropped ticks': whole(shell.loop.clock.dropped),
    heap: heap === undefined ? 'not given' : `${(heap / 1e6).toFixed(0)} MB`,
    clock: `${(clockMs * 1000).toFixed(0)} µs`,
    resolution: `${(resolution.scale * 100).toFixed(0)}%`,
  };
}

/** In co-op the systems run on the server, so it is the line and the server's timings that matter. */
export function RoomFacts({ peer }: { peer: Peer }): VNode {
  const { count = 0, largestMetres = 0 } = peer.replica?.corrections ?? {};
  const line = {
    'round trip': `${peer.roundTripMs.toFixed(0)} ms`,
    received: `${peer.kbPerSecond.toFixed(1)} KB/s`,
    corrections: `${count}, at most ${(largestMetres * 100).toFixed(1)} cm`,
  };
  return (
    <>
      <Facts facts={line} />
      <table>
        <Head names={['server ms', 'mean']} />
        <tbody>
          {Object.entries(peer.serverTimings).map(([name, mean], stage) => (
            <tr key={name} data-stage={name}>
              <Name name={name} stage={stage} />
              <td>{ms(mean)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function eventCountsOf({ session }: Tools): Record<string, string> {
  const heard = [...session.runtime.simulation.bus.channels].filter(([, { total }]) => total > 0);
  const counts = Object.fromEntries(heard.map(([name, { total }]) => [name, whole(total)]));
  return heard.length > 0 ? { 'events since tick': whole(session.timeline.eventTotals.since), ...counts } : {};
}
