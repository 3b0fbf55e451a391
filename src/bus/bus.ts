import { messageOf } from '../errors';
import type { Profiler } from '../profile/profiler';
import { listenerPart, type Zone } from '../profile/zone';
import type { EventFields, GameEvent, Payload } from './event';

/** An event emitted by a listener of an event emitted by a listener ... this many times is a loop. */
const MAX_CHAIN_DEPTH = 64;
/** A loop that fans out would exhaust memory before it got that deep. */
const MAX_CHAINED_EVENTS = 1_000_000;

export type Unsubscribe = () => void;

export interface ListenerFailure {
  readonly event: string;
  readonly message: string;
  readonly cause: unknown;
}

/**
 * A run's events, as views and tests use them. Payloads are lent and reused, so copy what you keep. A listener that
 * throws is reported, and the rest still run.
 *
 * @example
 * const off = runtime.bus.on(RunEnded, ({ outcome }) => console.log(outcome));
 */
export interface Bus {
  /** A tag makes the subscription replace an earlier one with the same event and tag. */
  on<P>(event: GameEvent<string, P>, listener: (payload: P) => void, tag?: string): Unsubscribe;
  once<P>(event: GameEvent<string, P>, listener: (payload: P) => void, tag?: string): Unsubscribe;
  off(event: GameEvent, which: Unsubscribe | string): void;
  /** Delivers before it returns. It refuses an event that a system listens for. */
  emit<P>(event: GameEvent<string, P>, payload: P): void;
  /** How many listeners an event has, systems included; or all events together. */
  count(event?: GameEvent): number;
  /** Drops the listeners of an event, or of all events. Systems keep theirs. */
  clear(event?: GameEvent): void;
  /** The last failure of a listener. */
  error(): ListenerFailure | undefined;
  clearError(): void;
}

/** Where the drain's time goes, when it is not in a system's listener. */
export interface DrainTiming {
  readonly profiler: Profiler;
  /** Every listener and tap that is not a system's. */
  readonly views: Zone;
  readonly drain: Zone;
}

interface Subscription {
  listener(payload: unknown): void;
  readonly unsubscribe: Unsubscribe;
  readonly tag: string | undefined;
  readonly system: string | undefined;
  readonly zone: Zone;
  active: boolean;
}

export interface Channel {
  readonly event: GameEvent;
  /** The same on every thread, for the events that systems declare. */
  readonly index: number;
  readonly keys: readonly string[];
  readonly fields: readonly EventFields[string][];
  readonly pool: Payload[];
  lent: number;
  /** Events delivered since the start. */
  total: number;
  /** Replaced, never changed, so that a delivery under way is not disturbed. */
  subscriptions: readonly Subscription[];
}

export class EventBus implements Bus {
  readonly channels = new Map<string, Channel>();
  /** Silences everything but systems, while ticks are run again for a seek. */
  muted = false;
  /** How often a system's listener has thrown, and so left its work half done. */
  systemFailures = 0;
  /** Tools that see every event of the simulation. */
  readonly taps = new Set<(event: GameEvent, payload: Payload) => void>();

  readonly #channelList: Channel[] = [];
  readonly #queuedChannels: Channel[] = [];
  readonly #queuedPayloads: Payload[] = [];
  #queued = 0;
  #failure: ListenerFailure | undefined;

  constructor(
    private readonly report: (message: string) => void,
    private readonly timing: DrainTiming,
  ) {}

  channel(event: GameEvent): Channel {
    let channel = this.channels.get(event.name);
    if (!channel) {
      const [index, keys, fields] = [this.channels.size, Object.keys(event.fields), Object.values(event.fields)];
      channel = { event, index, keys, fields, pool: [], lent: 0, total: 0, subscriptions: [] };
      this.#channelList.push(channel);
      this.channels.set(event.name, channel);
    }
    return channel;
  }

  channelAt(index: number): Channel {
    return this.#channelList[index];
  }

  on<P>(event: GameEvent<string, P>, listener: (payload: P) => void, tag?: string): Unsubscribe {
    if (tag !== undefined) this.off(event, tag);
    return this.subscribe(event, listener, tag);
  }

  once<P>(event: GameEvent<string, P>, listener: (payload: P) => void, tag?: string): Unsubscribe {
    const first = (payload: P): void => {
      unsubscribe();
      listener(payload);
    };
    const unsubscribe = this.on(event, first, tag);
    return unsubscribe;
  }

