import type { Point } from 'nightloop';
import { BufferAttribute, type BufferGeometry, Color, MeshStandardMaterial } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Instances } from '../../common/instances';
import { stamp } from '../../common/shapes';

interface Finish {
  /** How much of its own colour it gives off. */
  readonly glow?: number;
  /** Metres that it swings with the gait, at each point. */
  readonly sway?: (x: number, y: number, z: number) => number;
  readonly metal?: boolean;
}

/** One coloured piece of a figure. */
export function piece(shape: BufferGeometry, colour: string, { glow = 0, sway, metal }: Finish = {}): BufferGeometry {
  const points = shape.getAttribute('position');
  const finishes = new Float32Array(points.count * 3);
  for (let index = 0; index < points.count; index++) {
    const swing = sway?.(points.getX(index), points.getY(index), points.getZ(index)) ?? 0;
    finishes.set([glow, swing, metal ? 1 : 0], index * 3);
  }
  stamp(shape, 'color', new Color(colour).toArray()).setAttribute('finish', new BufferAttribute(finishes, 3));
  shape.deleteAttribute('uv');
  return shape.index ? shape : shape.setIndex(Array.from({ length: points.count }, (_, index) => index));
}

const POSE = /* glsl */ `
attribute vec4 stance, mood;
attribute vec3 finish;
varying vec4 vFinish;
vec3 turn(vec3 v) { return vec3(v.x * cos(stance.w) + v.z * sin(stance.w), v.y, v.z * cos(stance.w) - v.x * sin(stance.w)); }`;

const MOVE = /* glsl */ `
float beat = mood.z + position.z * 9.0 + position.x * 5.0;
vec3 transformed = position + finish.y * vec3(0.4 * sin(beat * 0.5), 0.5 * max(0.0, cos(beat)), sin(beat));
transformed = turn(transformed * vec3(mood.x, mood.y, mood.x)) + stance.xyz;
vFinish = vec4(finish, mood.w);`;

const SHINE = /* glsl */ `
float rim = pow(1.0 - abs(dot(normal, normalize(vViewPosition))), 2.0);
totalEmissiveRadiance = diffuseColor.rgb * vFinish.x * (1.0 - 0.75 * rim) * (1.0 - 0.6 * gloom);
totalEmissiveRadiance += vec3(0.6, 0.8, 1.5) * vFinish.w * (0.5 + rim);
metalnessFactor = vFinish.z * 0.9;
roughnessFactor += vFinish.z * 0.06;`;

/** The one material of every figure. The pose is worked out in the shader, so a copy costs eight numbers. */
export function figureMaterial(gloom: { value: number }): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.27 });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.gloom = gloom;
    shader.vertexShader = `${POSE}\n${shader.vertexShader}`
      .replace('#include <beginnormal_vertex>', 'vec3 objectNormal = turn(normal);')
      .replace('#include <begin_vertex>', MOVE);
    shader.fragmentShader = `uniform float gloom;\nvarying vec4 vFinish;\n${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      SHINE,
    );
  };
  return material;
}

/** All the copies of one model. */
export class Figures extends Instances {
  constructor(pieces: BufferGeometry[], material: MeshStandardMaterial, most: number) {
    super(mergeGeometries(pieces), material, ['stance', 'mood'], most);
  }

  /** `gait` is the phase of its swaying parts, and `flash` whitens it. */
  draw({ x, y, z }: Point, bearing = 0, girth = 1, height = girth, gait = 0, flash = 0): void {
    this.put(x, y, z, bearing);
    this.put(girth, height, gait, flash);
  }
}
