export const MODES = ['story', 'endless'] as const;
export const MAX_PLAYERS = 4;

/** The keys that shared state lives under. */
export const DATA = {
  progress: 'house.progress',
  tension: 'house.tension',
  memory: 'house.memory',
  survivors: 'house.survivors',
  movers: 'house.movers',
  torches: 'house.torches',
  packs: 'house.packs',
  focus: 'house.focus',
  hiders: 'house.hiders',
  swarms: 'house.swarms',
  usables: 'house.usables',
  doors: 'house.doors',
  items: 'house.items',
  notes: 'house.notes',
  fixtures: 'house.fixtures',
  hidingPlaces: 'house.hidingPlaces',
  webs: 'house.webs',
  marks: 'house.marks',
  errands: 'house.errands',
} as const;
