import { wavOf } from '../../src/browser/audio/synth';

/** A triangle's corners, two times, and where it is at each in two clips. */
const NUMBERS = [
  [0, 0, 0, 1, 0, 0, 0, 1, 0],
  [0, 1],
  [0, 0, 0, 0, 1, 0],
  [0, 0, 0, 0, -1, 0],
];
const data = Buffer.from(Float32Array.from(NUMBERS.flat()).buffer);

const accessor = (byteOffset, count, type, rest = {}) => ({
  bufferView: 0,
  componentType: 5126,
  byteOffset,
  count,
  type,
  ...rest,
});
const clip = (name, output) => ({
  name,
  samplers: [{ input: 1, output }],
  channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
});

/** The files that the tutorial asks its reader to bring. The clip Drift lifts the model, and Flee sinks it. */
export const ART = {
  'ghost.gltf': JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ name: 'Sheet', mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    animations: [clip('Drift', 2), clip('Flee', 3)],
    accessors: [
      accessor(0, 3, 'VEC3', { min: [0, 0, 0], max: [1, 1, 0] }),
      accessor(36, 2, 'SCALAR', { min: [0], max: [1] }),
      accessor(44, 2, 'VEC3'),
      accessor(68, 2, 'VEC3'),
    ],
    bufferViews: [{ buffer: 0, byteLength: data.length }],
    buffers: [{ byteLength: data.length, uri: 'ghost%20data.bin' }],
  }),
  'ghost data.bin': data,
  'stone.png': Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACCAIAAAD91JpzAAAAFklEQVQI12Osq6tjYGBgYmBgYGBgAAAR4gF+6qv+CgAAAABJRU5ErkJggg==',
    'base64',
  ),
  'pop.wav': wavOf(
    Float32Array.from({ length: 8000 }, (_, index) => Math.sin(index / 3) / 2),
    8000,
  ),
};
