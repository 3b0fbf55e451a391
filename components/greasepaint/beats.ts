import { lerp, smoothstep } from 'nightloop';
import { EVENTS } from './events';
import type { ClownId } from './ids';
import { EMPTY_RING, FRAMING, type Framing, SEAT, type Triple } from './seat';

export interface Shot {
  readonly pos: Triple;
  readonly look: Triple;
  readonly fov: number;
  /** In metres. */
  readonly shake: number;
}

interface Keyframe extends Shot {
  /** Seconds from the beat's start. */
  readonly t: number;
}

export interface Lamp {
  readonly intensity: number;
  /** The cone's half angle, in radians. */
  readonly angle: number;
  /** The inner cone, as a fraction of `angle`. */
  readonly inner: number;
  readonly color: string;
}

/** Fires as the beat's clock crosses `t`. */
export interface Cue {
  readonly t: number;
  /** The rig itself, or a change from it: `gain` and `spread` multiply its intensity and its angle. */
  readonly lamp?: 'rig' | { readonly gain: number; readonly spread?: number; readonly color?: string };
  readonly sound?: 'drumroll' | 'lampOn' | 'cymbal' | 'crowdLaugh' | 'applause' | 'toll';
  readonly confetti?: boolean;
}

export interface Beat {
  readonly path: readonly Keyframe[];
  readonly cues: readonly Cue[];
}

export type BeatName = 'opening' | 'entrance' | 'laugh' | 'kick' | 'kill' | 'won' | 'lost';

/** What the cue `rig` means. The Tent alone writes it, with what it has built; these stand until one is. */
const RIG: Lamp = { intensity: 420, angle: 0.3, inner: 0.78, color: '#ffe9c4' };

/** A keyframe that is the seat in all that it does not name. */
function key(t: number, own: Partial<Shot> = {}): Keyframe {
  return { t, pos: SEAT.pos, look: SEAT.lookAt, fov: SEAT.fov, shake: 0, ...own };
}

const list: Readonly<Record<BeatName, Beat>> = {
  opening: {
    path: [
      key(0, { pos: [2.5, 4.2, 8.5], look: [0, 7, -4], fov: 66 }),
      key(1.3, { pos: [1, 2.4, 8], look: [0, 2.6, -3], fov: 58 }),
      key(2.4),
    ],
    cues: [
      { t: 0, lamp: { gain: 0 }, sound: 'drumroll' },
      { t: 1.3, lamp: { gain: 1.6, spread: 0.6 }, sound: 'lampOn' },
      { t: 1.9, lamp: 'rig' },
    ],
  },
  entrance: {
    path: [
      key(0, { pos: [1.1, 0.6, 4.2], look: [0, 1.2, -3], fov: 44 }),
      key(1, { pos: [0.5, 1.3, 5.4], look: [0, 1.55, 0], fov: 44 }),
      key(1.6, { pos: [0.3, 1.5, 5.2], look: [0, 1.55, 0], fov: 44 }),
      key(2.4),
    ],
    cues: [
      { t: 0, lamp: { gain: 0.25, color: '#8fb4ff' }, sound: 'drumroll' },
      { t: 1, lamp: { gain: 1.35, spread: 0.8 }, sound: 'cymbal' },
      { t: 1.9, lamp: 'rig' },
    ],
  },
  laugh: {
    path: [
      key(0),
      key(0.35, { pos: [-0.6, 1.5, 5.6], shake: 0.035 }),
      key(1.2, { pos: [0.6, 1.3, 5.4], shake: 0.025 }),
      key(1.9),
    ],
    cues: [
      { t: 0, lamp: { gain: 1.3, spread: 1.7, color: '#ff5a48' }, sound: 'crowdLaugh' },
      { t: 1.4, lamp: 'rig' },
    ],
  },
  kick: {
    path: [key(0, { shake: 0.07 }), key(0.07, { pos: [0.06, 1.36, 7.8], shake: 0.05 }), key(0.5)],
    cues: [
      { t: 0, lamp: { gain: 0.8, color: '#ffb59a' } },
      { t: 0.35, lamp: 'rig' },
    ],
  },
  kill: {
    path: [
      key(0, { shake: 0.04 }),
      key(0.5, { pos: [-1.3, 1.3, 4.4], look: [0, 1.3, 0], fov: 48 }),
      key(1.6, { pos: [-0.8, 2, 4], look: [0, 0.5, -0.5], fov: 46 }),
      key(2.4),
    ],
    cues: [
      { t: 0, lamp: { gain: 0.8, spread: 0.8, color: '#dfe8ff' }, sound: 'cymbal' },
      { t: 1.1, sound: 'applause', confetti: true },
      { t: 2, lamp: 'rig' },
    ],
  },
  won: {
    path: [
      key(0, { shake: 0.04 }),
      key(0.7, { pos: [1, 1.4, 4.2], look: [0, 1.3, 0], fov: 46 }),
      key(1.7, { pos: [0, 3.4, 6], look: [0, 1.6, -3], fov: 66 }),
      key(2.5),
    ],
    cues: [
      { t: 0, lamp: { gain: 0.8, spread: 0.8, color: '#dfe8ff' }, sound: 'cymbal' },
      { t: 1, lamp: { gain: 1.2, spread: 2, color: '#ffd98a' }, sound: 'applause', confetti: true },
      { t: 2.3, lamp: 'rig' },
    ],
  },
  lost: {
    path: [
      key(0, { shake: 0.08 }),
      key(0.3, { pos: [0, 1.2, 7.7], shake: 0.04 }),
      key(1.6, { pos: [0.3, 0.6, 3.7], look: [0, 1.7, 0], fov: 50, shake: 0.01 }),
      key(2.5),
    ],
    cues: [
      { t: 0, lamp: { gain: 1.1, spread: 0.7, color: '#ff3a2a' }, sound: 'toll' },
      { t: 1.1, sound: 'crowdLaugh' },
      { t: 2.3, lamp: 'rig' },
    ],
  },
};

