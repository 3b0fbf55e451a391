import { ofKind } from './keys';

/** Anything that a system can list under `reads` or `writes`. */
export interface Access<Read = unknown, Write = unknown> {
  readonly kind: 'component' | 'resource' | 'service' | 'options';
  readonly name: string;
  /** The name of the only system that may write it. */
  readonly writer?: string;
  /** Set by `optional()`. */
  readonly optional?: boolean;
  /** Never set: it carries the types that a reader and a writer are given. */
  readonly types?: { readonly read: Read; readonly write: Write };
}

export const ACCESS = ofKind(
  'a component, a resource, an action, a service or the options',
  'component',
  'resource',
  'service',
  'options',
);

export type ReadOf<A> = A extends Access<infer Read, unknown> ? Read : never;
export type WriteOf<A> = A extends Access<unknown, infer Write> ? Write : never;

/** Read something only in scenes that use it anyway; elsewhere the system is given undefined. */
export function optional<Read>(access: Access<Read>): Access<Read | undefined, never> {
  return { kind: access.kind, name: access.name, optional: true };
}
