import { lerp, type NavGraph, type Point, TAU, wrapAngle } from 'nightloop';
import { Vector3 } from 'three';
import { FURNITURE } from '../../../../components/house/layout/furniture';
import { footprintOf, type Layout } from '../../../../components/house/layout/layout';
import { covers } from '../../../../components/house/layout/sides';
import type { MonsterId } from '../../../../components/house/rules/hunters';
import { BROODMOTHER_POSES, broodmotherHeadAt } from '../creatures/broodmother';
import { RESIDENT_POSES, residentHeadAt } from '../creatures/resident';
import type { Pose } from '../creatures/species';
import { blend, type Cutscene, cameraAt, type Framing, ramp, subtitleAt } from './cutscene';

export const CATCH_SECONDS = 3.4;

/** When the camera has found the face, when that is shown, and when it comes at the player. */
const BEATS = { turned: 0.35, reveal: 0.85, revealed: 1.45, lunge: 1.85, lunged: 2.05 } as const;
/** The floor that a catch needs, ahead and to each side, and how many directions are tried for it. */
const ROOM = { ahead: [0.5, 0.9, 1.3], aside: [-0.35, 0, 0.35], turns: 24 } as const;
/** Thick enough to sink the room, and leave the face. */
const FOG_DENSITY = 0.42;
const UP = new Vector3(0, 1, 0);

interface Catch {
  readonly eyeHeight: number;
  /** From the eye to the head over the floor, before the lunge and after it. */
  readonly gap: readonly [far: number, near: number];
  readonly words: string;
  readonly cues: Cutscene['cues'];
  headAt(pose: Pose): Vector3;
  /** `shown` and `lunged` each run from 0 to 1. */
  pose(shown: number, lunged: number, second: number): Pose;
}

const CATCHES: Readonly<Record<MonsterId, Catch>> = {
  // He stoops with his hands over his eyes, and opens them to see whom he has found.
  resident: {
    eyeHeight: 1.5,
    gap: [0.66, 0.48],
    words: '“You’re not Tom.”',
    cues: [
      [0.1, 'residentPatrol', 0.8],
      [BEATS.lunge, 'residentAttack', 0.7],
      [BEATS.lunge, 'sting', 0.6],
    ],
    headAt: residentHeadAt,
    pose(shown, lunged, second) {
      const stooped = { ...RESIDENT_POSES.resting, hip: 1.1, lean: 0.72, jaw: 0 };
      const { y, z } = residentHeadAt(stooped);
      const ahead = z + stooped.lean * 0.3;
      const hiding = { ...stooped, handX: 0.065, handY: y - 0.21, handZ: ahead + 0.17, wrist: 0.05 };
      const peering = { ...hiding, handX: 0.25, handZ: ahead + 0.1, twist: 0.9, curl: 0.3, cock: 0.3, jaw: 0.2 };
      const seizing = {
        ...peering,
        handX: 0.3,
        handZ: ahead + 0.04,
        wrist: 0.45,
        twist: 0.6,
        curl: 0.7,
        cock: -0.14,
        jaw: 1,
      };
      return blend(blend(hiding, peering, shown), { ...seizing, jaw: 0.9 + Math.sin(second * 2) * 0.1 }, lunged);
    },
  },
  // She has the player on the floor, and brings her head the right way up to listen to them.
  broodmother: {
    eyeHeight: 0.62,
    gap: [0.55, 0.38],
    words: '“There. That makes all of you.”',
    cues: [
      [0.1, 'broodmotherPatrol', 0.85],
      [BEATS.lunge, 'broodmotherChase', 0.9],
      [BEATS.lunge, 'sting', 0.6],
    ],
    headAt: broodmotherHeadAt,
    pose(shown, lunged, second) {
      const over = { ...BROODMOTHER_POSES.patrol, hip: 0.5, lean: 1, scan: 0, jaw: 0, cock: 1.9 };
      const { y, z } = broodmotherHeadAt(over);
      const groping = { ...over, handX: 0.34, handY: y - 0.3, handZ: z, wrist: 0.9, twist: 0.6 };
      const listening = { ...groping, cock: 0.35, jaw: 0.2, handX: 0.26, handY: y - 0.22 };
      const cradling = { ...listening, cock: 0.12, handX: 0.29, handY: y - 0.17, curl: 0.7, twist: 0.6 };
      return blend(blend(groping, listening, shown), { ...cradling, jaw: 0.9 + Math.sin(second * 3) * 0.1 }, lunged);
    },
  },
};

