import { clamp } from 'nightloop';

const READING_MS = { toNotice: 900, perLetter: 55, least: 1400, most: 9000 };

/**
 * How long a spoken line stays on screen, in milliseconds.
 *
 * @example
 * const milliseconds = readingTime('Mind the step.');
 */
export function readingTime(text: string): number {
  return clamp(READING_MS.toNotice + text.length * READING_MS.perLetter, READING_MS.least, READING_MS.most);
}
