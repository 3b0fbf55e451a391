import { test } from 'vitest';
import { checkModel } from './model';

test('after any acts in two tabs, every run that was not knowingly deleted opens, and no record is worse', () =>
  checkModel(13, 40));
