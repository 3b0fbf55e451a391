import type { Point } from 'nightloop';
import { Instances } from 'nightloop/browser';
import { AdditiveBlending, Color, DoubleSide, PlaneGeometry, ShaderMaterial } from 'three';

const vertexShader = /* glsl */ `
attribute vec4 to;
varying vec3 light;
varying vec4 shape;
void main() {
  vec4 from = vec4(instanceMatrix[3].xyz, instanceMatrix[0].x);
  vec4 start = modelViewMatrix * vec4(from.xyz, 1.0), end = modelViewMatrix * vec4(to.xyz, 1.0);
  vec2 span = end.xy - start.xy;
  float reach = length(span);
  vec2 along = reach > 1e-4 ? span / reach : vec2(1.0, 0.0);
  vec4 corner = position.x < 0.0 ? start : end;
  corner.xy += (along * position.x + vec2(-along.y, along.x) * position.y) * from.w;
  // Drawn a little nearer, so that the plate does not cut a halo in half.
  corner.xyz -= normalize(corner.xyz) * from.w;
  shape = vec4(position.x < 0.0 ? -1.0 : reach / from.w + 1.0, position.y, reach / from.w, to.w);
  light = instanceColor;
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

const light = new Color();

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
    super(new PlaneGeometry(2, 2), new ShaderMaterial({ vertexShader, fragmentShader, ...settings }), ['to']);
    this.mesh.renderOrder = 3;
  }

  /** `core` adds a white-hot middle. */
  line(from: Point, to: Point, width: number, colour: Color, strength: number, core = 0): void {
    this.add(from, 0, width, light.copy(colour).multiplyScalar(strength));
    this.put(to.x, to.y, to.z, core);
  }

  dot(at: Point, radius: number, colour: Color, strength: number, core = 0): void {
    this.line(at, at, radius, colour, strength, core);
  }
}
