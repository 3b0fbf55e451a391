import type { Channel } from '../bus/bus';
import type { Payload } from '../bus/event';
import type { ComponentName, Part } from '../ecs/component';
import { type Entity, encodeField } from '../ecs/fields';
import type { Store } from '../ecs/store';
import type { DirectEffects, Effects } from '../loop/effects';

const OP = { emit: 0, spawn: 1, add: 2, remove: 3, despawn: 4, timeScale: 5, level: 6, end: 7 } as const;
const WORDS = { least: 1 << 20, perEntity: 16, atFirst: 1 << 10 } as const;

/** How many numbers one parallel `run` may queue, over all of its chunks, on any number of threads. */
export const outboxWords = (capacity: number): number => Math.max(WORDS.least, capacity * WORDS.perEntity);

export const outboxFull = (capacity: number): Error =>
  new Error(
    `A parallel run may queue ${outboxWords(capacity)} numbers of events and spawns in a tick; raise the scene's "capacity".`,
  );

/** What one thread's chunks emit, spawn and despawn, as numbers that the main thread can read. */
export class Outbox implements Effects {
  length = 0;

  /** The main thread's words grow as needed. A worker's are shared, and have their full length from the start. */
  constructor(
    private readonly store: Store,
    public words: Float64Array = new Float64Array(WORDS.atFirst),
  ) {}

  emit({ index, keys, fields }: Channel, payload: Payload): void {
    this.#put(OP.emit);
    this.#put(index);
    for (let at = 0; at < keys.length; at++) {
      const field = fields[at];
      const value = payload[keys[at]];
      if (field.kind === 'text') this.#putText(String(value));
      else this.#put(typeof value === 'number' ? value : encodeField(field, value));
    }
  }

  spawn(parts: readonly Part[]): undefined {
    this.#put(OP.spawn);
    this.#put(parts.length);
    for (let index = 0; index < parts.length; index++) this.#putPart(parts[index]);
  }

  add(entity: Entity, part: Part): void {
    this.#put(OP.add);
    this.#put(entity);
    this.#putPart(part);
  }

  remove(entity: Entity, { name }: ComponentName): void {
    this.#put(OP.remove);
    this.#put(entity);
    this.#put(this.store.table(name).index);
  }

  despawn(entity: Entity): void {
    this.#put(OP.despawn);
    this.#put(entity);
  }

  setTimeScale(scale: number): void {
    this.#put(OP.timeScale);
    this.#put(scale);
  }

  changeLevel(level: number): void {
    this.#put(OP.level);
    this.#put(level);
  }

  endRun(outcome: 'won' | 'lost'): void {
    this.#put(OP.end);
    this.#put(Number(outcome === 'won'));
  }

  #put(word: number): void {
    if (this.length === this.words.length) this.#grow();
    this.words[this.length++] = word;
  }

  #grow(): void {
    const most = outboxWords(this.store.capacity);
    if (this.length >= most) throw outboxFull(this.store.capacity);
    const words = new Float64Array(Math.min(most, this.length * 2));
    words.set(this.words);
    this.words = words;
  }

  #putText(text: string): void {
    this.#put(text.length);
    for (let index = 0; index < text.length; index++) this.#put(text.charCodeAt(index));
  }

  #putPart(part: Part): void {
    const table = this.store.table(part.name);
    this.#put(table.index);
    const countAt = this.length;
    this.#put(0);
    if (part.kind !== 'values') return;
    for (const name in part.values) {
      const value = part.values[name];
      if (value === undefined) continue;
      const { index, field } = table.slot(name);
      this.#put(index);
      this.#put(encodeField(field, value));
      this.words[countAt]++;
    }
  }
}

/** Carries out, on the main thread, what outboxes hold. */
export class OutboxReader {
  #words: Float64Array = new Float64Array(0);
  #at = 0;

  constructor(private readonly effects: DirectEffects) {}

  apply(words: Float64Array, from: number, to: number): void {
    this.#words = words;
    this.#at = from;
    while (this.#at < to) this.#applyOne(this.#whole(), this.#next());
  }

  #applyOne(op: number, operand: number): void {
    const { effects } = this;
    const { store } = effects.world;
    if (op === OP.emit) this.#emit(effects.bus.channelAt(operand));
    else if (op === OP.spawn) {
      const entity = store.spawn([]);
      for (let part = 0; part < operand; part++) this.#addPart(entity);
    } else if (op === OP.add) this.#addPart(operand);
    else if (op === OP.remove) store.remove(operand, store.tables[this.#whole()].definition);
    else if (op === OP.despawn) store.despawn(operand);
    else if (op === OP.timeScale) effects.setTimeScale(operand);
    else if (op === OP.level) effects.changeLevel(operand);
    else effects.endRun(operand ? 'won' : 'lost');
  }

  #next(): number {
    return this.#words[this.#at++];
  }

  #whole(): number {
    return this.#words[this.#at++] | 0;
  }

  #emit(channel: Channel): void {
    const { keys, fields } = channel;
    const payload = this.effects.bus.enqueueBlank(channel);
    for (let at = 0; at < keys.length; at++) {
      const field = fields[at];
      if (field.kind === 'text') payload[keys[at]] = this.#text();
      else if (field.kind === 'entity') payload[keys[at]] = this.#whole();
      else if (field.kind === 'bool') payload[keys[at]] = this.#next() !== 0;
      else if (field.names) payload[keys[at]] = field.names[this.#whole()];
      else payload[keys[at]] = this.#next();
    }
  }

  #text(): string {
    let text = '';
    for (let left = this.#whole(); left > 0; left--) text += String.fromCharCode(this.#whole());
    return text;
  }

  #addPart(entity: Entity): void {
    const { store } = this.effects.world;
    const table = store.tables[this.#whole()];
    store.add(entity, table.definition);
    for (let left = this.#whole(); left > 0; left--) {
      const slot = table.slots[this.#whole()];
      const stored = this.#next();
      if (store.alive(entity)) table.put(entity, slot, stored);
    }
  }
}
