import type { Footprint, Point } from 'nightloop';
import { Instances } from 'nightloop/browser';
import { type Color, PlaneGeometry, ShaderMaterial } from 'three';

const SHAPES = { glow: 0, ring: 1, gaze: 2, arrow: 3, target: 4, alarm: 5 } as const;
const EVERYWHERE: Footprint = { x: -1e5, z: -1e5, width: 2e5, depth: 2e5 };

interface MarkDetail {
  /** It points along the (sin, cos) of this. */
  readonly toward?: number;
  /** For a gaze or an alarm: half its angle. */
  readonly spread?: number;
  /** The room whose walls cut it off. */
  readonly within?: Footprint;
}

const vertexShader = /* glsl */ `
  attribute vec4 paint, facing, bounds;
  varying vec2 vLocal;
  flat varying vec4 vPaint, vFacing;
  flat varying float vRadius;
  void main() {
    vec4 place = vec4(instanceMatrix[3].xyz, instanceMatrix[0].x);
    vec2 ground = clamp(place.xz + position.xz * place.w, bounds.xy, bounds.zw);
    vLocal = (ground - place.xz) / place.w;
    vPaint = paint;
    vFacing = facing;
    vRadius = place.w;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, place.y + .03, ground.y, 1.);
  }`;

const fragmentShader = /* glsl */ `
  varying vec2 vLocal;
  flat varying vec4 vPaint, vFacing;
  flat varying float vRadius;
  // Brightest near the eyes, with a line at the very limit of sight. Its sides are sharp, so that wedges join.
  float gaze(float metres, float inside, float angle) {
    float rim = smoothstep(.14, .04, inside * vRadius), within = smoothstep(0., .03, inside * vRadius);
    return smoothstep(-.02, .02, (vFacing.z - angle) * metres) * smoothstep(.2, .8, metres) * within * (.3 + .5 * inside * inside + .7 * rim);
  }
  void main() {
    float far = length(vLocal), inside = max(0., 1. - far), ahead = dot(vLocal, vFacing.xy);
    float aside = abs(vLocal.x * vFacing.y - vLocal.y * vFacing.x), amount;
    int shape = int(vPaint.w);
    if (shape == ${SHAPES.glow}) amount = inside * inside * inside;
    else if (shape == ${SHAPES.ring}) amount = smoothstep(0., .03, inside * vRadius) * (exp(-inside * vRadius * 14.) + .05 * exp(-inside * 7.));
    else if (shape == ${SHAPES.gaze}) amount = gaze(far * vRadius, inside, atan(aside, ahead));
    else if (shape == ${SHAPES.alarm}) amount = smoothstep(.12, .08, abs(far - .85)) * step(atan(aside, ahead), vFacing.z);
    else if (shape == ${SHAPES.arrow}) amount = smoothstep(.24, .16, abs(ahead + aside - .45)) * smoothstep(.7, .6, aside);
    else amount = smoothstep(.1, .04, abs(far - .8)) * smoothstep(.12, .2, min(abs(vLocal.x), abs(vLocal.y))) + smoothstep(.16, .1, far);
    // Warnings also cover what is under them: light that is only added is lost in the lantern's.
    float cover = shape == ${SHAPES.gaze} ? .55 : shape == ${SHAPES.alarm} ? 1. : 0.;
    gl_FragColor = vec4(vPaint.rgb * amount, cover * min(1., amount));
  }`;

/** Light painted on the floor, in one draw call: noise rings, gazes, candle glow and the way out. */
export class Marks extends Instances {
  /** Guides show through walls; the rest lie under whatever stands on the floor. */
  constructor(use: 'guides' | 'light') {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      premultipliedAlpha: true,
      transparent: true,
      depthWrite: false,
      depthTest: use === 'light',
    });
    super(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material, ['paint', 'facing', 'bounds']);
  }

  paint(
    shape: keyof typeof SHAPES,
    at: Point,
    radius: number,
    { r, g, b }: Color,
    strength: number,
    { toward = 0, spread = 0, within = EVERYWHERE }: MarkDetail = {},
  ): void {
    if (strength <= 0) return;
    this.add(at, 0, radius);
    this.put(r * strength, g * strength, b * strength, SHAPES[shape]);
    this.put(Math.sin(toward), Math.cos(toward), spread, 0);
    this.put(within.x, within.z, within.x + within.width, within.z + within.depth);
  }
}
