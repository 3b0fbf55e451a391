import type { RandomStream } from 'nightloop';
import {
  AdditiveBlending,
  BackSide,
  BufferGeometry,
  Color,
  ConeGeometry,
  Group,
  Mesh,
  Points,
  ShaderMaterial,
  type SpotLight,
  Vector3,
} from 'three';

const LENGTH = 10.5;
const MOTES = 420;
const ADDED = { transparent: true, depthWrite: false, blending: AdditiveBlending } as const;

const SHAFT = {
  vertexShader: `
    varying vec3 vNormal, vEye, vLocal;
    varying float vHeight;
    void main() {
      vec4 eye = modelViewMatrix * vec4(position, 1.0);
      vNormal = normalMatrix * normal;
      vEye = eye.xyz;
      vLocal = position;
      vHeight = (modelMatrix * vec4(position, 1.0)).y;
      gl_Position = projectionMatrix * eye;
    }`,
  fragmentShader: `
    uniform vec3 glow;
    uniform float time;
    varying vec3 vNormal, vEye, vLocal;
    varying float vHeight;
    void main() {
      float through = pow(abs(dot(normalize(vNormal), normalize(vEye))), 1.6);
      float angle = atan(vLocal.y, vLocal.x + 1e-5);
      float rays = 0.75 + 0.15 * sin(angle * 9.0 + time * 0.3) + 0.1 * sin(angle * 23.0 - time * 0.4);
      gl_FragColor = vec4(glow * through * rays * smoothstep(0.0, 3.5, vHeight) * 0.085, 1.0);
    }`,
};

const DUST = {
  vertexShader: `
    uniform float time;
    varying float vGlint;
    void main() {
      vec3 drift = 0.04 * sin(time * 0.25 + position.yzx * 60.0);
      vGlint = 0.5 + 0.5 * sin(time * 0.9 + position.x * 300.0);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position + drift, 1.0);
      gl_PointSize = clamp(18.0 / gl_Position.w, 1.5, 5.0);
    }`,
  fragmentShader: `
    uniform vec3 glow;
    varying float vGlint;
    void main() {
      gl_FragColor = vec4(glow * vGlint * 0.5 * (1.0 - smoothstep(0.1, 0.5, length(gl_PointCoord - 0.5))), 1.0);
    }`,
};

/** The lamp's light in the air: a shaft, and the dust that hangs in it. */
export class Beam {
  readonly group = new Group();
  readonly #uniforms = { glow: { value: new Color() }, time: { value: 0 } };

  constructor(random: RandomStream) {
    const uniforms = this.#uniforms;
    const cone = new ConeGeometry(1, 1, 40, 8, true).translate(0, -0.5, 0).rotateX(-Math.PI / 2);
    const motes = Array.from({ length: MOTES }, () => {
      const [z, angle, out] = [random.between(0.4, 1), random.between(0, 7), Math.sqrt(random.random()) * 0.85];
      return new Vector3(Math.cos(angle) * out * z, Math.sin(angle) * out * z, z);
    });
    // Only the shaft's far side is drawn, so that it never veils the clown.
    this.group.add(
      new Mesh(cone, new ShaderMaterial({ ...SHAFT, ...ADDED, uniforms, side: BackSide })),
      new Points(new BufferGeometry().setFromPoints(motes), new ShaderMaterial({ ...DUST, ...ADDED, uniforms })),
    );
  }

  /** `strength` is 1 at the rig's intensity. */
  follow(lamp: SpotLight, strength: number, time: number): void {
    const radius = Math.tan(lamp.angle) * LENGTH;
    this.group.position.copy(lamp.position);
    this.group.lookAt(lamp.target.position);
    this.group.scale.set(radius, radius, LENGTH);
    this.#uniforms.glow.value.copy(lamp.color).multiplyScalar(strength);
    this.#uniforms.time.value = time;
  }
}
