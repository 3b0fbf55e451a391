import { lerp, type Point, smoothstep, wrapAngle } from 'nightloop';
import { Vector3 } from 'three';
import { keysOf } from '../../../../components/common/tables';
import type { MonsterId } from '../../../../components/house/rules/hunters';
import type { SoundName } from '../audio/sounds';
import type { Pose } from '../creatures/species';

export interface Framing {
  readonly eye: Point;
  readonly target: Point;
}

/** A monster that the script moves. While there is a cutscene, the run's own are not drawn. */
export interface Actor {
  readonly monster: MonsterId;
  readonly at: Point;
  /** Radians about y, from +z. */
  readonly facing: number;
  readonly pose: Pose;
}

/** Everything that a cutscene asks of the picture at one instant. */
export interface Tableau extends Framing {
  readonly fov: number;
  readonly actors: readonly Actor[];
  /** Spiders on threads, and how much of the view they have covered in silk, from 0 to 1. */
  readonly brood?: {
    readonly hanging: readonly { readonly at: Point; readonly size: number }[];
    readonly wrapped: number;
  };
  readonly subtitle: string;
  /** From 0 to 1: how far the picture has faded out. */
  readonly black: number;
  readonly fogDensity: number;
  /** Where the torch lies or is held, and its share of full power. */
  readonly beam: Framing & { readonly power: number };
  readonly glow?: { readonly at: Point; readonly colour: string; readonly intensity: number };
  /** What lies beyond the front door, how far that is open, and the hour, from 0 at night to 1 at sunrise. */
  readonly outside?: { readonly place: 'garden' | 'hall'; readonly door: number; readonly dawn: number };
}

/** A cutscene is a function of its own clock, so it plays alike at any frame rate. Its last tableau holds. */
export interface Cutscene {
  readonly cues: readonly (readonly [second: number, sound: SoundName, rate?: number])[];
  at(second: number): Tableau;
}

/** From 0 before `start` to 1 after `end`, eased. */
export const ramp = (second: number, start: number, end: number): number =>
  smoothstep((second - start) / (end - start));

/** From 0 to 1 and back, about a cut. */
export const dip = (second: number, cut: number, seconds = 0.5): number =>
  smoothstep(1.2 - (Math.abs(second - cut) / seconds) * 1.2);

export const between = (from: Point, to: Point, share: number): Vector3 => new Vector3().copy(from).lerp(to, share);

export function blend(from: Pose, to: Pose, share: number): Pose {
  const pose = { ...from };
  for (const name of keysOf(pose)) pose[name] = lerp(from[name], to[name], share);
  return pose;
}

export function subtitleAt(
  second: number,
  lines: readonly (readonly [from: number, to: number, text: string])[],
): string {
  return lines.find(([from, to]) => second >= from && second < to)?.[2] ?? '';
}

/** The camera travels `to` a framing between two times. With `from`, it first cuts to there. */
export interface CameraMove {
  readonly start: number;
  readonly end: number;
  readonly from?: Framing;
  readonly to: Framing;
}

/** A `still` camera never travels: it cuts to where each move would end. */
export function cameraAt(second: number, first: Framing, moves: readonly CameraMove[], still: boolean): Framing {
  const index = Math.max(
    0,
    moves.findLastIndex(({ start }) => start <= second),
  );
  const { start, end, to, from = moves[index - 1]?.to ?? first } = moves[index];
  if (still) return to;
  const share = ramp(second, start, end);
  const [before, after] = [from, to].map(({ eye, target }) => new Vector3().subVectors(target, eye));
  // Turning through an angle, and not from point to point, lets the camera look round behind itself.
  const [yaw, toYaw] = [before, after].map(({ x, z }) => Math.atan2(x, z));
  const [pitch, toPitch] = [before, after].map(({ x, y, z }) => Math.atan2(Math.hypot(x, z), y));
  const eye = between(from.eye, to.eye, share);
  const turn = wrapAngle(toYaw - yaw);
  return {
    eye,
    target: new Vector3().setFromSphericalCoords(1, lerp(pitch, toPitch, share), yaw + turn * share).add(eye),
  };
}
