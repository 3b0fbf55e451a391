import type { GameEvent, Runtime } from '../../src/index';

/** Steps until something is so. */
export function until(runtime: Runtime, done: () => unknown, most = 6000) {
  for (let left = most; !done(); left--) {
    if (left === 0) throw new Error(`It did not happen within ${most} ticks.`);
    runtime.step();
  }
}

/** A list that fills with a copy of each such event's payload. */
export function hear<Payload>(runtime: Runtime, event: GameEvent<string, Payload>) {
  const heard: Payload[] = [];
  runtime.bus.on(event, (payload) => heard.push(structuredClone(payload)));
  return heard;
}
