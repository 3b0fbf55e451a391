import type { Profiler } from './profiler';
import type { Zone } from './zone';

interface Track {
  /** What one row is: "tick" or "frame". */
  readonly name: string;
  readonly profiler: Profiler;
  /** What each thread did in the work that they shared. One alone is not shown. */
  readonly lanes?: readonly Zone[];
}

/** In whole nanoseconds, which add up exactly; a viewer drops a slice that outlasts its parent. */
interface Slice {
  readonly name: string;
  /** When it was first entered, from the start of the row. */
  readonly offset: number;
  readonly length: number;
  readonly inner: readonly Slice[];
}

const nanoseconds = (ms: number): number => Math.round(ms * 1e6);
const lengthOf = (slices: readonly Slice[]): number => slices.reduce((sum, { length }) => sum + length, 0);
const inOrder = (slices: readonly Slice[]): Slice[] =>
  slices.filter(({ length }) => length > 0).sort((a, b) => a.offset - b.offset);

/** A zone that was entered many times in a row is one slice, as long as all of them together. */
function sliceOf(profiler: Profiler, row: number, zone: Zone): Slice {
  const inner = inOrder(zone.breakdown.map((part) => sliceOf(profiler, row, part)));
  const length = Math.max(nanoseconds(profiler.duration(row, zone)), lengthOf(inner));
  // A system is only ever entered through its parts.
  const entered = [zone, ...zone.parts.values()].filter((each) => profiler.duration(row, each) > 0);
  const offset = nanoseconds(Math.min(...entered.map((each) => profiler.offset(row, each))));
  return { name: zone.name, offset, length, inner };
}

/** A system's listeners run long after its `run`, so each is a slice of its own under the system's name. */
function stageSlices(profiler: Profiler, row: number, stage: Zone): Slice[] {
  const whole = sliceOf(profiler, row, stage);
  const parts = whole.inner.map((part) => ({ ...part, name: stage.name, inner: [part] }));
  const enteredItself = profiler.offset(row, stage) < Infinity || parts.length === 0;
  return enteredItself ? [...parts, { ...whole, length: whole.length - lengthOf(parts), inner: [] }] : parts;
}

function* eventsOf(slice: Slice, start: number, tid: number, args?: object): Generator<object> {
  yield { pid: 1, tid, ph: 'X', name: slice.name, ts: start / 1000, dur: slice.length / 1000, args };
  let [earliest, latest] = [0, slice.length - lengthOf(slice.inner)];
  for (const part of slice.inner) {
    const at = Math.min(latest, Math.max(earliest, part.offset - slice.offset));
    yield* eventsOf(part, start + at, tid);
    earliest = at + part.length;
    latest += part.length;
  }
}

/**
 * Profilers' rows as Trace Event JSON, which Perfetto and Chromium's performance panel open. It comes in pieces,
 * since an hour's trace is longer than a string can be.
 */
export function* traceOf(scene: string, tracks: readonly Track[]): Generator<string> {
  const title = { ph: 'M', pid: 1, name: 'process_name', args: { name: `nightloop ${scene}` } };
  yield `{"displayTimeUnit":"ms","traceEvents":[${JSON.stringify(title)}`;
  let tid = 0;
  const nextTrack = (name: string): string =>
    `,${JSON.stringify({ pid: 1, tid: ++tid, ph: 'M', name: 'thread_name', args: { name } })}`;
  for (const { name, profiler, lanes = [] } of tracks) {
    yield nextTrack(`${name}s`);
    for (let row = profiler.oldest; row < profiler.written; row++) {
      const inner = inOrder(profiler.stages.flatMap((stage) => stageSlices(profiler, row, stage)));
      const whole = { name, offset: 0, length: lengthOf(inner), inner };
      const events = eventsOf(whole, nanoseconds(profiler.start(row)), tid, { tick: profiler.label(row) });
      yield `,${JSON.stringify([...events]).slice(1, -1)}`;
    }
    for (const lane of lanes.length > 1 ? lanes : []) {
      yield nextTrack(lane.name);
      for (let row = profiler.oldest; row < profiler.written; row++) {
        const { inner } = sliceOf(profiler, row, lane);
        const whole = { name, offset: 0, length: Math.max(lengthOf(inner), nanoseconds(profiler.total(row))), inner };
        for (const event of [...eventsOf(whole, nanoseconds(profiler.start(row)), tid)].slice(1))
          yield `,${JSON.stringify(event)}`;
      }
    }
  }
  yield ']}';
}
