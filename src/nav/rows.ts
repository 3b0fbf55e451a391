/** A growing table of numbers, packed flat: row `r` starts at `values[r * width]`. */
export class Rows {
  values: Float64Array | Float32Array;
  count = 0;

  constructor(
    readonly width: number,
    expected = 16,
  ) {
    this.values = new Float64Array(width * Math.max(1, Math.ceil(expected)));
  }

  /** Returns the new row's index. */
  add(...row: number[]): number {
    const at = this.count * this.width;
    if (at === this.values.length) {
      const full = this.values;
      this.values = new Float64Array(Math.ceil(this.count * 1.5 + 1) * this.width);
      this.values.set(full);
    }
    for (let column = 0; column < row.length; column++) this.values[at + column] = row[column];
    return this.count++;
  }

  get(row: number, column: number): number {
    return this.values[row * this.width + column];
  }

  set(row: number, column: number, value: number): void {
    this.values[row * this.width + column] = value;
  }

  /** Rounds to the 32 bits that the kernels hold, which halves a table that is to be kept. */
  compact(): void {
    this.values = new Float32Array(this.values.subarray(0, this.count * this.width));
  }

  row(row: number): number[] {
    const values: number[] = [];
    for (let column = 0; column < this.width; column++) values.push(this.get(row, column));
    return values;
  }
}
