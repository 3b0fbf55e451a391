import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const DECLARES = /^(?:export )?(?:declare )?(?:abstract )?(?:const|let|function|class|interface|type) (\w+)/;
const LINKS = /^(?:import|export) (?:type )?\{([^}]*)\} from '(\.[^']*)\.js'/;

/** A declaration file's statements without their comments, and where each name that it borrows comes from. */
function parse(file) {
  const text = readFileSync(file, 'utf8').replace(/^ *\/\*\*.*?\*\/\n/gms, '');
  const statements = text.split(/\n(?=[a-z])/).map((statement) => statement.trim());
  const beside = (path) => `${posix.join(posix.dirname(file), path)}.d.ts`;
  const links = statements.flatMap((statement) => {
    const [, names = '', from] = LINKS.exec(statement) ?? [];
    return (names.match(/\w+(?= *(,|$))/g) ?? []).map((name) => ({ name, from: beside(from), statement }));
  });
  return { statements, links, beside };
}

export function exportsOf(file) {
  const { statements, links } = parse(file);
  return [
    ...links.filter(({ statement }) => statement.startsWith('export')).map(({ name }) => name),
    ...statements.filter((each) => each.startsWith('export')).flatMap((each) => DECLARES.exec(each)?.[1] ?? []),
  ].sort();
}

/** Adds to `found` the declaration of a name, and of everything that it mentions, however indirectly. */
export function gather(file, name, found) {
  const { statements, links, beside } = parse(file);
  const link = links.find((each) => each.name === name);
  if (link) return gather(link.from, name, found);
  const own = statements.filter((statement) => DECLARES.exec(statement)?.[1] === name).join('\n');
  if (!own || found.has(`${name} ${file}`)) return;
  found.set(`${name} ${file}`, own.replace(/^(export )?(declare )?|import\("[^"]*"\)\./gm, ''));
  for (const [, path, other] of own.matchAll(/import\("(\.[^"]*)\.js"\)\.(\w+)/g)) gather(beside(path), other, found);
  for (const word of new Set(own.match(/\b(?:[A-Z]\w*|(?<=typeof )\w+)/g))) gather(file, word, found);
}
