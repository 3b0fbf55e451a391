import { createRandom, createRuntime, FloorPlan, wrapAngle } from 'nightloop';
import { expect, it } from 'vitest';
import { wedgesOf } from '../../components/horde/sight';
import horde from '../../scenes/horde/scene';
import { ISLANDS } from './maps';

it.each([
  ['a crypt', ''],
  ['a grid map', ISLANDS],
])('in %s, a gaze is painted on just the floor that the monster can see', async (_, map) => {
  const { world } = await createRuntime(horde, { options: { monsters: 10, map } });
  const plan = world.read(FloorPlan);
  const { random, between } = createRandom(1);
  const [spread, metres] = [1.2, 7];
  const wrong = [];
  let seenNextDoor = 0;
  for (let look = 0; look < 300; look++) {
    const [eye, toward] = [plan.randomRoom(random), between(-Math.PI, Math.PI)];
    const wedges = wedgesOf(plan, eye, { toward, spread, metres });
    for (let ray = 0; ray < 30; ray++) {
      const [angle, far] = [toward + between(-spread, spread), between(0, metres)];
      const point = { x: eye.x + Math.sin(angle) * far, y: 0, z: eye.z + Math.cos(angle) * far };
      const room = plan.roomAt(point);
      const painted = wedges.some(
        (wedge) => wedge.room === room && Math.abs(wrapAngle(angle - wedge.toward)) < wedge.spread,
      );
      // A line that touches a corner may count either way.
      const seen = [-1e-3, 1e-3].map((aside) => plan.sees(eye, { ...point, x: point.x + aside, z: point.z + aside }));
      if (!seen.includes(painted)) wrong.push({ eye, point, painted });
      if (painted && room !== eye.room) seenNextDoor++;
    }
  }
  expect(wrong).toEqual([]);
  expect(seenNextDoor).toBeGreaterThan(100);
});
