import { MeshBuilder } from 'nightloop/browser';
import { AdditiveBlending, CylinderGeometry, Group, Mesh, ShaderMaterial } from 'three';
import { RULES } from '../../../components/horde/rules';
import { paintedMaterial } from './paint';
import { DAWN } from './palette';

const BEAM_METRES = 14;

/** The exit: a ring of runes, with a shaft of dawn standing on it. */
export class Gate {
  readonly group = new Group();
  readonly #uniforms = { time: { value: 0 }, colour: { value: DAWN } };

  constructor() {
    const radius = RULES.course.exitRadius;
    const [dais, rune] = [new MeshBuilder(), { colour: '#ffe9a8', glow: 5 }];
    dais.lathe('#8f8d90', [radius + 0.48, -0.09, radius + 0.38, 0.09, 0, 0.09], [0, 0, 0], 12);
    dais.radial(12, (at) => dais.box(rune, [0.06 + (at % 3) * 0.05, 0.02, 0.16], [0, 0.09, radius + 0.2], 0));
    for (const ring of [radius, radius * 0.55]) dais.torus(rune, ring, 0.03, [0, 0.1, 0], 36);
    const light = new ShaderMaterial({
      uniforms: this.#uniforms,
      blending: AdditiveBlending,
      transparent: true,
      depthWrite: false,
      vertexShader: /* glsl */ `
        varying vec2 vUv;
        void main() { vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.); }`,
      fragmentShader: /* glsl */ `
        uniform float time;
        uniform vec3 colour;
        varying vec2 vUv;
        void main() {
          float rays = .6 + .25 * sin(vUv.x * 44. + time) + .15 * sin(vUv.x * 107. - time * 1.7);
          gl_FragColor = vec4(colour * rays * pow(max(0., 1. - vUv.y), 5.) * .9, 1.);
        }`,
    });
    const beam = new CylinderGeometry(radius * 1.3, radius, BEAM_METRES, 24, 1, true).translate(0, BEAM_METRES / 2, 0);
    this.group.add(new Mesh(dais.geometry(), paintedMaterial()), new Mesh(beam, light));
  }

  update(time: number): void {
    this.#uniforms.time.value = time;
  }
}
