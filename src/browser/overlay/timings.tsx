import type { VNode } from 'preact';
import { TICK_MS } from '../../loop/frame-clock';
import type { Peer } from '../../net/peer';
import { stageColour } from '../../profile/colours';
import type { Profile } from '../../profile/profiler';
import type { Stats } from '../../profile/stats';
import type { Rerun, Tools } from './tools';

const ms = (value: number): string => value.toFixed(value < 10 ? 3 : 1);
const whole = (value: number): string => value.toLocaleString('en');

function Name({ name, stage }: { name: string; stage?: number }): VNode {
  return (
    <th scope="row">
      {stage !== undefined && <i style={{ background: stageColour(stage) }} />}
      {name}
    </th>
  );
}

function Head({ names }: { names: readonly string[] }): VNode {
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

export function Timings({ of, profile: { stages, totalMs } }: { of: 'tick' | 'frame'; profile: Profile }): VNode {
  const row = (name: string, { mean, p99, max }: Stats, stage?: number): VNode => {
    const share = (100 * mean) / (totalMs.mean || 1);
    return (
      <tr key={name} data-stage={name}>
        <Name name={name} stage={stage} />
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
        {Object.entries(stages).map(([name, stats], stage) => row(name, stats, of === 'tick' ? stage : undefined))}
      </tbody>
      <tfoot>{row(of, totalMs)}</tfoot>
    </table>
  );
}

/** A stage that was slow only the first time met a collection or a compile, and not slow work of its own. */
export function RerunTable({
  rerun: { tick, first, again },
  stages,
}: {
  rerun: Rerun;
  stages: readonly string[];
}): VNode {
  const slowest = first.indexOf(Math.max(...first));
  return (
    <table class="nl-rerun">
      <Head names={[`tick ${tick}`, 'as played', 'run again']} />
      <tbody>
        {stages.map((name, stage) => (
          <tr key={name} class={stage === slowest ? 'nl-over' : undefined}>
            <Name name={name} stage={stage} />
            <td>{ms(first[stage])}</td>
            <td>{ms(again[stage])}</td>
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
  return Object.fromEntries(heard.map(([name, { total }]) => [name, whole(total)]));
}
