import { clamp } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Color } from 'three';
import { Hurt } from '../../../components/ketyl/events';
import { Gauges, Still } from '../../../components/ketyl/still';
import { ENDING_LOCKOUT, HIGH_WETNESS, STILL } from '../../../components/ketyl/tuning';
import { easing } from '../../common/easing';
import { PALETTE } from './palette';

const VEIL = { colour: new Color('#5fb8d8'), seconds: 0.35 } as const;

/** Vapour veils each change of plate; a hit washes the picture, and wetness closes it in and drains it. */
export function gradePicture(view: View): void {
  const { grade, world } = view;
  const { saturation, vignette } = grade;
  let hurt = 0;
  view.on(Hurt, () => {
    if (view.mayFlash()) hurt = 0.16;
  });
  view.onFrame(({ dt }) => {
    const { phase } = world.read(Still);
    const { phaseSeconds, wetness } = world.read(Gauges);
    const arriving = phase === 'play' && world.level > 1 ? 1 - phaseSeconds / VEIL.seconds : 0;
    const veil = clamp(phase === 'ascending' ? 1 - (STILL.riseSeconds - phaseSeconds) / VEIL.seconds : arriving, 0, 1);
    hurt *= 1 - easing(7, dt);
    grade.tint
      .copy(veil > 0 ? VEIL.colour : PALETTE.danger)
      .multiplyScalar(veil > 0 && !view.settings.peek().flashing ? 0.03 : 0.6);
    grade.tintAmount = Math.max(veil, hurt);
    grade.vignette = vignette + Math.max(0, wetness - HIGH_WETNESS);
    grade.saturation = saturation * (phase === 'quenched' ? 1 - (0.8 * phaseSeconds) / ENDING_LOCKOUT : 1);
  });
}
