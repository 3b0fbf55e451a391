import { TAU } from 'nightloop';
import { buildMesh } from 'nightloop/browser';
import {
  AdditiveBlending,
  Color,
  CylinderGeometry,
  DoubleSide,
  type Matrix4,
  ShaderMaterial,
  Uniform,
  Vector3,
} from 'three';
import { PALETTE } from '../../../../components/house/rules/look';
import { finish } from '../craft/finishes';
import type { Stage } from '../stage';
import type { ItemShapes } from '../things/item-shapes';
import { fitTorch } from '../torch';
import { Batch } from './rig';

const BEAM = { intensity: 7, angle: 0.45, penumbra: 0.7, distance: 10 } as const;
/** The dust that a beam lights up. */
const HAZE = { length: 3, radius: 0.75, brightness: 0.05 } as const;
/** From the wrist. */
const [BARREL, LENS] = [new Vector3(0, -0.06, 0.1), new Vector3(0, -0.02, 0.235)];

const VERTEX = `
varying vec3 vView, vNormal;
varying float vNear;
void main() {
  mat4 toView = viewMatrix * instanceMatrix;
  vView = (toView * vec4(position, 1.0)).xyz;
  vNormal = mat3(toView) * normal;
  vNear = uv.y;
  gl_Position = projectionMatrix * vec4(vView, 1.0);
}`;

const FRAGMENT = `
uniform vec3 colour;
varying vec3 vView, vNormal;
varying float vNear;
void main() {
  float facing = dot(normalize(vNormal), normalize(vView));
  gl_FragColor = vec4(colour * facing * facing * vNear * vNear * vNear * smoothstep(0.3, 1.2, length(vView)), 1.0);
}`;

function hazeMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { colour: new Uniform(new Color(PALETTE.torch).multiplyScalar(HAZE.brightness)) },
    blending: AdditiveBlending,
    side: DoubleSide,
    forceSinglePass: true,
    transparent: true,
    depthWrite: false,
  });
}

/**
 * Returns what draws a friend's torch for this frame, in a hand that points to +z.
 * Every beam shows in the air, and the nearest gets the one spare spotlight.
 */
export function friendTorches(
  { view, material }: Stage,
  shapes: ItemShapes,
): { batches: Batch[]; show(hand: Matrix4, lit: boolean): void } {
  const { root, camera, lights } = view;
  const cone = new CylinderGeometry(0.04, HAZE.radius, HAZE.length, 20, 1, true).translate(0, -HAZE.length / 2, 0);
  const glass = buildMesh((model) => model.ball(finish('glow', PALETTE.torch, 10), [0.038, 0.038, 0.012])).geometry();
  const barrels = new Batch(root, shapes.torch, material, false);
  const lenses = new Batch(root, glass, material, false);
  const hazes = new Batch(root, cone, hazeMaterial(), false);
  const [, spot] = lights.spots;
  const at = new Vector3();
  let nearest = Infinity;
  fitTorch(spot);
  Object.assign(spot, BEAM);
  view.onFrame(() => {
    nearest = Infinity;
    spot.intensity = 0;
  });
  const show = (hand: Matrix4, lit: boolean): void => {
    barrels.pose(hand, BARREL, 0, -TAU / 4);
    if (!lit) return;
    lenses.pose(hand, LENS);
    hazes.pose(hand, LENS, -TAU / 4);
    const distance = at.copy(LENS).applyMatrix4(hand).distanceTo(camera.position);
    if (distance > nearest) return;
    nearest = distance;
    spot.intensity = BEAM.intensity;
    spot.position.copy(at);
    spot.target.position.set(0, 0, BEAM.distance).applyMatrix4(hand);
  };
  return { batches: [barrels, lenses, hazes], show };
}
