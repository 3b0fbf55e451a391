import { createRandom, lerp, type Point } from 'nightloop';
import { Vector3 } from 'three';
import { CATCH_SECONDS } from './catches';
import { type Cutscene, cameraAt, type Framing, ramp, subtitleAt } from './cutscene';

/** When the player is on their back, when the brood starts down and has arrived, and when the silk starts. */
const BEATS = { fallen: 0.7, lowering: 0.3, lowered: 2.3, wrapping: 1.2 } as const;
/** Metres. They come down in a cone about the line of sight, from `drop` above where they stop. */
const BROOD = { count: 48, nearest: 0.35, furthest: 1.1, drop: 1.1, size: [0.035, 0.075], eldest: 0.12 } as const;
const EYE_HEIGHT = 0.25;
/** The rise of the line of sight, for each metre ahead. */
const RISE = 0.9;
const UP = new Vector3(0, 1, 0);

/** The spiders have the player, who falls on `floor`, looks up along `bearing` at the rest, and is wrapped in silk. */
export function overrunScene(floor: Point, bearing: number, from: Framing, still: boolean): Cutscene {
  const place = (aside: number, up: number, ahead: number): Vector3 =>
    new Vector3(aside, EYE_HEIGHT + up, ahead).applyAxisAngle(UP, bearing).add(floor);
  const random = createRandom(1, 'brood');
  const brood = Array.from({ length: BROOD.count }, () => {
    const ahead = random.between(BROOD.nearest, BROOD.furthest);
    const [aside, up] = [random.between(-1.3, 1.3) * ahead, random.between(0.35, 1.5) * ahead];
    return { aside, up, ahead, size: random.between(...BROOD.size), late: random.between(0, 0.8) };
  });
  brood.push({ aside: 0, up: 0.26 * RISE + 0.02, ahead: 0.26, size: BROOD.eldest, late: 0.2 });
  const lying = { eye: place(0, 0, 0), target: place(0, RISE, 1) };
  return {
    cues: [
      [0.05, 'gasp'],
      [BEATS.wrapping, 'broodmotherPatrol', 0.85],
      [BEATS.lowered, 'sting', 0.8],
    ],
    at: (second) => ({
      ...cameraAt(second, from, [{ start: 0, end: BEATS.fallen, to: lying }], still),
      fov: 62,
      actors: [],
      brood: {
        hanging: brood.map(({ aside, up, ahead, size, late }) => ({
          at: place(aside, up + BROOD.drop * (1 - ramp(second, BEATS.lowering + late, BEATS.lowered + late)), ahead),
          size,
        })),
        wrapped: ramp(second, BEATS.wrapping, CATCH_SECONDS),
      },
      subtitle: subtitleAt(second, [[BEATS.wrapping, CATCH_SECONDS - 0.2, '“Tuck our guest in, children.”']]),
      black: Math.max(still ? 1 - ramp(second, 0, 0.4) : 0, 0.25 * ramp(second, 2.6, CATCH_SECONDS)),
      fogDensity: 0.12,
      beam: { eye: place(0.25, -0.15, -0.2), target: place(0, RISE, 1), power: lerp(0.9, 0.6, ramp(second, 2, 3)) },
      glow: { at: place(-0.3, 0.2, -0.1), colour: '#7fa0e0', intensity: 0.8 },
    }),
  };
}
