import { lerp, type Point } from 'nightloop';
import { Vector3 } from 'three';
import type { EndingId } from '../../../../components/house/rules/clues';
import { HOUSE } from '../../../../components/house/rules/look';
import { BROODMOTHER_POSES } from '../creatures/broodmother';
import { RESIDENT_POSES } from '../creatures/resident';
import { THRESHOLD } from '../things/front-door';
import {
  type Actor,
  between,
  blend,
  type CameraMove,
  type Cutscene,
  cameraAt,
  dip,
  type Framing,
  ramp,
  subtitleAt,
} from './cutscene';

/** How long each plays before its page comes up. */
export const ENDING_SECONDS: Readonly<Record<EndingId, number>> = { kept: 12, escape: 14, truth: 21 };

const FOV = 60;
const FOG_DENSITY = { indoors: 0.055, garden: 0.03 } as const;
const EYE = HOUSE.player.eyeHeight;
const UPSTAIRS = HOUSE.storeyHeight;

/** From the middle of the front doorstep: east, up, and out of the house. */
const fromDoor = (east: number, up: number, out: number): Vector3 => new Vector3(east, up, out).add(THRESHOLD);
const framing = (eye: Point, target: Point): Framing => ({ eye, target });
const AT_THE_DOOR = framing(fromDoor(0, EYE, -2), fromDoor(0, 1.45, 6));
const OPENING: Cutscene['cues'] = [
  [0.1, 'unlock', 0.7],
  [0.7, 'doorOpens', 0.55],
];

const held = ({ eye, target }: Framing, power: number): Framing & { power: number } => ({
  eye: { x: eye.x + 0.1, y: eye.y - 0.2, z: eye.z },
  target,
  power,
});

const fatherAt = (at: Point, facing: number, pose: Actor['pose']): Actor => ({ monster: 'resident', at, facing, pose });

/** The same view in the hall's twin, which lies beyond the door, turned half round. */
function twinned({ eye, target }: Framing): Framing {
  const turned = ({ x, y, z }: Point): Point => ({ x: 2 * THRESHOLD.x - x, y, z: 2 * THRESHOLD.z - z });
  return framing(turned(eye), turned(target));
}

/** The door opens on the hall. The camera starts in the twin, so that what it runs into is the real one. */
function yourTurn(from: Framing, still: boolean): Cutscene {
  const moves: CameraMove[] = [
    { start: 0, end: 1.2, to: twinned(AT_THE_DOOR) },
    { start: 3.6, end: 5.4, to: framing(fromDoor(0, EYE, -1.7), fromDoor(0, 0.9, -4.4)) },
    { start: 7.2, end: 11, to: framing(fromDoor(0.1, 1.25, -3.1), fromDoor(-0.3, 1.6, -7)) },
  ];
  return {
    cues: [
      ...OPENING,
      [5.5, 'doorShuts', 0.6],
      [6.1, 'unlock', 0.6],
      [8.2, 'residentPatrol', 0.8],
      [8.2, 'sting', 0.5],
    ],
    at(second) {
      const camera = cameraAt(second, twinned(from), moves, still);
      const come = ramp(second, 6, 8.6);
      const pose = blend(RESIDENT_POSES.patrol, RESIDENT_POSES.resting, ramp(second, 7.4, 8.6));
      return {
        ...camera,
        fov: FOV,
        actors: second < 5.5 ? [] : [fatherAt(fromDoor(-0.5, 0, lerp(-10.5, -6.4, come)), 0.1, pose)],
        subtitle: subtitleAt(second, [
          [5.6, 8, 'There is a torch on the round table.'],
          [8.4, 12, '“One. Two. Three…”'],
        ]),
        black: 0,
        fogDensity: FOG_DENSITY.indoors,
        // The player's torch dies with the door, and the one on the table comes on by itself.
        beam:
          second < 7
            ? held(camera, 1 - ramp(second, 5.5, 5.7))
            : { eye: fromDoor(-0.05, 0.84, -4.6), target: fromDoor(-0.5, 1.7, -6.4), power: ramp(second, 7, 8) },
        glow: { at: fromDoor(0, 1.2, -4.1), colour: '#ffcf8f', intensity: 0.9 },
        outside: { place: 'hall', door: ramp(second, 0.8, 3) - ramp(second, 5.2, 5.5), dawn: 0 },
      };
    },
  };
}

