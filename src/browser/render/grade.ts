import { Effect } from 'postprocessing';
import { Color, Uniform } from 'three';

/** The part of a look that a view may change from frame to frame. */
export interface Grade {
  exposure: number;
  saturation: number;
  contrast: number;
  vignette: number;
  grain: number;
  /** Washes the picture toward `tint`, from 0 to 1: for fades and hurt. */
  tintAmount: number;
  readonly tint: Color;
}

// Works on roughly perceptual values, where contrast and grain look even from dark to light.
const FINISH = `
uniform float saturation, contrast, vignette, grain, tintAmount, grainSeed;
uniform vec3 tint;
void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) {
  vec3 colour = pow(clamp(inputColor.rgb, 0.0, 1.0), vec3(1.0 / 2.2));
  colour = mix(vec3(dot(colour, vec3(0.2126, 0.7152, 0.0722))), colour, saturation);
  colour = 0.4 * pow(max(colour, 0.0) / 0.4, vec3(contrast));
  colour *= 1.0 - vignette * smoothstep(0.25, 0.85, length(uv - 0.5));
  colour = mix(colour, pow(tint, vec3(1.0 / 2.2)), tintAmount);
  vec3 p = fract(vec3(gl_FragCoord.xyx + grainSeed) * 0.1031);
  p += dot(p, p.yzx + 33.33);
  colour += (fract((p.x + p.y) * p.z) - 0.5) * (grain + 1.0 / 255.0);
  outputColor = vec4(pow(clamp(colour, 0.0, 1.0), vec3(2.2)), 1.0);
}`;

const AMOUNTS = ['saturation', 'contrast', 'vignette', 'grain', 'tintAmount'] as const;
const GRAIN_FRAMES_A_SECOND = 24;

/** What follows tone mapping. */
export class FinishEffect extends Effect {
  constructor() {
    const amounts = [...AMOUNTS, 'grainSeed'].map((name): [string, Uniform] => [name, new Uniform(0)]);
    super('Finish', FINISH, { uniforms: new Map([...amounts, ['tint', new Uniform(new Color())]]) });
  }

  show(grade: Grade, seconds: number): void {
    for (const name of AMOUNTS) this.#set(name, grade[name]);
    this.#set('tint', grade.tint);
    this.#set('grainSeed', (Math.floor(seconds * GRAIN_FRAMES_A_SECOND) * 137) % 1009);
  }

  #set(name: string, value: number | Color): void {
    const uniform = this.uniforms.get(name);
    if (uniform) uniform.value = value;
  }
}
