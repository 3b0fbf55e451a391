import { signal } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { CARDS } from '../../../../components/greasepaint/cards';
import { EVENTS } from '../../../../components/greasepaint/events';
import { BLOWS } from '../clowns/poses';
import { CardFace } from './card';
import type { Desk } from './desk';

interface Flourish {
  readonly key: number;
  /** Picks its place and its animation. */
  readonly kind: 'hit' | 'stopped' | 'hurt' | 'relief' | 'thrown' | 'kept' | 'painted' | 'refusal';
  readonly content: ComponentChild;
  readonly spoken: string;
  /** Its place among those of its kind that came in the same frame, and so how long it waits. */
  readonly nth: number;
  readonly until: number;
}

const SECONDS = 2.8;

/** What answers each event on screen: flying cards and rising numbers, with the same told to a screen reader. */
export function mountFlourishes({ view, night }: Desk): () => VNode {
  const live = signal<readonly Flourish[]>([]);
  let [now, made] = [0, 0];
  const add = (kind: Flourish['kind'], content: ComponentChild, spoken: string): void => {
    const until = now + SECONDS;
    const others = live.peek().filter((each) => kind !== 'refusal' || each.kind !== kind);
    const nth = others.filter((each) => each.kind === kind && each.until === until).length;
    live.value = [...others, { key: made++, kind, content, spoken, nth, until }];
  };

  view.on(EVENTS.cardPlayed, ({ card }) => {
    const { dmg, amount, name } = CARDS[card];
    add(dmg || amount ? 'thrown' : 'kept', <CardFace id={card} night={night.peek()} />, `${name} played.`);
  });
  view.on(EVENTS.clownHit, ({ damage, source }) => {
    const how = source === 'card' ? '' : ` ${source}`;
    if (damage > 0) add('hit', `−${damage}${how}`, `The clown takes ${damage}${how}.`);
    else add('stopped', 'Blocked', 'The clown blocks it.');
  });
  view.on(EVENTS.playerHit, ({ damage, source }) =>
    add('hurt', `−${damage}${source === 'grin' ? ' Grin' : ''}`, `You lose ${damage} Nerve to the ${source}.`),
  );
  view.on(EVENTS.playerBlocked, () => add('relief', 'Blocked', 'You block a blow.'));
  view.on(EVENTS.playerHealed, ({ amount }) => add('relief', `+${amount}`, `You heal ${amount}.`));
  view.on(EVENTS.cardPainted, ({ card }) => {
    const faces = (
      <>
        <CardFace id={card} night={night.peek()} />
        <CardFace id="grin" night={night.peek()} />
      </>
    );
    add('painted', faces, `You laugh. ${CARDS[card].name} is painted into a Grin.`);
  });
  view.on(EVENTS.refused, ({ reason }) => add('refusal', reason, reason));
  view.onFrame(({ time }) => {
    now = time;
    if (live.peek()[0]?.until < now) live.value = live.peek().filter(({ until }) => until >= now);
  });

  return () => (
    <>
      <div
        class="gp-flourishes"
        aria-hidden="true"
        style={{ '--first': `${BLOWS.first}s`, '--apart': `${BLOWS.apart}s` }}
      >
        {live.value.map(({ key, kind, content, nth }) => (
          <div key={key} class={`gp-fx-${kind}`} style={{ '--nth': nth }}>
            {content}
          </div>
        ))}
      </div>
      <div class="gp-spoken" role="log">
        {live.value.map(({ key, spoken }) => (
          <p key={key}>{spoken}</p>
        ))}
      </div>
    </>
  );
}
