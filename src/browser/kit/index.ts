export type { Finish, Triple } from './finish';
export { Instances } from './instances';
export { buildMesh, MeshBuilder, type Placement } from './mesh-builder';
