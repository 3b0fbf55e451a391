import type { Point } from 'nightloop';
import { type Color, Quaternion, Vector3 } from 'three';
import { around, CENTRE } from '../../../components/ketyl/spots';
import { Gauges, Still } from '../../../components/ketyl/still';
import { CHARGE, HIGH_WETNESS, LOW_CHARGE } from '../../../components/ketyl/tuning';
import { Decals } from './decals';
import { type Frame, facingOf, wave } from './frame';
import { PALETTE } from './palette';

const UPRIGHT = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);
const RADIUS = { body: 0.45, wetness: 0.95, charge: 1.1, dash: 1.23, halo: 1.42 } as const;
const BLINK = { every: 3.7, seconds: 0.12 } as const;

/** The ketyl's face, outline and rings. They face the camera over all else, so that no storm can hide them. */
export class Badge extends Decals {
  constructor() {
    super(false);
    this.mesh.renderOrder = 4;
  }

  draw(frame: Frame, at: Point, size: number, colour: Color): void {
    this.mesh.position.copy(at);
    this.mesh.quaternion.copy(frame.camera.quaternion).multiply(UPRIGHT);
    this.mesh.scale.setScalar(size);
    if (frame.world.read(Still).phase === 'play') this.#drawRings(frame, colour);
    this.#drawFace(frame, colour);
  }

  #drawFace({ world, seconds }: Frame, colour: Color): void {
    const facing = facingOf(world);
    const { safe } = world.read(Gauges);
    this.ring(CENTRE, RADIUS.body + 0.06, 1, PALETTE.black, 0.8);
    this.ring(CENTRE, RADIUS.body, 1, colour, 1, { bright: 1.1 });
    this.ring(CENTRE, RADIUS.body, 1, PALETTE.spark, 0.5, { soft: RADIUS.body * 1.3 });
    this.ring(CENTRE, RADIUS.body, 0.055, PALETTE.white, 1, { bright: 2.2 });
    if (safe)
      this.ring(CENTRE, RADIUS.body + 0.22, 0.07, PALETTE.white, 1, { dashes: 8, from: seconds * 8, bright: 2 });
    const gaze = around(CENTRE, facing, 0.13);
    const shut = safe || seconds % BLINK.every > BLINK.every - BLINK.seconds;
    for (const side of [-0.13, 0.13]) {
      const eye = { x: gaze.x + side, z: gaze.z };
      if (shut) this.ring(eye, 0.1, 0.045, PALETTE.black, 1, { from: -Math.PI / 2, share: 0.5 });
      else for (const up of [-0.04, 0, 0.04]) this.ring({ x: eye.x, z: eye.z + up }, 0.07, 1, PALETTE.black, 1);
    }
  }

  #drawRings({ world, seconds, swarm }: Frame, colour: Color): void {
    const { charge, wetness, cooling } = world.read(Gauges);
    const alarm = 1 + wave(seconds, 1.5);
    const low = charge < LOW_CHARGE;
    // In a swarm it gains a white halo on black, which nothing else on a plate has.
    this.ring(CENTRE, RADIUS.halo + 0.12, 0.44, PALETTE.black, 0.85 * swarm);
    this.ring(CENTRE, RADIUS.halo, 0.11, PALETTE.white, swarm, { bright: 2.4 });
    this.ring(CENTRE, RADIUS.charge + 0.05, 0.34, PALETTE.black, 0.82);
    this.ring(CENTRE, RADIUS.charge, 0.11, PALETTE.charge, 0.08, { dashes: CHARGE.full });
    this.ring(CENTRE, RADIUS.charge, 0.11, low ? PALETTE.sodium : PALETTE.charge, 1, {
      dashes: CHARGE.full,
      share: charge / CHARGE.full,
      bright: low ? alarm : 1.3,
    });
    this.ring(CENTRE, RADIUS.wetness, 0.1, colour, 1, { share: wetness, bright: wetness >= HIGH_WETNESS ? alarm : 1 });
    if (cooling > 0) this.ring(CENTRE, RADIUS.dash, 0.04, PALETTE.white, 0.9, { share: cooling });
  }
}
