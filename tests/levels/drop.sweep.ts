import { NodeIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser, step } from '../support/browser';
import { gltfOf, YARD } from '../support/meshes';

const drop = (page: Page, files: Record<string, string | Uint8Array>) =>
  page.evaluate(
    (entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of entries) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
  );

const HALL = `<map orientation="orthogonal" width="30" height="4" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sets/a.tsx"/>
  <layer name="Walls"><data encoding="csv">1,${new Array(119).fill(0)}</data></layer></map>`;

describeInBrowser('Horde', (site) => {
  test('plays a dropped map with its tileset, and loads Recast only for a dropped mesh', async () => {
    const fetched: string[] = [];
    const page = await site.open('/horde/?seed=1&monsters=100&paused&render=off', {
      before: (each) => each.on('request', (request) => fetched.push(request.url())),
    });
    await drop(page, { 'hall.tmx': HALL });
    await page.getByText('its tileset "sets/a.tsx" is missing. Drop the files together.').waitFor();
    await drop(page, { 'a.tsx': '<tileset tilewidth="8" tileheight="8"/>', 'hall.tmx': HALL });
    await page.getByText('thinned to 4:').waitFor();
    expect(fetched.filter((url) => /recast/.test(url))).toEqual([]);

    const document = gltfOf(YARD);
    document.createExtension(KHRDracoMeshCompression).setRequired(true);
    const io = new NodeIO().registerExtensions([KHRDracoMeshCompression]);
    io.registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
    await drop(page, { 'yard.glb': await io.writeBinary(document) });
    await page.waitForFunction(() => nightloop.read('FloorPlan').plan.mesh, undefined, { polling: 50 });
    await step(page, 5);
    expect(await page.evaluate(() => [nightloop.tick, nightloop.read('FloorPlan').plan.doorways[0].id])).toEqual([
      5,
      'Gate',
    ]);
    expect(fetched.filter((url) => /recast/.test(url))).toHaveLength(1);
  });
});
