import type { WriteOf } from '../../src/ecs/access';
import { Heading, Position } from '../../src/ecs/builtin';
import { defineComponent, type Part } from '../../src/ecs/component';
import { bool, type Entity, entity, enumOf, f32, i32, list, u8, u32 } from '../../src/ecs/fields';
import { defineResource } from '../../src/ecs/resource';
import type { Point } from '../../src/math/scalar';
import { CROWD } from './rules';

export const MONSTER_STATES = ['patrol', 'investigate', 'chase', 'search', 'attack', 'recover'] as const;

export const Monster = defineComponent(
  'Monster',
  { kind: u8(), homeX: f32(), homeY: f32(), homeZ: f32() },
  { shared: true },
);

/** What monsters look for. It needs a `Position`, at its feet. */
export const Prey = defineComponent('Prey', {
  /** Multiplies the distance that it can be seen from. */
  visibility: f32(1),
  /** Only a monster that was watching when it hid goes on seeing it. */
  hidden: bool(),
  /** The height that furniture must reach to cover it. */
  height: f32(1.5),
});

/** What Perception found: all that a monster is ever told. */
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
    /** True on the one tick. The rest describes the latest noise heard; of several at once, the loudest. */
    heard: bool(),
    noise: u8(),
    heardX: f32(),
    heardY: f32(),
    heardZ: f32(),
  },
  { writer: 'Perception' },
);

/** Brain's state. */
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
    /** Whether `notice` is above 0, as a byte that a whole crowd can be sieved by. */
    wary: bool(),
  },
  { shared: true },
);

/** Brain leaves a monster with this tag alone, for a later system to steer. Remove it to hand the monster back. */
export const Commandeered = defineComponent('Commandeered');

/**
 * Where a walker is going. Ask with a status of `go` (to the point), `wander` (to some room near) or `search`
 * (to the room that is `rank` nearest to the point). Navigation answers with one of the other three.
 */
export const Goal = defineComponent('Goal', {
  status: enumOf(['arrived', 'walking', 'unreachable', 'go', 'wander', 'search']),
  x: f32(),
  y: f32(),
  z: f32(),
  /** Metres a second; 0 stands still. It may be changed at any time. */
  speed: f32(),
  /** How near counts as arrived. */
  within: f32(CROWD.arrival.wander),
  rank: u8(),
});

/** The links of a route that a walker holds at once. A longer route is planned again on the way. */
export const ROUTE_LINKS = 16;

/** Too near ever to be reached: a link is passed by running into it. */
export const LINK_REACH = 1e-9;
export const LEAST_REACH = 0.05;

/** Navigation's and Movement's own. To put a walker elsewhere, write its `Position`. */
export const Walker = defineComponent('Walker', {
  /** 1 for every walker, which is how a kernel tells them from other entities. */
  present: u32(1),
  /** The cell that it is in, and that cell's box. */
  cell: i32(-1),
  minX: f32(1),
  minZ: f32(1),
  maxX: f32(-1),
  maxZ: f32(-1),
  aimX: f32(),
  aimZ: f32(),
  /** How near its aim it has arrived: `LINK_REACH` while it aims at a link, and 0 while it stands. */
  reach: f32(),
  /** The ends of the link that it aims at, along that edge of its box. */
  gateFrom: f32(),
  gateTo: f32(),
  velocityX: f32(),
  velocityZ: f32(),
  pushX: f32(),
  pushZ: f32(),
  /** Seconds spent against the edge of its cell, or losing ground, since it entered it. */
  pressed: f32(),
  route: list(i32(), ROUTE_LINKS),
  next: u8(),
  length: u8(),
  /** The route is only the start of the way. */
  partial: bool(),
  endCell: i32(-1),
  endX: f32(),
  endZ: f32(),
  /** Seconds spent at a shut door. */
  waited: f32(),
});

/** The noises of the last tick, five numbers each: the id's index, x, y, z and who made it. */
export const PendingNoises = defineResource('PendingNoises', (): { values: number[] } => ({ values: [] }), {
  writer: 'Perception',
});

export const STATE = Mind.fields.state.is;
export const STATUS = Goal.fields.status.is;

/** The components of something that walks the plan and has no brain. */
export function walkerAt({ x, y, z }: Point): Part<'Position' | 'Heading' | 'Goal' | 'Walker'>[] {
  return [Position.with({ x, y, z }), Heading, Goal, Walker];
}

/** The components of a monster whose home is the point. */
export function monsterAt(point: Point, kind = 0): Part<(typeof MONSTER_PARTS)[number]['name']>[] {
  return [...walkerAt(point), Monster.with({ kind, homeX: point.x, homeY: point.y, homeZ: point.z }), Percept, Mind];
}

/** For the `spawns` of a system that calls `monsterAt`. */
export const MONSTER_PARTS = [Position, Heading, Goal, Walker, Monster, Percept, Mind] as const;

export function walkTo(goal: WriteOf<typeof Goal>, walker: Entity, { x, y, z }: Point, speed: number): void {
  goal.status[walker] = STATUS.go;
  goal.x[walker] = x;
  goal.y[walker] = y;
  goal.z[walker] = z;
  goal.speed[walker] = speed;
}
