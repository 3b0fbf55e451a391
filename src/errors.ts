/**
 * Something a person gave us is wrong. The message names the cause and is shown without a stack.
 *
 * @example
 * if (!file.endsWith('.json')) throw new InputError(`${file} is not a deck.`);
 */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** For something that a run was asked for, and its scene knows nothing of. */
export function undeclared(kind: string, name: string | undefined): Error {
  return new Error(
    name === undefined
      ? 'That is not a definition. Give the definition itself, not its name, and spread a list of parts.'
      : `No system declares the ${kind} ${name}. Is one missing from the scene's "systems"? If not, list it in "uses".`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
