import { COLUMN_TYPES, type Column, type ColumnKind, type Entity } from './fields';

interface Cell {
  readonly column: Column;
  readonly kind: ColumnKind;
  readonly width: number;
  readonly value: number;
}

/** A value for each column of a table. Every spawn and despawn writes one, so it goes straight to memory. */
export class Row {
  readonly #words: Uint32Array;
  readonly #bytes: Uint8Array;
  /** Pairs of where a column starts in that view, and the bits to write. */
  readonly #wordCells: Uint32Array;
  readonly #byteCells: Uint32Array;
  readonly #wideCells: readonly Cell[];

  constructor(buffer: ArrayBuffer, cells: readonly Cell[]) {
    const ofSize = (bytes: number): Cell[] =>
      cells.filter(({ column, width }) => width === 1 && column.BYTES_PER_ELEMENT === bytes);
    const bitsOf = ({ kind, value }: Cell): number => new Uint32Array(new COLUMN_TYPES[kind]([value]).buffer)[0];
    this.#words = new Uint32Array(buffer);
    this.#bytes = new Uint8Array(buffer);
    this.#wordCells = Uint32Array.from(ofSize(4).flatMap((cell) => [cell.column.byteOffset / 4, bitsOf(cell)]));
    this.#byteCells = Uint32Array.from(ofSize(1).flatMap(({ column, value }) => [column.byteOffset, value]));
    this.#wideCells = cells.filter(({ column, width }) => width > 1 || column.BYTES_PER_ELEMENT > 4);
  }

  write(entity: Entity): void {
    const words = this.#words;
    const bytes = this.#bytes;
    const wordCells = this.#wordCells;
    const byteCells = this.#byteCells;
    // A page that is only read takes no memory, and many columns stay 0 for most of a crowd.
    for (let at = 0; at < wordCells.length; at += 2)
      if (words[wordCells[at] + entity] !== wordCells[at + 1]) words[wordCells[at] + entity] = wordCells[at + 1];
    for (let at = 0; at < byteCells.length; at += 2)
      if (bytes[byteCells[at] + entity] !== byteCells[at + 1]) bytes[byteCells[at] + entity] = byteCells[at + 1];
    for (let at = 0; at < this.#wideCells.length; at++) {
      const { column, width, value } = this.#wideCells[at];
      for (let index = entity * width; index < (entity + 1) * width; index++) column[index] = value;
    }
  }
}