const forEvent: Readonly<Record<string, BeatName | undefined>> = {
  [EVENTS.nightStart.name]: 'opening',
  [EVENTS.actStart.name]: 'entrance',
  [EVENTS.playerLaugh.name]: 'laugh',
  [EVENTS.playerHit.name]: 'kick',
  [EVENTS.clownDie.name]: 'kill',
  [EVENTS.nightWon.name]: 'won',
  [EVENTS.nightLost.name]: 'lost',
};

/** The seat's own look-at and lens travel with the framing. Any other is kept. */
function framed({ pos, look, fov, shake }: Shot, framing: Framing): Shot {
  const aimedAtSeat = look.every((value, axis) => value === SEAT.lookAt[axis]);
  return {
    pos,
    look: aimedAtSeat ? [look[0], look[1] + framing.lookY, look[2]] : look,
    fov: fov === SEAT.fov ? framing.fov : fov,
    shake,
  };
}

export function between(from: Triple, to: Triple, share: number): Triple {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

/** Reads a path at a moment, eased between keyframes and held beyond its ends. */
function sample(path: readonly Keyframe[], t: number, framing: Framing = EMPTY_RING): Shot {
  const next = path.findIndex((keyframe) => keyframe.t > t);
  if (next <= 0) return framed(path[next === 0 ? 0 : path.length - 1], framing);
  const [from, to] = [framed(path[next - 1], framing), framed(path[next], framing)];
  const share = smoothstep((t - path[next - 1].t) / (path[next].t - path[next - 1].t));
  return {
    pos: between(from.pos, to.pos, share),
    look: between(from.look, to.look, share),
    fov: lerp(from.fov, to.fov, share),
    shake: lerp(from.shake, to.shake, share),
  };
}

/**
 * The staging, as data. The framing in force belongs to whoever drives the camera, who passes it in.
 *
 * @example
 * const shot = Beats.sample(Beats.list.opening.path, 0.5);
 */
export const Beats = {
  list,
  forEvent,
  RIG,
  framing: FRAMING,
  sample,
  seat: (framing: Framing = EMPTY_RING): Shot => framed(key(0), framing),
  frameFor: (clown?: ClownId | null): Framing => (clown ? FRAMING[clown] : EMPTY_RING),
  lift: (framing: Framing = EMPTY_RING): number => framing.lookY,
  lens: (framing: Framing = EMPTY_RING): number => framing.fov,
};
