import { signal } from '@preact/signals';
import type { Loop, View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { BARKER, CLOWNS, type Clown } from '../../../../components/greasepaint/clowns';
import { EVENTS } from '../../../../components/greasepaint/events';
import type { ClownId } from '../../../../components/greasepaint/ids';
import { Night } from '../../../../components/greasepaint/night';
import { readingTime } from '../../../../components/greasepaint/reading-time';
import type { SoundName } from '../sound/sounds';

interface Line {
  readonly speaker: ClownId | 'ringmaster';
  readonly text: string;
}

/** The share of a line's time on screen that its speaker mutters for. */
const SPOKEN_SHARE = 0.65;

/** Subtitles each line for its reading time, over its speaker's mutter. Returns the subtitle. */
export function mountLines(view: View<SoundName>): () => VNode {
  const night = view.world.read(Night);
  const showing = signal<Line | undefined>(undefined);
  let waiting: Line[] = [];
  let elapsed = 0;
  let mutter: Loop | undefined;

  const hush = (): void => {
    mutter?.stop();
    mutter = undefined;
  };
  const next = (): void => {
    hush();
    elapsed = 0;
    showing.value = waiting.shift();
    if (showing.value) mutter = view.sounds.loop(showing.value.speaker);
  };
  const interrupt = (...lines: Line[]): void => {
    waiting = lines;
    next();
  };
  const clownSays = (which: keyof Clown['lines']): Line[] =>
    night.clown ? [{ speaker: night.clown.id, text: CLOWNS[night.clown.id].lines[which] }] : [];
  const barker = (text: string): Line => ({ speaker: 'ringmaster', text });

  view.on(EVENTS.nightStart, () => interrupt(barker(BARKER.opening)));
  view.on(EVENTS.rewardOffered, ({ mode }) => mode === 'leave' && interrupt(barker(BARKER.interval)));
  view.on(EVENTS.actStart, () => interrupt(...clownSays('enter')));
  view.on(EVENTS.playerLaugh, ({ heat, warmed }) =>
    interrupt(...clownSays('laugh'), ...(warmed ? [barker(BARKER.heat[heat - 1])] : [])),
  );
  view.on(EVENTS.clownDie, () => interrupt(...clownSays('die')));
  view.on(EVENTS.nightLost, () => interrupt(barker(BARKER.lost)));
  view.on(EVENTS.nightWon, () => waiting.push(barker(BARKER.won)));
  view.onRestore(interrupt);
  view.onFrame(({ dt }) => {
    const line = showing.peek();
    if (!line) return;
    elapsed += (dt * 1000) / readingTime(line.text);
    if (elapsed > SPOKEN_SHARE) hush();
    if (elapsed >= 1) next();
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
