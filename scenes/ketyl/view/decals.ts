import { Instances } from 'nightloop/browser';
import { type Color, PlaneGeometry, ShaderMaterial } from 'three';
import type { Spot } from '../../../components/ketyl/spots';
import { STILL } from '../../../components/ketyl/tuning';
import { PALETTE } from './palette';

const vertexShader = /* glsl */ `
attribute vec4 cut, tint;
varying vec4 vPlace, vCut, vTint;
varying vec2 offset;
void main() {
  vec4 place = vec4(instanceMatrix[3].xz, instanceMatrix[0].x, instanceMatrix[1].y);
  vPlace = place; vCut = cut; vTint = tint;
  offset = position.xz * place.z;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(place.x + offset.x, 0.03, place.y + offset.y, 1.0);
}`;

const fragmentShader = /* glsl */ `
varying vec4 vPlace, vCut, vTint;
varying vec2 offset;
void main() {
  float radius = length(offset), blur = fwidth(radius);
  float cover = smoothstep(vPlace.z, vPlace.z - max(blur, vCut.w), radius);
  cover *= smoothstep(vPlace.w - blur, vPlace.w + max(0.0, -vCut.w), radius);
  float turn = fract((vCut.x - atan(offset.x, offset.y)) / 6.28318);
  cover *= step(turn, vCut.y) * step(length(vPlace.xy + offset), ${STILL.radius.toFixed(1)});
  if (vCut.z > 0.0) cover *= smoothstep(0.42, 0.34, abs(fract(turn * vCut.z) - 0.5));
  gl_FragColor = vec4(vTint.rgb, cover * vTint.a);
}`;

interface RingStyle {
  /** The bearing that it starts from, and the share of a turn that it goes on for, clockwise on screen. */
  readonly from?: number;
  readonly share?: number;
  /** How many pieces a whole turn is broken into. */
  readonly dashes?: number;
  /** Metres over which it fades: outward if positive, inward if negative. */
  readonly soft?: number;
  /** Multiplies its colour; above 1 it blooms. */
  readonly bright?: number;
}

/** Rings, sectors and shadows that lie on the plate. A copy's width is its outer radius, and its height its inner. */
export class Decals extends Instances {
  constructor(depthTest = true) {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      transparent: true,
      depthWrite: false,
      depthTest,
    });
    super(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material, ['cut', 'tint']);
    this.mesh.renderOrder = 1;
  }

  ring({ x, z }: Spot, radius: number, width: number, { r, g, b }: Color, alpha: number, style: RingStyle = {}): void {
    const { from = Math.PI, share = 1, dashes = 0, soft = 0, bright = 1 } = style;
    this.add({ x, y: 0, z }, 0, [radius, radius - width, radius]);
    this.put(from, share, dashes, soft);
    this.put(r * bright, g * bright, b * bright, alpha);
  }

  shadow({ x, z }: Spot, radius: number, alpha = 0.75): void {
    this.add({ x, y: 0, z }, 0, [radius, -1, radius]);
    this.put(0, 1, 0, radius * 0.6);
    this.put(PALETTE.black.r, PALETTE.black.g, PALETTE.black.b, alpha);
  }
}
