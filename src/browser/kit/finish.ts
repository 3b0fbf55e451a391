import { Color, type Material, MeshStandardMaterial } from 'three';

/**
 * x, y and z.
 *
 * @example
 * const size: Triple = [1, 2, 0.5];
 */
export type Triple = readonly [number, number, number];

/**
 * What a shape is covered with. Wherever one is asked for, a CSS colour or a three.js material will do as well.
 * @example const EMBER: Finish = { colour: '#ff5a14', glow: 3 };
 */
export interface Finish {
  /** White unless given. */
  readonly colour?: Color | string;
  /** How many times its own colour it gives off. Above 1 it blooms. 0 unless given. */
  readonly glow?: number;
  /** Draws it with this, in place of the mesh's own material. Each material costs a draw call. */
  readonly material?: Material;
  /** The metres that one repeat of a texture covers. Without it, a texture is stretched once over a curved or flat shape. */
  readonly tile?: number;
  /** The part of a texture to use: left, bottom, width and height, from 0 to 1. */
  readonly region?: readonly [number, number, number, number];
  /** Lays the texture along a box that is a rail or a board, as the grain of wood lies. */
  readonly grain?: boolean;
  /** A `float` attribute for a shader of your own under each name. It is 0 on shapes that leave it out. */
  readonly attributes?: Readonly<Record<string, number | ((x: number, y: number, z: number) => number)>>;
}

export type Paint = Finish | string | Material;
export type ResolvedFinish = Finish & { readonly colour: Color };

export function resolveFinish(paint: Paint): ResolvedFinish {
  if (typeof paint === 'string') return { colour: new Color(paint) };
  if ('isMaterial' in paint) return { colour: new Color(), material: paint };
  return { ...paint, colour: new Color(paint.colour ?? '#ffffff') };
}

/** Shows the colour and the glow of each finish. */
export function finishMaterial(): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = `attribute float glow;\nvarying float vGlow;\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '#include <begin_vertex>\nvGlow = glow;',
    );
    shader.fragmentShader = `varying float vGlow;\n${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      'totalEmissiveRadiance += diffuseColor.rgb * vGlow;',
    );
  };
  return material;
}
