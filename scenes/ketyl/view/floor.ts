import { clamp } from 'nightloop';
import { DataTexture, LinearFilter, Mesh, MeshStandardMaterial, PlaneGeometry, type Texture, Vector4 } from 'three';
import type { Ground } from '../../../components/ketyl/ground';
import { forCellsWithin, middleOf, SLIME } from '../../../components/ketyl/slime';
import { spotOf } from '../../../components/ketyl/spots';
import { STILL } from '../../../components/ketyl/tuning';
import { easing } from '../../common/easing';
import type { PlateLook } from './plates/looks';
import { SPOTLIGHT } from './spotlight';
import { cellTexture } from './textures';

const CELLS = SLIME.side * SLIME.side;
/** Water's channel holds the distance to its edge, over this many metres each way. */
const SHORE = 1;
const RATE = { grow: 5, burn: 16, cool: 1.6 } as const;

const SHARED = /* glsl */ `
uniform sampler2D ground, cells;
uniform float seconds, gloom, inlay;
uniform vec4 spotlight;
varying vec2 spot;

// Four offset taps round off the grid's corners.
vec3 groundAt(vec2 at) {
  vec2 uv = at / ${(STILL.radius * 2).toFixed(1)} + 0.5;
  vec2 off = vec2(0.42, -0.42) / ${SLIME.side}.0;
  return 0.25 * (texture2D(ground, uv + off.xx) + texture2D(ground, uv + off.xy)
    + texture2D(ground, uv + off.yx) + texture2D(ground, uv + off.yy)).rgb;
}`;

const SURFACE = /* glsl */ `
#include <map_fragment>
if (length(spot) > ${STILL.radius.toFixed(1)}) discard;
vec2 sway = 0.012 * sin(spot.yx * 1.1 + seconds * vec2(1.3, 1.7));
vec3 cell = texture2D(cells, spot * 0.17 + sway).rgb;
vec3 fine = texture2D(cells, spot * 0.43 - sway * 1.5).rgb;
vec3 here = groundAt(spot + (vec2(cell.b, fine.b) - 0.5) * vec2(0.35, 0.12));
float depth = here.r - 0.17 + (0.4 - cell.g) * 0.16 * smoothstep(0.0, 0.1, here.r);
float slimy = smoothstep(0.0, 0.025, depth);
float shore = (here.b - 0.5) * ${(SHORE * 2).toFixed(1)};
float watery = smoothstep(0.0, 0.04, shore) * (1.0 - slimy);

// The slime is ground, so it is kept dark and even but for its lip: what stands on it must stand out.
float thick = smoothstep(0.1, 0.8, depth);
float dome = sqrt(smoothstep(0.03, 0.6, cell.r));
float throb = 0.5 + 0.5 * sin(seconds * 2.2 - cell.b * 9.0);
vec3 amber = mix(vec3(0.4, 0.17, 0.01), vec3(0.27, 0.1, 0.004), thick);
amber = mix(amber * vec3(0.2, 0.06, 0.06), amber, mix(1.0, dome, 0.25 + thick * 0.4));
float nucleus = smoothstep(0.2, 0.05, cell.g) * thick;
float lip = smoothstep(0.11, 0.02, depth);

float ripple = sin(shore * 13.0 + seconds * 2.4);
float net = smoothstep(0.13, 0.0, fine.r) * smoothstep(0.1, 0.7, shore);
diffuseColor.rgb *= 1.0 - 0.75 * smoothstep(-0.14, 0.0, depth);
diffuseColor.rgb *= 1.0 - 0.5 * smoothstep(-0.22, 0.0, shore);
diffuseColor.rgb = mix(diffuseColor.rgb, diffuseColor.rgb * vec3(0.25, 1.1, 2.2) + vec3(0.0, 0.012, 0.028), watery);
diffuseColor.rgb = mix(diffuseColor.rgb, amber * 0.62, slimy);

vec3 glow = slimy * (amber * (0.2 + 0.16 * throb) + vec3(1.0, 0.45, 0.04) * (nucleus * throb * 0.12 + lip * 0.26));
glow += watery * (vec3(0.0, 0.012, 0.026) + vec3(0.1, 0.55, 0.7) * (0.7 * smoothstep(0.12, 0.03, shore)
  + 0.1 * smoothstep(0.8, 1.0, ripple) * smoothstep(0.9, 0.2, shore) + 0.09 * net * cell.b * 2.0));
glow *= 1.0 - gloom * 0.86;
vec3 paint = sampledDiffuseColor.rgb;
glow += paint * inlay * smoothstep(0.06, 0.3, max(paint.r, paint.g)) * (1.0 - max(slimy, watery));
glow += vec3(0.1, 0.35, 1.6) * here.g * here.g * (0.15 + 1.6 * smoothstep(0.16, 0.0, cell.r)) * (1.0 - slimy);
float relief = slimy * (0.16 * sqrt(smoothstep(0.0, 0.3, depth)) + 0.1 * dome * thick + 0.012 * fine.b)
  + watery * (0.04 * smoothstep(0.0, 0.2, shore) + 0.003 * ripple + 0.012 * fine.b)
  + (1.0 - slimy) * (1.0 - watery) * 0.035 * sqrt(sampledDiffuseColor.g);`;

