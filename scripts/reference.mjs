// Makes the reference from the published declarations and their comments. `npm run docs` writes it.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { declarationOf, ENTRY_POINTS, exportedNames, mentionedBy } from './declarations.mjs';

export const REFERENCE_FOLDER = 'docs/reference';

/** A page is divided by the folder that each export is declared in. */
const SECTIONS = [
  ['Entities and their data', /src\/ecs\//],
  ['Events', /src\/bus\//],
  ['Input', /src\/input\//],
  ['Systems, scenes and runs', /src\/(loop|state|threads|errors)/],
  ['Plans', /src\/(nav|levels)\//],
  ['The crowd', /src\/crowd\//],
  ['Physics', /src\/physics\//],
  ['Maths and chance', /src\/math\//],
  ['The kit', /src\/browser\/kit\//],
  ['Views', /src\/browser\//],
  ['Exports', /./],
];
/** A constant with a longer type is shown in outline. */
const MOST_LINES = 50;
const INTERNAL_MEMBER = /^( +)\/\*\*(?:(?!\*\/).)*@internal \*\/\n\1.*?(?:(?<!\{)\n|\{\n.*?^\1\};\n)/gms;

const keyOf = ({ file, name }) => `${file} ${name}`;
const rankOf = ({ kind }) => ['function', 'class', 'const', 'interface', 'type'].indexOf(kind);
const isInternal = ({ comment }) => comment.includes('@internal');
const pageOf = (entry) => `${entry.name.split('/').at(-1)}.md`;
const fenced = (code) => `\`\`\`${/<\/|\/>/.test(code) ? 'tsx' : 'ts'}\n${code}\n\`\`\``;
/** The comma tells a reader, and the formatter, that an example such as `systems: [...]` is part of an object. */
const asProperty = (code) => (/^\w+: .*[^,]$/.test(code) ? `${code},` : code);

export function commentOf({ comment }) {
  const [prose, example = ''] = comment
    .slice(3, -3)
    .replace(/^ \*( |$)/gm, '')
    .split('@example');
  return { prose: prose.trim(), example: example.trim() };
}

function outline(code) {
  const indent = / = |: \{\n/.test(code.slice(0, code.indexOf('\n') + 1)) ? ' {8}' : ' {4}';
  return code.replace(new RegExp(`(\\n${indent}.*)+\\n *`, 'g'), ' … ').replace(/(?<=^.{110}).+/gm, ' …');
}

function signatureOf({ kind, code }) {
  const shown = code.replace(INTERNAL_MEMBER, '').replace(/^ +#private;\n/m, '');
  return (kind === 'const' && shown.split('\n').length > MOST_LINES ? outline(shown) : shown)
    .replace(/Record<never, (never|Field<FieldValue, [^>]*>)>/g, '{}')
    .replace(/Field<(?:number|boolean), "(\w+)">/g, '$1')
    .replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2));
}

/** A declaration cannot show a component's starting values, so they are read from the component. */
function startingValuesOf(value) {
  const fields = value?.kind === 'component' ? Object.entries(value.fields) : [];
  const set = fields.filter(([, { initial }]) => initial).map(([name, { initial }]) => `\`${name}\` ${initial}`);
  return set.length > 0 && `Unless given: ${set.join(', ')}${set.length < fields.length ? ', and the rest 0' : ''}.`;
}

/** Every export of every entry point, by the first that has it. */
export function publicDeclarations() {
  const found = new Map();
  for (const entry of ENTRY_POINTS) {
    for (const declaration of exportedNames(entry.file).map((name) => declarationOf(entry.file, name)))
      if (!found.has(keyOf(declaration))) found.set(keyOf(declaration), { ...declaration, entry });
  }
  return found;
}

/** The types that signatures lead to and that are not yet `placed` on a page. Places them. */
function supportingTypes(declarations, entry, placed) {
  const queue = [...declarations];
  for (const declaration of queue) {
    for (const mentioned of mentionedBy({ ...declaration, code: signatureOf(declaration) })) {
      if (placed.has(keyOf(mentioned)) || isInternal(mentioned)) continue;
      placed.set(keyOf(mentioned), { ...mentioned, entry });
      queue.push(mentioned);
    }
  }
  return queue.slice(declarations.length).sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** A heading's anchor is its text in lower case, numbered from the second of that spelling. */
function anchor(headings, into) {
  const counts = new Map();
  for (const heading of headings) {
    const slug = heading.name.toLowerCase();
    into.set(keyOf(heading), counts.has(slug) ? `${slug}-${counts.get(slug)}` : slug);
    counts.set(slug, (counts.get(slug) ?? 0) + 1);
  }
}

async function pageFor(entry, placed, anchors) {
  const own = [...placed.values()].filter((each) => each.entry === entry).sort((a, b) => rankOf(a) - rankOf(b));
  const sections = SECTIONS.map(([title]) => ({
    title,
    declarations: own.filter(({ file }) => SECTIONS.find(([, folder]) => folder.test(file))[0] === title),
  })).filter(({ declarations }) => declarations.length > 0);
  const supporting = supportingTypes(own, entry, placed);
  anchor([...sections.flatMap((each) => [{ name: each.title }, ...each.declarations]), ...supporting], anchors);
  const values = entry.name.endsWith('browser') ? {} : await import(pathToFileURL(entry.code).href);

  const link = (declaration) => {
    const home = placed.get(keyOf(declaration)).entry;
    return `[\`${declaration.name}\`](${home === entry ? '' : pageOf(home)}#${anchors.get(keyOf(declaration))})`;
  };
  const article = (declaration) => {
    const { prose, example } = commentOf(declaration);
    const code = signatureOf(declaration);
    const related = mentionedBy({ ...declaration, code }).filter((each) => anchors.has(keyOf(each)));
    return [
      `### ${declaration.name}`,
      prose,
      `\`\`\`typescript\n${code}\n\`\`\``,
      startingValuesOf(values[declaration.name]),
      example && `Example:\n\n${fenced(asProperty(example))}`,
      related.length > 0 && `See ${related.map(link).join(', ')}.`,
    ];
  };
  const borrowed = exportedNames(entry.file)
    .map((name) => declarationOf(entry.file, name))
    .filter((each) => placed.get(keyOf(each)).entry !== entry);
  const blocks = [
    `# \`${entry.name}\``,
    'Part of [the reference](../api.md). `npm run docs` makes this page from the comments in the source.',
    sections.map(({ title, declarations }) => `- **${title}:** ${declarations.map(link).join(', ')}`).join('\n'),
    borrowed.length > 0 && `It also exports ${borrowed.map(link).join(', ')}.`,
    ...sections.flatMap(({ title, declarations }) => [`## ${title}`, ...declarations.flatMap(article)]),
    supporting.length > 0 &&
      '## Types that these mention\n\nThey are not exported. Their members are promised, and their names are not.',
    ...supporting.flatMap(article),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** The formatter breaks long signatures. It is slow to start, so it is given all the pages as one. */
function formatted(pages) {
  const formatter = ['node_modules/@biomejs/biome/bin/biome', 'format', '--stdin-file-path=reference.md'];
  return execFileSync(process.execPath, formatter, { input: pages.join('\n'), encoding: 'utf8' }).split(/\n(?=^# )/m);
}

/** The text of each page, by its path. */
export async function referencePages() {
  const [placed, anchors, pages] = [publicDeclarations(), new Map(), []];
  for (const entry of ENTRY_POINTS) pages.push(await pageFor(entry, placed, anchors));
  const paths = ENTRY_POINTS.map((entry) => `${REFERENCE_FOLDER}/${pageOf(entry)}`);
  return Object.fromEntries(formatted(pages).map((text, index) => [paths[index], text]));
}
