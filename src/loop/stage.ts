import type { EventBus } from '../bus/bus';
import type { GameEvent, Payload } from '../bus/event';
import type { Entity } from '../ecs/fields';
import type { Query } from '../ecs/query';
import { RunEnded } from './builtin';
import { TICK_SECONDS } from './frame-clock';
import type { System } from './system';
import type { LiveWorld } from './world';

/** What systems have asked of the runtime for the end of the tick. */
export interface Requests {
  level: number | undefined;
}

function toolsFor(system: System, world: LiveWorld, bus: EventBus, requests: Requests): Record<string, unknown> {
  const { clock, seed, has, alive, ref, deref, spawn, add, remove, despawn } = world;
  const channels = new Map((system.emits ?? []).map((event) => [event, bus.channel(event)]));
  return {
    dt: TICK_SECONDS,
    realDt: TICK_SECONDS,
    tick: 0,
    time: 0,
    level: 1,
    ...{ seed, has, alive, ref, deref, spawn, add, remove, despawn },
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

/** A system in one runtime, with the context that holds just what it declared. */
export class Stage {
  readonly context: Record<string, unknown>;
  readonly #queries: readonly { readonly key: string; readonly query: Query }[];

  constructor(
    readonly system: System,
    private readonly world: LiveWorld,
    bus: EventBus,
    requests: Requests,
  ) {
    const tools = Object.entries(toolsFor(system, world, bus, requests));
    const declared = [system.reads, system.writes, system.queries].flatMap((group) => Object.keys(group ?? {}));
    const keys = [...tools.map(([key]) => key), ...declared];
    const clash = keys.find((key, index) => keys.indexOf(key) !== index);
    if (clash) throw new Error(`${system.name} uses the name "${clash}" for two things; rename one.`);
    // Made in one go, the object keeps the fast layout that adding keys one by one would lose.
    this.context = Object.fromEntries([...tools, ...declared.map((key) => [key, undefined])]);
    this.#queries = Object.entries(system.queries ?? {}).map(([key, terms]) => ({
      key,
      query: world.store.query(terms),
    }));
  }

  /** Looks up what the system declared. Services are new after a change of level. */
  bind(): void {
    for (const [key, access] of Object.entries({ ...this.system.reads, ...this.system.writes })) {
      this.context[key] = this.world.write(access);
    }
    this.context.level = this.world.level;
  }

  beginTick(dt: number): void {
    this.context.dt = dt;
    this.context.tick = this.world.tick;
    this.context.time = this.world.time;
  }

  /** Brings the queries up to date. They then stay as they are while the system works. */
  refresh(): void {
    for (let index = 0; index < this.#queries.length; index++) {
      const { key, query } = this.#queries[index];
      this.context[key] = query.current();
    }
  }

  /** With `only`, its queries hold no other entity. */
  run(only?: Entity): void {
    const { system } = this;
    if (!system.run || (system.when && !system.when.holds(this.world))) return;
    this.refresh();
    if (only !== undefined) this.#narrowTo(only);
    system.run(this.context);
  }

  #narrowTo(entity: Entity): void {
    for (const { key, query } of this.#queries)
      this.context[key] = Array.from(query.current()).filter((each) => each === entity);
  }
}
