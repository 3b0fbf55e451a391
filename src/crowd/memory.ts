// Where the crowd's scratch lies, and how the kernels are told of it and of the columns.
import type { ReadOf } from '../ecs/access';
import { Allocator } from '../kernels/allocator';
import { bindKernels } from '../kernels/instance';
import type { ServiceHost } from '../loop/service';
import { CHUNK_IDS } from '../threads/chunks';
import { Goal, Solid, WalkerState } from './components';
import { gridBytes } from './workspace';

/** A chunk's page of bodies: a head, and a cache line for each walker. */
export const PAGE_BYTES = 192 + CHUNK_IDS * 64;
/** A band with more bodies than this is served on the main thread, which has room for all. */
export const MOST_BODIES_ON_A_WORKER = 131_072;
/** The runs of squares that the widest body looks at, each with up to 96 neighbours. */
const MOST_NEIGHBOURS = 4096;
/** A walker can make three reports in one step, of three words each. */
const REPORT_BYTES = 4 + CHUNK_IDS * 36;

export function layOut(start: number, capacity: number, threads: number) {
  const memory = new Allocator(start);
  const chunks = Math.floor(capacity / CHUNK_IDS) + 1;
  const words = (CHUNK_IDS + 16) * 4;
  return {
    pages: memory.take(chunks * PAGE_BYTES),
    /** For each chunk: how many requests it has put off, and then their walkers. */
    putOff: memory.take(chunks * (CHUNK_IDS + 1) * 4),
    threads: Array.from({ length: threads }, (_, thread) => ({
      listed: memory.take(words),
      grid: memory.take(gridBytes(thread === 0 ? capacity : Math.min(capacity, MOST_BODIES_ON_A_WORKER))),
      variables: {
        ...{
          reports: memory.take(REPORT_BYTES),
          goalTallies: memory.take(1024),
          fours: memory.take(8192),
          leavers: memory.take(1024),
        },
        ...{ chosen: memory.take(words), chosenTasks: memory.take(words) },
        ...{ neighbourPlaces: memory.take(MOST_NEIGHBOURS * 4), limits: memory.take(MOST_NEIGHBOURS * 16) },
      },
    })),
    chunks,
    end: memory.end,
  };
}

export type CrowdLayout = ReturnType<typeof layOut>;

/** Each column is the kernel variable that is named for its component and field, such as `goalSpeed`. */
function variablesOf(
  prefix: string,
  columns: ReadOf<typeof Goal | typeof Solid | typeof WalkerState>,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(columns).map(([field, { byteOffset }]) => [
      prefix + field[0].toUpperCase() + field.slice(1),
      byteOffset,
    ]),
  );
}

export function bindCrowd({
  world,
  memory,
  scratch,
  capacity,
  threads,
  thread,
  membersOf,
}: ServiceHost<undefined>): CrowdLayout {
  const layout = layOut(scratch, capacity, threads);
  bindKernels(memory, {
    ...layout.threads[thread].variables,
    ...variablesOf('goal', world.read(Goal)),
    ...variablesOf('solid', world.read(Solid)),
    ...variablesOf('walker', world.read(WalkerState)),
    isWalker: membersOf(WalkerState).byteOffset,
  });
  return layout;
}
