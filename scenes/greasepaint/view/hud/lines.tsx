import { signal } from '@preact/signals';
import type { Loop, View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { BARKER, CLOWNS, type Clown } from '../../../../components/greasepaint/clowns';
import { EVENTS } from '../../../../components/greasepaint/events';
import type { ClownId } from '../../../../components/greasepaint/ids';
import { readingTime } from '../../../../components/greasepaint/reading-time';
import type { Prompter } from '../prompter';
import type { SoundName } from '../sound/sounds';

interface Line {
  readonly speaker: ClownId | 'ringmaster';
  readonly text: string;
}

/** The share of a line's time on screen that its speaker mutters for. */
const SPOKEN_SHARE = 0.65;

/** Subtitles each line for its reading time, over its speaker's mutter. Returns the subtitle. */
export function mountLines(view: View<SoundName>, prompter: Prompter): () => VNode {
  const showing = signal<Line | undefined>(undefined);
  let waiting: Line[] = [];
  let shareRead = 0;
  let mutter: Loop | undefined;

  const hush = (): void => {
    mutter?.stop();
    mutter = undefined;
  };
  const next = (): void => {
    hush();
    shareRead = 0;
    showing.value = waiting.shift();
    if (showing.value) mutter = view.sounds.loop(showing.value.speaker);
  };
  const interrupt = (...lines: Line[]): void => {
    waiting = lines;
    next();
  };
  const clownSays = (which: keyof Clown['lines']): Line[] => {
    const { clown } = prompter.staged;
    return clown ? [{ speaker: clown.id, text: CLOWNS[clown.id].lines[which] }] : [];
  };
  const barker = (text: string): Line => ({ speaker: 'ringmaster', text });

  prompter.on(EVENTS.nightStart, () => interrupt(barker(BARKER.opening)));
  prompter.on(EVENTS.rewardOffered, ({ mode }) => mode === 'leave' && interrupt(barker(BARKER.interval)));
  prompter.on(EVENTS.actStart, () => interrupt(...clownSays('enter')));
  prompter.on(EVENTS.playerLaugh, ({ heat, warmed }) =>
    interrupt(...clownSays('laugh'), ...(warmed ? [barker(BARKER.heat[heat - 1])] : [])),
  );
  prompter.on(EVENTS.clownDie, () => interrupt(...clownSays('die')));
  prompter.on(EVENTS.nightLost, () => interrupt(barker(BARKER.lost)));
  prompter.on(EVENTS.nightWon, () => waiting.push(barker(BARKER.won)));
  view.onRestore(interrupt);
  view.onFrame(({ dt }) => {
    const line = showing.peek();
    if (!line) return;
    shareRead += (dt * 1000) / readingTime(line.text);
    if (shareRead > SPOKEN_SHARE) hush();
    if (shareRead >= 1) next();
  });

  return () => {
    const line = showing.value;
    return (
      <div class="gp-line" aria-live="polite">
        {line && (
          <p key={line.text}>
            <b>{line.speaker === 'ringmaster' ? 'The Ringmaster' : CLOWNS[line.speaker].name}</b> {line.text}
          </p>
        )}
      </div>
    );
  };
}
