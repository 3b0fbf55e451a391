import type { View } from 'nightloop/browser';
import { Vector3 } from 'three';
import { isEnding, isRising, plateY } from '../../../components/ketyl/rules';
import { Gauges, Still } from '../../../components/ketyl/still';
import { INTRO_SECONDS, STILL } from '../../../components/ketyl/tuning';
import { easing } from '../../common/easing';

interface Shot {
  readonly distance: number;
  /** Above the horizon, in radians. */
  readonly pitch: number;
  /** The share of the way from the middle of the plate to the ketyl that it looks at. */
  readonly follow: number;
}

const SHOTS = {
  title: { distance: 38, pitch: 0.6, follow: 0 },
  play: { distance: 31, pitch: 0.96, follow: 0.24 },
  upright: { distance: 50, pitch: 1.08, follow: 0.72 },
  /** Between plates it stands off, to show how far you have come. */
  climb: { distance: 74, pitch: 0.36, follow: 0 },
  ending: { distance: 19, pitch: 0.8, follow: 1 },
} as const satisfies Record<string, Shot>;

const FIELD_OF_VIEW = 38;
/** On the title, the still stands to the right of the menu. */
const TITLE_OFFSET = -7.5;
/** The near half of the plate looks larger, so the camera looks this many metres short of its mark. */
const NEAR_BIAS = 1.5;
const RATE = { follow: 6, reframe: 2.6, climb: 4.5 } as const;

/** Looks down at a tilt, and follows the ketyl part of the way, so that nearly all of the plate stays in view. */
export function directCamera(view: View): void {
  const { camera, world } = view;
  const focus = new Vector3();
  const wanted = new Vector3();
  const framing = { distance: 0, pitch: 0 };
  let placed = false;
  camera.fov = FIELD_OF_VIEW;
  view.onRestore(() => {
    placed = false;
  });
  view.onFrame(({ dt }) => {
    const { phase } = world.read(Still);
    const { phaseSeconds } = world.read(Gauges);
    const steady = view.settings.peek().motion === 0;
    const playing = camera.aspect < 1 ? SHOTS.upright : SHOTS.play;
    const opening = phase === 'title' || (phase === 'intro' && phaseSeconds < INTRO_SECONDS / 8 && !steady);
    const ended = isEnding(phase) && !steady && camera.aspect >= 1;
    const climbing = phase === 'ascending' && !steady;
    const shot: Shot = opening ? SHOTS.title : ended ? SHOTS.ending : climbing ? SHOTS.climb : playing;
    const ketyl = view.positionOf(view.player, wanted);
    const floor = plateY(world.level);
    const risen = isRising(phase) ? ketyl.y - floor - STILL.hoverHeight : 0;
    const aside = opening && camera.aspect > 1 ? TITLE_OFFSET : 0;
    wanted.set(
      ketyl.x * shot.follow + aside,
      floor + (climbing ? -STILL.plateGap / 2 : risen * 0.8),
      ketyl.z * shot.follow + NEAR_BIAS,
    );

    const reframe = placed && !steady ? easing(climbing ? RATE.climb : RATE.reframe, dt) : 1;
    focus.lerp(wanted, placed ? easing(phase === 'intro' ? RATE.reframe : RATE.follow, dt) : 1);
    framing.distance += (shot.distance - framing.distance) * reframe;
    framing.pitch += (shot.pitch - framing.pitch) * reframe;
    placed = true;
    camera.position
      .set(0, Math.sin(framing.pitch), Math.cos(framing.pitch))
      .multiplyScalar(framing.distance)
      .add(focus);
    camera.lookAt(focus);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  });
}
