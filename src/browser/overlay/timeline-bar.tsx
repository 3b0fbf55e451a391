import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import { saveRecording } from '../shell/save-recording';
import type { Tools } from './tools';

function clockTime(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function TimelineBar({ tools, full }: { tools: Tools; full: boolean }): VNode {
  const { shell, session } = tools;
  const { timeline, runtime } = session;
  const { tick } = runtime;
  const running = !shell.run.held.value && session.canAdvance;
  const keyframes = timeline.keyframes.map(({ clock }) => clock.tick);
  const button = (label: string, sign: string, act: () => void): VNode => (
    <button type="button" title={label} aria-label={label} onClick={act}>
      {sign}
    </button>
  );
  const hold = (): void => {
    shell.run.held.value = true;
  };
  return (
    <div class="nl-timeline">
      {full &&
        button('Previous keyframe', '|«', () =>
          shell.run.seek(keyframes.findLast((each) => each < runtime.tick) ?? timeline.start),
        )}
      {button('Step back', '‹', () => shell.run.seek(runtime.tick - 1))}
      {running ? button('Hold the run', 'hold', hold) : button('Play on from here', 'play', () => tools.play('player'))}
      {button('Step forward', '›', () => tools.stepForward())}
      {full &&
        button('Next keyframe', '»|', () =>
          shell.run.seek(keyframes.find((each) => each > runtime.tick) ?? timeline.end),
        )}
      {!running && tick < timeline.end && button('Replay what was recorded', 'replay', () => tools.play('recording'))}
      <output>
        {clockTime(tick)} · tick {tick}
      </output>
      {full && button('Export a trace for Perfetto', 'trace', () => tools.exportTrace())}
      {full && button('Save the recording', 'record', () => void shell.screens.attempt(() => saveRecording(shell)))}
      {full && (
        <input
          type="range"
          aria-label="Timeline"
          min={timeline.start}
          max={timeline.end}
          value={tick}
          // The page would give these to the game, or move a menu's focus with them.
          onKeyDown={(event) => /^(Arrow|Page|Home|End)/.test(event.code) && event.stopPropagation()}
          onInput={({ currentTarget }) => shell.run.seek(currentTarget.valueAsNumber)}
        />
      )}
    </div>
  );
}
