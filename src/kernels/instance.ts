import { KERNELS_BASE64, type Kernels, type KernelVariable, kernelsOf, MEMORY_LIMITS_AT } from './binary.generated';

export type { Kernels };

/** A module imports either a shared memory or a private one, and one byte of it says which. */
const LIMITS = { private: 1, shared: 3 } as const;

const modules: Partial<Record<keyof typeof LIMITS, WebAssembly.Module>> = {};
const instances = new WeakMap<WebAssembly.Memory, WebAssembly.Instance>();

function moduleFor(memory: WebAssembly.Memory): WebAssembly.Module {
  const kind = memory.buffer instanceof ArrayBuffer ? 'private' : 'shared';
  modules[kind] ??= new WebAssembly.Module(
    Uint8Array.from(atob(KERNELS_BASE64), (letter, at) =>
      at === MEMORY_LIMITS_AT ? LIMITS[kind] : letter.charCodeAt(0),
    ),
  );
  return modules[kind];
}

function instanceIn(memory: WebAssembly.Memory): WebAssembly.Instance {
  const instance = instances.get(memory) ?? new WebAssembly.Instance(moduleFor(memory), { env: { memory } });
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
