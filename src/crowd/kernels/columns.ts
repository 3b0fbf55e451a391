// The addresses of one world's columns, and what their values mean to the kernels.
import { byteAt, floatAt, most, setByte, setWord } from '../../nav/kernels/maths';
import { clearance, headroom, OPEN, SHUT } from '../../nav/kernels/mesh';
import { mobilityOf, STATURE_METRES } from '../../nav/kernels/search';
import { GIRTH_METRES } from '../../nav/kernels/walls';

/** A byte an entity: 1 for a living walker, and for whatever lives and has a `Position`. */
export let isWalker: usize = 0;
export let isPlaced: usize = 0;
export let positionX: usize = 0;
export let positionY: usize = 0;
export let positionZ: usize = 0;
export let headingX: usize = 0;
export let headingZ: usize = 0;

export let goalStatus: usize = 0;
export let goalX: usize = 0;
export let goalY: usize = 0;
export let goalZ: usize = 0;
export let goalSpeed: usize = 0;
export let goalWithin: usize = 0;
export let goalRank: usize = 0;
export let goalTarget: usize = 0;
export let goalKind: usize = 0;
export let goalOrNearest: usize = 0;

export let solidRadius: usize = 0;
export let solidMass: usize = 0;
export let solidHeight: usize = 0;

export let walkerCell: usize = 0;
export let walkerMinX: usize = 0;
export let walkerMinZ: usize = 0;
export let walkerMaxX: usize = 0;
export let walkerMaxZ: usize = 0;
export let walkerFloorY: usize = 0;
export let walkerSlopeX: usize = 0;
export let walkerSlopeZ: usize = 0;
export let walkerMotion: usize = 0;
export let walkerAimX: usize = 0;
export let walkerAimZ: usize = 0;
export let walkerReach: usize = 0;
export let walkerVelocityX: usize = 0;
export let walkerVelocityZ: usize = 0;
export let walkerPushX: usize = 0;
export let walkerPushZ: usize = 0;
export let walkerThrottle: usize = 0;
export let walkerCrowding: usize = 0;
export let walkerHeld: usize = 0;
export let walkerRouting: usize = 0;
export let walkerRoute: usize = 0;
export let walkerStep: usize = 0;
export let walkerSteps: usize = 0;
export let walkerAimStep: usize = 0;
export let walkerEndCell: usize = 0;
export let walkerEndX: usize = 0;
export let walkerEndZ: usize = 0;
export let walkerWaited: usize = 0;
export let walkerDoorSeconds: usize = 0;

/** `Goal.status`. From `Go` on, each is a request. */
export enum Status {
  Arrived,
  Walking,
  Unreachable,
  Stopped,
  Go,
  Wander,
  Search,
  Follow,
}

/** The bits of `Walker.motion`. From `THROWN` on, each needs a closer look on every tick. */
export const WALKING = 1;
/** It aims at the end of its way, and not at a portal. */
export const HOMING = 2;
export const THROWN = 4;
export const NEARING_LEAP = 8;
export const LEAPING = 16;

/**
 * `Walker.reach` is how near its aim it has arrived. These two values repeat what `Walker.motion` says, in a form that
 * costs the vector loop nothing: it stands, or it aims at a portal, for which it never brakes.
 */
export const STANDING: f32 = 0;
export const PASSING: f32 = -1000;

/** The bits of `Walker.routing`. Without the first it needs a route at once. A new walker has none. */
export const CURRENT = 1;
export const FOLLOWING = 2;
/** It is to be given a new route on its next turn. */
export const DOUBTFUL = 4;
/** The route is only the start of the way. */
export const PARTIAL = 8;
/** The way ends short of the goal. */
export const SHORT = 16;
/** No way led to the goal when it last asked. */
export const CUT_OFF = 32;
/** It makes for a point that it was given, as others may have been, and that stays put. */
export const SENT = 64;

/** `Walker.crowding`: how often its neighbours are looked at. */
export enum Crowding {
  Free,
  BesideCrowd,
  Packed,
}

export const ROUTE_STEPS = 32;
const LEAST_WITHIN: f32 = 0.05;

export function hasBits(column: usize, entity: i32, bits: i32): bool {
  return (byteAt(column, entity) & bits) !== 0;
}

export function changeBits(column: usize, entity: i32, cleared: i32, set: i32): void {
  setByte(column, entity, (byteAt(column, entity) & ~cleared) | set);
}

export function routeOf(entity: i32): usize {
  return walkerRoute + usize(entity) * ROUTE_STEPS;
}

export function stepsLeft(entity: i32): i32 {
  return byteAt(walkerSteps, entity) - byteAt(walkerStep, entity);
}

/** How much wider than the mesh's own walker it is, in metres. */
export function excessOf(entity: i32): f32 {
  return most(0, floatAt(solidRadius, entity) - clearance);
}

export function girthOf(entity: i32): i32 {
  return floatAt(solidRadius, entity) > clearance ? i32(min<f32>(excessOf(entity) / GIRTH_METRES + 0.5, 250)) : 0;
}

export function mobilityFor(entity: i32): i32 {
  const height = floatAt(solidHeight, entity);
  const stature = height > headroom ? i32(min<f32>(height / STATURE_METRES + 0.5, 1000)) : 0;
  return mobilityOf(floatAt(walkerDoorSeconds, entity) === Infinity ? OPEN : SHUT, girthOf(entity), stature);
}

/** A wide walker cannot put its centre as near to a goal by a wall, so it arrives sooner. */
export function withinOf(entity: i32): f32 {
  return most(LEAST_WITHIN, floatAt(goalWithin, entity)) + excessOf(entity);
}

/** What a kernel has to tell TypeScript. */
export enum Report {
  DoorPushed,
  ObstaclePushed,
  OffLevel,
  NotANumber,
}

/** This thread's own: a count, and then three words for each report. */
export let reports: usize = 0;

export function report(kind: Report, entity: i32, subject: i32): void {
  const count = load<i32>(reports);
  store<i32>(reports, count + 1);
  setWord(reports, count * 3 + 1, kind);
  setWord(reports, count * 3 + 2, entity);
  setWord(reports, count * 3 + 3, subject);
}
