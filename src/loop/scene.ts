import { ACCESS, type Access } from '../ecs/access';
import {
  checkKeys,
  either,
  FUNCTION,
  listOf,
  NAME,
  needed,
  OBJECT,
  ofKind,
  recordOf,
  titleOf,
  wholeFrom,
} from '../ecs/keys';
import type { Bot } from './bot';
import type { Options, OptionValues } from './options';
import { SYSTEM, type System } from './system';
import type { ReadWorld, World } from './world';

/**
 * The figures that a `Probe` reports, by name.
 *
 * @example
 * const metrics: Metrics = { kills: 12, byWeapon: { axe: 9, bow: 3 } };
 */
export type Metrics = Record<string, number | string | boolean | Readonly<Record<string, number>>>;

/**
 * Watches a headless run from outside the timed span.
 *
 * @example
 * probe: (world): Probe => ({ report: () => ({ left: world.query(Walker).length }) })
 */
export interface Probe {
  /** Called after every tick. */
  sample?(): void;
  report(): Metrics;
}

/**
 * A game's rules: its systems in order, and how a run begins. A spawn past its `capacity`, which is at most 4,000,000,
 * stops the run.
 *
 * @example
 * const empty: Scene = { name: 'empty', systems: [] };
 */
export interface Scene<Values = OptionValues> {
  /** The name of its folder under `scenes/`. */
  readonly name: string;
  readonly options?: Options<Values>;
  /** The most entities alive at once. 1,024 unless given: a number, or a function of the options. */
  readonly capacity?: number | { of(options: Values): number }['of'];
  /** The most players. 1 unless given. */
  readonly maxPlayers?: number;
  /** Services with their sources, and whatever set-up, bots or views use that no system declares. */
  readonly uses?: readonly Access[];
  /** Called once a run, before the first level is entered. */
  setup?(world: World, options: Values): void;
  /** Called for level 1, and again after each `changeLevel`. */
  enterLevel?(world: World, options: Values): void;
  /** Run in this order on every tick. */
  readonly systems: readonly System[];
  /** In co-op, those of them that each peer also runs for its own player, ahead of the server. */
  readonly predicted?: readonly System[];
  readonly bots?: Readonly<Record<string, Bot>>;
  /** What `nightloop run` and `bench` report under `metrics`. */
  probe?(world: ReadWorld, options: Values): Probe;
  /** What `nightloop bench` uses where its flags are silent. */
  readonly bench?: {
    readonly options?: Partial<Values>;
    readonly bot?: string;
    readonly warmUpTicks?: number | { of(options: Values): number }['of'];
  };
}

/**
 * The default export of `scenes/<name>/scene.ts`. Throws on a key that it does not know, or a value of the wrong type.
 *
 * @example
 * export default defineScene({ name: 'dash', setup: (world) => void world.spawn(Player, Position), systems: [Run] });
 */
export function defineScene<Values extends OptionValues = Record<never, never>>(scene: Scene<Values>): Scene<Values> {
  checkKeys<Scene>(titleOf('scene', scene), scene, {
    name: needed(NAME),
    systems: needed(listOf(SYSTEM)),
    options: ofKind('what defineOptions returns', 'options'),
    capacity: either(wholeFrom(1), FUNCTION),
    maxPlayers: wholeFrom(1),
    uses: listOf(ACCESS),
    setup: FUNCTION,
    enterLevel: FUNCTION,
    predicted: listOf(SYSTEM),
    bots: recordOf(FUNCTION),
    probe: FUNCTION,
    bench: OBJECT,
  });
  checkKeys<NonNullable<Scene['bench']>>(`The bench of the scene ${scene.name}`, scene.bench ?? {}, {
    options: OBJECT,
    bot: NAME,
    warmUpTicks: either(wholeFrom(0), FUNCTION),
  });
  return scene;
}
