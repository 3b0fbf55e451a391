// Reads the published declarations. The compiler prints them in one regular layout, so lines are enough to go by.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const STATEMENT = /^(\/\*\*(?:(?!\*\/).)*\*\/\n)?([a-z].*?)(?=\n[a-z/]|\n?$(?!\n))/gms;
const DECLARES = /^(?:export )?(?:declare )?(?:abstract )?(const|let|function|class|interface|type) (\w+)/;
const LINK = /^(import|export) (?:type )?(?:\{([^}]*)\}|\*) from '([^']*)'/;

/** Each entry point of the package, with its declaration file. */
export const ENTRY_POINTS = Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).exports).map(
  ([path, { types, default: code }]) => ({ name: path.replace('.', 'nightloop'), file: posix.normalize(types), code }),
);

const modules = new Map();

function moduleAt(file) {
  if (modules.has(file)) return modules.get(file);
  const [declarations, links] = [[], []];
  for (const [, comment = '', code] of readFileSync(file, 'utf8').matchAll(STATEMENT)) {
    const [, kind, name] = DECLARES.exec(code) ?? [];
    if (name) {
      const exported = code.startsWith('export');
      declarations.push({ file, kind, name, exported, comment, code: code.replace(/^(export )?(declare )?/, '') });
    }
    const [, direction, names, path = ''] = LINK.exec(code) ?? [];
    const from = path.startsWith('.')
      ? posix.join(posix.dirname(file), path).replace(/\.js$/, '.d.ts')
      : ENTRY_POINTS.find((entry) => entry.name === path)?.file;
    if (!from) continue;
    for (const linked of names?.match(/\w+(?= *(,|$))/g) ?? exportedNames(from))
      links.push({ name: linked, from, exported: direction === 'export' });
  }
  modules.set(file, { declarations, links });
  return modules.get(file);
}

export function exportedNames(file) {
  const { declarations, links } = moduleAt(file);
  return [...new Set([...links, ...declarations].filter(({ exported }) => exported).map(({ name }) => name))];
}

/** What a name means in a file, with all its overloads. Undefined if it is a global, or another package's. */
export function declarationOf(file, name) {
  const { declarations, links } = moduleAt(file);
  const own = declarations.filter((each) => each.name === name);
  if (own.length > 0) return { ...own[0], code: own.map(({ code }) => code).join('\n') };
  const link = links.find((each) => each.name === name);
  return link && declarationOf(link.from, name);
}

export const withoutComments = (code) => code.replace(/^ *\/\*\*.*?\*\/\n/gms, '');

/** The package's own declarations that this one names. */
export function mentionedBy({ file, name, code }) {
  const words = new Set(withoutComments(code).match(/(?<!['"])\b(?:[A-Z]\w*|(?<=typeof )\w+)\b(?!\??:)/g));
  return [...words].filter((word) => word !== name).flatMap((word) => declarationOf(file, word) ?? []);
}
