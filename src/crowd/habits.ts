import type { Entity } from '../ecs/fields';
import { defineService, type Service, type ServiceHost } from '../loop/service';
import type { Point } from '../math/scalar';

/**
 * How a walker deals with doors, and where it wanders.
 *
 * @example
 * const CATTLE: Habits = { doorSeconds: Infinity, roamDoorways: 1, staysHome: true };
 */
export interface Habits {
  /** How long a shut door holds it up; Infinity if it cannot open one. */
  readonly doorSeconds: number;
  /** It wanders to rooms up to this many doorways away. */
  readonly roamDoorways: number;
  /** Count those doorways from its home, and not from where it is. */
  readonly staysHome: boolean;
}

/**
 * What Navigation asks of a game about its walkers.
 *
 * @example
 * const book: HabitBook = { habitsOf: () => CATTLE, homeOf: () => BARN };
 */
export interface HabitBook {
  /** Undefined for one with no habits of its own, which opens doors at once and wanders four doorways. */
  habitsOf(walker: Entity): Habits | undefined;
  homeOf(walker: Entity): Point;
}

/**
 * What the source of `WalkerHabits` is given, once for each level.
 *
 * @example
 * const bookOf = ({ world }: HabitHost): HabitBook => ({ habitsOf: () => CATTLE, homeOf: () => barnOf(world.level) });
 */
export type HabitHost = Pick<ServiceHost<unknown>, 'world' | 'membersOf'>;

export const PLAIN_HABITS: Habits = { doorSeconds: 0, roamDoorways: 4, staysHome: false };

/**
 * Tells Navigation how walkers differ. `MonsterRules` supplies it from each kind's `Senses`; a scene with neither has
 * plain walkers.
 *
 * @example
 * uses: [WalkerHabits.from(() => () => ({ habitsOf: () => CATTLE, homeOf: () => BARN }))]
 */
export const WalkerHabits: Service<HabitBook, HabitBook, (host: HabitHost) => HabitBook> = defineService<
  HabitBook,
  HabitBook,
  (host: HabitHost) => HabitBook
>({ name: 'WalkerHabits', create: (host) => ({ api: host.source()(host) }) });
