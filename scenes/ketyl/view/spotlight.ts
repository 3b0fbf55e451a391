import { clamp } from 'nightloop';
import type { View } from 'nightloop/browser';
import { Vector3, type Vector4 } from 'three';
import { Crawler } from '../../../components/ketyl/creatures';
import { easing } from '../../common/easing';

/** A uniform: where the ketyl is in the camera's space, and how much light is taken from what is far from it. */
export interface Spotlight {
  readonly value: Vector4;
}

/** It comes on between these numbers of crawlers. */
const SWARM = { few: 70, many: 240, dims: 0.68, rate: 1.5 } as const;

export const SPOTLIGHT = /* glsl */ `
outgoingLight *= 1.0 - spotlight.w * smoothstep(3.0, 9.5, length(-vViewPosition - spotlight.xyz));
#include <opaque_fragment>`;

/** The thicker the swarm, the more the light gathers on the ketyl. Returns how thick it is, from 0 to 1. */
export function followKetyl(view: View, { value }: Spotlight): (dt: number) => number {
  const at = new Vector3();
  const wanted = (): number => clamp((view.world.query(Crawler).length - SWARM.few) / (SWARM.many - SWARM.few), 0, 1);
  let thickness = wanted();
  return (dt) => {
    thickness += (wanted() - thickness) * easing(SWARM.rate, dt);
    const { x, y, z } = view.positionOf(view.player, at).applyMatrix4(view.camera.matrixWorldInverse);
    value.set(x, y, z, thickness * SWARM.dims);
    return thickness;
  };
}
