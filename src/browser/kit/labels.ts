import { Color, PlaneGeometry, ShaderMaterial } from 'three';
import { clamp, type Point } from '../../math/scalar';
import { GlyphAtlas } from './glyph-atlas';
import { Instances } from './instances';

interface LabelStyle {
  /** White for text and red for a bar, unless given. */
  readonly colour?: Color | string;
  /** The metres of a line of text, or the width of a bar. 0.5 and 0.8 unless given. */
  readonly size?: number;
  /** Metres above the point. */
  readonly above?: number;
  readonly opacity?: number;
}

interface FloatStyle extends LabelStyle {
  /** 1 unless given. */
  readonly seconds?: number;
  /** The metres that it rises in all. 1 unless given. */
  readonly rise?: number;
}

export interface LabelOptions {
  /** A CSS font family. The system's own unless given. */
  readonly font?: string;
  /** Lets walls and bodies hide them. They are drawn over everything unless this is true. */
  readonly occluded?: boolean;
}

const BAR = { colour: '#e03a2f', width: 0.8, slimness: 7 } as const;
const MOST_COLOURS = 256;

const vertexShader = /* glsl */ `
attribute vec4 frame, picture;
varying vec4 vPicture, vTint;
varying vec2 vUv;
void main() {
  vec4 corner = modelViewMatrix * instanceMatrix[3];
  corner.xy += vec2(frame.x, 0.0) + position.xy * frame.yz;
  vUv = uv; vPicture = picture; vTint = vec4(instanceColor, frame.w);
  gl_Position = projectionMatrix * corner;
}`;

// A glyph's picture is its box in the atlas. A bar has no box, so its picture is its share, and its height of 0.
const fragmentShader = /* glsl */ `
uniform sampler2D atlas;
varying vec4 vPicture, vTint;
varying vec2 vUv;
void main() {
  vec4 texel = texture2D(atlas, vPicture.xy + vUv * vPicture.zw);
  if (vPicture.w == 0.0) {
    vec2 inside = (vUv - 0.5) / (1.0 - vec2(0.36 / ${BAR.slimness}.0, 0.36)) + 0.5;
    float within = step(0.0, min(inside.x, inside.y)) * step(max(inside.x, inside.y), 1.0);
    texel = vec4(vec3(within * (inside.x < vPicture.x ? 1.0 : 0.03)), 0.9);
  }
  gl_FragColor = vec4(texel.rgb * vTint.rgb, texel.a) * vTint.a;
}`;

/** Text and bars that face the camera, all in one draw call. `view.labels` makes one. */
export class Labels {
  readonly #atlas: GlyphAtlas;
  readonly #quads: Instances;
  readonly #colours = new Map<string, Color>();
  readonly #at = { x: 0, y: 0, z: 0 };
  #floating: { readonly at: Point; readonly text: string; readonly style: FloatStyle; age: number }[] = [];

  constructor({ font, occluded = false }: LabelOptions = {}) {
    this.#atlas = new GlyphAtlas(font ?? 'system-ui, sans-serif');
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { atlas: { value: this.#atlas.texture } },
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      depthTest: occluded,
    });
    this.#quads = new Instances(new PlaneGeometry(), material, ['frame', 'picture']);
    this.mesh.renderOrder = 10;
  }

  get mesh(): Instances['mesh'] {
    return this.#quads.mesh;
  }

  /** One line of text, centred on a point, for this frame only. */
  text(
    at: Point,
    text: string | number,
    { colour = '#ffffff', size = 0.5, above, opacity = 1 }: LabelStyle = {},
  ): void {
    const glyphs = this.#atlas.spell(String(text));
    let pen = glyphs.reduce((sum, { advance }) => sum + advance, 0) / -2;
    for (const { box, width, advance } of glyphs) {
      this.#quad(at, above, colour);
      this.#quads.put((pen + advance / 2) * size, width * size, size, opacity);
      this.#quads.put(box[0], box[1], box[2], box[3]);
      pen += advance;
    }
  }

  /** A bar filled to a share from 0 to 1, centred on a point, for this frame only. */
  bar(at: Point, share: number, { colour = BAR.colour, size = BAR.width, above, opacity = 1 }: LabelStyle = {}): void {
    this.#quad(at, above, colour);
    this.#quads.put(0, size, size / BAR.slimness, opacity);
    this.#quads.put(clamp(share, 0, 1), 0, 0, 0);
  }

  /** Text that rises and fades by itself, as the number of a hit does. */
  float({ x, y, z }: Point, text: string | number, style: FloatStyle = {}): void {
    this.#floating.push({ at: { x, y, z }, text: String(text), style, age: 0 });
  }

  /** Ends all that floats. */
  clear(): void {
    this.#floating = [];
  }

  /** The view calls this at the end of each frame. */
  advance(seconds: number): void {
    for (const each of this.#floating) {
      const { colour, size, above = 0, opacity = 1, rise = 1, seconds: life = 1 } = each.style;
      const left = 1 - each.age;
      const fade = Math.min(1, left * 3);
      this.text(each.at, each.text, { colour, size, above: above + rise * (1 - left * left), opacity: opacity * fade });
      each.age += seconds / life;
    }
    this.#floating = this.#floating.filter(({ age }) => age < 1);
    this.#quads.flush();
  }

  /** The view calls this once the last frame has been drawn. */
  begin(): void {
    this.#atlas.makeRoom();
  }

  #quad({ x, y, z }: Point, above = 0, colour: Color | string): void {
    const at = this.#at;
    at.x = x;
    at.y = y + above;
    at.z = z;
    this.#quads.add(at, 0, 1, typeof colour === 'string' ? this.#parsed(colour) : colour);
  }

  #parsed(style: string): Color {
    const known = this.#colours.get(style);
    if (known) return known;
    if (this.#colours.size === MOST_COLOURS) this.#colours.clear();
    const colour = new Color(style);
    this.#colours.set(style, colour);
    return colour;
  }
}