/** The player walks out at first light, and looks back. He has come as far as the door, and goes no further. */
function promiseKept(from: Framing, still: boolean): Cutscene {
  const moves: CameraMove[] = [
    { start: 0, end: 1.2, to: AT_THE_DOOR },
    { start: 2.8, end: 6.2, to: framing(fromDoor(0, 1.3, 3.6), fromDoor(0.4, 1.5, 14)) },
    { start: 6.2, end: 8.2, to: framing(fromDoor(0.2, 1.3, 4), fromDoor(0, 1.3, 0)) },
    { start: 10.6, end: 16, to: framing(fromDoor(-0.3, 1.3, 12), fromDoor(-4.5, 3.6, 0)) },
  ];
  return {
    cues: [...OPENING, [8, 'residentInvestigate', 0.9], [10.9, 'doorShuts', 0.7], [11.8, 'knocks']],
    at(second) {
      const camera = cameraAt(second, from, moves, still);
      const pose = blend(RESIDENT_POSES.staring, RESIDENT_POSES.resting, ramp(second, 9, 10));
      const stooped = {
        ...pose,
        hip: pose.hip - 0.2 * ramp(second, 9, 10),
        handY: pose.handY - 0.2 * ramp(second, 9, 10),
      };
      return {
        ...camera,
        fov: still ? FOV : FOV - 18 * (ramp(second, 7.4, 9) - ramp(second, 10.6, 13)),
        actors: second < 5 ? [] : [fatherAt(fromDoor(0, 0, -0.75), 0, stooped)],
        subtitle: subtitleAt(second, [
          [7.8, 10.4, '“Nell? Do you know where he is?”'],
          [11.8, 14, 'Three knocks, low down.'],
        ]),
        black: 0,
        fogDensity: FOG_DENSITY.garden,
        beam: held(camera, 1 - ramp(second, 1.5, 3) + 0.7 * (ramp(second, 7.4, 8) - ramp(second, 11, 12))),
        glow: { at: fromDoor(0, 1.9, -2), colour: '#e09a4a', intensity: 14 * ramp(second, 5, 6) },
        outside: { place: 'garden', door: ramp(second, 0.8, 3) - ramp(second, 9.8, 11), dawn: 0.4 },
      };
    },
  };
}

const KNEELING = {
  ...RESIDENT_POSES.opening,
  ...{
    hip: 0.42,
    lean: 0.55,
    nod: 0.6,
    cock: 0.2,
    jaw: 0,
    handX: 0.2,
    handY: 0.42,
    handZ: 0.95,
    wrist: 1.7,
    curl: 0.1,
  },
};
/** When the picture goes to the secret room, and when it comes back out. */
const CUTS = { upstairs: 11, outside: 17 } as const;

function foundCast(second: number): Actor[] {
  if (second >= CUTS.outside || second < 3.5) return [];
  if (second >= CUTS.upstairs) {
    const pose = blend({ ...KNEELING, handY: 0.8, handZ: 0.6, curl: 0.6 }, KNEELING, ramp(second, 12, 14.5));
    const mother = { ...BROODMOTHER_POSES.resting, nod: 0.45, jaw: 0, scan: 0 };
    return [
      fatherAt({ x: 2.05, y: UPSTAIRS, z: 15.45 }, -1.05, pose),
      { monster: 'broodmother', at: { x: 2.85, y: UPSTAIRS, z: 16.75 }, facing: -1.95, pose: mother },
    ];
  }
  const stunned = { ...RESIDENT_POSES.patrol, hip: 1.1, cock: 0.5, scan: 0, jaw: 0, curl: 0 };
  const pose = blend(RESIDENT_POSES.chase, stunned, ramp(second, 6.6, 7.8));
  const come = between(fromDoor(-0.9, 0, -3.4), fromDoor(0, 0, -1.3), ramp(second, 3.5, 6.6));
  const at = come.lerp(fromDoor(-2.6, 0, -6.5), ramp(second, 8.8, 12));
  return [fatherAt(at, -2.7 * ramp(second, 8.4, 9.2), pose)];
}

