import {
  BloomEffect,
  EffectComposer,
  EffectPass,
  FXAAEffect,
  RenderPass,
  ToneMappingEffect,
  ToneMappingMode,
} from 'postprocessing';
import {
  Color,
  FogExp2,
  HalfFloatType,
  type Object3D,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { InputError } from '../../errors';
import type { Settings } from '../storage/settings';
import { GpuTimer } from './gpu-timer';
import { FinishEffect, type Grade } from './grade';
import { LightPool } from './lights';
import { AdaptiveResolution } from './resolution';
import { QUALITY, STYLE_DEFAULTS, type VisualStyle } from './visual-style';

/** What culling needs to know of the picture that is about to be drawn. */
export interface Viewpoint {
  readonly camera: PerspectiveCamera;
  /** The picture's height, in CSS pixels. */
  readonly pixels: number;
  /** How many lights cast shadows. */
  readonly shadowPasses: number;
}

/** Chromium and Safari name only themselves unless asked through the extension, which Firefox warns against. */
function gpuNameOf(context: WebGL2RenderingContext): string {
  const name = String(context.getParameter(context.RENDERER));
  const unmasked = name.startsWith('WebKit') && context.getExtension('WEBGL_debug_renderer_info');
  return unmasked ? String(context.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : name;
}

/** The one place that decides how a picture is made. */
export class RenderKit {
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera();
  readonly resolution = new AdaptiveResolution();
  /** Drawn over the finished picture, with the same camera. */
  readonly debugScene = new Scene();
  readonly grade: Grade = { ...STYLE_DEFAULTS, tintAmount: 0, tint: new Color() };
  lights = new LightPool();
  gpuTimer: GpuTimer;
  timesGpu = false;

  readonly #composer: EffectComposer;
  readonly #speck = new WebGLRenderTarget(1, 1, { type: HalfFloatType });
  #finish = new FinishEffect();
  #style: VisualStyle = {};
  #quality: Settings['quality'] = 'medium';

  constructor(readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext('webgl2', {
      antialias: false,
      stencil: false,
      alpha: false,
      powerPreference: 'high-performance',
    });
    if (!context) throw new InputError('This game needs WebGL2, which this browser lacks or has switched off.');
    this.renderer = new WebGLRenderer({ canvas, context });
    // Mesa's software renderer takes minutes over a first frame with anisotropic filtering. Textures ask this for their limit.
    if (/llvmpipe|softpipe/.test(gpuNameOf(context))) this.renderer.capabilities.getMaxAnisotropy = () => 1;
    this.renderer.shadowMap.enabled = true;
    // Otherwise the counts would be those of the last pass alone.
    this.renderer.info.autoReset = false;
    this.#composer = new EffectComposer(this.renderer, { frameBufferType: HalfFloatType });
    this.gpuTimer = new GpuTimer(context);
    canvas.addEventListener('webglcontextrestored', () => {
      this.gpuTimer = new GpuTimer(context);
    });
  }

  setStyle(style: VisualStyle): void {
    this.#style = style;
    this.lights.setShadowSize(1);
    this.lights.group.removeFromParent();
    this.lights = new LightPool(style.lights);
    this.scene.add(this.lights.group);
  }

  async setQuality(name: Settings['quality']): Promise<void> {
    const { bloom, bloomFrom, ambientOcclusion } = { ...STYLE_DEFAULTS, ...this.#style };
    const quality = QUALITY[name];
    const occlusion = quality.occlusion && ambientOcclusion > 0 ? await import('n8ao') : undefined;
    const { scene, camera } = this;
    const composer = this.#composer;
    for (const pass of composer.passes) pass.dispose();
    composer.removeAllPasses();
    composer.addPass(new RenderPass(scene, camera));
    if (occlusion) {
      const pass = new occlusion.N8AOPostPass(scene, camera);
      Object.assign(pass.configuration, {
        aoRadius: ambientOcclusion,
        intensity: 3,
        halfRes: true,
        gammaCorrection: false,
      });
      composer.addPass(pass);
    }
    const glow = {
      intensity: bloom,
      luminanceThreshold: bloomFrom,
      luminanceSmoothing: 0.3,
      mipmapBlur: true,
      levels: 6,
    };
    const toned = [
      ...(quality.bloom && bloom > 0 ? [new BloomEffect(glow)] : []),
      new ToneMappingEffect({ mode: ToneMappingMode.AGX }),
    ];
    this.#finish = new FinishEffect();
    // Edges are smoothed after tone mapping, where a bright one is no longer far out of range.
    const passes = quality.antialias ? [toned, [new FXAAEffect(), this.#finish]] : [[...toned, this.#finish]];
    for (const effects of passes) composer.addPass(new EffectPass(camera, ...effects));
    this.lights.setShadowSize(quality.shadowSize);
    this.#quality = name;
    this.resize();
  }

  /** Back to the style, whatever the last view left. */
  reset(): void {
    const { background, fog, exposure, saturation, contrast, vignette, grain } = { ...STYLE_DEFAULTS, ...this.#style };
    Object.assign(this.grade, { exposure, saturation, contrast, vignette, grain, tintAmount: 0 });
    this.scene.background = new Color(background);
    this.scene.fog = fog ? new FogExp2(fog.color ?? background, fog.density) : null;
    this.scene.environment = null;
    this.lights.darken();
    this.camera.copy(new PerspectiveCamera(55, this.camera.aspect, 0.1, 200), false);
    this.camera.position.set(0, 2, 8);
  }

  resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const ratio = Math.min(devicePixelRatio, QUALITY[this.#quality].pixelRatio) * this.resolution.scale;
    this.#composer.setSize(
      Math.max(1, Math.round(clientWidth * ratio)),
      Math.max(1, Math.round(clientHeight * ratio)),
      false,
    );
    this.camera.aspect = clientWidth / Math.max(1, clientHeight);
    this.camera.updateProjectionMatrix();
  }

  viewpoint(): Viewpoint {
    const { camera, lights, canvas } = this;
    camera.updateProjectionMatrix();
    camera.updateWorldMatrix(true, false);
    const shadowPasses = [lights.sun, ...lights.spots].filter(({ castShadow }) => castShadow).length;
    // Not the drawing buffer's height, or every figure would change its shape when the resolution adapts.
    return { camera, pixels: Math.max(1, canvas.clientHeight), shadowPasses };
  }

  /** Draws everything once, hidden or not, into one pixel, so that no shader is left to compile during play. */
  warm(): void {
    const before: [Object3D, boolean, boolean][] = [];
    this.scene.traverse((object) => {
      before.push([object, object.visible, object.frustumCulled]);
      object.visible = true;
      object.frustumCulled = false;
    });
    this.renderer.setRenderTarget(this.#speck);
    this.renderer.compile(this.scene, this.camera);
    this.renderer.render(this.scene, this.camera);
    this.renderer.setRenderTarget(null);
    for (const [object, visible, frustumCulled] of before) Object.assign(object, { visible, frustumCulled });
  }

  draw(seconds: number, brightness: number): void {
    const { renderer, camera } = this;
    const passes = (): void => {
      this.#composer.render(0);
      if (this.debugScene.children.length > 0) renderer.render(this.debugScene, camera);
    };
    renderer.info.reset();
    renderer.toneMappingExposure = this.grade.exposure * brightness * brightness;
    camera.updateProjectionMatrix();
    this.lights.assignGlows(camera.position);
    this.#finish.show(this.grade, seconds);
    if (this.timesGpu) this.gpuTimer.time(passes);
    else passes();
  }
}
