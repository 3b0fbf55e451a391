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
uniform float power;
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

void main() {
  float layer = floor(vSurface.z + 0.5);
  vec3 texel = vec3(vSurface.x, -vSurface.y, layer);
  vec3 ray = (vec4(-vViewPosition, 0.0) * viewMatrix).xyz;
  vec3 world = cameraPosition + ray;`;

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
vec3 facing = (vec4(normal, 0.0) * viewMatrix).xyz;
vec3 probe = world + (vec4(nonPerturbedNormal, 0.0) * viewMatrix).xyz * 0.2;
vec3 ambient = moon * (softLight(moonField, probe, facing) + 2.2 * moonbeams(world, facing));
ambient += lamp * power * softLight(lampField, probe, facing);
// A torch at the eye would otherwise grey every black cloth and hollow.
reflectedLight.directSpecular *= min(1.0, 1.6 * (1.05 - vSheen.x)) * min(1.0, 0.1 + 30.0 * vColor.g);
reflectedLight.indirectDiffuse += diffuseColor.rgb * ambient;
if (layer == ${layer('bulb')}) totalEmissiveRadiance = lamp * power * 5.0;
if (layer == ${layer('glow')}) totalEmissiveRadiance = vColor.rgb;`;

// The night is looked up by direction, so it stays far away as one walks past a window.
const OUTSIDE = `
if (layer == ${layer('night')}) {
  vec3 way = normalize(ray);
  vec2 sky = vec2(atan(way.x, way.z) * 0.63662, clamp(0.75 - way.y * 0.8, 0.02, 0.98));
  outgoingLight = textureLod(colours, vec3(sky, layer), 0.0).rgb * vec3(0.36, 0.47, 0.62);
}
#include <opaque_fragment>`;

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
        .replace('#include <opaque_fragment>', OUTSIDE);
    };
  }

  mesh(geometry: BufferGeometry, castShadow = true): Mesh {
    return Object.assign(new Mesh(geometry, this), { castShadow, receiveShadow: true });
  }
}
