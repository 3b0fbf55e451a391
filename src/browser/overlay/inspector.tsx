import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { decodeField, type Entity, expectationOf, type FieldValue, NO_ENTITY } from '../../ecs/fields';
import { isNumberArray } from '../../ecs/plain';
import type { Store } from '../../ecs/store';
import type { Table } from '../../ecs/table';
import { SearchBox } from './search-box';
import type { Tools } from './tools';
import { shownValue, ValueInput } from './value-input';

const MOST_LISTED = 40;
const MOST_BRANCHES = 200;
const search = signal('');
const unfolded = signal<readonly string[]>([]);

/** A number finds that entity. Words find those that have, for each, a component with it in its name. */
function findEntities(store: Store, text: string): { listed: Entity[]; count: number } {
  if (/^#?\d+$/.test(text)) {
    const listed = [Number(text.replace('#', ''))].filter((entity) => store.alive(entity));
    return { listed, count: listed.length };
  }
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const wanted = words.map((word) =>
    store.tables.filter(({ definition }) => definition.name.toLowerCase().includes(word)),
  );
  const listed: Entity[] = [];
  let count = 0;
  for (let entity = 1, { end } = store; entity < end; entity++) {
    if (store.alive(entity) && hasOneOfEach(wanted, entity) && count++ < MOST_LISTED) listed.push(entity);
  }
  return { listed, count };
}

/** Plain loops, since it is asked of every entity of a crowd. */
function hasOneOfEach(wanted: readonly (readonly Table[])[], entity: Entity): boolean {
  for (const tables of wanted) {
    let found = 0;
    for (const { member } of tables) found |= member[entity];
    if (!found) return false;
  }
  return true;
}

function ComponentValues({ tools, table, entity }: { tools: Tools; table: Table; entity: Entity }): VNode {
  const { name: component } = table.definition;
  return (
    <fieldset data-component={component}>
      <legend>{component}</legend>
      {table.slots.flatMap(({ name, field, column }) =>
        Array.from({ length: field.width }, (_, index) => {
          const label = field.width > 1 ? `${name}[${index}]` : name;
          const edit = (value: FieldValue): void => {
            const expected = expectationOf(field, value);
            if (expected) tools.shell.platform.notices.show(`${component}.${name} must be ${expected}.`);
            else tools.edit(component, entity, name, index, value);
          };
          return (
            <ValueInput
              key={label}
              label={label}
              value={decodeField(field, column[entity * field.width + index])}
              choices={field.names}
              onEdit={edit}
            />
          );
        }),
      )}
    </fieldset>
  );
}

export function EntitiesTab({ tools }: { tools: Tools }): VNode {
  const { store } = tools.session.runtime.simulation.world;
  const { selected } = tools;
  const found = selected === NO_ENTITY ? findEntities(store, search.value.trim()) : undefined;
  const tablesOf = (entity: Entity): Table[] => store.tables.filter(({ member }) => member[entity]);
  const type = (text: string): void => {
    search.value = text;
    tools.select(NO_ENTITY);
  };
  return (
    <div>
      <SearchBox
        label="Find entities"
        hint="An id or component names; or click in the world"
        text={search.value}
        onType={type}
      />
      {found && (
        <p data-found>
          {found.count > MOST_LISTED
            ? `The first ${MOST_LISTED} of ${found.count.toLocaleString('en')}. Add a word, or give an id.`
            : `${found.count} found`}
        </p>
      )}
      {found ? (
        found.listed.map((entity) => (
          <button type="button" class="nl-line" key={entity} onClick={() => tools.select(entity)}>
            <b>#{entity}</b>{' '}
            {tablesOf(entity)
              .map(({ definition }) => definition.name)
              .join(' ')}
          </button>
        ))
      ) : (
        <div key={selected}>
          <button type="button" class="nl-line" onClick={() => tools.select(NO_ENTITY)}>
            ‹ <b>#{selected}</b>
          </button>
          {tablesOf(selected).map((table) => (
            <ComponentValues key={table.definition.name} tools={tools} table={table} entity={selected} />
          ))}
        </div>
      )}
    </div>
  );
}

function Tree({ tools, path, value }: { tools: Tools; path: readonly string[]; value: unknown }): VNode {
  const [label, key] = [path[path.length - 1], path.join('.')];
  if (typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean') {
    const edit = (edited: FieldValue): void => {
      if (typeof edited === 'number' && !Number.isFinite(edited))
        tools.shell.platform.notices.show(`${key} must be a finite number.`);
      else tools.edit(path[0], NO_ENTITY, path.slice(1).join('.'), 0, edited);
    };
    return <ValueInput label={label} value={value} onEdit={edit} />;
  }
  if (typeof value !== 'object' || value === null || isNumberArray(value)) {
    const summary = isNumberArray(value)
      ? `${value.length} numbers: ${Array.from(value.subarray(0, 6), shownValue).join(' ')} …`
      : String(value);
    return (
      <p class="nl-line">
        {label}: {summary}
      </p>
    );
  }
  const open = unfolded.value.includes(key);
  const toggle = (): void => {
    unfolded.value = open ? unfolded.peek().filter((each) => each !== key) : [...unfolded.peek(), key];
  };
  return (
    <div class="nl-branch">
      <button type="button" class="nl-line" aria-expanded={open} onClick={toggle}>
        {open ? '−' : '+'} {label}
      </button>
      {open &&
        Object.entries(value)
          .slice(0, MOST_BRANCHES)
          .map(([name, each]) => <Tree key={name} tools={tools} path={[...path, name]} value={each} />)}
      {open && Object.keys(value).length > MOST_BRANCHES && <p>and {Object.keys(value).length - MOST_BRANCHES} more</p>}
    </div>
  );
}

export function ResourcesTab({ tools }: { tools: Tools }): VNode {
  return (
    <div>
      {[...tools.session.runtime.simulation.resources].map(([name, value]) => (
        <Tree key={name} tools={tools} path={[name]} value={value} />
      ))}
    </div>
  );
}
