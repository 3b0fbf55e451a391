import type { Channel, EventBus } from '../bus/bus';
import type { Payload } from '../bus/event';
import type { ComponentName, Part } from '../ecs/component';
import type { Entity } from '../ecs/fields';
import { RunEnded } from './builtin';
import type { LiveWorld } from './world';

/** All that a system can do to a run, beside writing what it declares. What it is given has been checked. */
export interface Effects {
  spawn(parts: readonly Part[]): Entity | undefined;
  add(entity: Entity, part: Part): void;
  remove(entity: Entity, component: ComponentName): void;
  despawn(entity: Entity): void;
  emit(channel: Channel, payload: Payload): void;
  setTimeScale(scale: number): void;
  changeLevel(level: number): void;
  endRun(outcome: 'won' | 'lost'): void;
}

/** Effects as the main thread has them, outside a parallel `run`. */
export class DirectEffects implements Effects {
  /** The level that a system has asked for at the end of this tick. */
  nextLevel: number | undefined;

  constructor(
    readonly world: LiveWorld,
    readonly bus: EventBus,
  ) {}

  spawn(parts: readonly Part[]): Entity {
    return this.world.store.spawn(parts);
  }

  add(entity: Entity, part: Part): void {
    this.world.store.add(entity, part);
  }

  remove(entity: Entity, component: ComponentName): void {
    this.world.store.remove(entity, component);
  }

  despawn(entity: Entity): void {
    this.world.store.despawn(entity);
  }

  emit(channel: Channel, payload: Payload): void {
    this.bus.enqueue(channel, payload);
  }

  setTimeScale(scale: number): void {
    this.world.clock.timeScale = scale;
  }

  changeLevel(level: number): void {
    this.nextLevel = level;
  }

  endRun(outcome: 'won' | 'lost'): void {
    const { clock } = this.world;
    if (clock.outcome !== 'running') return;
    clock.outcome = outcome;
    this.emit(this.bus.channel(RunEnded), { outcome });
  }
}
