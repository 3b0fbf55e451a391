// `npm run bench:browser [-- MODEL.glb]`: the horde's tick and view in Chromium against Node's tick, two threads
// against one, what the overlay costs, and then the drawing of a crowd.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { withBuiltSite } from '../support/chromium.mjs';
import { benchCrowd } from './crowd.mjs';

const [MONSTERS, RUNS, TICKS] = [100_000, 3, 300];
const modelFile = process.argv[2];
if (modelFile && !existsSync(modelFile)) throw new Error(`There is no model at ${modelFile}.`);
const nodeTimes = [];

function timeNode() {
  const bench = ['bin/nightloop.mjs', 'bench', '--monsters', String(MONSTERS), '--ticks', String(TICKS), '--json'];
  bench.push('--threads', '1');
  return JSON.parse(execFileSync(process.execPath, bench, { stdio: ['ignore', 'pipe', 'ignore'] })).runs[0].tickMs.p50;
}

/** Runs in the page. With drawing off, three.js uploads nothing, so the whole horde's buffers are uploaded here. */
function timeFrames(ticks) {
  const { renderer, scene } = nightloop.shell.platform.kit;
  const gl = renderer.getContext();
  const buffers = Object.values(scene.getObjectByName('horde').geometry.attributes).map(({ array }) => {
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, array, gl.DYNAMIC_DRAW);
    return { buffer, array };
  });
  nightloop.step(600);
  const times = Array.from({ length: ticks }, () => {
    const start = performance.now();
    nightloop.step(1);
    for (const { buffer, array } of buffers) {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferSubData(gl.ARRAY_BUFFER, 0, array);
    }
    gl.flush();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[ticks >> 1];
}

/** Runs in the page, which must get back to its event loop for its workers to start. */
async function timeTicks(ticks) {
  const times = [];
  for (let tick = -600; tick < ticks; tick += 10) {
    await new Promise((resume) => setTimeout(resume));
    const start = performance.now();
    nightloop.step(10);
    if (tick >= 0) times.push((performance.now() - start) / 10);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

await withBuiltSite(async (browser, address) => {
  const page = await browser.newPage();
  const open = async (path) => {
    await page.goto(`${address}${path}&render=off`);
    await page.waitForFunction(() => window.nightloop, undefined, { timeout: 120_000 });
  };

  const ratios = [];
  for (let run = 1; run <= RUNS; run++) {
    await page.goto('about:blank');
    const nodeMs = timeNode();
    nodeTimes.push(nodeMs);
    await open(`horde/?seed=1&workload=patrol&monsters=${MONSTERS}&paused&threads=1`);
    const browserMs = await page.evaluate(timeFrames, TICKS);
    ratios.push(browserMs / nodeMs);
    console.log(
      `run ${run}: Node's tick ${nodeMs.toFixed(2)} ms; Chromium's tick, view and upload ${browserMs.toFixed(2)} ms`,
    );
  }
  console.log(
    `${MONSTERS} monsters: ${ratios.sort((a, b) => a - b)[RUNS >> 1].toFixed(2)} times Node's (median of ${RUNS} runs)`,
  );

  const hunts = [];
  for (const threads of [1, 2]) {
    await open(`horde/?seed=1&workload=hunt&monsters=${MONSTERS}&paused&threads=${threads}`);
    hunts.push(await page.evaluate(timeTicks, TICKS));
  }
  const [one, two] = hunts.map((ms) => ms.toFixed(2));
  console.log(`the hunt in Chromium: ${one} ms on one thread, ${two} on two, ${(one / two).toFixed(2)} times as fast`);

  await open('house/?seed=1&bot=solver');
  for (const size of ['compact', 'full']) {
    await page.keyboard.press('F3');
    await page.waitForTimeout(11_000);
    const { mean } = await page.evaluate(() => nightloop.shell.loop.profiler.profile().stages.overlay);
    console.log(`the ${size} overlay over the House: ${mean.toFixed(3)} ms of script a frame`);
  }
});

await benchCrowd(modelFile, nodeTimes.sort((a, b) => a - b)[RUNS >> 1]);
