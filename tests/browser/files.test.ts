import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, extname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../src/cli/serve/http';
import { readGltfFile, writeGltfFile } from '../../src/gltf-file';
import { ART } from '../support/art';
import { describeInBrowser, ready } from '../support/browser';
import { nightloop as cli, scratch } from '../support/cli';

const file = scratch();
const SOUNDS = ['webm', 'opus', 'm4a', 'flac'];

function write(path, content) {
  mkdirSync(dirname(file(path)), { recursive: true });
  writeFileSync(file(path), content);
}

/** The textured sheet as a .glb, with these changes to its JSON. */
function sheet(changes) {
  const { json, chunks } = readGltfFile(readFileSync('tests/fixtures/art/ktx2.glb'));
  const plain = { textures: [{ source: 0 }], extensionsUsed: [], extensionsRequired: [] };
  return writeGltfFile({ json: { ...json, ...plain, ...changes }, chunks });
}

function writeGame(name, view, root = '.') {
  const scene = `import { defineScene } from 'nightloop'; export default defineScene({ name: '${name}', systems: [] });`;
  write(`${root}/scenes/${name}/scene.ts`, scene);
  write(`${root}/scenes/${name}/view/index.tsx`, `import { defineView } from 'nightloop/browser';\n${view}`);
}

const FILES = [
  'draco.glb',
  'meshopt.glb',
  'ktx2.glb',
  'outside.GLB',
  'green.ktx2',
  'noise.ogg',
  ...SOUNDS.map((type) => `beep.${type}`),
];
writeGame('plain', `export default defineView({ title: 'Plain', mount() {} });`);
writeGame(
  'art',
  `${FILES.map((name) => `import ${name.replace('.', '_')} from './${name}';`).join('\n')}
  export default defineView({
    title: 'Art',
    look: { bloom: 0, lights: { glows: 0 } },
    sounds: {
      ${SOUNDS.map((type) => `${type}: { url: beep_${type} },`).join('')}
      fallback: { url: [noise_ogg, beep_flac] },
      broken: { url: noise_ogg, caption: 'A noise' },
    },
    load: (loader) => void Object.assign(window, { loader, urls: { ${FILES.map((name) => name.replace('.', '_'))} } }),
    mount: (view) => void Object.assign(window, { view }),
  });`,
);
cpSync('tests/fixtures/art', file('scenes/art/view'), { recursive: true });
write('scenes/art/view/outside.GLB', sheet({ images: [{ uri: 'Textures\\100% stone.png' }] }));
write('scenes/art/view/Textures/100% stone.png', ART['stone.png']);
write('scenes/art/view/noise.ogg', 'not a sound');

/** A page on one origin that frames a site, which is under a sub-path on another and gives no folder an index. */
async function host(folder) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
  const [site, portal] = [
    createServer(({ url }, response) => {
      const path = folder + decodeURIComponent(new URL(url, 'http://site').pathname).replace('/html/1234', '');
      if (!url.startsWith('/html/1234/') || !existsSync(path) || !statSync(path).isFile())
        response.writeHead(403).end();
      else
        response
          .writeHead(200, { 'Content-Type': types[extname(path)] ?? 'application/octet-stream' })
          .end(readFileSync(path));
    }),
    createServer((_, response) =>
      response
        .writeHead(200, { 'Content-Type': 'text/html' })
        .end(
          `<iframe src="${siteAddress}html/1234/index.html" width="440" height="240" allow="autoplay; gamepad"></iframe>`,
        ),
    ),
  ];
  const siteAddress = await listen(site, 0, '127.0.0.1');
  onTestFinished(() => [site, portal].forEach((server) => server.close().closeAllConnections()));
  return listen(portal, 0, '127.0.0.1');
}

