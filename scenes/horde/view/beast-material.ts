import { type Color, MeshStandardMaterial } from 'three';

/**
 * A monster shines in `colour`, or in what its crowd gives as its glow: brightly in the eyes, and faintly all over, most
 * at its edges, so that it reads in the dark.
 */
export function beastMaterial(colour: Color | string = '#ffffff'): MeshStandardMaterial {
  const material = new MeshStandardMaterial({
    vertexColors: true,
    flatShading: true,
    roughness: 0.6,
    emissive: colour,
  });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute float eye;\nvarying float vEye;\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '$&\nvEye = eye;',
    );
    shader.fragmentShader = `varying float vEye;\n${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      /* glsl */ `float rim = 1. - abs(dot(normal, normalize(vViewPosition)));
      vec3 moonlit = diffuseColor.rgb * (.08 + .28 * max(0., normal.y));
      totalEmissiveRadiance *= vEye * 2.6 + rim * rim * .07 + moonlit * .3;
      reflectedLight.indirectDiffuse += moonlit * vec3(.42, .49, .7);
      if (vEye > 0.) roughnessFactor = 1.;`,
    );
  };
  return material;
}
