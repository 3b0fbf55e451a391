import { type Document, GLB_BUFFER, type JSONDocument, Logger, WebIO } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import * as v from 'valibot';
import { InputError } from '../../errors';
import { readGltfFile } from '../../gltf-file';
import { causeOf, jsonOf, partOf, pathFrom, type SourceFile, shaped } from '../source-file';
import { MOST_TRIANGLES } from './bake';

const GEOMETRY_EXTENSIONS = [EXTMeshGPUInstancing, EXTMeshoptCompression, KHRDracoMeshCompression, KHRMeshQuantization];
const CHUNK_HEADER_BYTES = 8;

const list = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, readonly []> => v.optional(v.array(item), []);
const Outline = v.looseObject({
  asset: v.looseObject({ version: v.pipe(v.string(), v.startsWith('2.')) }),
  buffers: list(v.looseObject({ uri: v.optional(v.string()), byteLength: v.number() })),
  accessors: list(v.looseObject({ count: v.pipe(v.number(), v.maxValue(MOST_TRIANGLES * 3)) })),
  meshes: list(v.looseObject({ primitives: v.array(v.looseObject({})) })),
  // Unlike the rest, this drops the keys that it does not name.
  materials: list(v.object({ doubleSided: v.optional(v.boolean()) })),
  extensionsUsed: list(v.string()),
});

/** The library's own reader of `.glb` refuses one whose textures lie beside it, as those of many kits do. */
function partsOfGlb(bytes: Uint8Array): { json: unknown; binary?: Uint8Array } {
  try {
    const { json, chunks } = readGltfFile(bytes);
    return { json, binary: chunks?.subarray(CHUNK_HEADER_BYTES) };
  } catch (error) {
    throw new InputError(causeOf(error).replace(/^It(.*)\.$/, 'it$1'));
  }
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

/** A `.glb` or `.gltf` with its geometry decoded. Its textures are left out, so that a missing one is no fault. */
export async function readGltfDocument(file: SourceFile, isBinary: boolean): Promise<Document> {
  const { json: given, binary } = isBinary ? partsOfGlb(file.bytes) : { json: jsonOf('it', file.bytes) };
  const outline = shaped('the glTF', Outline, given);
  const resources: JSONDocument['resources'] = binary ? { [GLB_BUFFER]: new Uint8Array(binary) } : {};
  for (const { uri, byteLength } of outline.buffers) {
    if (uri === undefined || uri.startsWith('data:')) continue;
    const path = uri.replace(/(%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`_=${escaped}`).get('_') ?? escaped);
    resources[uri] = new Uint8Array(await partOf(file, 'buffer', pathFrom('', path)));
    if (resources[uri].length < byteLength) throw new InputError(`its buffer "${causeOf(path)}" is cut short`);
  }
  const geometry = {
    ...outline,
    ...{ images: [], textures: [], animations: [], extensionsRequired: [] },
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
