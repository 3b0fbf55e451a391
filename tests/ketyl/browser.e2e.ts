import { createRuntime } from 'nightloop';
import { expect, test } from 'vitest';
import scene from '../../scenes/ketyl/scene';
import { describeInBrowser, step } from '../support/browser';
import { DEVICES, plugInPad } from './devices';

const REST = { move: { x: 0, y: 0 }, aim: { x: 0, y: 0 }, pixel: { x: 0, y: 0 }, fire: false };

describeInBrowser('THE EIGHTH KETYL', (site) => {
  // One page serves for all three, since loading it is the slow part.
  test('keyboard and mouse, a gamepad and touch each clear the first plate and rise, and the music goes on', async () => {
    const page = await site.open('/ketyl/?seed=1&paused&render=off', { hasTouch: true, before: plugInPad });
    const lessons = async () => (await page.locator('.k-lesson').allInnerTexts()).join();
    for (const [name, hands] of Object.entries(DEVICES)) {
      await page.evaluate(() => nightloop.shell.starter.newRun(1));
      const play = await hands(page);
      await step(page, 110);
      expect((await lessons()).includes('to move'), `${name}: taught once`).toBe(name === 'keyboard');
      for (let turn = 0; turn < 400; turn++) {
        const wish = await page.evaluate(decide);
        await play(wish ?? REST);
        if (!wish) break;
      }
      const below = await page.evaluate(musicPlaying);
      await step(page, 100);
      expect(await page.locator('.k-plate').innerText(), name).toMatch(/Plate 2 of 8/);
      expect(await page.evaluate(() => nightloop.shell.platform.actions.device.value)).toBe(name);
      expect(below, name).toEqual(Array(4).fill(expect.any(Number)));
      expect(await page.evaluate(musicPlaying), name).toEqual(below);
    }
    await step(page, 110);
    expect(await lessons(), 'nobody has dashed yet').toContain('to dash');
  });

  test('a loss is explained, and its record is on the title after a reload', async () => {
    const page = await site.open('/ketyl/?seed=1&paused&render=off');
    await page.keyboard.down('KeyJ');
    await step(page, 1200);
    await page.keyboard.up('KeyJ');
    await step(page, 30_000);
    const words = await page.locator('.k-page').innerText();
    expect(words).toMatch(/Quenched[\s\S]*Went clear on plate 1/);
    const [, score] = /best yet!\s+([\d,]+)/.exec(words);
    await page.goto(new URL('/ketyl/?paused&render=off', site.address).href);
    expect(await page.locator('.k-choices').innerText()).toContain(`Best ${score}`);
  });

  test('2,000 crawlers are drawn inside the budgets, with no shader compiled in play and Node’s hash', async () => {
    const page = await site.open('/ketyl/?seed=1&bot=pilot&plate=8&practice&crawlers=2000&paused', {
      viewport: { width: 240, height: 135 },
    });
    const drawn = () =>
      page.evaluate(() => {
        const { render, programs } = nightloop.shell.platform.kit.renderer.info;
        return { calls: render.calls, triangles: render.triangles, programs: programs.length };
      });
    const first = await drawn();
    await step(page, 300);
    const last = await drawn();
    expect(last.calls).toBeLessThan(200);
    expect(last.triangles).toBeGreaterThan(first.triangles * 3);
    expect(last.triangles).toBeLessThan(500_000);
    expect(last.programs).toBe(first.programs);
    const runtime = await createRuntime(scene, { bot: 'pilot', options: { plate: 8, practice: true, crawlers: 2000 } });
    runtime.step(300);
    expect(await page.evaluate(() => nightloop.hash())).toBe(runtime.hash());
  });
});

/** Runs in the page. Howler's number for each layer of the music, which a layer started again would not keep. */
function musicPlaying() {
  const loops = [...nightloop.shell.platform.audio.loops];
  return loops.filter(({ loaded }) => loaded.sound.channel === 'music').map(({ live }) => live?.id);
}

/** Runs in the page. A plain plan for the first plate: go to each root, then the clog, then the riser. */
function decide() {
  const { world } = nightloop;
  const part = (name) => ({ kind: 'component', name });
  if (world.read({ kind: 'resource', name: 'Run' }).phase !== 'play') return undefined;
  const { x, y, z } = world.read(part('Position'));
  const me = world.player();
  const gap = (one) => Math.hypot(x[one] - x[me], z[one] - z[me]);
  const nearest = (name) => [...world.query(part(name))].sort((a, b) => gap(a) - gap(b))[0];
  const victim = nearest('Root') ?? nearest('Clog');
  const goal = victim ? { x: x[victim], z: z[victim] } : { x: 0, z: -8 };
  const biter = nearest('Crawler');
  const mark = biter && gap(biter) < 3 ? { x: x[biter], z: z[biter] } : goal;
  const toward = (spot) => {
    const length = Math.hypot(spot.x - x[me], spot.z - z[me]) || 1;
    return { x: (spot.x - x[me]) / length, y: (z[me] - spot.z) / length, length };
  };
  const { camera } = nightloop.shell.platform.kit;
  const seen = camera.position.clone().set(mark.x, y[me], mark.z).project(camera);
  return {
    move: toward(goal).length > (victim ? 3.4 : 1.2) ? toward(goal) : { x: 0, y: 0 },
    aim: toward(mark),
    pixel: { x: ((seen.x + 1) / 2) * innerWidth, y: ((1 - seen.y) / 2) * innerHeight },
    fire: toward(mark).length < 4.5,
  };
}
