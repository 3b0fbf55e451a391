export { planFromGrid, planFromTriangles, type Triangles } from './from-code';
export type { Level, LevelObject, ObjectShape } from './level';
export type { BakeOptions, LevelOptions } from './level-options';
export { levelOption, readLevel } from './read-level';
