import {
  Body,
  cos,
  type Entity,
  LAYER,
  lerp,
  type Part,
  Player,
  type Point,
  Position,
  type ReadOf,
  sin,
} from 'nightloop';
import { Prey } from 'nightloop/monsters';
import type { Look } from './actions';
import { Battery, Focus, Mover, Pack, Rhythm, Survivor } from './player';
import { HOUSE } from './rules/look';
import type { ItemId } from './rules/story';
import { Item, Usable } from './things';

/** Players and thrown things are stopped by the house, and not by each other. */
export const LOOSE = { layers: 4, hits: LAYER.solid } as const;
/** The character controller keeps this far off the floor. */
export const FOOT_GAP = 0.02;

/** The `Position` of a player who stands on a point of the floor. */
export const standingOn = ({ x, y, z }: Point): Point => ({ x, y: y + FOOT_GAP, z });

export const PLAYER_PARTS = [Player, Position, Body, Prey, Survivor, Mover, Rhythm, Battery, Pack, Focus] as const;

/** A player's body, for the first player and for each who joins. */
export function playerAt(floor: Point, slot: number, lit: boolean): Part<(typeof PLAYER_PARTS)[number]['name']>[] {
  const { radius, height } = HOUSE.player;
  return [
    Player.with({ slot }),
    Position.with(standingOn(floor)),
    Body.with({ kind: 'character', shape: 'capsule', width: radius * 2, height, ...LOOSE }),
    Battery.with({ lit }),
    ...[Prey, Survivor, Mover, Rhythm, Pack, Focus],
  ];
}

export function usableAt({ x, y, z }: Point, stand: Point): Part<'Position' | 'Usable'>[] {
  return [Position.with({ x, y, z }), Usable.with({ standX: stand.x, standY: stand.y, standZ: stand.z })];
}

export function itemAt(id: ItemId, point: Point, stand = point): Part<'Position' | 'Usable' | 'Item'>[] {
  return [...usableAt(point, stand), Item.with({ id })];
}

/** What fills a doorway while its door is shut. */
export function doorBody(axis: 'x' | 'z', span: number): Part<'Body'> {
  const [width, depth] = axis === 'x' ? [HOUSE.wallThickness, span] : [span, HOUSE.wallThickness];
  return Body.with({ width, depth, height: HOUSE.doorway.height });
}

interface Viewer {
  readonly position: ReadOf<typeof Position>;
  readonly mover: ReadOf<typeof Mover>;
  readonly look: ReadOf<typeof Look>;
}

export const eyeHeightAt = (stoop: number): number =>
  lerp(HOUSE.player.eyeHeight, HOUSE.player.crouchedEyeHeight, stoop);

export function eyeOf({ position: { x, y, z }, mover }: Omit<Viewer, 'look'>, player: Entity): Point {
  return { x: x[player], y: y[player] + eyeHeightAt(mover.stoop[player]), z: z[player] };
}

/** The unit vector that a player looks along. */
export function gazeOf({ look: { yaw, pitch } }: Pick<Viewer, 'look'>, player: Entity): Point {
  const level = cos(pitch[player]);
  return { x: -sin(yaw[player]) * level, y: sin(pitch[player]), z: -cos(yaw[player]) * level };
}
