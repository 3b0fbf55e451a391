import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../../errors';
import { TickError } from '../../loop/simulation';
import { PACKAGE_ROOT } from '../project/project';

const RUNTIME_PLACES = [
  join(PACKAGE_ROOT, 'src'),
  join(PACKAGE_ROOT, 'dist'),
  pathToFileURL(join(PACKAGE_ROOT, 'dist')).href,
];

/** The frames in a game's own code, which its author needs. With none of those, the fault is ours, and all are kept. */
function framesOf(error: unknown): string[] {
  const frames = (error instanceof Error ? (error.stack ?? '') : '').split('\n').filter((line) => /^\s+at /.test(line));
  const own = frames.filter(
    (frame) =>
      /:\d+:\d+/.test(frame) && !/[( ]node:/.test(frame) && !RUNTIME_PLACES.some((place) => frame.includes(place)),
  );
  return own.length > 0 ? own : frames;
}

export function describeFault(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return [messageOf(error), ...framesOf(error instanceof TickError ? error.cause : error)].join('\n');
}
