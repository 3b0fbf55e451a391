import type { Page } from 'playwright-core';
import { step } from '../support/browser';

const RADIANS_A_PIXEL = 0.0022;
const WALK_METRES_A_TICK = 2 / 60;

/** Plays a held page with real keys and a real mouse. It looks at the run, and never writes to it. */
export async function handsOn(page: Page) {
  await page.evaluate(() => {
    const read = (kind, name) => nightloop.world.read({ kind, name });
    window.house = {
      read,
      at(entity = nightloop.world.player()) {
        const { x, y, z } = read('component', 'Position');
        return { x: x[entity], y: y[entity], z: z[entity] };
      },
    };
  });
  const mouse = { x: 240, y: 135 };
  const sense = () =>
    page.evaluate(() => ({
      ...house.at(),
      yaw: nightloop.shell.platform.actions.look.yaw,
      prompt: document.querySelector('.house-prompt')?.textContent ?? '',
      swarmed: Boolean(document.querySelector('.house-swarm')),
      running: nightloop.world.outcome === 'running',
    }));

  const hands = {
    sense,
    swarmsCleared: 0,
    where: (entity) => page.evaluate((each) => house.at(each), entity),
    async press(key, ticks = 2) {
      await page.keyboard.press(key);
      await step(page, ticks);
    },
    async face({ x, z }) {
      for (let tries = 0; tries < 30; tries++) {
        const me = await sense();
        const turn = Math.atan2(me.x - x, me.z - z) - me.yaw;
        const pixels = Math.round(-Math.atan2(Math.sin(turn), Math.cos(turn)) / RADIANS_A_PIXEL);
        if (Math.abs(pixels) < 8) return;
        mouse.x += Math.max(-280, Math.min(280, pixels));
        await page.mouse.move(mouse.x, mouse.y);
      }
      throw new Error('The mouse does not turn the view.');
    },
    /** One leg of the way to a point. It opens doors and brushes off spiders. True on arrival. */
    async stride(goal, within) {
      const me = await sense();
      if (!me.running || Math.hypot(goal.x - me.x, goal.y - me.y, goal.z - me.z) < within) return true;
      if (me.swarmed) {
        for (let press = 0; press < 5; press++) await hands.press('KeyE');
        hands.swarmsCleared += Number(!(await sense()).swarmed);
        await step(page, 40);
        return false;
      }
      const { points, shut } = await page.evaluate((to) => {
        const plan = house.read('service', 'FloorPlan');
        return {
          points: plan.route(house.at(), to, 'locked').points,
          shut: plan.plan.doorways.flatMap((_, way) => (plan.door(way) === 'open' ? [] : [plan.opening(way)])),
        };
      }, goal);
      const door = shut.find(({ x, y, z }) => Math.hypot(x - me.x, y - me.y, z - me.z) < 0.8);
      if (door) {
        await hands.face(door);
        await step(page, 2);
        if (/Open|Unlock/.test((await sense()).prompt)) await hands.press('KeyE', 30);
      }
      const next = points.find(({ x, z }) => Math.hypot(x - me.x, z - me.z) > 0.15) ?? goal;
      await hands.face(next);
      await page.keyboard.down('KeyW');
      await step(page, Math.ceil(Math.min(2.5, Math.hypot(next.x - me.x, next.z - me.z)) / WALK_METRES_A_TICK));
      await page.keyboard.up('KeyW');
      await step(page, 10);
      return false;
    },
    async walkTo(goal, within = 0.5) {
      for (let legs = 0; legs < 50; legs++) if (await hands.stride(goal, within)) return;
      throw new Error(`Stuck at ${JSON.stringify(await sense())}, on the way to ${JSON.stringify(goal)}.`);
    },
    async use(entity) {
      const stand = await page.evaluate((each) => {
        const { standX, standY, standZ } = house.read('component', 'Usable');
        return { x: standX[each], y: standY[each], z: standZ[each] };
      }, entity);
      await hands.walkTo(stand);
      await hands.face(await hands.where(entity));
      await step(page, 2);
      await hands.press('KeyE', 5);
    },
  };
  return hands;
}
