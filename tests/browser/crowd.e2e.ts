import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser';

const SMALL = { viewport: { width: 160, height: 160 } };

describeInBrowser(
  'a crowd',
  (site) => {
    test('looks as three.js skins the model in each clip, and again after a lost context', async () => {
      const page = await site.open('/throng/?seed=1&paused', SMALL);
      const clips = await page.evaluate(() => {
        stage.view.camera.position.set(0, 1.4, 2.8);
        stage.view.camera.lookAt(0, 1, 0);
        return stage.compareClips(stage, ['Idle', 'Walk', 'Strike', 'Fall'], 0.3);
      });
      for (const { name, covered, differing } of clips) {
        expect(covered, name).toBeGreaterThan(1000);
        expect(differing / covered, name).toBeLessThan(0.01);
      }

      const [shown, lost] = await page.evaluate(async () => {
        const { picture, changed, Marcher, Position } = stage;
        const { canvas, renderer } = nightloop.shell.platform.kit;
        const empty = picture();
        nightloop.world.spawn(Marcher, Position);
        const before = picture();
        const once = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
        const losing = renderer.getContext().getExtension('WEBGL_lose_context');
        await (losing.loseContext() ?? once('webglcontextlost'));
        await (losing.restoreContext() ?? once('webglcontextrestored'));
        return [changed(empty, before), changed(before, picture())];
      });
      expect([shown > 1000, lost]).toEqual([true, 0]);
    });

    test('keeps to its triangles and its draw calls at any count, and leaves nobody out', async () => {
      const page = await site.open('/throng/?seed=1&paused&marchers=5000', { viewport: { width: 640, height: 360 } });
      const [few, many, heaped, behind] = await page.evaluate(async () => {
        const { renderer } = nightloop.shell.platform.kit;
        const gl = renderer.getContext();
        let instances = 0;
        // Counted and not drawn, which without a GPU would take seconds. The sword has a material of its own.
        gl.drawElements = gl.drawArrays = () => undefined;
        gl.drawElementsInstanced = (_mode, count, _type, _offset, figures) => {
          if (count === 18) instances += figures;
        };
        window.onMount = ({ view, model, Marcher }) => view.crowd([Marcher], { model, hide: ['Long sword'] });
        const count = () => {
          instances = 0;
          nightloop.step(0);
          const { calls, triangles } = renderer.info.render;
          return { calls, triangles, far: instances };
        };
        onMount(stage);
        const few = count();
        await nightloop.shell.starter.newRun(1, 'playing', { marchers: 100_000 });
        const many = count();
        for (const column of Object.values(nightloop.read('Position'))) column.fill(0);
        const heaped = count();
        stage.view.camera.position.z = -30;
        return [few, many, heaped, count()];
      });
      for (const { triangles } of [few, many, heaped]) expect(triangles).toBeLessThan(1_500_100);
      expect([few.calls < 20, many.calls <= few.calls, many.far > 90_000]).toEqual([true, true, true]);
      expect([heaped.far, behind.triangles < 100]).toEqual([100_000, true]);
    });

    test('draws each far figure once, where it is, through spawns, despawns and a moving camera', async () => {
      const page = await site.open('/throng/?seed=1&paused&render=off&marchers=3000');
      const wrong = await page.evaluate(() => {
        const { view, model, Marcher, Position, figures, pass } = stage;
        const { world } = nightloop;
        const { x } = world.read(Position);
        view.crowd([Marcher], { model });
        const { children } = nightloop.shell.platform.kit.scene.getObjectByName('crowd');
        return [0, 1, 2, 3, 4, 5, 6, 7].filter((round) => {
          view.camera.position.z = 10 + (round % 4) * 5;
          for (const gone of world.query(Marcher).filter((entity) => entity % 97 === round)) world.despawn(gone);
          for (let count = 0; count < 20; count++) world.spawn(Marcher, Position.with({ x: count, z: -70 }));
          pass(1);
          const { array, stride, updateRanges } = children.at(-1).geometry.attributes.figurePacked.data;
          const far = array.filter((_, at) => at % stride === 0 && at < updateRanges[0].count);
          const drawn = Float32Array.from([...far, ...figures().map((figure) => figure.x)]).sort();
          const expected = Float32Array.from(world.query(Marcher), (entity) => x[entity]).sort();
          return (
            far.length < 1000 ||
            drawn.length !== expected.length ||
            drawn.some((each, at) => Math.abs(each - expected[at]) > 1e-4)
          );
        });
      });
      expect(wrong).toEqual([]);
    });

    test('walks with the ground, out of step, between ticks, and blends its clips', async () => {
      const page = await site.open('/throng/?seed=1&paused&render=off');
      const seen = await page.evaluate(() => {
        const { view, model, Marcher, Position, Heading, figures, pass } = stage;
        const walkers = [0, 0.5, 1].map((speed, at) =>
          nightloop.world.spawn(Marcher.with({ speed }), Position.with({ x: at, z: -2 }), Heading),
        );
        let [clip, speeds] = ['Walk', []];
        view.crowd([Marcher], {
          model,
          clip(entity, speed) {
            speeds[walkers.indexOf(entity)] = speed;
            return clip;
          },
        });
        const byX = () => figures().sort((a, b) => a.x - b.x);
        pass(60);
        const before = byX();
        pass(30);
        const after = byX();
        nightloop.shell.presenter.mounted.peek().update(0, 0.25);
        const lag = after[2].z - byX()[2].z;
        clip = 'Idle';
        const blends = [6, 12].map((ticks) => pass(ticks) ?? byX()[0].blend);
        const played = after.map(({ frame }, at) => (frame - before[at].frame + 60) % 60);
        return { played, speeds, lag, blends, phases: new Set(byX().map(({ frame }) => Math.round(frame))).size };
      });
      // Its legs are 0.9 m long and swing by half a radian, so a planted foot passes at about 2.5 m a loop.
      expect(seen.played[0]).toBe(0);
      expect(seen.played[2] / seen.played[1]).toBeCloseTo(2, 2);
      expect(0.5 / (seen.played[2] / 60)).toSatisfy((stride) => stride > 2 && stride < 2.9);
      expect(seen).toMatchObject({
        speeds: [0, expect.closeTo(0.5), expect.closeTo(1)],
        lag: expect.closeTo(0.75 / 60, 4),
        blends: [expect.closeTo(0.5), 0],
        phases: 3,
      });
    });

    test('flashes, falls and fades where it was despawned, though its id is used again, and comes back on a rewind', async () => {
      const page = await site.open('/throng/?seed=1&paused&render=off&marchers=3');
      const seen = await page.evaluate(() => {
        const { view, model, Marcher, Position, figures, pass, three } = stage;
        const { world } = nightloop;
        const [victim, , outsider] = world.query(Marcher);
        const crowd = view.crowd([Marcher], {
          model,
          only: (entity) => entity !== outsider,
          lastClip: 'Fall',
          scale: (entity) => (entity === victim ? 2 : 1),
          tint: (entity) => (entity === victim ? 'red' : 0xffffff),
        });
        pass(10);
        const start = figures().sort((a, b) => b.scale - a.scale);
        const at = ({ x }) => figures().find((figure) => figure.x === x);
        const chest = new three.Vector3(start[0].x, 2.4, start[0].z);
        const ray = new three.Ray(view.camera.position, chest.sub(view.camera.position).normalize());
        const picked = nightloop.shell.presenter.mounted.peek().crowds[0].pick(ray).entity === victim;

        crowd.flash(victim);
        world.despawn(victim);
        pass(1);
        const reused = world.spawn(Marcher, Position.with({ x: 1.5 })) === victim;
        pass(1);
        const [struck, newcomer] = [at(start[0]), at({ x: 1.5 })];
        const [fallen, lying, fading] = [70, 30, 40].map((ticks) => pass(ticks) ?? at(start[0]));
        pass(40);
        const left = figures().length;
        world.despawn(victim);
        pass(1);
        nightloop.shell.run.seek(0);
        pass(0);
        return {
          start,
          picked,
          reused,
          struck,
          newcomer,
          fallen,
          lying,
          fading,
          left,
          rewound: figures().map(({ x }) => x),
        };
      });
      expect(seen).toMatchObject({
        start: [
          { scale: 2, tint: [1, 0, 0], flash: 0 },
          { scale: 1, tint: [1, 1, 1] },
        ],
        ...{ picked: true, reused: true, left: 2, newcomer: { flash: 0 } },
        struck: { z: seen.start[0].z, scale: 2, tint: [1, 0, 0] },
        lying: { frame: seen.fallen.frame, solid: 1, flash: 0 },
      });
      expect([seen.struck.flash > 0.5, seen.fallen.frame - seen.struck.frame > 55]).toEqual([true, true]);
      expect(seen.fading.solid).toSatisfy((solid) => solid > 0.3 && solid < 0.9);
      expect([seen.rewound.length, seen.rewound.includes(seen.start[0].x)]).toEqual([2, true]);
    });

    test('names what is wrong with its options, and frees what it holds at each restart', async () => {
      const page = await site.open('/throng/?seed=1&paused&marchers=2', SMALL);
      const { errors, held } = await page.evaluate(async () => {
        const { view, model, Marcher } = stage;
        const wrong = [
          { clip: 'Run' },
          { lastClip: 'Die' },
          { hide: ['Cape'] },
          { colour: 1 },
          { scale: -1 },
          { model: {} },
        ];
        const errors = wrong.map((options) => {
          try {
            return view.crowd([Marcher], { model, ...options });
          } catch ({ message }) {
            return message;
          }
        });
        window.onMount = (next) => next.view.crowd([Marcher], { model });
        const { info } = nightloop.shell.platform.kit.renderer;
        const held = [];
        for (let restart = 0; restart < 4; restart++) {
          await nightloop.shell.starter.newRun(1);
          nightloop.step(0);
          held.push({ ...info.memory, shaders: info.programs.length });
        }
        return { errors, held };
      });
      const said = [
        /no clip "Run".*Idle, Walk/,
        /no clip "Die"/,
        /no node "Cape".*Head/,
        /no key "colour"/,
        /"scale".*-1/,
        /loader.model/,
      ];
      expect(errors).toEqual(said.map((words) => expect.stringMatching(words)));
      expect(held[3]).toEqual(held[1]);
    });

    test('and a bound copy both stay in view when a clip carries the model far from its origin', async () => {
      const page = await site.open('/throng/?seed=1&paused&render=off');
      const seen = await page.evaluate(() => {
        const { view, model, Marcher, Position, figures, pass } = stage;
        nightloop.world.spawn(Marcher, Position);
        view.camera.position.set(7.5, 1, 3);
        view.camera.lookAt(7.5, 1, 0);
        view.crowd([Marcher], { model, clip: 'Leap' });
        const { object, update } = model.animated(() => 'Strike');
        update({ dt: 0.5 });
        pass(1);
        const hat = object.getObjectByName('body').children.at(-1);
        return {
          drawn: figures().length,
          culled: object.getObjectByName('bodySkin').frustumCulled,
          hatMoved: hat.position.x,
        };
      });
      expect(seen).toEqual({ drawn: 1, culled: false, hatMoved: expect.closeTo(0.5) });
    });
  },
  { root: () => resolve('tests/throng') },
);
