import type { Point } from 'nightloop';
import { buildMesh, type Finish, Instances, type MeshBuilder } from 'nightloop/browser';
import { type Color, MeshStandardMaterial } from 'three';
import { SPOTLIGHT, type Spotlight } from './spotlight';

/** `sway` is the metres that it swings with the gait, at each point. */
export function lit(colour: string, glow = 0, sway: (x: number, y: number) => number = () => 0): Finish {
  return { colour, glow, attributes: { sway, metal: 0 } };
}

export const metal = (colour: string): Finish => ({ colour, attributes: { sway: 0, metal: 1 } });

const POSE = 'attribute vec4 mood; attribute float glow, sway, metal; varying vec4 vFinish;';

const MOVE = /* glsl */ `
float beat = mood.x + position.z * 9.0 + position.x * 5.0;
vec3 transformed = position + sway * vec3(0.4 * sin(beat * 0.5), 0.5 * max(0.0, cos(beat)), sin(beat));
vFinish = vec4(glow, sway, metal, mood.y);`;

const SHINE = /* glsl */ `
float rim = pow(1.0 - abs(dot(normal, normalize(vViewPosition))), 2.0);
totalEmissiveRadiance = diffuseColor.rgb * vFinish.x * (1.0 - 0.75 * rim) * (1.0 - 0.6 * gloom);
totalEmissiveRadiance += vec3(0.6, 0.8, 1.5) * vFinish.w * (0.5 + rim);
metalnessFactor = vFinish.z * 0.9;
roughnessFactor += vFinish.z * 0.06;`;

/** The one material of every figure. The gait is worked out in the shader. */
export function figureMaterial(gloom: { value: number }, spotlight: Spotlight): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.27 });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, { gloom, spotlight });
    shader.vertexShader = `${POSE}\n${shader.vertexShader}`.replace('#include <begin_vertex>', MOVE);
    shader.fragmentShader =
      `uniform float gloom;\nuniform vec4 spotlight;\nvarying vec4 vFinish;\n${shader.fragmentShader}`
        .replace('#include <emissivemap_fragment>', SHINE)
        .replace('#include <opaque_fragment>', SPOTLIGHT);
  };
  return material;
}

/** All the copies of one model. */
export class Figures extends Instances {
  constructor(build: (model: MeshBuilder) => void, material: MeshStandardMaterial) {
    super(buildMesh(build).geometry(), material, ['mood']);
  }

  /** `gait` is the phase of its swaying parts, and `flash` whitens it. */
  draw(at: Point, bearing = 0, girth = 1, height = girth, gait = 0, flash = 0): void {
    this.add(at, bearing, [girth, height, girth]);
    this.put(gait, flash, 0, 0);
  }

  /** A copy whose colours are multiplied by `shade`. */
  drawShaded(at: Point, size: number, shade: Color, gait = 0): void {
    this.add(at, 0, size, shade);
    this.put(gait, 0, 0, 0);
  }
}