/** The bearing nearest to `wanted`, in radians from +z, that has no wall, door frame or furniture in the way. */
export function clearBearing({ furniture }: Layout, plan: NavGraph, floor: Point, wanted: number): number {
  const waist = new Vector3(floor.x, floor.y + 1, floor.z);
  const solids = furniture
    .filter(({ kind, y, height }) => FURNITURE[kind].body !== 'decor' && y < waist.y && y + height > floor.y + 0.5)
    .map(footprintOf);
  const cramp = (bearing: number): number =>
    ROOM.ahead
      .flatMap((ahead) =>
        ROOM.aside.map((aside) => new Vector3(aside, 0, ahead).applyAxisAngle(UP, bearing).add(waist)),
      )
      .filter((point) => !plan.sees(waist, point) || solids.some((solid) => covers(solid, point))).length +
    Math.abs(wrapAngle(bearing - wanted)) / TAU;
  return Array.from({ length: ROOM.turns }, (_, turn) => wanted + (turn * TAU) / ROOM.turns)
    .map((bearing) => ({ bearing, cramp: cramp(bearing) }))
    .reduce((best, each) => (each.cramp < best.cramp ? each : best)).bearing;
}

/** A monster has the player, who stood on `floor` and saw `from`. It is staged along `bearing`, face to face. */
export function catchScene(monster: MonsterId, floor: Point, bearing: number, from: Framing, still: boolean): Cutscene {
  const { eyeHeight, gap, words, cues, headAt, pose: poseAt } = CATCHES[monster];
  const place = (aside: number, up: number, ahead: number): Vector3 =>
    new Vector3(aside, up, ahead).applyAxisAngle(UP, bearing).add(floor);
  const head = headAt(poseAt(0, 0, 0));
  const eye = place(0, eyeHeight, 0);
  // The face ends above the middle of the screen, clear of the words.
  const aim = (ahead: number, below: number): Framing => ({ eye, target: place(0, head.y - below, ahead) });
  const last = aim(gap[1], 0.075);
  const moves = [
    { start: 0, end: BEATS.turned, to: aim(gap[0], 0.04) },
    { start: BEATS.lunge, end: BEATS.lunged, to: last },
  ];
  return {
    cues,
    at(second) {
      const lunged = ramp(second, BEATS.lunge, BEATS.lunged);
      const ahead = lerp(gap[0], gap[1], lunged) + 0.2 * (1 - ramp(second, 0, BEATS.reveal));
      const pose = poseAt(ramp(second, BEATS.reveal, BEATS.revealed), lunged, second);
      const nod = Math.atan2(head.y - eyeHeight, ahead);
      return {
        ...(still ? last : cameraAt(second, from, moves, still)),
        fov: 62,
        actors: [{ monster, at: place(0, 0, ahead + head.z), facing: bearing + Math.PI, pose: { ...pose, nod } }],
        subtitle: subtitleAt(second, [[BEATS.reveal, CATCH_SECONDS - 0.4, words]]),
        black: Math.max(1 - ramp(second, 0, still ? 0.4 : 0.2), 0.25 * ramp(second, 2.6, CATCH_SECONDS)),
        fogDensity: FOG_DENSITY,
        beam: { eye: place(0.3, eyeHeight - 0.36, -0.12), target: place(0, head.y, ahead), power: 0.9 },
        glow: { at: place(-0.45, head.y + 0.3, ahead), colour: '#7fa0e0', intensity: 1.6 },
      };
    },
  };
}
