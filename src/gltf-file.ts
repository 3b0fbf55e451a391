import * as v from 'valibot';

const Parts = v.optional(v.array(v.looseObject({ uri: v.optional(v.string()), name: v.optional(v.string()) })));
const Names = v.optional(v.array(v.string()));
const GltfJson = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    asset: v.looseObject({ version: v.string() }),
    buffers: Parts,
    images: Parts,
    extensionsUsed: Names,
    extensionsRequired: Names,
  }),
);

const GLB = { magic: 0x46546c67, jsonType: 0x4e4f534a, jsonStart: 20 } as const;

/** A `.gltf` or `.glb` file, opened just far enough to see what it needs. */
export interface GltfFile {
  readonly json: v.InferOutput<typeof GltfJson>;
  /** A `.glb`'s chunks after the JSON. Undefined for a `.gltf`. */
  readonly chunks: Uint8Array | undefined;
}

/** Throws with the reason, as a sentence about "it". */
export function readGltfFile(bytes: Uint8Array): GltfFile {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const isBinary = bytes.length >= GLB.jsonStart && words.getUint32(0, true) === GLB.magic;
  const length = isBinary ? words.getUint32(8, true) : bytes.length;
  if (length > bytes.length) throw new Error(`It is cut short, at ${bytes.length} of its ${length} bytes.`);
  const jsonEnd = isBinary ? GLB.jsonStart + words.getUint32(12, true) : length;
  const parsed = v.safeParse(GltfJson, new TextDecoder().decode(bytes.subarray(isBinary ? GLB.jsonStart : 0, jsonEnd)));
  if (!parsed.success) throw new Error('It is not a glTF model.');
  const { version } = parsed.output.asset;
  if (!version.startsWith('2')) throw new Error(`It is glTF ${version}; export it again as glTF 2.0.`);
  return { json: parsed.output, chunks: isBinary ? bytes.subarray(jsonEnd, length) : undefined };
}

export function writeGltfFile({ json, chunks }: GltfFile): Uint8Array {
  const text = new TextEncoder().encode(JSON.stringify(json));
  if (!chunks) return text;
  const padded = Math.ceil(text.length / 4) * 4;
  const bytes = new Uint8Array(GLB.jsonStart + padded + chunks.length).fill(' '.charCodeAt(0));
  new Uint32Array(bytes.buffer, 0, 5).set([GLB.magic, 2, bytes.length, padded, GLB.jsonType]);
  bytes.set(text, GLB.jsonStart);
  bytes.set(chunks, GLB.jsonStart + padded);
  return bytes;
}
