import { KERNELS_BASE64 } from './binary.generated';

type Kernel = (...parameters: number[]) => number;

let compiling: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;

async function compile(): Promise<void> {
  compiled = await WebAssembly.compile(Uint8Array.from(atob(KERNELS_BASE64), (letter) => letter.charCodeAt(0)));
}

export function loadKernels(): Promise<void> {
  compiling ??= compile();
  return compiling;
}

const isKernel = (exported: unknown): exported is Kernel => typeof exported === 'function';

/** The functions of `assembly/`, by name, working in one world's memory. */
export function kernelsIn(memory: WebAssembly.Memory): (name: string) => Kernel {
  const exported = compiled && new WebAssembly.Instance(compiled, { env: { memory } }).exports;
  return (name) => {
    const kernel = exported?.[name];
    if (!isKernel(kernel)) throw new Error(`The kernel ${name} is not loaded.`);
    return kernel;
  };
}

/** The bytes of a scratch list of one word an entity, with room for a vector to run past the last. */
export const listBytes = (capacity: number): number => (((capacity + 64) >> 4) | 1) * 64;
