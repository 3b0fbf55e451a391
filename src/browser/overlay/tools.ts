import { signal } from '@preact/signals';
import { Position } from '../../ecs/builtin';
import { type Entity, NO_ENTITY } from '../../ecs/fields';
import { Edit } from '../../loop/builtin';
import type { DebugDrawings } from '../../loop/debug-draw';
import { traceOf } from '../../profile/trace';
import type { Zone } from '../../profile/zone';
import type { Session } from '../shell/session';
import type { Shell } from '../shell/shell';
import { download } from '../storage/download';
import { DebugLines } from './debug-lines';
import { EventLog } from './event-log';
import { TickGraph } from './graph';

/** One tick's zones, as first timed and as timed when it was run again. */
export interface Rerun {
  readonly tick: number;
  readonly first: ReadonlyMap<Zone, number>;
  readonly again: ReadonlyMap<Zone, number>;
}

export const TABS = ['systems', 'entities', 'resources', 'events', 'pipeline'] as const;
const SELECTION_COLOUR = 0xffffff;

// These outlast the overlay being closed, and a hot reload.
export const tab = signal<(typeof TABS)[number]>('systems');
export const shownDrawings = signal<readonly string[]>([]);
/** The paths of the rows that show their parts. */
export const openRows = signal<readonly string[]>([]);
/** A reference, so that it never comes to mean another entity. */
const selection = signal(NO_ENTITY);

/** The smallest step that the page's clock takes. */
function clockResolutionMs(): number {
  let smallest = Infinity;
  for (let steps = 0, last = performance.now(); steps < 5; ) {
    const now = performance.now();
    if (now === last) continue;
    smallest = Math.min(smallest, now - last);
    last = now;
    steps++;
  }
  return smallest;
}

/** What the open overlay knows and does, for one run. */
export class Tools {
  readonly graph = new TickGraph();
  readonly rerun = signal<Rerun | undefined>(undefined);
  readonly clockMs = clockResolutionMs();
  readonly log: EventLog;
  readonly #lines = new DebugLines((event) => this.log.recent(event));

  constructor(
    readonly shell: Shell,
    readonly session: Session,
  ) {
    this.log = new EventLog(session.runtime);
    shell.platform.kit.timesGpu = true;
  }

  get selected(): Entity {
    return this.session.runtime.world.deref(selection.value);
  }

  get drawings(): DebugDrawings {
    const { services } = this.session.runtime.simulation;
    return Object.assign({}, ...services.definitions.map(({ name }) => services.get(name)?.sketches));
  }

  select(entity: Entity): void {
    selection.value = this.session.runtime.world.ref(entity);
    this.shell.loop.invalidate();
  }

  /** Before each picture. */
  drawLines(): void {
    const { shell, selected } = this;
    const lines = this.#lines;
    const view = shell.presenter.mounted.peek();
    const marks = selected !== NO_ENTITY && view?.world.has(selected, Position);
    if (!view || !(marks || shownDrawings.peek().length > 0)) {
      lines.object.removeFromParent();
      return;
    }
    shell.platform.kit.debugScene.add(lines.object);
    const subject = marks ? selected : view.player;
    if (view.world.has(subject, Position)) view.positionOf(subject, lines.focus);
    else lines.focus.copy(view.camera.position).setY(0);
    const { drawings } = this;
    lines.redraw(() => {
      for (const name of shownDrawings.peek()) drawings[name]?.(lines);
      if (marks) for (const radius of [0.5, 0.56]) lines.arc(lines.focus, radius, SELECTION_COLOUR);
    });
  }

  /** Goes to a profiled tick, runs it again with its recorded input, and holds the run just before it. */
  runAgain(row: number): void {
    const { shell } = this;
    const { runtime, timeline } = this.session;
    const { profiler } = runtime.simulation;
    const timesOf = (read: (zone: Zone) => number): Map<Zone, number> =>
      new Map(profiler.zones.map((zone) => [zone, read(zone)]));
    const [tick, first] = [profiler.label(row), timesOf((zone) => profiler.duration(row, zone))];
    if (tick < timeline.start || tick >= timeline.end) return;
    shell.run.seek(tick);
    shell.screens.guard(() => runtime.replayTick());
    this.rerun.value = { tick, first, again: timesOf((zone) => profiler.latest(zone)) };
    shell.run.seek(tick);
  }

  /** Along the recorded input where there is some, and with live input at the end. */
  stepForward(): void {
    const { shell, session } = this;
    shell.run.held.value = true;
    shell.screens.guard(() => session.alongRecording(() => shell.loop.step(1)));
  }

  play(driver: 'player' | 'recording'): void {
    const { shell, session } = this;
    if (driver === 'recording' || session.driver.peek() === 'recording') session.driver.value = driver;
    this.rerun.value = undefined;
    shell.run.held.value = false;
    shell.screens.resume();
  }

  /** An edit is a command, so it is recorded. A held run takes one step to show it. */
  edit(target: string, entity: Entity, field: string, index: number, value: unknown): void {
    const { shell, session } = this;
    void shell.screens.attempt(() => {
      if (session.driver.peek() === 'recording') session.driver.value = 'player';
      session.cmd(Edit, { target, entity, field, index, json: JSON.stringify(value) });
      if (!shell.run.pace.peek().ticking) shell.loop.step(1);
    });
  }

  exportTrace(): void {
    const { profiler, scene, scheduler } = this.session.runtime.simulation;
    const tracks = [
      { name: 'tick', profiler, lanes: scheduler.lanes.zones },
      { name: 'frame', profiler: this.shell.loop.profiler },
    ];
    download(`${scene.name}-trace.json`, [...traceOf(scene.name, tracks)]);
  }

  close(): void {
    this.log.close();
    this.#lines.dispose();
    this.shell.platform.kit.timesGpu = false;
    this.shell.loop.invalidate();
  }
}
