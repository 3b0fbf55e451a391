import { InputError } from '../../errors';
import { flagOf, solidFlag } from '../doors';
import type { LevelObject } from '../level';
import { type LevelOptions, listOf } from '../level-options';
import { listed, quoted } from '../source-file';

const SOLID_WORD = /^(collisions?|colliders?|collides?|collidables?|walls?|solids?|obstacles?)$/;
/** `Wall_tops` and `No collision` are pictures. */
const PICTURE_WORD = /^(no|non|not|tops?|deco\w*|details?|shadows?|above|over|overlay|behind|background|bg)$/;

/** A layer, a tile, an IntGrid value or an object. */
export interface Marked {
  readonly names: readonly string[];
  readonly properties?: LevelObject['properties'];
}

export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);

const isNamedSolid = (name: string): boolean =>
  wordsOf(name).some((word) => SOLID_WORD.test(word)) && !wordsOf(name).some((word) => PICTURE_WORD.test(word));

/** Decides what is solid on a tile map, by the file's own marks or by the `solid` option. */
export class SolidRule {
  readonly #chosen: readonly string[] | undefined;
  readonly #matched = new Set<string>();
  #hasMarks = false;

  constructor({ solid }: LevelOptions) {
    this.#chosen = solid === undefined ? undefined : listOf(solid);
  }

  /** Whether the file's own marks count. */
  get isAutomatic(): boolean {
    return this.#chosen === undefined;
  }

  /** Solid, not solid, or undefined where the thing itself does not say. `byName` lets a name such as Walls say it. */
  of({ names, properties = {} }: Marked, byName: boolean): boolean | undefined {
    if (!this.#chosen) {
      const isSolid = solidFlag(properties) ?? (byName && names.some(isNamedSolid) ? true : undefined);
      if (isSolid) this.noteMark();
      return isSolid;
    }
    const matches = this.#chosen.filter(
      (chosen) => names.some((name) => name.toLowerCase() === chosen.toLowerCase()) || flagOf(properties, chosen),
    );
    for (const match of matches) this.#matched.add(match);
    return matches.length > 0 ? true : undefined;
  }

  noteMark(): void {
    this.#hasMarks = true;
  }

  /** Call once everything has been asked about. */
  check(layers: readonly string[]): void {
    const unknown = this.#chosen?.find((name) => !this.#matched.has(name));
    if (unknown !== undefined)
      throw new InputError(
        `nothing in it is called ${quoted(unknown)}, to be solid. Its layers are: ${listed(layers)}`,
      );
    if (this.#chosen || this.#hasMarks) return;
    throw new InputError(
      `nothing in it is marked solid. Its layers are: ${listed(layers)}. Call one Walls, give one the property "solid", or name one in the "solid" option`,
    );
  }
}
