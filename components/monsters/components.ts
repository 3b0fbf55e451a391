import {
  bool,
  defineComponent,
  defineResource,
  entity,
  enumOf,
  f32,
  Goal,
  Heading,
  i32,
  type Part,
  type Point,
  Position,
  u8,
  Walker,
  walkerAt,
} from 'nightloop';

/**
 * The name of each number that `Mind.state` holds.
 *
 * @example
 * const name = MONSTER_STATES[mind.state[monster]];
 */
export const MONSTER_STATES = ['patrol', 'investigate', 'chase', 'search', 'attack', 'recover'] as const;

/** The side of monsters unless they are given another. Prey that is no monster, such as a player, is of side 0. */
const MONSTERS_SIDE = 1;

/**
 * `kind` is an index into the scene's `MonsterRules`. A monster hunts all `Prey` of another `side` than its own, so one of
 * side 0 is the players' ally, and one that is `Prey` too is fought by the other sides.
 *
 * @example
 * spawn(...monsterAt(post, GUARD, 0), Prey);
 */
export const Monster = defineComponent(
  'Monster',
  { kind: u8(), side: u8(MONSTERS_SIDE), homeX: f32(), homeY: f32(), homeZ: f32() },
  { shared: true },
);

/**
 * What monsters look for. It needs a `Position`, at its feet.
 *
 * @example
 * world.spawn(Player, Position, Prey);
 */
export const Prey = defineComponent('Prey', {
  /** Multiplies the distance that it can be seen from. */
  visibility: f32(1),
  /** Only a monster that was watching when it hid goes on seeing it. */
  hidden: bool(),
  /** The height that furniture must reach to cover it. */
  height: f32(1.5),
});

/**
 * What Perception found: all that a monster is ever told. Places and distances are metres.
 *
 * @example
 * if (percept.canSee[guard] && percept.distance[guard] < 5) shoot(guard, percept.prey[guard]);
 */
export const Percept = defineComponent(
  'Percept',
  {
    canSee: bool(),
    /** The prey in sight, or last seen, and where it was then. */
    prey: entity(),
    seenX: f32(),
    seenY: f32(),
    seenZ: f32(),
    seenTick: i32(),
    distance: f32(),
    /** The cosine of the angle from straight ahead to the prey. */
    cosAngle: f32(),
    /** The prey was seen going into hiding. */
    preyHidden: bool(),
    /** Perception's own, and false outside it: the plan hides nothing, and physics has yet to be asked. @internal */
    awaitsRay: bool(),
    /** True on the one tick. The rest describes the latest noise heard; of several at once, the loudest. */
    heard: bool(),
    noise: u8(),
    heardX: f32(),
    heardY: f32(),
    heardZ: f32(),
  },
  { writer: 'Perception' },
);

/**
 * What Brain has decided for a monster. Read it freely; only Brain writes it.
 *
 * @example
 * const isHunting = mind.state[monster] === STATE.chase;
 */
export const Mind = defineComponent(
  'Mind',
  {
    state: enumOf(MONSTER_STATES),
    /** Seconds left: of a pursuit, a search, a wind-up or a recovery. */
    timer: f32(),
    /** Seconds spent standing at the end of a walk. */
    paused: f32(),
    /** From 0 to 1, at which it has spotted its prey. */
    notice: f32(),
    /** Where it last saw or heard something. */
    lastX: f32(),
    lastY: f32(),
    lastZ: f32(),
    roomsSearched: u8(),
    /** Whether `notice` is above 0, as a byte that a whole crowd can be selected by. @internal */
    wary: bool(),
  },
  { shared: true },
);

/**
 * Brain leaves a monster with this tag alone, for a later system to steer. Remove it to hand the monster back.
 *
 * @example
 * add(monster, Commandeered);
 * walkTo(goal, monster, refuge, 3);
 */
export const Commandeered = defineComponent('Commandeered');

/** The noises of the last tick, five numbers each: the id's index, x, y, z and who made it. */
export const PendingNoises = defineResource('PendingNoises', (): { values: number[] } => ({ values: [] }), {
  writer: 'Perception',
});

/**
 * The number that `Mind.state` holds for each name.
 *
 * @example
 * const clip = mind.state[monster] === STATE.attack ? 'Punch' : 'Walk';
 */
export const STATE = Mind.fields.state.is;

/**
 * The components of a monster whose home is the point. It is of kind 0 and side 1 unless given. It is placed as
 * `walkerAt` places a walker, and a kind that `MonsterRules` lacks stops the run.
 *
 * @example
 * world.spawn(...monsterAt({ x: 2, y: 0, z: 3 }));
 */
export function monsterAt(
  point: Point,
  kind = 0,
  side = MONSTERS_SIDE,
): Part<(typeof MONSTER_PARTS)[number]['name']>[] {
  return [
    ...walkerAt(point),
    Monster.with({ kind, side, homeX: point.x, homeY: point.y, homeZ: point.z }),
    Percept,
    Mind,
  ];
}

/**
 * For the `spawns` of a system that calls `monsterAt`.
 *
 * @example
 * spawns: MONSTER_PARTS
 */
export const MONSTER_PARTS = [Position, Heading, Goal, Walker, Monster, Percept, Mind] as const;
