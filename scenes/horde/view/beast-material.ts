import { STATE } from 'nightloop/monsters';
import { type IUniform, type Material, MeshDepthMaterial, MeshStandardMaterial } from 'three';
import { STATE_COLOURS } from './palette';

export interface BeastClock {
  /** Seconds, and how many the picture is behind the latest tick. */
  readonly time: IUniform<number>;
  readonly lag: IUniform<number>;
}

/** Per monster: `stand` is x, y, z and stride; `course` is heading and velocity; `mood` is state, timer, notice, size. */
const RIG = /* glsl */ `
  attribute vec4 joint, stand, course, mood;
  attribute vec3 motion;
  attribute float glow;
  uniform float time, lag;
  uniform vec3 stateColours[${STATE_COLOURS.length}];
  varying vec4 vShine;

  vec2 turned(vec2 point, float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point; }

  vec3 posed() {
    int state = int(mood.x);
    float pace = min(1., length(course.zw)), stride = stand.w * 6.2832, beat = sin(stride + joint.w * 6.2832);
    float reach = 0., lean = 0.;
    if (state == ${STATE.chase}) { reach = 1.; lean = .3; }
    else if (state == ${STATE.investigate}) { reach = .3; lean = .12; }
    else if (state == ${STATE.attack}) { reach = 2.4 - mood.y * 4.; lean = -.4 + mood.y * 2.; }
    else if (state == ${STATE.recover}) { reach = .5 * mood.y; lean = .55 * min(1., mood.y); }
    float sway = sin(time * (state == ${STATE.search} ? 5. : 1.7) + mood.w * 90. + joint.w * 6.2832);

    vec3 point = position - joint.xyz;
    point.yz = turned(point.yz, motion.x * (beat * pace + sway * .1) - motion.z * reach);
    point.xz = turned(point.xz, motion.y * mix(sway * (joint.y > 1. ? 2.4 : .3), beat, pace));
    point += joint.xyz;
    point.yz = turned(point.yz, lean * min(1., point.y));
    point.y += abs(sin(stride)) * .06 * pace * min(1., point.y * 2.);
    point *= mood.w;

    vec3 colour = mix(stateColours[state], stateColours[${STATE.investigate}], state == ${STATE.patrol} ? min(1., mood.z * 2.5) : 0.);
    vShine = vec4(colour, glow);
    vec2 ground = stand.xz - course.zw * lag + course.xy * point.z + vec2(course.y, -course.x) * point.x;
    return vec3(ground.x, stand.y + point.y, ground.y);
  }`;

function rigged<Kind extends Material>(material: Kind, clock: BeastClock): Kind {
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, clock, { stateColours: { value: STATE_COLOURS } });
    shader.vertexShader = `${RIG}\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      'vec3 transformed = posed();',
    );
    shader.fragmentShader = `varying vec4 vShine;\n${shader.fragmentShader}`.replace(
      '#include <emissivemap_fragment>',
      // Beside its eyes, the whole body is faintly luminous, most at its edges, so that it reads in the dark.
      /* glsl */ `float rim = 1. - abs(dot(normal, normalize(vViewPosition)));
      totalEmissiveRadiance += vShine.rgb * (vShine.a * 2.6 + rim * rim * .07)
        + diffuseColor.rgb * mix(vShine.rgb, vec3(.6, .7, 1.), .7) * (.08 + .28 * max(0., normal.y));
      if (vShine.a > 0.) roughnessFactor = 1.;`,
    );
  };
  return material;
}

/** Interpolation, gait and the colour of the eyes are all worked out on the GPU, for the body and its shadow. */
export function beastMaterials(clock: BeastClock): { body: Material; shadow: Material } {
  return {
    body: rigged(new MeshStandardMaterial({ vertexColors: true, flatShading: true, roughness: 0.6 }), clock),
    shadow: rigged(new MeshDepthMaterial(), clock),
  };
}
