import { type Command, EVENT, type GameEvent, isCommand } from '../bus/event';
import type { Access } from '../ecs/access';
import { Kept, Player } from '../ecs/builtin';
import { type Component, isComponent } from '../ecs/component';
import { checkValue, FUNCTION } from '../ecs/keys';
import { isResource, type Resource } from '../ecs/resource';
import { type Action, isAction } from '../input/actions';
import { Checkpoint, Edit, Join, Leave, Random, Resume, RunEnded } from './builtin';
import type { Scene } from './scene';
import { isService, type Service } from './service';
import type { System } from './system';

export interface Listener {
  readonly system: System;
  readonly event: GameEvent;
  handle(context: object, payload: unknown): void;
}

/** Everything that a scene declares. Definitions are in name order, so the order of systems changes no layout. */
export interface Catalogue {
  readonly components: readonly Component[];
  readonly resources: readonly Resource[];
  readonly services: readonly Service[];
  readonly actions: readonly Action[];
  /** What co-op keeps equal on every peer, by the key that it lives under. */
  readonly shared: ReadonlyMap<string, Component | Resource | Service>;
  readonly events: ReadonlyMap<string, GameEvent>;
  readonly commands: ReadonlyMap<string, Command>;
  readonly listeners: readonly Listener[];
  readonly warnings: readonly string[];
}

function accessesOf(system: System): Access[] {
  const terms = Object.values(system.queries ?? {}).flat();
  return [
    ...Object.values(system.reads ?? {}),
    ...Object.values(system.writes ?? {}),
    ...(system.spawns ?? []),
    ...terms.map((term) => (term.kind === 'not' ? term.component : term)),
    ...(system.when ? [system.when.resource] : []),
  ];
}

function gatherAccesses(scene: Scene): Access[] {
  const found = new Map<string, Access>();
  const include = (access: Access): void => {
    if (access.optional || access.kind === 'options') return;
    const known = found.get(access.name);
    if (!known) {
      found.set(access.name, access);
      if (isService(access)) access.uses?.forEach(include);
    } else if (isService(known) && isService(access) && known.create === access.create) {
      if (access.source) found.set(access.name, access);
    } else if (known !== access) {
      throw new Error(`Two definitions in the scene ${scene.name} are named ${access.name}.`);
    }
  };
  [Player, Kept, Random, ...(scene.uses ?? []), ...scene.systems.flatMap(accessesOf)].forEach(include);
  return [...found.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

function sharedByKey(scene: Scene, accesses: readonly Access[]): Catalogue['shared'] {
  const found = new Map<string, Component | Resource | Service>();
  for (const access of accesses) {
    if (!(isComponent(access) || isResource(access) || isService(access)) || !access.shared) continue;
    const key = access.shared === true ? access.name : access.shared;
    const rival = found.get(key);
    if (rival)
      throw new Error(`${rival.name} and ${access.name} in the scene ${scene.name} are both shared as "${key}".`);
    found.set(key, access);
  }
  return found;
}

function checkSystems({ systems, name: sceneName }: Scene): void {
  const names = new Set<string>();
  for (const { name, writes = {} } of systems) {
    if (names.has(name)) throw new Error(`Two systems in the scene ${sceneName} are named ${name}.`);
    names.add(name);
    for (const written of Object.values(writes)) {
      if (written.writer !== undefined && written.writer !== name) {
        throw new Error(`${name} writes ${written.name}, whose only writer is ${written.writer}.`);
      }
    }
  }
}

function orderWarnings({ systems }: Scene): string[] {
  const names = systems.map(({ name }) => name);
  return systems.flatMap(({ name, after = [], before = [] }, place) => {
    const lacking = (needed: readonly string[], listed: string[], where: string): string[] =>
      needed
        .filter((other) => !listed.includes(other))
        .map((other) => `${name} needs ${other} ${where} it in the scene's "systems".`);
    return [...lacking(after, names.slice(0, place), 'before'), ...lacking(before, names.slice(place + 1), 'after')];
  });
}

export function catalogueOf(scene: Scene): Catalogue {
  checkSystems(scene);
  const listeners: Listener[] = [];
  for (const system of scene.systems) {
    system.listen?.((event, handle) => {
      checkValue(`The system ${system.name}`, 'what it listens for', event, EVENT);
      checkValue(`The system ${system.name}`, `its listener for ${event.name}`, handle, FUNCTION);
      listeners.push({ system, event, handle });
    });
  }

  const emitted = [RunEnded, ...scene.systems.flatMap((system) => system.emits ?? [])];
  const events = new Map<string, GameEvent>();
  for (const event of [Checkpoint, Resume, Join, Leave, Edit, ...emitted, ...listeners.map((each) => each.event)]) {
    if ((events.get(event.name) ?? event) !== event) {
      throw new Error(`Two events in the scene ${scene.name} are named ${event.name}.`);
    }
    events.set(event.name, event);
  }

  const accesses = gatherAccesses(scene);
  return {
    components: accesses.filter(isComponent),
    resources: accesses.filter(isResource),
    services: accesses.filter(isService),
    actions: accesses.filter(isAction),
    shared: sharedByKey(scene, accesses),
    events,
    commands: new Map([...events.values()].filter(isCommand).map((command) => [command.name, command])),
    listeners,
    warnings: listeners
      .filter(({ event }) => !isCommand(event) && !event.optional && !emitted.includes(event))
      .map(({ system, event }) => `${system.name} listens for ${event.name}, which no system emits.`)
      .concat(orderWarnings(scene)),
  };
}
