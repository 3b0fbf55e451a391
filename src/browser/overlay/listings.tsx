import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { LoggedEvent } from './event-log';
import { SearchBox } from './search-box';
import type { Tools } from './tools';
import { shownValue } from './value-input';

const MOST_LISTED = 60;
const filter = signal('');

const describe = ({ payload }: LoggedEvent): string =>
  Object.entries(payload)
    .map(([name, value]) => `${name}=${shownValue(value)}`)
    .join(' ');

export function EventsTab({ tools: { log, shell } }: { tools: Tools }): VNode {
  const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (entry: LoggedEvent): boolean => {
    const text = words.length > 0 ? `${entry.name} ${describe(entry)}`.toLowerCase() : '';
    return words.every((word) => (word.startsWith('-') ? !text.includes(word.slice(1)) : text.includes(word)));
  };
  const shown: LoggedEvent[] = [];
  for (let index = log.entries.length - 1; index >= 0 && shown.length < MOST_LISTED; index--) {
    if (fits(log.entries[index])) shown.push(log.entries[index]);
  }
  const type = (text: string): void => {
    filter.value = text;
  };
  return (
    <div>
      <SearchBox
        label="Filter events"
        hint="Words to find, or -word to hide; click an event to go to it"
        text={filter.value}
        onType={type}
      />
      {shown.map((entry) => (
        <button
          type="button"
          class="nl-line"
          key={entry.serial}
          data-event={entry.name}
          onClick={() => shell.run.seek(entry.tick)}
        >
          {entry.tick} <b>{entry.name}</b> {describe(entry)}
        </button>
      ))}
      {shown.length === MOST_LISTED && <p>The latest {MOST_LISTED}. Filter to see earlier ones.</p>}
    </div>
  );
}

export function PipelineTab({ tools }: { tools: Tools }): VNode {
  const { scene, catalogue } = tools.session.runtime.simulation;
  return (
    <ol class="nl-pipeline">
      {scene.systems.map((system) => {
        const declared = {
          reads: Object.values(system.reads ?? {}),
          writes: Object.values(system.writes ?? {}),
          spawns: system.spawns ?? [],
          emits: system.emits ?? [],
          hears: catalogue.listeners.filter((listener) => listener.system === system).map(({ event }) => event),
        };
        return (
          <li key={system.name}>
            <b>{system.name}</b>
            {Object.entries(declared).map(
              ([verb, things]) =>
                things.length > 0 && (
                  <p key={verb}>
                    <em>{verb}</em> {things.map(({ name }) => name).join(', ')}
                  </p>
                ),
            )}
          </li>
        );
      })}
    </ol>
  );
}
