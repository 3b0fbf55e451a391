import { lerp, smoothstep, TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import { finish } from '../craft/finishes';
import { JOINTS } from '../craft/hand-skin';
import { bump } from './anatomy';

const [HAND_SKIN, FINGER_SKIN] = [finish('hand', '#7a7c78'), finish('finger', '#7a7c78')];
const NAIL = finish('china', '#3c2e18');
const RINGS = 30;
/** How far each joint is bent at rest, and how much more in a claw. Radians. */
const BENDS = [
  [0.04, 0.3],
  [0.16, 0.95],
  [0.12, 0.65],
] as const;
/** From the thumb's side: where each knuckle is across the hand and how far back, and the finger's length and curl. */
const FINGERS = [
  { x: 0.031, back: 0.006, long: 0.66, curl: 0.7 },
  { x: 0.0105, back: 0, long: 0.72, curl: 0.95 },
  { x: -0.0105, back: 0.005, long: 0.67, curl: 1.05 },
  { x: -0.03, back: 0.018, long: 0.54, curl: 1.25 },
] as const;
/** How far the hand's skin runs back up the arm. */
const WRIST = 0.03;

const swelling = (along: number, at: number, width: number): number => bump(along - at, 0, width, 1);
/** Closes a shape like a dome, over the last `share` of its length. */
const rounded = (along: number, share: number): number =>
  Math.sqrt(Math.max(0, 1 - Math.max(0, 1 - (1 - along) / share) ** 2));

/** One skin over three bones, along +y from its knuckle, curling toward +z. Its root is inside the hand. */
function finger(model: MeshBuilder, length: number, radius: number, curl: number): void {
  const spine = [{ y: -JOINTS[0] * length, z: 0, bend: 0 }];
  for (let ring = 1; ring <= RINGS; ring++) {
    const bend = BENDS.reduce(
      (sum, [rest, more], joint) => sum + (rest + more * curl) * smoothstep(0.5 + (ring / RINGS - JOINTS[joint]) * 11),
      0,
    );
    const { y, z } = spine[ring - 1];
    spine.push({ y: y + (Math.cos(bend) * length) / RINGS, z: z + (Math.sin(bend) * length) / RINGS, bend });
  }
  model.surface(FINGER_SKIN, 10, RINGS, (u, v) => {
    const { y, z, bend } = spine[Math.round(v * RINGS)];
    const [across, palmward] = [Math.sin(u * TAU), Math.cos(u * TAU)];
    const knuckle = swelling(v, JOINTS[1], 0.06) + swelling(v, JOINTS[2], 0.045) * 0.7;
    const root = swelling(v, JOINTS[0], 0.13);
    const girth = radius * lerp(0.88, 0.6, v) * rounded(v, 0.07) * rounded(1 - v, 0.1);
    // The bone stands out at the back of a joint, and the skin creases in at the front.
    const deep = palmward * girth * (1 + root * 0.45 + knuckle * (palmward < 0 ? 0.42 : -0.12));
    return [across * girth * (1 + root * 0.4 + knuckle * 0.26), y - deep * Math.sin(bend), z + deep * Math.cos(bend)];
  });
  const tip = spine[RINGS - 3];
  model.within({ at: [0, tip.y, tip.z], tilt: tip.bend }, () =>
    model.surface(NAIL, 6, 6, (u, v) => {
      const half = radius * 0.56 * rounded(1 - v, 0.2) * (1 - v ** 3);
      const across = Math.sin(u * TAU) * half;
      const arch = radius * (v * v * 0.7 - 0.62) + (across * across) / radius;
      return [across, v * length * 0.2, arch + Math.cos(u * TAU) * half * 0.25, lerp(1.6, 0.6, v)];
    }),
  );
}

/** From the wrist to the knuckles, with the tendons standing out of its back. Its thumb is toward +x. */
function palm(model: MeshBuilder, length: number): void {
  model.surface(HAND_SKIN, 48, 20, (u, v) => {
    const [across, palmward] = [Math.sin(u * TAU), Math.cos(u * TAU)];
    const spread = smoothstep((v - 0.18) / 0.55);
    const cuff = rounded(1 - v, 0.1);
    const x = across * cuff * lerp(0.0225, 0.042, spread) * lerp(0.9, 1, rounded(v, 0.1));
    const tendon = Math.max(...FINGERS.map((each) => swelling(x, each.x * lerp(0.35, 1, spread), 0.005))) * spread;
    const thumbsBall = bump(x - 0.02, v - 0.42, 0.018, 0.2);
    const hollow = bump(x + 0.003, v - 0.66, 0.018, 0.2);
    const wristBone = bump(x + 0.016, v - 0.17, 0.009, 0.07);
    const relief = palmward > 0 ? thumbsBall * 0.009 - hollow * 0.007 : tendon * 0.0045 + wristBone * 0.007;
    const thick = (lerp(0.0215, 0.0095, spread) + relief) * cuff * rounded(v, 0.1);
    const knuckleLine = length + 0.016 - 11 * (x - 0.008) ** 2;
    const shade =
      palmward > 0 ? 1 - hollow * 0.35 : 1 - (1 - tendon) * spread * 0.5 * Math.sin(v * Math.PI) * -palmward;
    return [x, lerp(-WRIST, knuckleLine, v), palmward * thick + x * x * 3 * spread, shade];
  });
}

/**
 * A starved hand from the wrist, with fingers along +y for about `length` and its palm to +z. Its thumb is toward
 * `side` of x, and `curl` runs from 0, flat, to 1, a claw.
 */
export function claw(model: MeshBuilder, length: number, side: number, curl: number): void {
  const toKnuckles = length * 0.36;
  model.within({ scale: [side, 1, 1] }, () => {
    palm(model, toKnuckles);
    for (const each of FINGERS) {
      const at: Triple = [each.x, toKnuckles - each.back, each.x ** 2 * 3 - 0.001];
      model.within({ at, roll: -each.x * (2.5 + curl * 5) }, () =>
        finger(model, length * each.long, 0.0098, curl * each.curl),
      );
    }
    model.within({ at: [0.019, toKnuckles * 0.24, 0.006], roll: -0.62, turn: -0.5 }, () =>
      finger(model, length * 0.5, 0.012, curl * 0.55),
    );
  });
}
