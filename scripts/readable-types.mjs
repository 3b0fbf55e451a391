import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const RELATIVE_PATH = /(?<=(?:^(?:import|export) .*from |import\()['"])\.[^'"]*/gm;
const INLINE_IMPORT = /import\("([^"]+)"\)\.(\w+)/g;

/** The compiler spells an inferred type `import("../../src/x").Name` at each use. This imports it once, at the top. */
function hoistImports(text) {
  const taken = new Set(text.match(/(?<=^(?:export )?(?:declare )?(?:const|function|class|interface|type) )\w+/gm));
  const imported = new Set((text.match(/^import .* from/gm) ?? []).flatMap((line) => line.match(/\w+/g)));
  const wanted = new Map();
  const body = text.replace(INLINE_IMPORT, (inline, path, name) => {
    if (taken.has(name)) return inline;
    if (!imported.has(name)) wanted.set(path, [...(wanted.get(path) ?? []), name]);
    imported.add(name);
    return name;
  });
  return (
    [...wanted].map(([path, names]) => `import type { ${names.sort().join(', ')} } from '${path}';\n`).join('') + body
  );
}

/** Tidies what the compiler wrote to a folder of declarations. */
export function makeReadable(folder) {
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.d.ts'))) {
    const file = join(folder, name);
    // Node's own resolution wants extensions, which the source leaves out.
    const whole = (path) => (existsSync(join(dirname(file), `${path}.d.ts`)) ? `${path}.js` : `${path}/index.js`);
    writeFileSync(file, hoistImports(readFileSync(file, 'utf8')).replace(RELATIVE_PATH, whole));
  }
}
