import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IdSet } from '../../src/ecs/id-set';

test('a patched list is the sorted set, after batches of changes small and large', () => {
  const batch = fc.array(fc.integer({ min: 1, max: 150 }), { maxLength: 90, size: 'max' });
  fc.assert(
    fc.property(fc.array(batch, { maxLength: 12 }), (batches) => {
      const [set, plain, ids] = [new IdSet(150), new Set<number>(), new Uint32Array(150)];
      for (const flips of batches) {
        const length = set.size;
        for (const id of flips) for (const each of [set, plain]) each[each.has(id) ? 'delete' : 'add'](id);
        set.patch(ids, length);
        expect([...ids.subarray(0, set.size)]).toEqual([...plain].sort((a, b) => a - b));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