test.each([
  [
    'lacks its texture',
    sheet({ images: [{ uri: 'Textures/skin.png' }] }),
    /ghost.glb needs .*Textures.skin.png, which is missing/,
  ],
  ['was cut short', sheet({}).subarray(0, 300), /ghost.glb cannot be read. It is cut short, at 300 of/],
])('a build stops at a .glb that %s', async (root, bytes, message) => {
  writeGame('ghost', `import url from './ghost.glb'; export default defineView({ title: url, mount() {} });`, root);
  write(`${root}/scenes/ghost/view/ghost.glb`, bytes);
  expect(await cli('build', file(root))).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

describeInBrowser(
  'files as people have them',
  (site) => {
    test('load in a built game that is framed, on a host with no folder indexes, each decoder only when needed', async () => {
      expect(await cli('build', file())).toMatchObject({ code: 0 });
      const [fetched, warnings] = [[], []];
      const page = await site.open(await host(file('dist/site')), {
        game: false,
        before: (each) =>
          each
            .on('request', (request) => fetched.push(request.url()))
            .on('console', (message) => warnings.push(message.text())),
      });
      const [, frame] = page.frames();
      await frame.getByRole('link', { name: 'art' }).click();
      await frame.waitForURL(/art/);
      await ready(frame);
      await frame.evaluate(() => nightloop.pause());
      await frame.getByRole('button', { name: 'Start' }).click();
      await frame.waitForFunction(() => view.screen.value === 'playing');

      const decoders = () =>
        fetched
          .splice(0)
          .join()
          .match(/draco_decoder|meshopt_decoder|basis_transcoder.*?\.wasm/g)?.[0]
          .slice(0, 5);
      const colourOf = (name) =>
        frame.evaluate(async (name) => {
          const { scene } = await loader.model(urls[name]);
          view.root.clear().add(scene);
          Object.assign(view.lights.sky, { intensity: 3 }).groundColor.set('white');
          view.camera.position.set(0, 0.5, 1);
          nightloop.step(0);
          const [gl, pixel] = [nightloop.shell.platform.kit.renderer.getContext(), new Uint8Array(4)];
          gl.readPixels(gl.drawingBufferWidth / 2, gl.drawingBufferHeight / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
          return pixel[1] > pixel[0] + 40 ? 'green' : scene.children[0].material.map?.image.width;
        }, name);
      const seen = [];
      for (const name of ['outside_GLB', 'draco_glb', 'meshopt_glb', 'ktx2_glb'])
        seen.push([await colourOf(name), decoders()]);
      expect(seen).toEqual([
        [2, undefined],
        ['green', 'draco'],
        ['green', 'mesho'],
        ['green', 'basis'],
      ]);
      expect(await frame.evaluate(async () => (await loader.texture(urls.green_ktx2)).image.width)).toBe(8);

      await frame.waitForFunction(() => nightloop.shell.platform.audio.mixer.output.context.state === 'running');
      const sounding = await frame.evaluate(
        (names) =>
          names.filter((name) => {
            const { shots } = nightloop.shell.platform.audio;
            shots.clear();
            view.sounds.play(name);
            return [...shots][0]?.live.howl.duration() > 0.1;
          }),
        [...SOUNDS, 'fallback', 'broken'],
      );
      expect(sounding).toEqual([...SOUNDS, 'fallback']);
      expect(warnings).toContainEqual(expect.stringMatching(/sound "broken" is silent.*noise.*could not be read/));
    });

    test('are decoded by the dev server too, and one that will not load says why', async () => {
      const page = await site.open('/art/index.html?seed=1&paused&render=off');
      const draco = readFileSync('tests/fixtures/art/draco.glb');
      const models = [
        draco,
        readFileSync('tests/fixtures/art/ktx2.glb'),
        Buffer.from(draco).fill(7, draco.indexOf('DRACO')),
        sheet({ images: [{ name: 'skin', uri: 'data:image/png;base64,AAAA' }] }),
        sheet({ images: [], materials: [{}], extensionsUsed: ['ACME_fur'], extensionsRequired: ['ACME_fur'] }),
        Buffer.from('version https://git-lfs.github.com/spec/v1'),
      ];
      const said = await page.evaluate(
        (all) =>
          Promise.all(
            all.map((bytes) =>
              loader.model(Uint8Array.from(bytes)).then(
                () => 'loaded',
                ({ message }) => message,
              ),
            ),
          ),
        models.map((bytes) => [...bytes]),
      );
      const expected = [/^loaded/, /^loaded/, /DRACO/, /image skin would not load/, /extension ACME_fur/, /not a glTF/];
      expect(said).toEqual(expected.map((words) => expect.stringMatching(words)));
      expect(site.errors.splice(0).filter((error) => !/DRACO|load texture/.test(error))).toEqual([]);
    });
  },
  { root: () => file() },
);
