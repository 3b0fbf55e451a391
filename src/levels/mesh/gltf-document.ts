import { type Document, GLB_BUFFER, type JSONDocument, Logger, WebIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import * as v from 'valibot';
import { InputError } from '../../errors';
import { causeOf, jsonOf, partOf, type SourceFile, shaped } from '../source-file';
import { MOST_TRIANGLES } from './bake';

const GEOMETRY_EXTENSIONS = [EXTMeshGPUInstancing, EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization];
const GLB = { headerBytes: 12, chunkHeaderBytes: 8 } as const;

const list = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, readonly []> => v.optional(v.array(item), []);
const Outline = v.looseObject({
  asset: v.looseObject({ version: v.pipe(v.string(), v.startsWith('2.')) }),
  buffers: list(v.looseObject({ uri: v.optional(v.string()), byteLength: v.number() })),
  accessors: list(v.looseObject({ count: v.pipe(v.number(), v.maxValue(MOST_TRIANGLES * 3)) })),
  meshes: list(v.looseObject({ primitives: v.array(v.looseObject({})) })),
  extensionsUsed: list(v.string()),
});

/** The library's own reader of `.glb` refuses one whose textures lie beside it, as those of many kits do. */
function chunksOf(bytes: Uint8Array): Uint8Array[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Uint8Array[] = [];
  for (let at: number = GLB.headerBytes; at + GLB.chunkHeaderBytes <= bytes.length && chunks.length < 2; ) {
    const start = at + GLB.chunkHeaderBytes;
    at = start + view.getUint32(at, true);
    if (at > bytes.length) throw new InputError('it is cut short');
    chunks.push(bytes.subarray(start, at));
  }
  if (chunks.length === 0) throw new InputError('it is cut short');
  return chunks;
}

async function decodersFor(extensions: readonly string[]): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensions.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  if (extensions.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    const { default: createDecoder } = await import('draco3dgltf/draco_decoder_gltf_nodejs.js');
    // In Node it finds its own WebAssembly; for a page, the bundler makes that a module.
    const inPage = globalThis.process?.versions?.node === undefined;
    const wasmBinary = inPage ? (await import('draco3dgltf/draco_decoder_gltf.wasm')).default : undefined;
    decoders['draco3d.decoder'] = await createDecoder({ wasmBinary });
  }
  return decoders;
}

/** A `.glb` or `.gltf` with its geometry decoded. Its looks are left out, so that a missing texture is no fault. */
export async function readGltfDocument(file: SourceFile, isBinary: boolean): Promise<Document> {
  const [text, binary] = isBinary ? chunksOf(file.bytes) : [file.bytes];
  const outline = shaped('the glTF', Outline, jsonOf('it', text));
  const resources: JSONDocument['resources'] = binary ? { [GLB_BUFFER]: binary.slice() } : {};
  for (const { uri, byteLength } of outline.buffers) {
    if (uri === undefined || uri.startsWith('data:')) continue;
    const path = uri.replace(/(%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`_=${escaped}`).get('_') ?? escaped);
    resources[uri] = new Uint8Array(await partOf(file, 'buffer', path));
    if (resources[uri].length < byteLength) throw new InputError(`its buffer "${causeOf(path)}" is cut short`);
  }
  for (const { primitives } of outline.meshes) for (const primitive of primitives) delete primitive.material;
  const geometry = {
    ...outline,
    ...{ images: [], textures: [], materials: [], animations: [], extensionsRequired: [] },
  };
  // The two meshopt extensions differ only in what their streams may hold, and one decoder reads both.
  const json = JSON.parse(
    JSON.stringify(geometry).replaceAll('"KHR_meshopt_compression"', '"EXT_meshopt_compression"'),
  );
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(GEOMETRY_EXTENSIONS)
    .registerDependencies(await decodersFor(json.extensionsUsed));
  return io.readJSON({ json, resources }).catch((error) => {
    throw new InputError(`its geometry is damaged (${causeOf(error)})`);
  });
}
