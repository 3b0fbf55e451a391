import { type Color, FrontSide, type Material, MeshDepthMaterial, ShaderMaterial } from 'three';
import type { BakedModel } from './baked-model';
import { ATLAS_WIDTH, TEXELS_PER_JOINT } from './layout';
import type { SkinPart } from './skin';

const VERTEX_HEAD = /* glsl */ `
  uniform highp sampler2D crowdAtlas;
  uniform ivec3 crowdLayout; // texels in a frame; where its morph weights start; this part's first weight
  attribute vec4 joints, weights, figurePlace;
  flat varying vec4 vFigureTint, vFigureGlow;

  vec4 atlasTexel(int at) { return texelFetch(crowdAtlas, ivec2(at % ${ATLAS_WIDTH}, at / ${ATLAS_WIDTH}), 0); }

  mat3x4 jointRows(int frame, float joint) {
    int at = frame * crowdLayout.x + int(joint) * ${TEXELS_PER_JOINT};
    return mat3x4(atlasTexel(at), atlasTexel(at + 1), atlasTexel(at + 2));
  }

  #ifdef CROWD_FAR
    attribute vec3 corner, figurePacked;

    vec3 unpackColour(int bits, int width) {
      vec3 root = vec3(ivec3(bits >> 2 * width, bits >> width, bits) & (1 << width) - 1) / float(1 << width - 1);
      return root * root;
    }
  #else
    attribute vec4 figureTurn, figureTint, figureGlow;
    attribute vec3 figureFrames;

    mat3x4 skinRows(float frame) {
      mat3x4 rows = mat3x4(0.);
      for (int at = 0; at < 4; at++) {
        if (weights[at] == 0.) continue;
        rows += jointRows(int(frame), joints[at]) * (weights[at] * (1. - fract(frame)));
        rows += jointRows(int(frame) + 1, joints[at]) * (weights[at] * fract(frame));
      }
      return rows;
    }

    float morphWeight(float frame, int target) {
      int weight = crowdLayout.z + target, at = int(frame) * crowdLayout.x + crowdLayout.y + weight / 4;
      return mix(atlasTexel(at), atlasTexel(at + crowdLayout.x), fract(frame))[weight % 4];
    }

    vec3 turned(vec3 point) {
      vec4 turn = normalize(figureTurn);
      return point + 2. * cross(turn.xyz, cross(turn.xyz, point) + turn.w * point);
    }
  #endif`;

const POSE = /* glsl */ `
  #ifdef CROWD_FAR
    ivec3 figureBits = ivec3(figurePacked);
    mat3x4 figureRows = jointRows(figureBits.x >> 6, joints.x);
    vFigureTint = vec4(unpackColour(figureBits.y, 8), 1.);
    vFigureGlow = vec4(unpackColour(figureBits.z >> 3, 7), float(figureBits.z & 7) / 7.);
  #else
    mat3x4 figureRows = skinRows(figureFrames.x);
    if (figureFrames.z > 0.) figureRows += (skinRows(figureFrames.y) - figureRows) * figureFrames.z;
    vFigureTint = figureTint;
    vFigureGlow = figureGlow;
    #ifdef USE_MORPHTARGETS
      float morphTargetInfluences[MORPHTARGETS_COUNT], morphTargetBaseInfluence = 1.;
      for (int at = 0; at < MORPHTARGETS_COUNT; at++) {
        morphTargetInfluences[at] = mix(morphWeight(figureFrames.x, at), morphWeight(figureFrames.y, at), figureFrames.z);
        #ifndef CROWD_RELATIVE_MORPHS
          morphTargetBaseInfluence -= morphTargetInfluences[at];
        #endif
      }
    #endif
  #endif`;

/** A far form's square is lit as a ball would be. Elsewhere, the cofactors keep normals true under uneven scale. */
const NORMAL = /* glsl */ `
  #ifdef CROWD_FAR
    objectNormal = vec3(corner.xy, 1.) * mat3(viewMatrix);
  #else
    mat3 figureBasis = mat3(figureRows);
    mat3 figureCofactors = mat3(
      cross(figureBasis[1], figureBasis[2]), cross(figureBasis[2], figureBasis[0]), cross(figureBasis[0], figureBasis[1]));
    objectNormal = turned(normalize(objectNormal * figureCofactors) * sign(dot(figureBasis[0], figureCofactors[0])));
    #ifdef USE_TANGENT
      objectTangent = turned(objectTangent * figureBasis);
    #endif
  #endif`;

