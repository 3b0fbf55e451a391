import { buildMesh, Instances, type MeshBuilder } from 'nightloop/browser';
import { type Material, MeshStandardMaterial } from 'three';

const WEATHERING = /* glsl */ `
  float speck(vec2 at) { return fract(sin(dot(mod(at, 289.), vec2(12.9898, 78.233))) * 43758.5453); }
  float blotch(vec2 at) {
    vec2 cell = floor(at), within = smoothstep(0., 1., fract(at));
    return mix(mix(speck(cell), speck(cell + vec2(1, 0)), within.x),
               mix(speck(cell + vec2(0, 1)), speck(cell + 1.), within.x), within.y);
  }`;

/** Shows a finish's colour and glow in flat facets. Weathered ones get grain, moss, and grime toward the ground. */
export function paintedMaterial(weathered = false): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, flatShading: true, roughness: 0.82 });
  material.defines = { ...material.defines, ...(weathered && { WEATHERED: '' }) };
  material.onBeforeCompile = (shader) => {
    shader.vertexShader =
      `attribute float glow; varying float vGlow; varying vec3 vPlace;\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        /* glsl */ `#include <begin_vertex>
      vGlow = glow;
      vPlace = position;
      #ifdef USE_INSTANCING
        vPlace = (instanceMatrix * vec4(position, 1.)).xyz;
      #endif`,
      );
    shader.fragmentShader = `varying float vGlow; varying vec3 vPlace;${WEATHERING}\n${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      /* glsl */ `totalEmissiveRadiance += diffuseColor.rgb * vGlow;
      #ifdef WEATHERED
        vec2 at = vPlace.xz + vPlace.y * vec2(.8, .6);
        float grain = blotch(at * 11.), stain = blotch(at * 2.3);
        float moss = smoothstep(.8, 1., blotch(at * .42) + stain * .22 + grain * .12 - .12);
        diffuseColor.rgb *= .72 + .2 * grain + .32 * stain;
        diffuseColor.rgb *= mix(vec3(1.), vec3(.5, .78, .36), moss);
        roughnessFactor -= .35 * stain * (1. - moss);
      #endif`,
    );
  };
  return material;
}

/** Copies of a model, which take shadows. */
export function copiesOf(build: (model: MeshBuilder) => void, material: Material = paintedMaterial()): Instances {
  const copies = new Instances(buildMesh(build).geometry(), material);
  copies.mesh.receiveShadow = true;
  return copies;
}
