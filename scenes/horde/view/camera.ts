import { clamp, defineButton, FloorPlan, type Footprint, lerp, type Point } from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import { MathUtils, Vector3 } from 'three';
import { easing } from '../../common/easing';
import { boundsOf } from './atlas';

export const Survey = defineButton('survey', { label: 'Horde', bindings: ['KeyQ', 'KeyM', 'PadY'] });

const FIELD_OF_VIEW = 36;
const HALF_VIEW = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
const SHOTS = {
  play: { metres: 22, pitch: 0.98 },
  /** `aside` puts the player to the right of the menu. */
  title: { metres: 14, pitch: 0.7, aside: 2.8 },
  survey: { pitch: 1.45, margin: 1.16 },
} as const;
const FOLLOW = { rate: 8, cutsBeyond: 5 } as const;
const ZOOM_A_SECOND = 3;
const ZOOM_A_WHEEL_PIXEL = 0.0012;

/** Follows its subject from a tilt, and rises until the whole plan is in view. */
export class CameraRig {
  /** From 0, at play, to 1, over everything. */
  zoom = 0;
  wanted = 0;
  metres: number = SHOTS.play.metres;
  readonly bounds: Footprint;
  readonly #followed = new Vector3(Infinity);
  readonly #target = new Vector3();

  constructor(private readonly view: View) {
    this.bounds = boundsOf(view.world.read(FloorPlan));
    view.camera.fov = FIELD_OF_VIEW;
    view.input.onPress(Survey, () => {
      if (view.screen.peek() === 'playing') this.wanted = this.wanted > 0.5 ? 0 : 1;
    });
    const onWheel = ({ deltaY, target }: WheelEvent): void => {
      if (target instanceof HTMLCanvasElement) this.wanted = clamp(this.wanted + deltaY * ZOOM_A_WHEEL_PIXEL, 0, 1);
    };
    addEventListener('wheel', onWheel, { passive: true });
    view.onDispose(() => removeEventListener('wheel', onWheel));
  }

  /** Whether it sees past the rooms that are built in stone. */
  get isHigh(): boolean {
    return this.zoom > 0.002;
  }

  update(subject: Point, { dt, time }: Frame): void {
    const { camera, screen, settings } = this.view;
    const { motion } = settings.peek();
    if (motion === 0 || this.#followed.distanceTo(subject) > FOLLOW.cutsBeyond) this.#followed.copy(subject);
    this.#followed.lerp(subject, easing(FOLLOW.rate, dt));
    this.zoom = motion === 0 ? this.wanted : MathUtils.damp(this.zoom, this.wanted, ZOOM_A_SECOND, dt);

    const atTitle = screen.peek() === 'title';
    const shot = atTitle ? SHOTS.title : SHOTS.play;
    const { x, z, width, depth } = this.bounds;
    const near = shot.metres * Math.max(1, 0.72 / camera.aspect);
    const far = Math.max(near * 1.5, (Math.max(depth, width / camera.aspect) * SHOTS.survey.margin) / 2 / HALF_VIEW);
    // Rising by a steady ratio looks like a steady speed. Panning by the height keeps the subject in view.
    this.metres = near * (far / near) ** this.zoom;
    const pan = (this.metres - near) / (far - near);
    const target = this.#target.set(x + width / 2, this.#followed.y, z + depth / 2).lerp(this.#followed, 1 - pan);
    const pitch = lerp(shot.pitch, SHOTS.survey.pitch, this.zoom);
    const yaw = atTitle ? 0.35 + Math.sin(time * 0.15) * 0.12 * motion : 0;
    camera.position.setFromSphericalCoords(this.metres, Math.PI / 2 - pitch, yaw).add(target);
    camera.lookAt(target);
    if (atTitle && camera.aspect > 1) camera.translateX(-SHOTS.title.aside);
    camera.near = this.metres / 10;
    camera.far = this.metres * 4;
  }

  /** How many pixels a metre covers, a metre from the camera. */
  get pixelsPerRadian(): number {
    return (document.querySelector('canvas')?.height ?? innerHeight) / 2 / HALF_VIEW;
  }
}
