// Compiles every `kernels` folder of AssemblyScript into one module, and writes it out as TypeScript.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';

const ENTRY = 'src/crowd/kernels/index.ts';
const FOLDERS = ['src/nav/kernels', 'src/crowd/kernels'];
const OUTPUT = 'src/kernels/binary.generated.ts';

/** Relaxed SIMD stays off: its results differ between processors, and hashes must not. */
const FLAGS = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--importMemory',
  '--noExportMemory',
  '--noAssert',
  '--maximumMemory',
  '65536',
];
/** The import of env.memory, as the binary spells it. The byte after it says whether the memory is shared. */
const MEMORY_IMPORT = Buffer.from('\x03env\x06memory\x02');
/** Engines inline little WebAssembly themselves, and spill every vector round a call. In instructions. */
const INLINED_SIZE = 260;

async function compile(flags) {
  const [asc, { default: binaryen }] = await Promise.all([
    import('assemblyscript/asc'),
    import('assemblyscript/binaryen'),
  ]);
  const files = {};
  const { error } = await asc.main(
    [ENTRY, '--outFile', 'kernels.wasm', '--debug', '--disableWarning', '112', ...FLAGS, ...flags],
    {
      stderr: process.stderr,
      writeFile: (name, content) => {
        files[name] = content;
      },
    },
  );
  if (error) throw error;
  const module = binaryen.readBinary(files['kernels.wasm']);
  const { SIMD128, BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } = binaryen.Features;
  module.setFeatures(
    SIMD128 | BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt | binaryen.Features.Atomics,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  // Names cost a few kilobytes, and let a profiler say which kernel the time went to.
  binaryen.setDebugInfo(true);
  binaryen.setFlexibleInlineMaxSize(INLINED_SIZE);
  binaryen.setOneCallerInlineMaxSize(INLINED_SIZE);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.optimize();
  return Buffer.from(module.emitBinary());
}

/** The module's exports as types: objects are their addresses, and true and false are 1 and 0. */
function typesOf(binary, source) {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(binary));
  const named = (wanted) => exported.filter(({ kind }) => kind === wanted).map(({ name }) => name);
  const functions = named('function').map((name) => {
    const [, parameters, result] = source.match(new RegExp(`export function ${name}\\(([^)]*)\\): (\\w+)`));
    return `  ${name}(${parameters.replace(/: \w+/g, ': number')}): ${result === 'void' ? 'void' : 'number'};`;
  });
  const variables = named('global').map((name) => `'${name}'`);
  return `export interface Kernels {\n${functions.join('\n')}\n}
export type KernelVariable = ${variables.join(' | ')};
export function kernelsOf(exports: object): Kernels;
export function kernelsOf(exports: object): object {
  return exports;
}
`;
}

export async function buildKernels() {
  const sources = FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`));
  const newest = Math.max(...[...sources, 'src/kernels/build.mjs'].map((file) => statSync(file).mtimeMs));
  if (existsSync(OUTPUT) && statSync(OUTPUT).mtimeMs > newest) return;
  const binary = await compile([]);
  const limits = binary.indexOf(MEMORY_IMPORT) + MEMORY_IMPORT.length;
  if (binary[limits] !== 1) throw new Error('The kernels do not import a memory with a maximum.');
  const types = typesOf(binary, sources.map((file) => readFileSync(file, 'utf8')).join('\n'));
  writeFileSync(
    OUTPUT,
    `${types}export const MEMORY_LIMITS_AT: number = ${limits};\nexport const KERNELS_BASE64: string = '${binary.toString('base64')}';\n`,
  );
}
