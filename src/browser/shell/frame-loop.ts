import { FrameClock, TICK_SECONDS } from '../../loop/frame-clock';
import { Profiler } from '../../profile/profiler';
import type { Shell } from './shell';

const FRAME_STAGES = ['devices', 'ticks', 'view', 'sound', 'draw', 'overlay'] as const;
const LONGEST_FRAME_SECONDS = 0.1;
/** `step` lets the view live through this many of its last ticks, so that cameras and effects settle. */
const STEPPED_VIEW_TICKS = 120;

/** Runs the ticks that are due, and draws between them. */
export class FrameLoop {
  readonly clock = new FrameClock();
  readonly profiler = new Profiler(FRAME_STAGES);
  /** Called at the end of each frame. */
  readonly afterFrame = new Set<() => void>();
  #lastMs: number | undefined;
  #dirty = true;

  constructor(private readonly shell: Shell) {}

  start(): void {
    const frame = (nowMs: number): void => {
      requestAnimationFrame(frame);
      this.shell.guard(() => this.#frame(nowMs));
    };
    requestAnimationFrame(frame);
  }

  /** A still picture is only drawn again when asked. */
  invalidate(): void {
    this.#dirty = true;
  }

  /** Latches real input, runs ticks and draws once, whether or not the run is held. */
  step(ticks: number): void {
    const { devices, presenter, platform } = this.shell;
    devices.poll(ticks * TICK_SECONDS);
    for (let left = ticks; left > 0; left--) {
      this.#tick(left <= STEPPED_VIEW_TICKS);
      if (left <= STEPPED_VIEW_TICKS) this.#show(TICK_SECONDS, 1);
    }
    if (ticks === 0) this.#show(0, 1);
    platform.audio.update();
    presenter.draw();
    this.#dirty = false;
    for (const listener of this.afterFrame) listener();
  }

  #tick(willBeShown: boolean): void {
    const { shell } = this;
    const session = shell.session.peek();
    if (!session?.canAdvance || shell.platform.screen.peek() === 'title') return;
    if (willBeShown) shell.presenter.mounted.peek()?.poses.remember();
    session.advance();
    shell.afterTick();
  }

  #show(dt: number, alpha: number): void {
    this.shell.presenter.mounted.peek()?.update(dt, alpha);
    this.shell.afterShown(dt);
  }

  #frame(nowMs: number): void {
    const { shell, profiler, clock } = this;
    const { kit, audio } = shell.platform;
    const frameMs = nowMs - (this.#lastMs ?? nowMs);
    const dt = Math.min(LONGEST_FRAME_SECONDS, frameMs / 1000);
    const { ticking, moving } = shell.pace.peek();
    this.#lastMs = nowMs;
    profiler.suspended = !moving;
    profiler.begin(shell.session.peek()?.runtime.tick ?? 0);
    shell.devices.poll(shell.held.peek() ? 0 : dt);
    profiler.lap();

    if (!ticking) clock.suspend();
    for (let left = ticking ? clock.ticksDue(nowMs) : 0; left > 0; left--) this.#tick(left === 1);
    profiler.lap();
    const draws = (moving || this.#dirty) && !shell.fault.peek()?.fatal;
    if (draws) this.#show(moving ? dt : 0, ticking && shell.session.peek()?.canAdvance ? clock.alpha : 1);
    profiler.lap();
    audio.update();
    profiler.lap();
    const scriptMs = performance.now() - nowMs;
    if (ticking && kit.resolution.observe(frameMs, scriptMs)) kit.resize();
    if (draws) shell.presenter.draw();
    this.#dirty = false;
    profiler.lap();
    for (const listener of this.afterFrame) listener();
    profiler.lap();
  }
}
