import { keysOf } from '../../common/tables';
export const AREA_IDS = [
  'hall',
  'parlour',
  'dining',
  'kitchen',
  'study',
  'conservatory',
  'boiler',
  'landing',
  'bedroom',
  'nursery',
  'boxRoom',
  'secret',
] as const;
export type AreaId = (typeof AREA_IDS)[number];

/** `needed` items belong to the whole team. A supply goes to whoever takes it, and so does a thing to throw. */
export const ITEMS = {
  torch: { name: 'electric torch', use: 'needed' },
  studyKey: { name: 'study key', use: 'needed' },
  serviceKey: { name: 'housekeeper’s key', use: 'needed' },
  fuse: { name: 'fuse', use: 'needed' },
  power: { name: 'electric current', use: 'needed' },
  windingKey: { name: 'winding key', use: 'needed' },
  nurseryKey: { name: 'nursery key', use: 'needed' },
  glassKey: { name: 'conservatory key', use: 'needed' },
  musicBox: { name: 'music box', use: 'needed' },
  frontKey: { name: 'front door key', use: 'needed' },
  stairKey: { name: 'stair key', use: 'needed' },
  battery: { name: 'battery', use: 'supply' },
  medicine: { name: 'medicine', use: 'supply' },
  bottle: { name: 'bottle', use: 'throw' },
  cup: { name: 'teacup', use: 'throw' },
  block: { name: 'toy block', use: 'throw' },
} as const;
export type ItemId = keyof typeof ITEMS;

export const ITEM_IDS = keysOf(ITEMS);

/** The items that a player's `Pack` counts. */
export const SUPPLY_IDS = ['battery', 'medicine'] as const;
export const isSupply = (item: ItemId): item is (typeof SUPPLY_IDS)[number] => ITEMS[item].use === 'supply';

export interface Area {
  readonly id: AreaId;
  readonly name: string;
  /** 1 is the ground floor. */
  readonly floor: number;
  readonly centre: { readonly x: number; readonly z: number };
  readonly unlockedBy?: ItemId;
}

export const AREA_BY_ID: Readonly<Record<AreaId, Area>> = {
  hall: { id: 'hall', name: 'hall', floor: 1, centre: { x: 12.75, z: 18 } },
  parlour: { id: 'parlour', name: 'parlour', floor: 1, centre: { x: 4.25, z: 18 } },
  dining: { id: 'dining', name: 'dining room', floor: 1, centre: { x: 21.5, z: 18 } },
  kitchen: { id: 'kitchen', name: 'kitchen', floor: 1, centre: { x: 18.75, z: 10.5 }, unlockedBy: 'serviceKey' },
  study: { id: 'study', name: 'study', floor: 1, centre: { x: 4.25, z: 10.5 }, unlockedBy: 'studyKey' },
  conservatory: {
    id: 'conservatory',
    name: 'conservatory',
    floor: 1,
    centre: { x: 5.5, z: 4 },
    unlockedBy: 'glassKey',
  },
  boiler: { id: 'boiler', name: 'boiler room', floor: 1, centre: { x: 17.25, z: 3.5 }, unlockedBy: 'serviceKey' },
  landing: { id: 'landing', name: 'landing', floor: 2, centre: { x: 11.5, z: 5 }, unlockedBy: 'serviceKey' },
  bedroom: { id: 'bedroom', name: 'bedroom', floor: 2, centre: { x: 4.75, z: 9 }, unlockedBy: 'power' },
  nursery: { id: 'nursery', name: 'nursery', floor: 2, centre: { x: 17.75, z: 18.75 }, unlockedBy: 'nurseryKey' },
  boxRoom: { id: 'boxRoom', name: 'box room', floor: 2, centre: { x: 7.5, z: 17.5 }, unlockedBy: 'serviceKey' },
  secret: { id: 'secret', name: 'secret room', floor: 2, centre: { x: 2.25, z: 17.5 }, unlockedBy: 'frontKey' },
};
export const AREAS: readonly Area[] = AREA_IDS.map((id) => AREA_BY_ID[id]);

/** The rooms that go by a name of their own, and not by their area's. */
export const ROOM_NAMES: Readonly<Record<string, string>> = {
  scullery: 'scullery',
  orchidHouse: 'orchid house',
  mainStairs: 'stairs',
  backStairs: 'back stairs',
};

/** How to get to a room that is hard to find. It is added to a hint until the team has been there. */
export const DIRECTIONS: Readonly<Record<string, string>> = {
  boxRoom: 'The box room is upstairs: take the back stairs from the scullery, then go left at the corridor’s end.',
};

export interface Objective {
  readonly id: string;
  readonly text: string;
  readonly hint: string;
  /** The hint while the team lacks what it `needs`. */
  readonly hintWithout?: string;
  readonly area: AreaId;
  readonly needs?: ItemId;
  /** It is done when `Progress.deeds` counts this item, clue or fixture `count` times. */
  readonly deed: string;
  readonly count: number;
  /** What the team is handed when it is done. */
  readonly gives?: ItemId;
  /** What the team then has no longer. */
  readonly takes?: ItemId;
  /** A line to show when it is done. */
  readonly after: string;
}

