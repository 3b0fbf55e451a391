/**
 * What peers must agree on, as each has it just after the same patch. It is self-contained, so that a page
 * can run it too. Returns a map from the server's tick, which fills once a second from now on.
 */
export function watchFacts(replica) {
  const { world, resources } = replica.runtime.simulation;
  const rowsOf = (name) => {
    const { member, slots } = world.store.table(name);
    const members = [...member.keys()].filter((entity) => member[entity]);
    return members.map((entity) => [entity, ...slots.map(({ column }) => column[entity])]);
  };
  const facts = {};
  const apply = replica.apply.bind(replica);
  replica.apply = (patch) => {
    apply(patch);
    if (patch.clock.tick % 60 !== 0) return;
    const { lanes } = replica.image.tables.find(({ table }) => table.definition.name === 'Position');
    facts[patch.clock.tick] = structuredClone({
      doors: rowsOf('Door'),
      items: rowsOf('Item'),
      progress: resources.get('Progress'),
      // As told, since each peer eases toward that by its own clock.
      monsters: rowsOf('Mind').map((row) => [...row, ...lanes.map(({ copy }) => copy[row[0]])]),
    });
  };
  return facts;
}
