import { KERNELS_BASE64, type Kernels, type KernelVariable, kernelsOf } from './binary.generated';

export type { Kernels };

let compiled: WebAssembly.Module | undefined;
const instances = new WeakMap<WebAssembly.Memory, WebAssembly.Instance>();

function instanceIn(memory: WebAssembly.Memory): WebAssembly.Instance {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNELS_BASE64), (letter) => letter.charCodeAt(0)));
  const instance = instances.get(memory) ?? new WebAssembly.Instance(compiled, { env: { memory } });
  instances.set(memory, instance);
  return instance;
}

/**
 * This thread's kernels for a memory, which all of a world's services share. `variables` sets those of theirs that say
 * where things lie.
 */
export function bindKernels(
  memory: WebAssembly.Memory,
  variables: Partial<Record<KernelVariable, number>> = {},
): Kernels {
  const { exports } = instanceIn(memory);
  for (const [name, value] of Object.entries(variables)) {
    const variable = exports[name];
    if (variable instanceof WebAssembly.Global) variable.value = value;
  }
  return kernelsOf(exports);
}
