import { ofKind } from './keys';

/** Anything that a system can list under `reads` or `writes`. */
export interface Access<Read = unknown, Write = unknown> {
  readonly kind: 'component' | 'resource' | 'service' | 'options';
  readonly name: string;
  /** The name of the only system that may write it. */
  readonly writer?: string;
  /** Set by `optional()`. */
  readonly optional?: boolean;
  /** Never set: it carries the types that a reader and a writer are given. @internal */
  readonly types?: { readonly read: Read; readonly write: Write };
}

export const ACCESS = ofKind(
  'a component, a resource, an action, a service or the options',
  'component',
  'resource',
  'service',
  'options',
);

/**
 * What a reader of a component, resource or service is given.
 *
 * @example
 * const heightOf = (position: ReadOf<typeof Position>, entity: Entity) => position.y[entity];
 */
export type ReadOf<A> = A extends Access<infer Read, unknown> ? Read : never;

/**
 * What a writer of a component, resource or service is given.
 *
 * @example
 * const ground = (position: WriteOf<typeof Position>) => position.y.fill(0);
 */
export type WriteOf<A> = A extends Access<unknown, infer Write> ? Write : never;

/**
 * For `reads`: something that only some scenes use. In the others, the system is given undefined.
 *
 * @example
 * reads: { physics: optional(Physics) }
 */
export function optional<Read>(access: Access<Read>): Access<Read | undefined, never> {
  return { kind: access.kind, name: access.name, optional: true };
}
