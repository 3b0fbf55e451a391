import type { Profiler } from './profiler';

interface Track {
  /** What one row is: "tick" or "frame". */
  readonly name: string;
  readonly profiler: Profiler;
}

/** Profilers' rows as Trace Event JSON, which Perfetto and Chromium's performance panel open. */
export function traceOf(scene: string, tracks: readonly Track[]): string {
  const nanoseconds = (ms: number): number => Math.round(ms * 1e6);
  const events: object[] = [{ ph: 'M', pid: 1, name: 'process_name', args: { name: `nightloop ${scene}` } }];
  tracks.forEach(({ name, profiler }, index) => {
    const where = { pid: 1, tid: index + 1 };
    const slice = (label: string, start: number, length: number): object => ({
      ...where,
      ph: 'X',
      name: label,
      ts: start / 1000,
      dur: length / 1000,
    });
    events.push({ ...where, ph: 'M', name: 'thread_name', args: { name: `${name}s` } });
    for (let row = profiler.oldest; row < profiler.written; row++) {
      // Whole nanoseconds add up exactly; a viewer drops a slice that outlasts its parent.
      const lengths = profiler.stages.map((_, stage) => nanoseconds(profiler.duration(row, stage)));
      let start = nanoseconds(profiler.start(row));
      const total = lengths.reduce((sum, length) => sum + length, 0);
      events.push({ ...slice(name, start, total), args: { tick: profiler.label(row) } });
      lengths.forEach((length, stage) => {
        if (length > 0) events.push(slice(profiler.stages[stage], start, length));
        start += length;
      });
    }
  });
  return JSON.stringify({ displayTimeUnit: 'ms', traceEvents: events });
}
