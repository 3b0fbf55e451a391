import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Position } from '../../ecs/builtin';
import type { Shell } from '../shell/shell';
import { GRAPH_MARKS, placeOf, shareOf } from './graph';
import { EntitiesTab, ResourcesTab } from './inspector';
import { ThreadLanes } from './lanes';
import { EventsTab, PipelineTab } from './listings';
import styles from './overlay.css' with { type: 'text' };
import { pickEntity } from './pick';
import { TimelineBar } from './timeline-bar';
import { countersOf, eventCountsOf, Facts, RerunTable, RoomFacts, Timings } from './timings';
import { shownDrawings, TABS, Tools, tab } from './tools';

/** Numbers that change faster than this cannot be read, and would cost a frame more than they tell. */
const REFRESH_MS = 500;

function SystemsTab({ tools, now }: { tools: Tools; now: number }): VNode {
  const { runtime } = tools.session;
  const { value: rerun } = tools.rerun;
  const frames = tools.shell.loop.profiler;
  return (
    <>
      {rerun ? (
        <RerunTable rerun={rerun} stages={runtime.simulation.profiler.stages} />
      ) : (
        <Timings of="tick" profiler={runtime.simulation.profiler} now={now} />
      )}
      {frames.written > 0 && <Timings of="frame" profiler={frames} now={now} />}
      <Facts facts={eventCountsOf(tools)} />
    </>
  );
}

const TAB_CONTENT = {
  systems: SystemsTab,
  entities: EntitiesTab,
  resources: ResourcesTab,
  events: EventsTab,
  pipeline: PipelineTab,
};

function Switches({
  names,
  on,
  flip,
}: {
  names: readonly string[];
  on: readonly string[];
  flip(index: number): void;
}): VNode {
  return (
    <div class="nl-switches">
      {names.map((name, index) => (
        <button type="button" key={name} aria-pressed={on.includes(name)} onClick={() => flip(index)}>
          {name}
        </button>
      ))}
    </div>
  );
}

function FullPanel({ tools, now }: { tools: Tools; now: number }): VNode {
  const drawings = Object.keys(tools.drawings);
  const Content = TAB_CONTENT[tab.value];
  const flipDrawing = (index: number): void => {
    const [name, shown] = [drawings[index], shownDrawings.peek()];
    shownDrawings.value = shown.includes(name) ? shown.filter((each) => each !== name) : [...shown, name];
    tools.shell.loop.invalidate();
  };
  const openTab = (index: number): void => {
    tab.value = TABS[index];
  };
  return (
    <>
      <Switches names={drawings} on={shownDrawings.value} flip={flipDrawing} />
      <Switches names={TABS} on={[tab.value]} flip={openTab} />
      <Content {...{ tools, now }} />
    </>
  );
}

/** `now` changes on each refresh, which is what makes components that read signals draw again. */
function Panel({ tools, now }: { tools: Tools; now: number }): VNode {
  const full = tools.shell.screens.overlay.value === 'full';
  const { peer } = tools.session;
  if (peer) {
    return (
      <>
        <Facts facts={countersOf(tools)} />
        <RoomFacts peer={peer} />
        {full && <Timings of="frame" profiler={tools.shell.loop.profiler} now={now} />}
      </>
    );
  }
  const { tick, simulation } = tools.session.runtime;
  const rowAhead = simulation.profiler.rowOf(tick);
  const runAgain = ({ offsetX }: MouseEvent): void => {
    const row = tools.graph.rowNear(offsetX / tools.graph.canvas.clientWidth);
    if (row === undefined) return;
    tools.shell.screens.overlay.value = 'full';
    tab.value = 'systems';
    tools.runAgain(row);
  };
  return (
    <>
      <Facts facts={countersOf(tools)} />
      <button type="button" class="nl-graph" title="Click a slow tick to go to it and run it again" onClick={runAgain}>
        <span ref={(holder) => void (holder?.firstChild || holder?.append(tools.graph.canvas))} />
        {rowAhead !== undefined && <mark style={{ left: `${placeOf(rowAhead) * 100}%` }} />}
        {GRAPH_MARKS.map((mark) => (
          <em key={mark} style={{ bottom: `${shareOf(mark) * 100}%` }}>
            {Number(mark.toFixed(1))} ms
          </em>
        ))}
      </button>
      <TimelineBar {...{ tools, full, now }} />
      {(!full || tab.value === 'systems') && <ThreadLanes runtime={tools.session.runtime} now={now} />}
      {full ? (
        <FullPanel tools={tools} now={now} />
      ) : (
        <Timings of="tick" profiler={tools.session.runtime.simulation.profiler} now={now} />
      )}
    </>
  );
}

/** Draws from the frame loop, and not through signals, so that its whole cost shows in the frame's own stage. */
function attach(tools: Tools, container: HTMLElement): () => void {
  const { shell, session } = tools;
  const { canvas } = shell.platform.kit;
  let [refreshedAt, tickShown] = [-Infinity, -1];
  const refresh = (): void => {
    const now = performance.now();
    const { tick, simulation } = session.runtime;
    tools.graph.draw(simulation.profiler);
    if (tools.rerun.peek()?.tick !== tick) tools.rerun.value = undefined;
    if (now - refreshedAt < REFRESH_MS && (tick === tickShown || !shell.run.held.peek())) return;
    [refreshedAt, tickShown] = [now, tick];
    render(<Panel tools={tools} now={now} />, container);
  };
  const drawLines = (): void => tools.drawLines();
  const pick = (event: MouseEvent): void => {
    const view = shell.presenter.mounted.peek();
    if (!view || shell.screens.overlay.peek() !== 'full' || !session.runtime.simulation.world.store.find(Position.name))
      return;
    if (tab.peek() !== 'entities' && !shell.run.held.peek()) return;
    event.stopPropagation();
    tab.value = 'entities';
    tools.select(pickEntity(view, event.clientX, event.clientY));
  };
  shell.loop.afterFrame.add(refresh);
  shell.presenter.beforeDraw.add(drawLines);
  canvas.addEventListener('mousedown', pick);
  refresh();
  return () => {
    shell.loop.afterFrame.delete(refresh);
    shell.presenter.beforeDraw.delete(drawLines);
    canvas.removeEventListener('mousedown', pick);
    render(null, container);
    tools.close();
  };
}

export function Overlay({ shell }: { shell: Shell }): VNode {
  const container = useRef<HTMLElement>(null);
  const { value: session } = shell.session;
  useLayoutEffect(
    () => (session && container.current ? attach(new Tools(shell, session), container.current) : undefined),
    [session],
  );
  return (
    <>
      <style>{styles}</style>
      <aside ref={container} class="nl-overlay" data-size={shell.screens.overlay.value} aria-label="Profiler" />
    </>
  );
}
