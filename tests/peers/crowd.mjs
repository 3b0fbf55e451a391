// The crowd's part of `npm run bench:browser`: what `view.crowd` costs against `bind`, and whether it looks the same.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { withBuiltSite } from '../support/chromium.mjs';

const WORKLOADS = [
  { name: 'view.crowd, 5,000', marchers: 5000, frames: 300 },
  { name: 'view.bind, 5,000', marchers: 5000, frames: 3, bound: true },
  { name: 'view.crowd, 100,000', marchers: 100_000, frames: 300 },
  {
    name: 'view.crowd, 20,000 of three kinds from above, 20 dying a tick',
    marchers: 20_000,
    frames: 300,
    battle: true,
  },
];
/** The share of a figure's pixels in which it may differ from three.js's. */
const MOST_DIFFERING = 0.02;

/** Runs in the page. It times all of a frame's script but the tick: the view, three.js's renderer and the uploads. */
function timeFrames({ frames, bound, battle }) {
  const { view, model, Marcher, Position, Heading } = stage;
  const { presenter, session, platform } = nightloop.shell;
  const { renderer } = platform.kit;
  const gl = renderer.getContext();
  const names = model.animations.map(({ name }) => name);
  const [walk, idle, fall] = [/^walk/i, /^idle/i, /^death|^fall/i].map(
    (words) => names.find((name) => words.test(name)) ?? names[0],
  );
  const clip = (_, speed) => (speed > 0.2 ? walk : idle);
  if (bound) {
    const { speed } = view.world.read(Marcher);
    view.bind([Marcher], (entity) => model.animated(() => clip(entity, speed[entity])));
  } else if (battle) {
    view.camera.position.set(0, 60, 10);
    view.camera.lookAt(0, 0, -80);
    const look = { scale: (entity) => 0.8 + (entity % 7) * 0.05, tint: (entity) => (entity & 1 ? 0xffccaa : 0xaaccff) };
    for (const kind of [0, 1, 2]) {
      view.crowd([Marcher], {
        model,
        clip,
        ...look,
        lastClip: fall,
        only: (entity) => entity % 3 === kind,
        triangles: 650_000,
      });
    }
  } else view.crowd([Marcher], { model, clip });

  // Without a GPU these would be the whole figure. `bind` is also spared the upload of each skeleton's texture.
  for (const call of ['drawArrays', 'drawElements', 'drawElementsInstanced', 'clear']) gl[call] = () => undefined;
  if (bound) gl.texSubImage2D = () => undefined;
  const [mounted, { runtime }] = [presenter.mounted.peek(), session.peek()];
  const times = Array.from({ length: frames * 2 }, (_, frame) => {
    const start = performance.now();
    mounted.beforeTick();
    const tickStart = performance.now();
    for (let death = 0; battle && death < 20; death++) {
      const { x, z } = view.world.read(Position);
      const victim = 1 + ((frame * 20 + death) % 19_000);
      runtime.world.spawn(Marcher.with({ speed: 0.6 }), Position.with({ x: x[victim], z: z[victim] }), Heading);
      runtime.world.despawn(victim);
    }
    runtime.step(1);
    const tickMs = performance.now() - tickStart;
    mounted.update(1 / 60, 0.5);
    presenter.draw();
    const ms = performance.now() - start - tickMs;
    gl.finish();
    return ms;
  });
  const sorted = times.slice(frames).sort((a, b) => a - b);
  return { ms: sorted[frames >> 1], slowMs: sorted[Math.floor(frames * 0.95)], ...renderer.info.render };
}

function compareClips() {
  const { view, model, three } = stage;
  const { y } = new three.Box3().setFromObject(model.scene).max;
  view.camera.position.set(0, y * 0.8, y * 1.8);
  view.camera.lookAt(0, y * 0.45, 0);
  // A walk is paced by the ground unless it plays once, as all do here.
  return stage.compareClips(
    stage,
    model.animations.map(({ name }) => name),
    0.3,
  );
}

/** `modelFile` is a .glb that holds all its parts; without one, the mannequin is drawn. */
export function benchCrowd(modelFile, tickMsOf100000) {
  return withBuiltSite(async (browser, address) => {
    const inPage = async (marchers, viewport, work, given) => {
      const page = await browser.newPage({ viewport });
      if (modelFile) {
        await page.route('**/model.glb', (route) => route.fulfill({ body: readFileSync(modelFile) }));
        await page.addInitScript(() => Object.assign(window, { modelUrl: 'model.glb' }));
      }
      await page.goto(`${address}?seed=1&paused&marchers=${marchers}`);
      await page.waitForFunction(() => window.nightloop, undefined, { timeout: 120_000 });
      return page.evaluate(work, given).finally(() => page.close());
    };

    console.log(`${modelFile ? basename(modelFile) : 'The mannequin'}, at 1280 by 720:`);
    const results = [];
    for (const workload of WORKLOADS) {
      const { ms, slowMs, calls, triangles } = await inPage(
        workload.marchers,
        { width: 1280, height: 720 },
        timeFrames,
        workload,
      );
      results.push(ms);
      const drawn = `${calls.toLocaleString('en')} draw calls, ${triangles.toLocaleString('en')} triangles`;
      console.log(`  ${workload.name}: ${ms.toFixed(2)} ms of script (p95 ${slowMs.toFixed(2)}), ${drawn}`);
    }
    console.log(`  5,000 take ${Math.round(results[1] / results[0])} times less script than with bind`);
    console.log(
      `  100,000 take ${(results[2] / tickMsOf100000).toFixed(2)} times the script of 100,000 monsters' patrol tick`,
    );

    const clips = await inPage(0, { width: 200, height: 200 }, compareClips);
    const shares = clips.map(({ name, covered, differing }) => ({ name, share: differing / covered }));
    const worst = shares.reduce((most, each) => (each.share > most.share ? each : most), { name: 'none', share: 0 });
    console.log(
      `  ${clips.length} clips against three.js's skinning: at worst ${(worst.share * 100).toFixed(2)}% of the figure's pixels differ (${worst.name})`,
    );
    if (!shares.every(({ share }) => share < MOST_DIFFERING)) process.exitCode = 1;
  }, 'tests/throng');
}
