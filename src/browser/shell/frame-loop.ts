import { FrameClock, TICK_SECONDS } from '../../loop/frame-clock';
import { Profiler } from '../../profile/profiler';
import type { Platform } from './platform';

const FRAME_STAGES = ['devices', 'ticks', 'view', 'sound', 'draw', 'overlay'] as const;
const LONGEST_FRAME_SECONDS = 0.1;
/** `step` lets the view live through this many of its last ticks, so that cameras and effects settle. */
const STEPPED_VIEW_TICKS = 120;

export interface Pace {
  /** The view lives, and is drawn on every frame. */
  readonly moving: boolean;
  /** The run's ticks fall due. */
  readonly ticking: boolean;
}

/** What a frame asks of the page. */
export interface FrameHooks {
  pace(): Pace;
  isHeld(): boolean;
  canDraw(): boolean;
  currentTick(): number;
  poll(dt: number): void;
  tick(willBeShown: boolean): void;
  show(dt: number, alpha: number): void;
  draw(): void;
  guard(work: () => void): void;
}

/** Runs the ticks that are due, and draws between them. */
export class FrameLoop {
  readonly clock = new FrameClock();
  readonly profiler = new Profiler(FRAME_STAGES);
  /** Called at the end of each frame. */
  readonly afterFrame = new Set<() => void>();
  #lastMs: number | undefined;
  #dirty = true;
  #pixelRatio = devicePixelRatio;

  constructor(
    private readonly platform: Pick<Platform, 'kit' | 'audio'>,
    private readonly hooks: FrameHooks,
  ) {}

  start(): void {
    const frame = (nowMs: number): void => {
      requestAnimationFrame(frame);
      this.hooks.guard(() => this.#frame(nowMs));
    };
    requestAnimationFrame(frame);
  }

  /** A still picture is only drawn again when asked. */
  invalidate(): void {
    this.#dirty = true;
  }

  /** Latches real input, runs ticks and draws once, whether or not the run is held. */
  step(ticks: number): void {
    const { hooks, platform } = this;
    hooks.poll(ticks * TICK_SECONDS);
    for (let left = ticks; left > 0; left--) {
      hooks.tick(left <= STEPPED_VIEW_TICKS);
      if (left <= STEPPED_VIEW_TICKS) hooks.show(TICK_SECONDS, 1);
    }
    if (ticks === 0) hooks.show(0, 1);
    platform.audio.update();
    hooks.draw();
    this.#dirty = false;
    for (const listener of this.afterFrame) listener();
  }

  #frame(nowMs: number): void {
    const { hooks, profiler, clock } = this;
    const { kit, audio } = this.platform;
    const frameMs = nowMs - (this.#lastMs ?? nowMs);
    const dt = Math.min(LONGEST_FRAME_SECONDS, frameMs / 1000);
    const { ticking, moving } = hooks.pace();
    this.#lastMs = nowMs;
    // A move to another screen changes it with no resize, and not every browser has an event for that.
    if (devicePixelRatio !== this.#pixelRatio) {
      [this.#pixelRatio, this.#dirty] = [devicePixelRatio, true];
      kit.resize();
    }
    profiler.suspended = !moving;
    profiler.begin(hooks.currentTick());
    hooks.poll(hooks.isHeld() ? 0 : dt);
    profiler.lap();

    if (!ticking) clock.suspend();
    for (let left = ticking ? clock.ticksDue(nowMs) : 0; left > 0; left--) hooks.tick(left === 1);
    profiler.lap();
    const draws = (moving || this.#dirty) && hooks.canDraw();
    if (draws) hooks.show(moving ? dt : 0, ticking ? clock.alpha : 1);
    profiler.lap();
    audio.update();
    profiler.lap();
    const scriptMs = performance.now() - nowMs;
    if (ticking && kit.resolution.observe(frameMs, scriptMs)) kit.resize();
    if (draws) hooks.draw();
    this.#dirty = false;
    profiler.lap();
    for (const listener of this.afterFrame) listener();
    profiler.lap();
  }
}
