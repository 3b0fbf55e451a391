import type { EventBus } from '../bus/bus';
import type { GameEvent, Payload } from '../bus/event';
import type { ComponentName, Part } from '../ecs/component';
import type { Entity } from '../ecs/fields';
import { undeclared } from '../errors';
import type { InSpan } from '../profile/profiler';
import { RunEnded } from './builtin';
import { TICK_SECONDS } from './frame-clock';
import type { System } from './system';
import type { LiveWorld } from './world';

/** What systems have asked of the runtime for the end of the tick. */
export interface Requests {
  level: number | undefined;
}

/** All that a system's context is built from. */
export interface ContextHost {
  readonly world: LiveWorld;
  readonly bus: EventBus;
  readonly requests: Requests;
  readonly inSpan: InSpan;
}

/** `spawn`, `add` and `remove`, for the components that the system declares it may. */
function membershipTools({ name: system, writes = {}, spawns = [] }: System, { store }: LiveWorld): object {
  const owned = new Set([...Object.values(writes), ...spawns].map(({ name }) => name));
  const check = ({ name }: Part, verb: string): void => {
    if (owned.has(name)) return;
    if (name === undefined) throw undeclared('component', name);
    throw new Error(`${system} ${verb} ${name}, which it declares under neither "writes" nor "spawns".`);
  };
  return {
    spawn(...parts: Part[]): Entity {
      for (let index = 0; index < parts.length; index++) check(parts[index], 'spawns');
      return store.spawn(parts);
    },
    add(entity: Entity, part: Part): void {
      check(part, 'adds');
      store.add(entity, part);
    },
    remove(entity: Entity, component: ComponentName): void {
      check(component, 'removes');
      store.remove(entity, component);
    },
  };
}

function toolsFor(system: System, { world, bus, requests, inSpan }: ContextHost): Record<string, unknown> {
  const { clock, seed, has, alive, ref, deref, despawn } = world;
  const channels = new Map((system.emits ?? []).map((event) => [event, bus.channel(event)]));
  return {
    dt: TICK_SECONDS,
    realDt: TICK_SECONDS,
    tick: 0,
    time: 0,
    level: 1,
    ...{ seed, has, alive, ref, deref, despawn, inSpan },
    ...membershipTools(system, world),
    emit(event: GameEvent, payload: Payload): void {
      const channel = channels.get(event);
      if (!channel) throw new Error(`${event.name} is not among the events that ${system.name} declares in "emits".`);
      bus.enqueue(channel, payload);
    },
    setTimeScale(scale: number): void {
      if (!(scale >= 0 && scale <= 4)) throw new Error(`The time scale is from 0 to 4, not ${scale}.`);
      clock.timeScale = scale;
    },
    changeLevel(level: number): void {
      if (!Number.isInteger(level) || level < 1) throw new Error(`Levels count from 1; ${level} is none.`);
      requests.level = level;
    },
    endRun(outcome: 'won' | 'lost'): void {
      if (clock.outcome !== 'running') return;
      clock.outcome = outcome;
      bus.enqueue(bus.channel(RunEnded), { outcome });
    },
  };
}

/** The object that a system's `run` and listeners are given. What it declares is undefined until it is bound. */
export function contextFor(system: System, host: ContextHost): Record<string, unknown> {
  const tools = Object.entries(toolsFor(system, host));
  const declared = [system.reads, system.writes, system.queries].flatMap((group) => Object.keys(group ?? {}));
  const keys = [...tools.map(([key]) => key), ...declared];
  const clash = keys.find((key, index) => keys.indexOf(key) !== index);
  if (clash) throw new Error(`${system.name} uses the name "${clash}" for two things; rename one.`);
  // Made in one go, the object keeps the fast layout that adding keys one by one would lose.
  return Object.fromEntries([...tools, ...declared.map((key) => [key, undefined])]);
}
