import type { Point } from 'nightloop';
import { AdditiveBlending, type Color, DoubleSide, PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '../../common/instances';

const vertexShader = /* glsl */ `
attribute vec4 from, to, tint;
varying vec3 light;
varying vec4 shape;
void main() {
  vec4 start = modelViewMatrix * vec4(from.xyz, 1.0), end = modelViewMatrix * vec4(to.xyz, 1.0);
  vec2 span = end.xy - start.xy;
  float reach = length(span);
  vec2 along = reach > 1e-4 ? span / reach : vec2(1.0, 0.0);
  vec4 corner = position.x < 0.0 ? start : end;
  corner.xy += (along * position.x + vec2(-along.y, along.x) * position.y) * from.w;
  // Drawn a little nearer, so that the plate does not cut a halo in half.
  corner.xyz -= normalize(corner.xyz) * from.w;
  shape = vec4(position.x < 0.0 ? -1.0 : reach / from.w + 1.0, position.y, reach / from.w, to.w);
  light = tint.rgb * tint.a;
  gl_Position = projectionMatrix * corner;
}`;

const fragmentShader = /* glsl */ `
varying vec3 light;
varying vec4 shape;
void main() {
  float near = max(0.0, 1.0 - length(vec2(shape.x - clamp(shape.x, 0.0, shape.z), shape.y)));
  float core = shape.w * smoothstep(0.74, 0.9, near) * max(light.r, max(light.g, light.b));
  gl_FragColor = vec4(light * near * near + core, 1.0);
}`;

/** Soft lines and dots of light that face the camera: arcs, sparks, halos and vapour. */
export class Glows extends Instances {
  constructor() {
    const settings = {
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    };
    super(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({ vertexShader, fragmentShader, ...settings }),
      ['from', 'to', 'tint'],
      6000,
    );
    this.mesh.renderOrder = 3;
  }

  /** `core` adds a white-hot middle. */
  line(from: Point, to: Point, width: number, { r, g, b }: Color, strength: number, core = 0): void {
    this.put(from.x, from.y, from.z, width);
    this.put(to.x, to.y, to.z, core);
    this.put(r, g, b, strength);
  }

  dot(at: Point, radius: number, colour: Color, strength: number, core = 0): void {
    this.line(at, at, radius, colour, strength, core);
  }
}
