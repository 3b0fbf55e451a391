import type { OptionValues } from '../../loop/options';
import type { Metrics } from '../../loop/scene';
import type { ThreadProfile } from '../../profile/lanes';
import type { Timing } from '../../profile/profiler';
import type { Stats } from '../../profile/stats';

const PROGRESS_EVERY_MS = { terminal: 100, log: 5000 } as const;

/** One line on stderr that is rewritten in a terminal, and repeated now and then in a log. */
export class Progress {
  #shownAt = performance.now();

  show(describe: () => string): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.#shownAt < PROGRESS_EVERY_MS[isTTY ? 'terminal' : 'log']) return;
    this.#shownAt = performance.now();
    process.stderr.write(isTTY ? `\r\x1b[K${describe()}` : `${describe()}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}

/** Runs the reading of a level, with its progress on stderr if that takes long. */
export function showingBake<Result>(
  name: string,
  read: (onProgress: (share: number) => void) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress();
  return read((share) => progress.show(() => `Baking ${name}: ${Math.floor(share * 100)}%`)).finally(() =>
    progress.clear(),
  );
}

/** The first column is set left, and the others right. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const line = (row: readonly string[]): string =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join('  ');
  return rows.map(line).join('\n');
}

/** A part follows what it is part of, indented. */
export function timingRows(tickMs: Stats, systems: Readonly<Record<string, Timing>>): string[][] {
  const row = (name: string, { mean, p50, p99, max }: Stats): string[] => [
    name,
    ...[mean, p50, p99, max].map((ms) => ms.toFixed(3)),
    `${((100 * mean) / (tickMs.mean || 1)).toFixed(1)}%`,
  ];
  const rows = (timings: Timing['parts'] = {}, indent = ''): string[][] =>
    Object.entries(timings).flatMap(([name, timing]) =>
      indent && timing.max === 0 ? [] : [row(indent + name, timing), ...rows(timing.parts, `${indent}  `)],
    );
  return [['ms', 'mean', 'p50', 'p99', 'max', 'share'], ...rows(systems), row('tick', tickMs)];
}

export function describeThreads({ lanes, serialShare }: ThreadProfile): string {
  const each = lanes.map(({ workingMs, waitingMs }) => `${workingMs.mean.toFixed(3)} + ${waitingMs.mean.toFixed(3)}`);
  const serial = `${(100 * serialShare).toFixed(0)}% of the tick is serial`;
  if (lanes.length === 1) return `1 thread; ${serial}`;
  return `${lanes.length} threads; ${serial}; in the rest they work + wait ${each.join(', ')} ms`;
}

export function describeValues(values: Metrics | OptionValues): string {
  const shown = (value: unknown): string => {
    if (typeof value === 'number')
      return Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(3)));
    return typeof value === 'object' && value !== null ? `(${describeValues({ ...value })})` : String(value);
  };
  return Object.entries(values)
    .map(([name, value]) => `${name} ${shown(value)}`)
    .join(', ');
}

export function printJson(value: object): void {
  console.log(JSON.stringify(value, undefined, 2));
}