const POSITION = /* glsl */ `
  transformed = vec4(transformed, 1.) * figureRows;
  #ifdef CROWD_FAR
    float figureYaw = float(figureBits.x & 63) * ${Math.PI / 32};
    transformed.xz = mat2(cos(figureYaw), -sin(figureYaw), sin(figureYaw), cos(figureYaw)) * transformed.xz;
    transformed += vec3(corner.xy * corner.z, 0.) * mat3(viewMatrix);
  #else
    transformed = turned(transformed);
  #endif
  transformed = transformed * figurePlace.w + figurePlace.xyz;`;

const FRAGMENT_HEAD = /* glsl */ `
  uniform vec3 crowdFlash;
  flat varying vec4 vFigureTint, vFigureGlow;`;

/** A fading figure loses pixels in a fine pattern, which needs no sorting. */
const FADE = /* glsl */ `
  #ifdef CROWD_FADES
    if (vFigureTint.a <= fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(.06711, .00584))))) discard;
  #endif`;

/** Makes the materials of one crowd: the model's own, with three.js's skinning swapped for the atlas. */
export class CrowdMaterials {
  readonly #made = new Map<string, Material>();

  constructor(
    private readonly model: BakedModel,
    private readonly flash: Color,
    private readonly fades: boolean,
  ) {}

  of(part: SkinPart, use: 'near' | 'far' | 'shadow'): Material {
    const key = [part.material.uuid, part.firstMorph, part.geometry.morphTargetsRelative, use].join();
    const material = this.#made.get(key) ?? this.#make(part, use);
    this.#made.set(key, material);
    return material;
  }

  #make({ material: source, firstMorph, geometry }: SkinPart, use: 'near' | 'far' | 'shadow'): Material {
    if (source instanceof ShaderMaterial) {
      throw new Error("A crowd cannot draw a ShaderMaterial. Change one of three.js's own in onBeforeCompile.");
    }
    const material = use === 'shadow' ? new MeshDepthMaterial() : source.clone();
    if (use === 'far') Object.assign(material, { side: FrontSide, flatShading: false, normalMap: null, bumpMap: null });
    const flags = {
      CROWD_FAR: use === 'far',
      CROWD_FADES: this.fades && use !== 'far',
      CROWD_RELATIVE_MORPHS: geometry.morphTargetsRelative,
    };
    const defines = Object.entries(flags).flatMap(([flag, on]) => (on ? `#define ${flag}\n` : []));
    const { atlas, joints } = this.model;
    material.customProgramCacheKey = () => `crowd${defines}${use === 'shadow' ? '' : source.customProgramCacheKey()}`;
    material.onBeforeCompile = (shader, renderer) => {
      shader.uniforms.crowdAtlas = { value: atlas.texture };
      shader.uniforms.crowdLayout = { value: [atlas.texelsPerFrame, joints * TEXELS_PER_JOINT, firstMorph] };
      shader.uniforms.crowdFlash = { value: this.flash };
      if (use !== 'shadow') source.onBeforeCompile(shader, renderer);
      shader.vertexShader = `${defines.join('')}${VERTEX_HEAD}\n${shader.vertexShader}`
        .replace('#include <uv_vertex>', `${POSE}\n$&`)
        .replace('#include <skinnormal_vertex>', NORMAL)
        .replace('#include <skinning_vertex>', POSITION);
      shader.fragmentShader = `${defines.join('')}${FRAGMENT_HEAD}\n${shader.fragmentShader}`
        .replace('#include <clipping_planes_fragment>', `$&${FADE}`)
        .replace('#include <color_fragment>', '$&\ndiffuseColor.rgb *= vFigureTint.rgb;')
        .replace('#include <lights_fragment_begin>', 'totalEmissiveRadiance *= vFigureGlow.rgb;\n$&')
        .replace('#include <opaque_fragment>', 'outgoingLight = mix(outgoingLight, crowdFlash, vFigureGlow.a);\n$&');
    };
    return material;
  }
}
