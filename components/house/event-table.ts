import * as definitions from './events';

type HouseEvent = (typeof definitions)[keyof typeof definitions];
type EventTable = { readonly [Event in HouseEvent as Event['name']]: Event };

const events: readonly HouseEvent[] = Object.values(definitions);
const isComplete = (table: object): table is EventTable => events.every(({ name }) => name in table);

function byName(): EventTable {
  const table = Object.fromEntries(events.map((event) => [event.name, event]));
  if (isComplete(table) && Object.keys(table).length === events.length) return table;
  throw new Error('Two events of the House share a name.');
}

/** Every event that `events.ts` defines or passes on, under its name. */
export const EVENTS = byName();