const RELIEF = /* glsl */ `
vec3 alongX = dFdx(-vViewPosition), alongY = dFdy(-vViewPosition);
vec3 acrossX = cross(alongY, normal), acrossY = cross(normal, alongX);
float area = dot(alongX, acrossX);
normal = normalize(abs(area) * normal - sign(area) * (dFdx(relief) * acrossX + dFdy(relief) * acrossY));
roughnessFactor = mix(roughnessFactor + (cell.b - 0.5) * 0.12, 0.2, max(slimy, watery));
metalnessFactor *= 1.0 - max(slimy, watery * 0.7);
totalEmissiveRadiance = glow;`;

/** The plate, and all that lies flat on it: its surface, water, slime and the afterglow of arcs, in one surface. */
export class Floor {
  readonly mesh: Mesh<PlaneGeometry, MeshStandardMaterial>;
  readonly #pixels = new Uint8Array(CELLS * 4);
  readonly #shown = new Float32Array(CELLS);
  readonly #scorch = new Float32Array(CELLS);
  readonly #fromCentre = Float32Array.from({ length: CELLS }, (_, cell) =>
    Math.hypot(middleOf(cell % SLIME.side), middleOf(Math.floor(cell / SLIME.side))),
  );
  readonly uniforms = {
    ground: { value: new DataTexture(this.#pixels, SLIME.side, SLIME.side) },
    cells: { value: cellTexture() },
    seconds: { value: 0 },
    gloom: { value: 0 },
    inlay: { value: 0 },
    spotlight: { value: new Vector4() },
  };

  constructor() {
    const { ground } = this.uniforms;
    ground.value.magFilter = ground.value.minFilter = LinearFilter;
    const material = new MeshStandardMaterial();
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = `varying vec2 spot;\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        '#include <begin_vertex>\nspot = position.xz;',
      );
      shader.fragmentShader = `${SHARED}\n${shader.fragmentShader}`
        .replace('#include <map_fragment>', SURFACE)
        .replace('#include <normal_fragment_maps>', RELIEF)
        .replace('#include <opaque_fragment>', SPOTLIGHT);
    };
    this.mesh = new Mesh(new PlaneGeometry(STILL.radius * 2, STILL.radius * 2).rotateX(-Math.PI / 2), material);
  }

  dress({ metalness, roughness, inlay }: PlateLook, map: Texture): void {
    Object.assign(this.mesh.material, { metalness, roughness, map });
    this.uniforms.inlay.value = inlay;
  }

  /** Shows the ground as it is, with no easing from what was there before. */
  reset({ slime }: Ground): void {
    this.#shown.set(slime.thickness);
    this.#scorch.fill(0);
  }

  update(ground: Ground, dt: number): void {
    const [pixels, shown, scorch] = [this.#pixels, this.#shown, this.#scorch];
    const [grow, burn, cool] = [RATE.grow, RATE.burn, RATE.cool].map((rate) => easing(rate, dt));
    const shoreOf = (inside: number): number => clamp(128 + (inside / SHORE) * 127, 0, 255);
    const edge = ground.tide.edge < STILL.radius ? ground.tide.edge : Infinity;
    for (let cell = 0; cell < CELLS; cell++) {
      const lack = ground.slime.thickness[cell] - shown[cell];
      shown[cell] += lack * (lack > 0 ? grow : burn);
      scorch[cell] = Math.max(scorch[cell] * (1 - cool), -lack);
      pixels[cell * 4] = shown[cell];
      pixels[cell * 4 + 1] = scorch[cell];
      pixels[cell * 4 + 2] = shoreOf(this.#fromCentre[cell] - edge);
    }
    for (const puddle of ground.puddles) {
      const radius = ground.wet.radius[puddle];
      forCellsWithin(spotOf(ground.position, puddle), radius + SHORE, (cell, offX, offZ) => {
        pixels[cell * 4 + 2] = Math.max(pixels[cell * 4 + 2], shoreOf(radius - Math.hypot(offX, offZ)));
      });
    }
    this.uniforms.ground.value.needsUpdate = true;
    this.uniforms.seconds.value += dt;
  }
}
