import * as v from 'valibot';
import { InputError } from '../errors';
import type { BakedMesh, DoorState } from './baked-mesh';

export type { DoorState };

/**
 * A rectangle on the ground. `x` and `z` are its lowest corner; it runs `width` along x and `depth` along z.
 *
 * @example
 * const table: Footprint = { x: 2, z: 2, width: 2, depth: 1 };
 */
export interface Footprint {
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly depth: number;
  /** 0 unless given. */
  readonly storey?: number;
}

/**
 * Rooms meet edge to edge, on the centre lines of their walls.
 *
 * @example
 * const flight: Room = { x: 6, z: 0, width: 5, depth: 2, stairs: '+x' };
 */
export interface Room extends Footprint {
  readonly id?: string;
  /** Makes it a flight of stairs that rises this way, from `storey` to the one above. It fills both. */
  readonly stairs?: '+x' | '-x' | '+z' | '-z';
}

/**
 * An opening centred on `x`, `z`, in the wall that two rooms share.
 *
 * @example
 * const gate: Doorway = { x: 6, z: 3, width: 1.4, door: 'shut' };
 */
export interface Doorway {
  readonly id?: string;
  readonly x: number;
  readonly z: number;
  readonly width: number;
  readonly storey?: number;
  /** Gives it a door, and says how the door starts. */
  readonly door?: DoorState;
}

/**
 * A level's floor plan, in metres.
 *
 * @example
 * const cell: Plan = { rooms: [{ x: 0, z: 0, width: 6, depth: 6 }], doorways: [] };
 */
export interface Plan {
  readonly rooms: readonly Room[];
  readonly doorways: readonly Doorway[];
  /** What walkers go round. It blocks neither sight nor sound. */
  readonly furniture?: readonly Footprint[];
  /** The thickness of walls. 0.2 unless given. */
  readonly wall?: number;
  /** 3 unless given. */
  readonly storeyHeight?: number;
  /** A walker's radius: how far its centre keeps from walls and furniture. 0.3 unless given. */
  readonly clearance?: number;
  /** Set on the plan of a baked level, whose `rooms` are then the bounding boxes of groups of its cells. */
  readonly mesh?: { readonly baked: BakedMesh };
}

export const PLAN_DEFAULTS = { wall: 0.2, storeyHeight: 3, clearance: 0.3, walkerHeight: 1.8 } as const;

/** In order, so that "may pass" is one comparison with the worst state that a walker can deal with. */
export const DOOR_STATES: readonly DoorState[] = ['open', 'shut', 'locked'];

/** Positions are 32-bit floats, which still resolve a millimetre this far out. */
export const MAX_EXTENT = 8192;
const MAX_STOREY = 100;

const within = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(
    v.number('must be a number'),
    v.check((value) => value >= min && value <= max, `must be from ${min} to ${max}`),
  );
const coordinate = within(-MAX_EXTENT, MAX_EXTENT);
const size = within(0.01, MAX_EXTENT);
const storey = v.optional(v.pipe(within(-MAX_STOREY, MAX_STOREY), v.integer('must be a whole number')));
const id = v.optional(v.string('must be text'));
const footprint = { x: coordinate, z: coordinate, width: size, depth: size, storey };

function record<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected }) => {
    if (expected === 'Object') return 'must be an object';
    return expected === 'never' ? `is not one of ${Object.keys(entries).join(', ')}` : 'is missing';
  });
}

const PlanSchema = record({
  rooms: v.pipe(
    v.array(
      record({
        ...footprint,
        id,
        stairs: v.optional(v.picklist(['+x', '-x', '+z', '-z'], 'must be +x, -x, +z or -z')),
      }),
      'must be a list',
    ),
    v.nonEmpty('must hold at least one room'),
  ),
  doorways: v.array(
    record({
      id,
      x: coordinate,
      z: coordinate,
      width: size,
      storey,
      door: v.optional(v.picklist(['open', 'shut', 'locked'], 'must be open, shut or locked')),
    }),
    'must be a list',
  ),
  furniture: v.optional(v.array(record(footprint), 'must be a list')),
  wall: v.optional(within(0, 2)),
  storeyHeight: v.optional(within(2, 100)),
  clearance: v.optional(within(0.05, 5)),
});

export function impossiblePlan(cause: string): InputError {
  return new InputError(`The plan is impossible: ${cause}.`);
}

/** Checks the shape of a plan from a file. Whether its parts fit together shows when it is built. */
export function checkPlan(given: unknown): Plan {
  const result = v.safeParse(PlanSchema, given, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw impossiblePlan(`${v.getDotPath(issue) ?? 'it'} ${issue.message}`);
}