export const OBJECTIVES: readonly Objective[] = [
  {
    id: 'torch',
    text: 'Find a light',
    hint: 'There is a torch on the round table.',
    area: 'hall',
    deed: 'torch',
    count: 1,
    after: 'The front door has locked itself. Something is coming down the stairs.',
  },
  {
    id: 'study',
    text: 'Search the study',
    hint: 'It is beyond the parlour. Look there for the housekeeper’s key.',
    hintWithout: 'The study is locked. Its key is in the parlour, left of the hall.',
    area: 'study',
    needs: 'studyKey',
    deed: 'serviceKey',
    count: 1,
    after: 'You knew where to look. You do not remember knowing.',
  },
  {
    id: 'fuses',
    text: 'Find three fuses',
    hint: 'One each in the dining room, the kitchen and the box room.',
    area: 'kitchen',
    needs: 'serviceKey',
    deed: 'fuse',
    count: 3,
    after: 'That is all three.',
  },
  {
    id: 'power',
    text: 'Restore the power',
    hint: 'The fuse board is in the boiler room. It will be loud: choose a hiding place first.',
    area: 'boiler',
    needs: 'fuse',
    deed: 'fuseBoard',
    count: 1,
    gives: 'power',
    after: 'Bolts draw back upstairs, and one shoots home in the front door. He heard that.',
  },
  {
    id: 'windingKey',
    text: 'Find Mama’s winding key',
    hint: 'The bedroom, off the landing, is unbolted now.',
    area: 'bedroom',
    needs: 'power',
    deed: 'windingKey',
    count: 1,
    after: 'She stopped every clock at ten past five.',
  },
  {
    id: 'clocks',
    text: 'Wind the four clocks',
    hint: 'On the landing, and in the parlour, the dining room and the scullery. Each will strike.',
    area: 'dining',
    needs: 'windingKey',
    deed: 'clock',
    count: 4,
    gives: 'nurseryKey',
    after: 'The weight rises, and the nursery key is tied to it.',
  },
  {
    id: 'rhyme',
    text: 'Search the nursery',
    hint: 'Upstairs, at the front of the house. Papa made a rhyme of everything he must not forget.',
    area: 'nursery',
    needs: 'nurseryKey',
    deed: 'rhyme',
    count: 1,
    after: 'Two beds. You had forgotten that there were two.',
  },
  {
    id: 'safe',
    text: 'Open the study safe',
    hint: 'The rhyme gives the order. The numbers are in notes from the kitchen, the bedroom and the study.',
    area: 'study',
    deed: 'safe',
    count: 1,
    gives: 'glassKey',
    after: 'Only the conservatory key, with a label: “Do not let her out.”',
  },
  {
    id: 'nest',
    text: 'Steal the music box from the nest',
    hint: 'At the back of the conservatory. She is blind: crouch, or throw something. She cannot open doors.',
    area: 'conservatory',
    needs: 'glassKey',
    deed: 'nest',
    count: 1,
    gives: 'musicBox',
    after: 'It is warm. It was Tom’s.',
  },
  {
    id: 'tune',
    text: 'Play the music box in the box room',
    hint: 'Set it on the little chair. He always came out for it.',
    area: 'boxRoom',
    needs: 'musicBox',
    deed: 'littleChair',
    count: 1,
    gives: 'frontKey',
    after: 'Three knocks, low down. The front door key slides out from under the shelves.',
  },
  {
    id: 'blackout',
    text: 'Cut the power',
    hint: 'The current holds the front door’s last bolt. Go back to the fuse board in the boiler room.',
    area: 'boiler',
    needs: 'frontKey',
    deed: 'mainSwitch',
    count: 1,
    takes: 'power',
    after: 'Ninety-nine. A hundred. Coming, ready or not.',
  },
  {
    id: 'leave',
    text: 'Leave by the front door',
    hint: 'The lock is stiff, and will take a moment.',
    area: 'hall',
    needs: 'frontKey',
    deed: 'frontDoor',
    count: 1,
    after: '',
  },
];

/** What is worked by holding Use down, once `Progress.deeds` counts what it `needs`. `noise` sounds at the end. */
export const FIXTURES = {
  fuseBoard: {
    act: 'Throw the switch',
    seconds: 7,
    needs: 'fuse',
    count: 3,
    lacks: 'It needs three fuses',
    noise: 'power',
  },
  clock: {
    act: 'Wind the clock',
    seconds: 6,
    needs: 'windingKey',
    count: 1,
    lacks: 'Stopped. It needs the winding key',
    noise: 'chime',
  },
  safe: {
    act: 'Try the combination',
    seconds: 0,
    needs: 'rhyme',
    count: 1,
    lacks: 'It needs three numbers, and their order',
    noise: 'door',
  },
  nest: {
    act: 'Work the music box free',
    seconds: 5,
    needs: 'glassKey',
    count: 1,
    lacks: 'Something is wrapped in it',
    noise: 'tear',
  },
  littleChair: {
    act: 'Play the music box',
    seconds: 12,
    needs: 'musicBox',
    count: 1,
    lacks: 'Someone small sat here, facing the shelves',
    noise: 'tune',
  },
  /** The fuse board again, once the power is on. */
  mainSwitch: {
    act: 'Cut the power',
    seconds: 5,
    needs: 'frontKey',
    count: 1,
    lacks: 'The current is on',
    noise: 'power',
  },
  frontDoor: {
    act: 'Unlock the door and leave',
    seconds: 6,
    needs: 'mainSwitch',
    count: 1,
    lacks: 'Locked. It needs the front door key, and then the power off',
    noise: 'slam',
  },
} as const;
export const FIXTURE_IDS = keysOf(FIXTURES);
