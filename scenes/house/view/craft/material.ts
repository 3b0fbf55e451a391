import type { Point } from 'nightloop';
import {
  type BufferGeometry,
  Color,
  type Data3DTexture,
  DoubleSide,
  Mesh,
  MeshStandardMaterial,
  Uniform,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import { HOUSE, PALETTE } from '../../../../components/house/rules/look';
import { LAYER_NAMES, LAYERS, type LayerName, type LayerStack } from './layers';

/** How many windows throw a sharp pool of light at once, and how their light slants for each metre that it comes in. */
export const MOONBEAMS = { most: 12, aside: 0.3, down: 0.72 } as const;

const float = (value: number): string => value.toFixed(3);
const layer = (name: LayerName): string => float(LAYER_NAMES.indexOf(name));

const VERTEX = `
attribute float layer;
uniform vec2 sheens[${LAYER_NAMES.length}];
varying vec3 vSurface;
varying vec2 vSheen;
void main() {
  vSurface = vec3(uv, layer);
  vSheen = sheens[int(layer + 0.5)];`;

const FRAGMENT = `
uniform highp sampler2DArray colours, normals;
uniform highp sampler3D moonField, lampField;
uniform vec3 fieldOrigin, fieldSize, moon, lamp;
uniform vec4 panes[${MOONBEAMS.most}], paneRooms[${MOONBEAMS.most}];
uniform int paneCount;
uniform float power, loops, dawn, backGlow;
uniform vec2 threshold;
varying vec3 vSurface;
varying vec2 vSheen;

float softLight(highp sampler3D field, vec3 at, vec3 facing) {
  vec4 cell = texture(field, (at - fieldOrigin) / fieldSize);
  return cell.a * cell.a * max(0.12, 0.45 + 0.75 * dot(facing, cell.rgb * 2.0 - 1.0));
}

// Follows the moonlight back to each window, to see whether it came through glass or met a glazing bar.
float moonbeams(vec3 at, vec3 facing) {
  float light = 0.0;
  for (int index = 0; index < paneCount; index++) {
    vec4 pane = panes[index], room = paneRooms[index];
    if (at.x < room.x || at.z < room.y || at.x > room.z || at.z > room.w || at.y < pane.y - 0.9) continue;
    vec2 inward = vec2(sin(pane.w), cos(pane.w)), along = vec2(inward.y, -inward.x);
    float depth = dot(at.xz - pane.xz, inward);
    vec2 glass = vec2(dot(at.xz - pane.xz, along) - ${float(MOONBEAMS.aside)} * depth, at.y - pane.y + ${float(MOONBEAMS.down)} * depth);
    vec2 cell = vec2(glass.x / ${float(HOUSE.window.width)} + 0.5, glass.y / ${float(HOUSE.window.height)});
    if (min(cell.x, cell.y) < 0.0 || max(cell.x, cell.y) > 1.0) continue;
    vec2 clear = smoothstep(0.02, 0.07 + 0.025 * depth, 0.5 - abs(fract(cell * vec2(3.0, 4.0)) - 0.5));
    vec2 travel = inward + along * ${float(MOONBEAMS.aside)};
    light += clear.x * clear.y * smoothstep(0.2, 0.5, depth) * max(0.0, dot(facing, normalize(vec3(-travel.x, ${float(MOONBEAMS.down)}, -travel.y))));
  }
  return light;
}

const vec3 SUN = vec3(0.33, 0.1, 0.94);

vec3 daylight(vec3 facing) {
  vec3 sky = vec3(0.3, 0.4, 0.62) * dawn * (0.65 + 0.35 * facing.y);
  return sky + vec3(1.5, 0.72, 0.3) * smoothstep(0.5, 1.0, dawn) * max(0.0, dot(facing, SUN) + 0.08);
}

// The picture of the night is a band round the horizon. Its cloud is also spread overhead, and as mist over the lawn.
vec3 skyToward(vec3 way) {
  vec2 around = vec2(atan(way.x, way.z) * 0.63662, clamp(0.75 - way.y * 0.8, 0.02, 0.98));
  vec3 band = textureLod(colours, vec3(around, ${layer('night')}), 0.0).rgb;
  vec2 plane = way.xz / (abs(way.y) + 0.25);
  float cloud = 0.0;
  for (float scale = 0.23; scale < 2.0; scale *= 2.7)
    cloud += textureLod(colours, vec3(plane * scale, ${layer('clouds')}), 0.0).g * 0.2 / sqrt(scale);
  float moonward = max(0.0, dot(way, normalize(vec3(-0.3, 0.8, -0.45))));
  vec3 above = mix(vec3(0.008, 0.014, 0.035), vec3(0.2, 0.24, 0.3), cloud * cloud * (0.9 + 4.0 * pow(moonward, 14.0)));
  above += smoothstep(0.9988, 0.9992, moonward) * 5.0;
  vec3 below = mix(vec3(0.004, 0.007, 0.01), vec3(0.09, 0.11, 0.13), cloud * cloud);
  vec3 night = mix(mix(band, above, smoothstep(0.25, 0.6, way.y)), below, smoothstep(0.04, 0.12, -way.y));
  float sunward = max(0.0, dot(way, SUN));
  vec3 morning = mix(vec3(2.6, 1.15, 0.5), vec3(1.6, 1.5, 1.7), smoothstep(0.0, 0.5, way.y)) * (night.b + 0.12 * smoothstep(0.1, 0.5, way.y));
  morning *= 1.0 + 2.0 * pow(sunward, 12.0) + 30.0 * pow(sunward, 900.0) * step(0.5, dawn);
  return mix(night * vec3(0.4, 0.48, 0.6) * (1.0 + dawn * 2.0), morning, dawn * dawn);
}

void main() {
  float layer = floor(vSurface.z + 0.5);
  vec3 texel = vec3(vSurface.x, -vSurface.y, layer);
  vec3 ray = (vec4(-vViewPosition, 0.0) * viewMatrix).xyz;
  vec3 world = cameraPosition + ray;
  // Beyond the front door is the garden, or else the hall's twin, which is lit as the hall is.
  bool outdoors = world.z > threshold.y + 0.05 && loops == 0.0;
  vec3 twin = vec3(1.0);
  if (world.z > threshold.y && loops > 0.0) {
    world.xz = 2.0 * threshold - world.xz;
    twin.xz = vec2(-1.0);
  }`;

const PAINT = `
diffuseColor.rgb *= texture(colours, texel).rgb;
vec2 dampAt = (abs((vec4(vNormal, 0.0) * viewMatrix).y) > 0.8 ? world.xz : vec2(world.x + world.z, world.y)) / ${float(LAYERS.damp.metres ?? 1)};
diffuseColor.rgb *= textureLod(colours, vec3(dampAt, ${layer('damp')}), 0.0).rgb;`;

const RELIEF = `
vec3 acrossY = cross(dFdy(-vViewPosition), normal), acrossX = cross(normal, dFdx(-vViewPosition));
vec3 tangent = acrossY * dFdx(vSurface.x) + acrossX * dFdy(vSurface.x);
vec3 bitangent = acrossY * dFdx(vSurface.y) + acrossX * dFdy(vSurface.y);
float unit = inversesqrt(max(1e-24, max(dot(tangent, tangent), dot(bitangent, bitangent))));
normal = normalize(mat3(tangent * unit, bitangent * unit, normal) * (texture(normals, texel).xyz * 2.0 - 1.0));`;

const LIGHT = `
#include <lights_fragment_end>
vec3 facing = (vec4(normal, 0.0) * viewMatrix).xyz * twin;
vec3 probe = world + (vec4(nonPerturbedNormal, 0.0) * viewMatrix).xyz * twin * 0.2;
vec3 ambient = moon * (softLight(moonField, probe, facing) + 2.2 * moonbeams(world, facing));
ambient += lamp * power * softLight(lampField, probe, facing);
if (outdoors) ambient = daylight(facing);
if (length(ray) < 0.23) ambient += vec3(0.2, 0.145, 0.09) * backGlow * (0.1 + max(0.0, dot(normal, vec3(-0.5, 0.85, 0.1))));
// A torch at the eye would otherwise grey every black cloth and hollow.
reflectedLight.directSpecular *= min(1.0, 1.6 * (1.05 - vSheen.x)) * min(1.0, 0.1 + 30.0 * vColor.g);
// And within arm's reach it would bleach every line out of a face.
if (layer == ${layer('skin')} || layer == ${layer('father')} || layer == ${layer('mother')}) {
  float glare = clamp(length(ray) / 3.0, 0.14, 1.0);
  reflectedLight.directDiffuse *= glare;
  reflectedLight.directSpecular *= glare;
}
reflectedLight.indirectDiffuse += diffuseColor.rgb * ambient;
if (layer == ${layer('bulb')}) totalEmissiveRadiance = lamp * power * 5.0;
if (layer == ${layer('glow')}) totalEmissiveRadiance = vColor.rgb;`;

// The night is looked up by direction, so it stays far away as one walks past a window.
const OUTSIDE = `
if (layer == ${layer('night')}) outgoingLight = skyToward(normalize(ray) * twin);
#include <opaque_fragment>`;

const FOG = `
if (layer != ${layer('night')}) {
#include <fog_fragment>
}`;

/** A line that nothing lies beyond. */
const NOWHERE = 1e6;

/** The material of everything solid. Beside the torch, it is lit by the moon and the lamps of the level's light field. */
export class HouseMaterial extends MeshStandardMaterial {
  readonly light = {
    moonField: new Uniform<Data3DTexture | null>(null),
    lampField: new Uniform<Data3DTexture | null>(null),
    fieldOrigin: new Uniform(new Vector3()),
    fieldSize: new Uniform(new Vector3(1, 1, 1)),
    moon: new Uniform(new Color(PALETTE.moonlight).multiply(new Color(0.8, 0.95, 1.2))),
    lamp: new Uniform(new Color(PALETTE.lamp).multiplyScalar(1.5)),
    power: new Uniform(0),
    /** The middle of each sill and the turn that faces into its room; and that room's least and greatest x and z. */
    panes: new Uniform(Array.from({ length: MOONBEAMS.most }, () => new Vector4())),
    paneRooms: new Uniform(Array.from({ length: MOONBEAMS.most }, () => new Vector4())),
    paneCount: new Uniform(0),
    threshold: new Uniform(new Vector2(NOWHERE, NOWHERE)),
    loops: new Uniform(0),
    dawn: new Uniform(0),
    /** From 0 to 1: how much of the torch's light comes back on the hands, which are behind its lens. */
    backGlow: new Uniform(0),
  };

  constructor(readonly layers: LayerStack) {
    super({ vertexColors: true, side: DoubleSide });
    this.onBeforeCompile = (shader) => {
      const sheens = LAYER_NAMES.map((name) => new Vector2(LAYERS[name].roughness, LAYERS[name].metalness ?? 0));
      Object.assign(shader.uniforms, this.light, {
        colours: new Uniform(layers.colours),
        normals: new Uniform(layers.normals),
        sheens: new Uniform(sheens),
      });
      shader.vertexShader = shader.vertexShader.replace('void main() {', VERTEX);
      shader.fragmentShader = shader.fragmentShader
        .replace('void main() {', FRAGMENT)
        .replace('#include <map_fragment>', PAINT)
        .replace('#include <roughnessmap_fragment>', 'float roughnessFactor = vSheen.x;')
        .replace('#include <metalnessmap_fragment>', 'float metalnessFactor = vSheen.y;')
        .replace('#include <normal_fragment_maps>', RELIEF)
        .replace('#include <lights_fragment_end>', LIGHT)
        .replace('#include <fog_fragment>', FOG)
        .replace('#include <opaque_fragment>', OUTSIDE);
    };
  }

  /** Lights what is south of the front door as the garden or, if it `loops`, as the hall again. */
  showOutside(outside?: { threshold: Point; loops: boolean; dawn: number }): void {
    const { threshold, loops, dawn } = this.light;
    threshold.value.set(outside?.threshold.x ?? NOWHERE, outside?.threshold.z ?? NOWHERE);
    loops.value = Number(outside?.loops ?? false);
    dawn.value = outside?.dawn ?? 0;
  }

  mesh(geometry: BufferGeometry, castShadow = true): Mesh {
    return Object.assign(new Mesh(geometry, this), { castShadow, receiveShadow: true });
  }
}