  subscribe<P>(
    event: GameEvent<string, P>,
    listener: (payload: P) => void,
    tag?: string,
    /** The stage of the system that it belongs to. */
    stage?: Zone,
  ): Unsubscribe {
    const channel = this.channel(event);
    const unsubscribe = (): void => {
      subscription.active = false;
      channel.subscriptions = channel.subscriptions.filter((each) => each !== subscription);
    };
    const zone = (stage ?? this.timing.views).part(listenerPart(event.name));
    const subscription: Subscription = { listener, unsubscribe, tag, system: stage?.name, zone, active: true };
    channel.subscriptions = [...channel.subscriptions, subscription];
    return unsubscribe;
  }

  off(event: GameEvent, which: Unsubscribe | string): void {
    for (const { tag, unsubscribe } of this.channel(event).subscriptions) {
      if (tag === which || unsubscribe === which) unsubscribe();
    }
  }

  emit<P>(event: GameEvent<string, P>, payload: P): void {
    const channel = this.channel(event);
    const system = channel.subscriptions.find((each) => each.system)?.system;
    if (system) {
      throw new Error(`${system} listens for ${event.name}, so only a system may emit it. Send a command instead.`);
    }
    this.#deliver(channel, payload);
  }

  /** Tells views of an event that happened in another machine's run. */
  relay(event: GameEvent, payload: Payload): void {
    const channel = this.channel(event);
    channel.total++;
    for (const tap of this.taps) tap(event, payload);
    this.#deliver({ ...channel, subscriptions: channel.subscriptions.filter(({ system }) => !system) }, payload);
  }

  count(event?: GameEvent): number {
    return this.#subscriptions(event).length;
  }

  clear(event?: GameEvent): void {
    for (const { system, unsubscribe } of this.#subscriptions(event)) if (!system) unsubscribe();
  }

  error(): ListenerFailure | undefined {
    return this.#failure;
  }

  clearError(): void {
    this.#failure = undefined;
  }

  /** Writes an event to the tick's queue, copied into a payload that later ticks reuse. */
  enqueue(channel: Channel, given: Readonly<Payload>): void {
    const { keys } = channel;
    const payload = this.enqueueBlank(channel);
    for (let index = 0; index < keys.length; index++) payload[keys[index]] = given[keys[index]];
  }

  /** Queues an event whose payload the caller fills in. */
  enqueueBlank(channel: Channel): Payload {
    const { pool } = channel;
    if (channel.lent === pool.length) pool.push({});
    const payload = pool[channel.lent++];
    this.#queuedChannels[this.#queued] = channel;
    this.#queuedPayloads[this.#queued++] = payload;
    return payload;
  }

  /** Delivers the queue in order, and then whatever its listeners emitted, until it is empty. */
  drain(): void {
    const { profiler, views, drain } = this.timing;
    const limit = this.#queued + MAX_CHAINED_EVENTS;
    let depth = 0;
    let generationEnd = this.#queued;
    try {
      for (let index = 0; index < this.#queued; index++) {
        const channel = this.#queuedChannels[index];
        if (index === generationEnd) {
          depth++;
          generationEnd = this.#queued;
        }
        if (depth > MAX_CHAIN_DEPTH || this.#queued > limit) {
          throw new Error(`Listeners keep emitting ${channel.event.name} in answer to each other.`);
        }
        const payload = this.#queuedPayloads[index];
        channel.total++;
        if (this.taps.size > 0 && !this.muted) {
          profiler.enter(views);
          for (const tap of this.taps) tap(channel.event, payload);
        } else if (channel.subscriptions.length === 0) profiler.enter(drain);
        this.#deliver(channel, payload, profiler);
      }
      profiler.enter(drain);
    } finally {
      this.discard();
    }
  }

  discard(): void {
    for (let index = 0; index < this.#queued; index++) this.#queuedChannels[index].lent = 0;
    this.#queued = 0;
  }

  #subscriptions(event?: GameEvent): readonly Subscription[] {
    return event
      ? this.channel(event).subscriptions
      : [...this.channels.values()].flatMap((each) => each.subscriptions);
  }

  #deliver({ event, subscriptions }: Channel, payload: unknown, profiler?: Profiler): void {
    for (let index = 0; index < subscriptions.length; index++) {
      const subscription = subscriptions[index];
      if (!subscription.active || (this.muted && !subscription.system)) continue;
      profiler?.enter(subscription.zone);
      try {
        subscription.listener(payload);
      } catch (cause) {
        const message = `${subscription.system ?? 'A listener'} failed on ${event.name}: ${messageOf(cause)}`;
        if (message !== this.#failure?.message) this.report(message);
        if (subscription.system) this.systemFailures++;
        this.#failure = { event: event.name, message, cause };
      }
    }
  }
}
