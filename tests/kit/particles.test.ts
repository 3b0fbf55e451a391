import { createRandom } from 'nightloop';
import { expect, test } from 'vitest';
import { Particles } from '../../src/browser/kit/particles';

const BURST = { count: 6, colour: '#ffffff', speed: 1, size: 1, seconds: 1 };
const at = (x) => ({ x, y: 0, z: 0 });

test('a full pool gives up its oldest, and an idle one draws nothing', () => {
  const pool = new Particles(createRandom(1), { capacity: 8 });
  pool.burst(at(1), BURST);
  pool.burst(at(2), { ...BURST, count: 4, delay: 1 });
  const { geometry } = pool.mesh;
  expect(
    Array.from({ length: geometry.instanceCount }, (_, each) => geometry.attributes.origin.getX(each)).join(''),
  ).toBe('22111122');
  pool.advance(1.5);
  expect(pool.mesh.visible).toBe(true);
  pool.advance(0.6);
  expect([pool.mesh.visible, geometry.instanceCount]).toEqual([false, 0]);
});

test('a fraction of a particle on each frame is a stream at that rate', () => {
  const pool = new Particles(createRandom(1));
  for (let frame = 0; frame < 4000; frame++) pool.burst(at(0), { ...BURST, count: 0.25 });
  expect(pool.mesh.geometry.instanceCount / 1000).toBeCloseTo(1, 0.7);
});
