// Writes the level and the figures as glTF files. Run it from the project's top folder:
//   npx esbuild scenes/stand/view/art/make.mjs --bundle --format=esm --packages=external --platform=node | node --input-type=module
import { writeFileSync } from 'node:fs';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { FIGURES } from './figures';
import { rigged } from './rig';
import { yard } from './yard';

// The exporter reads its own output as a page would.
globalThis.FileReader = class {
  async readAsArrayBuffer(blob) {
    this.result = await blob.arrayBuffer();
    this.onloadend();
  }
};

async function write(file, { scene, animations = [] }) {
  writeFileSync(file, Buffer.from(await new GLTFExporter().parseAsync(scene, { binary: true, animations })));
  console.log(file);
}

await write('components/stand/yard.glb', { scene: yard() });
for (const [name, figure] of Object.entries(FIGURES)) await write(`scenes/stand/view/${name}.glb`, rigged(figure));
