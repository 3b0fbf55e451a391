import { test } from 'vitest';
import { checkModel } from './model';

test.each([1, 2, 3])('five hundred random sessions of seed %i lose no run and no record', (seed) =>
  checkModel(seed, 500),
);
