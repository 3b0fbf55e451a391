import type { VNode } from 'preact';
import type { LiveRuntime } from '../../loop/runtime';
import { hasParallelSystems } from '../../threads/supply';
import { Facts, Head, ms } from './timings';

/** How a tick's shared work fell to each thread, or why there is only one. */
export function ThreadLanes({ runtime }: { runtime: LiveRuntime; now: number }): VNode | null {
  const { scene, scheduler } = runtime.simulation;
  if (!hasParallelSystems(scene)) return null;
  const { serialShare, lanes } = scheduler.lanes.profile();
  const { threads, whyOneThread } = runtime;
  const facts = {
    threads: whyOneThread ? `1: ${whyOneThread}` : String(threads),
    serial: `${(100 * serialShare).toFixed(0)}% of the tick`,
  };
  return (
    <>
      <Facts facts={facts} />
      {threads > 1 && (
        <table>
          <Head names={['thread ms', 'working', 'waiting', 'busy']} />
          <tbody>
            {lanes.map(({ workingMs, waitingMs }, thread) => {
              const { name } = scheduler.lanes.zones[thread];
              const busy = `${((100 * workingMs.mean) / (workingMs.mean + waitingMs.mean || 1)).toFixed(0)}%`;
              return (
                <tr key={name} data-lane={name}>
                  <th scope="row">{name}</th>
                  <td>{ms(workingMs.mean)}</td>
                  <td>{ms(waitingMs.mean)}</td>
                  <td class="nl-share" style={{ backgroundSize: `${busy} 100%` }}>
                    {busy}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </>
  );
}
