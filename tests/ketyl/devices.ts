import { step } from '../support/browser';

const TICKS_A_TURN = 14;

/** Chromium cannot be given a pad, so the Gamepad API is the one thing stood in for. */
export const plugInPad = (page) =>
  page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { index: 0, id: 'pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });

/** For each device, hands that turn a wish into that device's own input, and let a turn pass. */
export const DEVICES = {
  keyboard(page) {
    const down = {};
    const set = async (key, wanted, device = page.keyboard) => {
      if (Boolean(down[key]) === wanted) return;
      down[key] = wanted;
      await device[wanted ? 'down' : 'up'](device === page.keyboard ? key : undefined);
    };
    return async ({ move, pixel, fire }) => {
      const keys = { KeyD: move.x, KeyA: -move.x, KeyW: move.y, KeyS: -move.y };
      for (const [key, push] of Object.entries(keys)) await set(key, push > 0.38);
      await page.mouse.move(pixel.x, pixel.y);
      await set('mouse', fire, page.mouse);
      await step(page, TICKS_A_TURN);
    };
  },

  gamepad: (page) => async (wish) => {
    await page.evaluate(({ move, aim, fire }) => {
      window.pad.axes = [move.x, -move.y, aim.x, -aim.y];
      window.pad.buttons[7] = { pressed: fire, value: Number(fire) };
    }, wish);
    await step(page, TICKS_A_TURN);
  },

  async touch(page) {
    await page.setViewportSize({ width: 390, height: 844 });
    const session = await page.context().newCDPSession(page);
    const thumbs = (type, left, right) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [
          { id: 0, x: 95 + left.x * 60, y: 600 - left.y * 60 },
          { id: 1, x: 295 + right.x * 60, y: 600 - right.y * 60 },
        ],
      });
    await page.touchscreen.tap(95, 600);
    await page.waitForSelector('.nl-touch');
    await thumbs('touchStart', { x: 0, y: 0 }, { x: 0, y: 0 });
    return async ({ move, aim }) => {
      await thumbs('touchMove', move, aim);
      await step(page, TICKS_A_TURN);
    };
  },
};
