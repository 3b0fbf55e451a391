import { TICK_MS } from '../../loop/frame-clock';
import { stageColour } from '../../profile/colours';
import type { Profiler } from '../../profile/profiler';

const GRAPH = { width: 600, height: 110, topMs: 25, gap: 12 } as const;

/** The share of the height that a time takes. A square-root scale shows a 0.1 ms tick and the budget at once. */
export const shareOf = (ms: number): number => Math.min(1, Math.sqrt(ms / GRAPH.topMs));
/** The share of the width that a row's bar is at. */
export const placeOf = (row: number): number => (row % GRAPH.width) / GRAPH.width;
export const GRAPH_MARKS = [1, 4, TICK_MS];

/** Stacked bars, one a tick, written left to right over the old ones so that a frame only draws what is new. */
export class TickGraph {
  readonly canvas = Object.assign(document.createElement('canvas'), { width: GRAPH.width, height: GRAPH.height });
  #profiler: Profiler | undefined;
  #colours: string[] = [];
  #drawn = 0;
  #revision = 0;

  draw(profiler: Profiler): void {
    const context = this.canvas.getContext('2d');
    if (!context) return;
    if (profiler !== this.#profiler || profiler.revision !== this.#revision) {
      this.#revision = profiler.revision;
      this.#profiler = profiler;
      this.#colours = profiler.stages.map((_, stage) => stageColour(stage));
      this.#drawn = 0;
      context.clearRect(0, 0, GRAPH.width, GRAPH.height);
    }
    for (let row = Math.max(this.#drawn, profiler.oldest); row < profiler.written; row++) {
      const x = row % GRAPH.width;
      const total = profiler.total(row);
      const pixelsPerMs = (shareOf(total) * GRAPH.height) / total;
      context.clearRect(x, 0, GRAPH.gap, GRAPH.height);
      // A sliver too thin to see is drawn as part of the next stage, which spares most of the calls.
      for (let stage = 0, y = GRAPH.height, height = 0; stage < profiler.stages.length; stage++) {
        height += profiler.duration(row, profiler.stages[stage]) * pixelsPerMs;
        if (!(height >= 1)) continue;
        y -= height;
        context.fillStyle = this.#colours[stage];
        context.fillRect(x, y, 1, height);
        height = 0;
      }
    }
    this.#drawn = profiler.written;
  }

  /** The slowest row near a share of the width: a spike is one pixel wide, and a finger is not. */
  rowNear(share: number): number | undefined {
    const profiler = this.#profiler;
    let slowest: number | undefined;
    for (let row = profiler?.oldest ?? 0; profiler && row < profiler.written; row++) {
      if (Math.abs((row % GRAPH.width) - share * GRAPH.width) > GRAPH.gap / 2) continue;
      if (slowest === undefined || profiler.total(row) > profiler.total(slowest)) slowest = row;
    }
    return slowest;
  }
}
