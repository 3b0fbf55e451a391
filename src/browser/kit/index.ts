export type { Finish, Triple } from './finish';
export { Instances } from './instances';
export type { Lesson } from './lessons';
export { buildMesh, MeshBuilder, type Placement } from './mesh-builder';
export type { Burst } from './particles';
export { buildPlan } from './plan-mesh';
export { sequence } from './sequence';
export {
  hertzOf,
  hiss,
  mix,
  patter,
  playAt,
  ring,
  type SoundPart,
  type Syllable,
  sine,
  swell,
  thud,
  tone,
  voice,
} from './sound-parts';
