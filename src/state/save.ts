import * as v from 'valibot';
import { hashOf } from '../ecs/hash';
import { InputError } from '../errors';
import type { OptionValues } from '../loop/options';
import { type LiveRuntime, prepareRuntime, type RunSettings } from '../loop/runtime';
import type { Scene } from '../loop/scene';
import type { Simulation } from '../loop/simulation';
import { takeSnapshot } from '../loop/snapshot';
import { packFile, unpackFile } from './file';
import { fitState } from './migrate';
import { count, describeState, plainObject, SavedState } from './saved-state';

/** What a run is a function of, beside its inputs. */
export const ORIGIN = { scene: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)), seed: count, options: plainObject };

export interface Origin {
  readonly scene: string;
  readonly seed: number;
  readonly options: OptionValues;
}

export interface Save extends Origin {
  readonly state: SavedState;
  /** Which run it is of, and whether that was rewound, edited or played by a bot. The browser adds it. */
  readonly run?: { readonly id: string; readonly assisted: boolean };
}

const SaveSchema = v.object({
  ...ORIGIN,
  state: SavedState,
  run: v.optional(v.object({ id: v.pipe(v.string(), v.maxLength(64)), assisted: v.boolean() })),
});

/** Saves that name no run are taken to be of one run if they started alike. */
export const runIdOf = ({ run, scene, seed, options }: Save): string => run?.id ?? hashOf([scene, seed, options]);

export function originOf({ scene, world, options }: Simulation): Origin {
  return { scene: scene.name, seed: world.seed, options };
}

export function saveOf(simulation: Simulation): Save {
  return { ...originOf(simulation), state: describeState(takeSnapshot(simulation), simulation.catalogue) };
}

export const packSave = (save: Save): Uint8Array<ArrayBuffer> => packFile('save', save);
export const unpackSave = (file: Uint8Array): Save => unpackFile('save', file, SaveSchema);

/** An empty runtime with a file's seed and options. Options that the scene has since lost are left out. */
export async function runtimeFor(scene: Scene, origin: Origin, report?: RunSettings['report']): Promise<LiveRuntime> {
  if (origin.scene !== scene.name)
    throw new InputError(`The file belongs to the scene ${origin.scene}, not to ${scene.name}.`);
  const known = Object.entries(origin.options).filter(([name]) => Object.hasOwn(scene.options?.table ?? {}, name));
  return prepareRuntime(scene, { seed: origin.seed, options: Object.fromEntries(known), report });
}

/** Always into a fresh runtime, so that a save that does not fit leaves the run in hand as it was. */
export async function resumeSave(scene: Scene, save: Save, report?: RunSettings['report']): Promise<LiveRuntime> {
  const runtime = await runtimeFor(scene, save, report);
  runtime.restore(fitState(save.state, runtime.simulation));
  runtime.journal.restart(runtime.tick);
  return runtime;
}
