interface FurnitureSpec {
  /** Side to side, front to back, and floor to top. */
  readonly size: readonly [width: number, depth: number, height: number];
  /** `cover` also blocks sight. `decor` stops nothing. Otherwise it is solid, and can be seen past. */
  readonly body?: 'cover' | 'decor';
  /** How far above the floor it hangs. */
  readonly lift?: number;
  /** Things may lie on its top. */
  readonly surface?: true;
  /** One can hide in it, with one's eyes at this height. */
  readonly hideAt?: number;
}

const SPECS = {
  // Living rooms
  hallTable: { size: [1.4, 0.5, 0.85], surface: true },
  roundTable: { size: [1.1, 1.1, 0.76], surface: true },
  sideTable: { size: [0.6, 0.5, 0.7], surface: true },
  diningTable: { size: [3.8, 1.3, 0.78], surface: true },
  sideboard: { size: [2, 0.6, 0.95], surface: true, body: 'cover' },
  desk: { size: [1.8, 0.9, 0.8], surface: true, body: 'cover' },
  chair: { size: [0.45, 0.45, 1] },
  armchair: { size: [0.85, 0.85, 1.1], body: 'cover' },
  sofa: { size: [2.1, 0.9, 1.05], body: 'cover' },
  piano: { size: [1.5, 0.65, 1.3], body: 'cover' },
  gramophone: { size: [0.55, 0.55, 1.5] },
  fireplace: { size: [1.8, 0.45, 1.35], surface: true },
  bookcase: { size: [1.6, 0.4, 2.4], body: 'cover' },
  chinaCabinet: { size: [1.3, 0.45, 2], body: 'cover' },
  globe: { size: [0.65, 0.65, 1.15] },
  coatStand: { size: [0.5, 0.5, 1.9] },
  screen: { size: [1.7, 0.3, 1.85], body: 'cover' },
  aspidistra: { size: [0.5, 0.5, 1.4] },
  // Below stairs
  range: { size: [2.2, 0.8, 1.5], body: 'cover' },
  dresser: { size: [1.9, 0.55, 2.2], body: 'cover' },
  workTable: { size: [2.4, 1, 0.85], surface: true },
  sink: { size: [1.3, 0.6, 0.9] },
  mangle: { size: [0.9, 0.6, 1.3] },
  shelves: { size: [1.6, 0.4, 2], body: 'cover' },
  barrel: { size: [0.65, 0.65, 0.9], surface: true, body: 'cover' },
  crate: { size: [0.9, 0.7, 0.7], surface: true, body: 'cover' },
  boiler: { size: [2, 1.8, 2.5], body: 'cover' },
  coalHeap: { size: [1.8, 1.3, 0.8], body: 'cover' },
  bench: { size: [1.8, 0.6, 0.88], surface: true },
  // Under glass
  palm: { size: [0.8, 0.8, 2.8] },
  planter: { size: [2.2, 0.8, 1.1], body: 'cover' },
  fountain: { size: [1.5, 1.5, 1.5], body: 'cover' },
  wickerChair: { size: [0.75, 0.75, 1.2] },
  // Upstairs
  dressingTable: { size: [1.3, 0.55, 0.78], surface: true },
  drawers: { size: [1.1, 0.55, 1], surface: true, body: 'cover' },
  washstand: { size: [0.9, 0.5, 0.82], surface: true },
  chevalMirror: { size: [0.75, 0.4, 1.8] },
  cot: { size: [1.2, 0.65, 1] },
  rockingHorse: { size: [0.45, 1.3, 1.1] },
  dollsHouse: { size: [1, 0.5, 1.3], body: 'cover' },
  trunk: { size: [1.1, 0.6, 0.6], surface: true, body: 'cover' },
  dressForm: { size: [0.5, 0.4, 1.65] },
  sheeted: { size: [1.4, 0.9, 1.5], body: 'cover' },
  /** A blanket over something small, in a paper crown. */
  blanket: { size: [0.7, 1.1, 0.3] },
  // Left where they were last used
  presents: { size: [1.1, 0.7, 0.8], body: 'cover' },
  luggage: { size: [1, 0.6, 0.86], body: 'cover' },
  teaTable: { size: [0.7, 0.7, 0.62] },
  standardLamp: { size: [0.45, 0.45, 1.75] },
  bookStacks: { size: [0.8, 0.55, 0.9] },
  sacks: { size: [1.3, 0.75, 0.85], body: 'cover' },
  hipBath: { size: [0.7, 1.15, 0.75] },
  pram: { size: [0.55, 1.05, 1.1] },
  // Hiding places
  wardrobe: { size: [1.3, 0.7, 2.2], body: 'cover', hideAt: 1.5 },
  cupboard: { size: [1.1, 0.7, 2.1], body: 'cover', hideAt: 1.5 },
  bed: { size: [1.7, 2.1, 0.75], body: 'cover', hideAt: 0.2 },
  childBed: { size: [0.95, 1.7, 0.65], body: 'cover', hideAt: 0.2 },
  // Fixtures
  clock: { size: [0.55, 0.35, 2.2] },
  safe: { size: [0.75, 0.65, 1.1], body: 'cover' },
  fuseBoard: { size: [0.9, 0.2, 1], body: 'decor', lift: 1 },
  nest: { size: [2.2, 1.4, 1.7], body: 'cover' },
  littleChair: { size: [0.36, 0.36, 0.62] },
  frontDoor: { size: [1.8, 0.1, 2.7], body: 'decor' },
  // Hangings and floor coverings
  rug: { size: [3.6, 2.6, 0.01], body: 'decor' },
  runner: { size: [1.1, 6, 0.01], body: 'decor' },
  portrait: { size: [0.8, 0.06, 1.1], body: 'decor', lift: 1.45 },
  mirror: { size: [1.1, 0.06, 1], body: 'decor', lift: 1.5 },
  antlers: { size: [0.9, 0.4, 0.8], body: 'decor', lift: 2.1 },
  bellBoard: { size: [1.3, 0.12, 0.45], body: 'decor', lift: 2.1 },
  pans: { size: [1.5, 0.15, 0.6], body: 'decor', lift: 1.5 },
  pipes: { size: [2.6, 0.2, 3.2], body: 'decor' },
  /** Crayon, low on a wall. */
  drawings: { size: [1.6, 0.02, 0.8], body: 'decor', lift: 0.3 },
  /** These two glow once the power is on. */
  chandelier: { size: [0.9, 0.9, 0.7], body: 'decor', lift: 2.5 },
  sconce: { size: [0.2, 0.2, 0.35], body: 'decor', lift: 1.9 },
} as const satisfies Record<string, FurnitureSpec>;

export type FurnitureKind = keyof typeof SPECS;
export const FURNITURE: Readonly<Record<FurnitureKind, FurnitureSpec>> = SPECS;
