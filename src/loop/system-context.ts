import type { EventBus } from '../bus/bus';
import type { GameEvent, Payload } from '../bus/event';
import type { Access } from '../ecs/access';
import type { ComponentName, Part } from '../ecs/component';
import type { Entity } from '../ecs/fields';
import type { MatchList } from '../ecs/query';
import { undeclared } from '../errors';
import type { InSpan } from '../profile/profiler';
import type { Effects } from './effects';
import { TICK_SECONDS } from './frame-clock';
import type { Services } from './services';
import type { System } from './system';
import type { LiveWorld } from './world';

/** All that a system's context is built from. */
export interface ContextHost {
  readonly world: LiveWorld;
  readonly bus: EventBus;
  readonly services: Services;
  readonly effects: Effects;
  readonly inSpan: InSpan;
  /** 0 is the main thread. */
  readonly thread: number;
}

/** Checks what a system does against what it declares, and passes it on. */
function effectTools({ name: system, writes = {}, spawns = [], emits = [] }: System, host: ContextHost): object {
  const { bus, effects } = host;
  const channels = new Map(emits.map((event) => [event, bus.channel(event)]));
  const owned = new Set([...Object.values(writes), ...spawns].map(({ name }) => name));
  const check = ({ name }: Part, verb: string): void => {
    if (owned.has(name)) return;
    if (name === undefined) throw undeclared('component', name);
    throw new Error(`${system} ${verb} ${name}, which it declares under neither "writes" nor "spawns".`);
  };
  return {
    spawn(...parts: Part[]): Entity | undefined {
      for (let index = 0; index < parts.length; index++) check(parts[index], 'spawns');
      return effects.spawn(parts);
    },
    add(entity: Entity, part: Part): void {
      check(part, 'adds');
      effects.add(entity, part);
    },
    remove(entity: Entity, component: ComponentName): void {
      check(component, 'removes');
      effects.remove(entity, component);
    },
    despawn: (entity: Entity): void => effects.despawn(entity),
    emit(event: GameEvent, payload: Payload): void {
      const channel = channels.get(event);
      if (!channel) throw new Error(`${event.name} is not among the events that ${system} declares in "emits".`);
      effects.emit(channel, payload);
    },
    setTimeScale(scale: number): void {
      if (!(scale >= 0 && scale <= 4)) throw new Error(`The time scale is from 0 to 4, not ${scale}.`);
      effects.setTimeScale(scale);
    },
    changeLevel(level: number): void {
      if (!Number.isInteger(level) || level < 1) throw new Error(`Levels count from 1; ${level} is none.`);
      effects.changeLevel(level);
    },
    endRun: (outcome: 'won' | 'lost'): void => effects.endRun(outcome),
  };
}

/** Stands in for a service that a parallel `run` may not use, so that only using it is a mistake. */
function refusal(system: string, service: string): object {
  const refuse = (): never => {
    throw new Error(
      `${service} is not thread-safe, so the parallel run of ${system} cannot use it. Use it in prepare or finish.`,
    );
  };
  return new Proxy(refuse, { get: refuse, set: refuse });
}

/** Holds the object that a system's functions are given: just what it declared, and the tools. */
export class ContextHolder {
  readonly context: Record<string, unknown>;
  readonly queries: readonly { readonly key: string; readonly query: MatchList }[];
  readonly #lazilyFound = new Map<Access, unknown>();

  constructor(
    private readonly system: System,
    private readonly host: ContextHost,
    /** For the `run` of a parallel system. */
    private readonly forChunks = false,
  ) {
    const { seed, has, alive, ref, deref, store } = host.world;
    const tools = Object.entries({
      ...{ dt: TICK_SECONDS, realDt: TICK_SECONDS, tick: 0, time: 0, level: 1 },
      ...{ seed, has, alive, ref, deref, inSpan: host.inSpan },
      ...effectTools(system, host),
      ...(forChunks && { chunk: 0 }),
    });
    const declared = [system.reads, system.writes, system.queries].flatMap((group) => Object.keys(group ?? {}));
    const keys = [...tools.map(([key]) => key), ...declared];
    const clash = keys.find((key, index) => keys.indexOf(key) !== index);
    if (clash) throw new Error(`${system.name} uses the name "${clash}" for two things; rename one.`);
    // Made in one go, the object keeps the fast layout that adding keys one by one would lose.
    const lazy = new Map(
      Object.entries({ ...system.reads, ...system.writes }).filter(([, access]) => this.#isLazy(access)),
    );
    this.context = Object.fromEntries([
      ...tools,
      ...declared.filter((key) => !lazy.has(key)).map((key) => [key, undefined]),
    ]);
    for (const [key, access] of lazy)
      Object.defineProperty(this.context, key, { enumerable: true, get: () => this.#lookUpLazily(access) });
    this.queries = Object.entries(system.queries ?? {}).map(([key, terms]) => ({
      key,
      query: store.systemQuery(terms),
    }));
  }

  /** Looks up what the system declared. Services are new after a change of level. */
  bind(): void {
    this.#lazilyFound.clear();
    for (const [key, access] of Object.entries({ ...this.system.reads, ...this.system.writes }))
      if (!this.#isLazy(access)) this.context[key] = this.#lookUp(access);
    this.context.level = this.host.world.level;
  }

  beginTick(dt: number): void {
    const { clock } = this.host.world;
    this.context.dt = dt;
    this.context.tick = clock.tick;
    this.context.time = clock.time;
  }

  /** Brings the queries up to date. They then stay as they are while the system works. */
  refresh(): void {
    for (let index = 0; index < this.queries.length; index++) {
      const { key, query } = this.queries[index];
      this.context[key] = query.current();
    }
  }

  /** `refresh`, with no entity in the queries but one. */
  narrowTo(entity: Entity): void {
    for (const { key, query } of this.queries) {
      const at = query.current().indexOf(entity);
      this.context[key] = query.current().subarray(Math.max(0, at), at + 1);
    }
  }

  /** A worker builds only the services that a `run` asks for, and not those that are declared for `prepare`. */
  #isLazy({ kind }: Access): boolean {
    return this.host.thread > 0 && kind === 'service';
  }

  #lookUpLazily(access: Access): unknown {
    if (!this.#lazilyFound.has(access)) this.#lazilyFound.set(access, this.#lookUp(access));
    return this.#lazilyFound.get(access);
  }

  #lookUp(access: Access): unknown {
    const { world, services } = this.host;
    const refused = this.forChunks && access.kind === 'service' && !services.isThreadSafe(access.name);
    return refused ? refusal(this.system.name, access.name) : world.read(access);
  }
}
