import { createRandom } from 'nightloop';
import { hertzOf, mix, playAt, sequence, tone } from 'nightloop/browser';
import { expect, test } from 'vitest';
import { synthesise, synthFor } from '../../src/browser/audio/synth';

/** An instrument whose sample is its MIDI note, so that a sum shows what is sounding. */
const spelling =
  ({ hertz }) =>
  () =>
  () =>
    Math.round(69 + 12 * Math.log2(hertz / 440));
const sample = (part, times) => times.map(part(synthFor(8000, createRandom(1), 0)));
const STEPS = [0.25, 1.25, 2.25, 3.25, 4.25, 5.25, 6.25];

test('a sequence plays notes, holds, rests and chords once', () => {
  expect(sample(sequence(1, [60, '-', null, [1, 2], 7], spelling), STEPS)).toEqual([60, 60, 0, 3, 7, 0, 0]);
  expect(sample(sequence(1, [], spelling, { loop: true }), [0, 5])).toEqual([0, 0]);
  expect(() => sequence(0, [60], spelling)).toThrow('must last some seconds');
});

test('in a loop, the last note rings into the first from the start', () => {
  const looped = sequence(1, [1, null, 20], spelling, { loop: true, tail: 0.5 });
  expect(sample(looped, STEPS)).toEqual([21, 1, 20, 21, 1, 20, 21]);
});

test('parts are mixed at their levels and started at their times', () => {
  const clock = () => (t) => t;
  expect(
    sample(
      mix([100, playAt([1, 3], clock)], () => () => 1),
      STEPS.slice(0, 4),
    ),
  ).toEqual([1, 26, 126, 26]);
});

test('a note has its pitch', () => {
  const samples = synthesise('note', { seconds: 1, make: tone(hertzOf(57)) });
  expect(samples.filter((value, at) => value > 0 && samples[at - 1] <= 0)).toHaveLength(220);
});