/** The player tells. Both parents go to the secret room, and the sun comes up on what is only a house. */
function found(from: Framing, still: boolean): Cutscene {
  const blanket = { x: 1.75, y: UPSTAIRS + 0.7, z: 15.8 };
  const moves: CameraMove[] = [
    { start: 0, end: 1.2, to: AT_THE_DOOR },
    { start: 2.4, end: 4.2, to: framing(fromDoor(0, 1.5, 0.9), fromDoor(0.6, 1.7, 9)) },
    { start: 4.2, end: 5.6, to: framing(fromDoor(0.1, 1.5, 1), fromDoor(0, 1.6, -1.3)) },
    {
      start: CUTS.upstairs,
      end: CUTS.outside,
      from: framing({ x: 0.95, y: UPSTAIRS + 1.1, z: 18.6 }, blanket),
      to: framing({ x: 0.85, y: UPSTAIRS + 0.8, z: 17.5 }, blanket),
    },
    {
      start: CUTS.outside,
      end: 26,
      from: framing(fromDoor(0, 1.3, 8.5), fromDoor(-0.6, 3, 0)),
      to: framing(fromDoor(0, 3, 18), fromDoor(-0.6, 3.2, 0)),
    },
  ];
  return {
    cues: [
      ...OPENING,
      [4, 'residentChase'],
      [9, 'residentStep'],
      [9.4, 'residentStep'],
      [11.2, 'click'],
      [12, 'tune', 0.8],
    ],
    at(second) {
      const camera = cameraAt(second, from, moves, still);
      const upstairs = second >= CUTS.upstairs && second < CUTS.outside;
      return {
        ...camera,
        fov: FOV,
        actors: foundCast(second),
        subtitle: subtitleAt(second, [
          [5.8, 9, '“He’s behind the shelves, Papa.”'],
          [13.2, 16.4, '“There you are.”'],
        ]),
        black: Math.max(dip(second, CUTS.upstairs), dip(second, CUTS.outside)),
        fogDensity: FOG_DENSITY.garden,
        beam: upstairs
          ? { eye: { x: 0.8, y: UPSTAIRS + 1.7, z: 17.4 }, target: blanket, power: 0.7 }
          : { eye: fromDoor(0.6, 2, 2.5), target: fromDoor(0, 1.2, -2), power: 1.3 * ramp(second, 1, 3) },
        glow: upstairs ? { at: { x: 1, y: UPSTAIRS + 0.8, z: 16.2 }, colour: '#ffb870', intensity: 3 } : undefined,
        outside: { place: 'garden', door: ramp(second, 0.8, 3), dawn: lerp(0.75, 1, ramp(second, 3, 19)) },
      };
    },
  };
}

const SCRIPTS: Readonly<Record<EndingId, typeof found>> = { kept: yourTurn, escape: promiseKept, truth: found };
/** A player who is further than this from the door, because a friend opened it, is taken there by a cut. */
const NEAR_THE_DOOR = 3;

export function endingScene(ending: EndingId, from: Framing, still: boolean): Cutscene {
  const near = fromDoor(0, EYE, 0).distanceTo(from.eye) < NEAR_THE_DOOR;
  return SCRIPTS[ending](near ? from : AT_THE_DOOR, still);
}
