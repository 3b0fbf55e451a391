import { type Material, Mesh, MeshStandardMaterial, type WebGLRenderer } from 'three';
import { type GLTF, GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { type GltfFile, readGltfFile } from '../../gltf-file';
import { ktx2Loader } from './ktx2';

/** What three.js builds in, beside its plugins, which it names itself. */
const BUILT_IN = [
  'KHR_draco_mesh_compression',
  'KHR_materials_unlit',
  'KHR_mesh_quantization',
  'KHR_texture_transform',
];

/** Fetches only the decoders that a file uses. */
async function addDecoders(loader: GLTFLoader, { json }: GltfFile, renderer: WebGLRenderer): Promise<void> {
  const uses = (name: string): boolean => json.extensionsUsed?.some((each) => each.endsWith(name)) ?? false;
  if (uses('_meshopt_compression')) {
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder);
  }
  if (uses('KHR_draco_mesh_compression')) {
    const { DRACOLoader, DRACO_GLTF_CONFIG } = await import('three/addons/loaders/DRACOLoader.js');
    loader.setDRACOLoader(new DRACOLoader().setDecoderPath(DRACO_GLTF_CONFIG));
  }
  if (uses('KHR_texture_basisu')) loader.setKTX2Loader(await ktx2Loader(renderer));
}

/** three.js only logs an image that will not load, or an extension that it lacks, and goes on without. */
async function checkWhole({ parser }: GLTF, { json }: GltfFile): Promise<void> {
  const lacking = json.extensionsRequired?.find((name) => !BUILT_IN.includes(name) && !(name in parser.plugins));
  if (lacking) throw new Error(`It needs the extension ${lacking}, which three.js lacks. Export it again without.`);
  for (const [index, image] of Object.entries<Promise<unknown>>(Reflect.get(parser, 'sourceCache'))) {
    const { name, uri } = json.images?.[Number(index)] ?? {};
    await image.catch((cause) => {
      const shown = name ?? (uri?.startsWith('data:') ? undefined : uri) ?? index;
      throw new Error(`Its image ${shown} would not load. ${reasonOf(cause)}`, { cause });
    });
  }
}

/** The decoders' workers reject with a message of their own, or with a bare string. */
const reasonOf = (cause: unknown): string => String(Object(cause).message ?? Object(cause).error ?? cause);

/** A metal shows only what it reflects. A viewer gives it a studio; where a game has no environment, it has the sky light. */
const reflectSky: Material['onBeforeCompile'] = (shader) => {
  shader.fragmentShader = shader.fragmentShader.replace(
    '#include <lights_fragment_end>',
    /* glsl */ `
    #ifndef USE_ENVMAP
      radiance += irradiance * RECIPROCAL_PI * metalnessFactor;
      iblIrradiance += irradiance * metalnessFactor * metalnessFactor;
    #endif
    $&`,
  );
};

/** Reads a `.glb` or `.gltf`, compressed or not. `folder` is the address that its outside parts are relative to. */
export async function parseGltf(bytes: Uint8Array, folder: string, renderer: WebGLRenderer): Promise<GLTF> {
  const file = readGltfFile(bytes);
  const loader = new GLTFLoader();
  await addDecoders(loader, file, renderer);
  const gltf = await loader
    .parseAsync(new Uint8Array(bytes).buffer, folder)
    .catch((cause) => Promise.reject(new Error(reasonOf(cause), { cause })))
    .finally(() => loader.dracoLoader?.dispose());
  await checkWhole(gltf, file);
  if (!gltf.scene) throw new Error('It has no scene to show.');
  gltf.scene.traverse((node) => {
    if (!(node instanceof Mesh && node.material instanceof MeshStandardMaterial)) return;
    if (node.material.metalness > 0) node.material.onBeforeCompile = reflectSky;
  });
  return gltf;
}
