// Where the crowd's scratch lies, and how the kernels are told of it and of the columns.
import type { ReadOf } from '../ecs/access';
import { Allocator } from '../kernels/allocator';
import { bindKernels } from '../kernels/instance';
import type { ServiceHost } from '../loop/service';
import { CHUNK_IDS } from '../threads/chunks';
import { Goal, Solid, WalkerState } from './components';
import { gridBytes } from './workspace';

/** A chunk's page of bodies: a head, and four words for each walker. */
export const PAGE_BYTES = 192 + CHUNK_IDS * 16;
/** A band with more bodies than this is served on the main thread, which has room for all. */
export const MOST_BODIES_ON_A_WORKER = 131_072;
const BODY_BYTES = 48;
/** Four lists of a walker's neighbours, and what each round of those leaves. */
const NEIGHBOUR_BYTES = { lists: 8512, limits: 21_600 } as const;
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
    threads: Array.from({ length: threads }, (_, thread) => {
      const bodies = thread === 0 ? capacity : Math.min(capacity, MOST_BODIES_ON_A_WORKER);
      return {
        listed: memory.take(words),
        grid: memory.take(gridBytes(bodies)),
        variables: {
          reports: memory.take(REPORT_BYTES),
          goalTallies: memory.take(1024),
          batchLists: memory.take(8256),
          chosen: memory.take(words),
          chosenTasks: memory.take(words),
          bodies: memory.take((bodies + 1) * BODY_BYTES),
          neighbourLists: memory.take(NEIGHBOUR_BYTES.lists),
          limits: memory.take(NEIGHBOUR_BYTES.limits),
        },
      };
    }),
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
