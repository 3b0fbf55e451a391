import { acos, asin, atan2, cos, createRandom, exp, log, pow, sin, tan } from 'nightloop';
import { expect, test } from 'vitest';

const portable = { acos, asin, atan2, cos, exp, log, pow, sin, tan };

test.each([
  ['sin', -50, 50],
  ['cos', -50, 50],
  ['tan', -1.5, 1.5],
  ['asin', -1, 1],
  ['acos', -1, 1],
  ['atan2', -9, 9],
  ['exp', -30, 30],
  ['log', 1e-6, 1e6],
  ['pow', 0.1, 9],
])('%s agrees with Math', (name, min, max) => {
  const { between } = createRandom(1);
  for (let count = 0; count < 2000; count++) {
    const given = [between(min, max), between(min, max)];
    const expected = Math[name](...given);
    expect(Math.abs(portable[name](...given) - expected)).toBeLessThan(1e-12 * Math.max(1, Math.abs(expected)));
  }
});

test('neighbouring seeds and streams are unrelated, and each is even', () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => createRandom(seed >> 1, seed & 1).random());
  const pairs = new Array(16).fill(0);
  for (let index = 1; index < firsts.length; index++)
    pairs[Math.floor(firsts[index - 1] * 4) * 4 + Math.floor(firsts[index] * 4)]++;
  expect(Math.min(...pairs)).toBeGreaterThan(200);
  expect(Math.max(...pairs)).toBeLessThan(300);
});

test('rand(salt) is stable and leaves the stream alone, and shuffle permutes in place', () => {
  const [one, other] = [createRandom(7), createRandom(7)];
  const salted = one.rand('lamp');
  expect([one.random(), one.rand('lamp')]).toEqual([other.random(), salted]);
  const cards = [0, 1, 2, 3, 4, 5, 6, 7];
  expect(one.shuffle(cards)).toBe(cards);
  expect(cards).not.toEqual(cards.toSorted());
  expect(cards.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});
