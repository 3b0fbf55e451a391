import { TAU } from 'nightloop';
import { MeshBuilder, type Triple } from 'nightloop/browser';
import {
  AdditiveBlending,
  BackSide,
  Color,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
} from 'three';
import { plateY } from '../../../components/ketyl/rules';
import { STILL } from '../../../components/ketyl/tuning';
import { lookOf } from './plates/looks';
import { benchTexture } from './textures';

const GLASS = '#4fb4e0';
/** Under the first plate. */
const BENCH_Y = -15;
/** The share of the still's true height that the bench falls away by, so that it is in sight to the top. */
const FALL = 0.7;
const WALL_HEIGHT = 9;
const LIGHT = { blending: AdditiveBlending, transparent: true, depthWrite: false, forceSinglePass: true } as const;

const vertexShader = /* glsl */ `
attribute vec3 color; attribute float glow;
varying vec3 vNormal, vView, vColour;
varying vec2 vUv;
varying float vGlow;
void main() {
  vec4 seen = modelViewMatrix * vec4(position, 1.0);
  vNormal = normalMatrix * normal; vView = -seen.xyz; vColour = color; vGlow = glow; vUv = uv;
  gl_Position = projectionMatrix * seen;
}`;

const VARYINGS = 'uniform float gloom; varying vec3 vNormal, vView, vColour; varying vec2 vUv; varying float vGlow;';

/** Glass shows at its edges and in two highlights; a liquid glows through its middle. */
const VESSEL = /* glsl */ `${VARYINGS}
void main() {
  vec3 normal = normalize(vNormal);
  float facing = abs(dot(normal, normalize(vView)));
  float shine = smoothstep(0.988, 0.994, dot(normal, normalize(vec3(-0.5, 0.55, 0.67))))
    + 0.3 * smoothstep(0.96, 0.99, dot(normal, normalize(vec3(0.75, -0.1, 0.6))));
  vec3 glass = vColour * (0.002 + 0.13 * pow(1.0 - facing, 4.0)) + shine * vec3(0.03, 0.05, 0.065);
  gl_FragColor = vec4(mix(glass, vColour * vGlow * (0.03 + 0.2 * pow(facing, 3.0) + 0.3 * pow(1.0 - facing, 4.0)), step(0.001, vGlow)) * (1.0 - 0.85 * gloom), 1.0);
}`;

const WALL = /* glsl */ `${VARYINGS}
uniform sampler2D beads;
uniform vec3 tint;
void main() {
  float edge = pow(1.0 - abs(dot(normalize(vNormal), normalize(vView))), 4.0);
  float streaks = pow(0.5 + 0.5 * sin(vUv.x * 44.0 + 1.0), 14.0) + 0.5 * pow(0.5 + 0.5 * sin(vUv.x * 107.0), 30.0);
  float foot = exp(-vUv.y * 7.0);
  float dew = texture2D(beads, vec2(vUv.x * 8.0, vUv.y)).r;
  vec3 light = tint * (0.012 + 0.06 * edge + 0.07 * streaks + 0.13 * foot) + vec3(0.4, 0.75, 1.0) * dew * 0.28;
  gl_FragColor = vec4(light * smoothstep(1.0, 0.55, vUv.y) * (1.0 - 0.85 * gloom), 1.0);
}`;

const AXIS: Triple = [0, 0, 0];
type Vessel = (model: MeshBuilder, colour: string) => void;

const roundFlask: Vessel = (model, colour) => {
  model.ball(GLASS, 4, [0, 4, 0], 32);
  model.lathe(GLASS, [1.2, 7.8, 1, 8.6, 1, 12.4, 1.35, 12.8], AXIS, 24);
  model.torus(GLASS, 1.3, 0.18, [0, 12.8, 0]);
  model.lathe({ colour, glow: 0.2 }, [0, 0.3, 1.8, 0.75, 3.1, 2, 3.65, 3.6, 3.6, 3.65, 0, 3.65], AXIS, 32);
};

const conicalFlask: Vessel = (model, colour) => {
  model.lathe(GLASS, [3.2, 0, 3.7, 0.3, 3.7, 0.9, 1.1, 7.6, 1.05, 10.2, 1.35, 10.6], AXIS, 32);
  model.torus(GLASS, 1.3, 0.18, [0, 10.6, 0]);
  model.lathe({ colour, glow: 0.2 }, [3.45, 0.3, 3.45, 0.9, 2.5, 3.3, 2.45, 3.35, 0, 3.35], AXIS, 32);
};

const condenser: Vessel = (model, colour) => {
  const coil = (up: number): Triple => [Math.sin(up * TAU * 9) * 1.3, up * 17.3, Math.cos(up * TAU * 9) * 1.3];
  model.lathe(GLASS, [0.6, -1, 2, 0.4, 2, 17.4, 0.7, 18.6, 0.7, 20], AXIS, 24);
  model.tube({ colour, glow: 0.28 }, coil, 0.24, 220, 8);
};

const APPARATUS: readonly (readonly [Vessel, colour: string, x: number, z: number])[] = [
  [roundFlask, '#1fd6a0', -23, -13],
  [conicalFlask, '#ff7a1f', 24, -15],
  [condenser, '#2f9dff', 18.5, -3],
  [conicalFlask, '#8a4dff', -21, 0],
  [condenser, '#1fd6a0', -17.5, -21],
  [roundFlask, '#ff3d6a', 21, 7],
  [roundFlask, '#2f9dff', 12, -29],
  [conicalFlask, '#2f9dff', -4, -31],
  [roundFlask, '#ff7a1f', -19, 10],
  [conicalFlask, '#1fd6a0', 33, -3],
  [roundFlask, '#2f9dff', -33, -3],
];
/** The same things again, turned and spread wider, for the far bench that the higher plates look down on. */
const SPREADS = [1, 2.1, 3.1];

/** The still's own glass, and the dark laboratory beyond it. */
export class Glassware {
  readonly group = new Group();
  readonly #laboratory = new Group();
  readonly #tint = { value: new Color() };

  constructor(gloom: { value: number }, beads: Texture) {
    const radius = STILL.radius + 0.2;
    const uniforms = { gloom, beads: { value: beads }, tint: this.#tint };
    const wall = new Mesh(
      new CylinderGeometry(radius, radius, WALL_HEIGHT, 96, 1, true).translate(0, WALL_HEIGHT / 2 + 0.25, 0),
      new ShaderMaterial({ vertexShader, fragmentShader: WALL, uniforms, side: BackSide, ...LIGHT }),
    );
    const model = new MeshBuilder();
    for (const [ring, spread] of SPREADS.entries()) {
      for (const [build, colour, x, z] of APPARATUS.filter(([vessel]) => ring === 0 || vessel !== condenser))
        model.within({ at: [x * spread * (-1) ** ring, 0, z * spread] }, () => build(model, colour));
    }
    const vessels = new Mesh(
      model.geometry(),
      new ShaderMaterial({ vertexShader, fragmentShader: VESSEL, uniforms: { gloom }, side: DoubleSide, ...LIGHT }),
    );
    const bench = new Mesh(
      new PlaneGeometry(400, 400).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ map: benchTexture() }),
    );
    bench.renderOrder = 1;
    wall.renderOrder = 2;
    this.group.add(this.#laboratory.add(bench, vessels), wall);
  }

  seenFrom(plate: number): void {
    this.#laboratory.position.y = BENCH_Y - plateY(plate) * FALL;
    this.#tint.value.set(lookOf(plate).glass);
  }
}
