import { signal } from '@preact/signals';
import type { ComponentChild, VNode } from 'preact';
import { CARDS } from '../../../../components/greasepaint/cards';
import { EVENTS } from '../../../../components/greasepaint/events';
import { isThrown, TIMING } from '../timing';
import { CardFace } from './card';
import type { Desk } from './desk';

interface Flourish {
  readonly key: number;
  /** Picks its place and its animation. */
  readonly kind: 'hit' | 'stopped' | 'hurt' | 'relief' | 'thrown' | 'kept' | 'painted' | 'refusal';
  readonly content: ComponentChild;
  readonly spoken: string;
  /** Numbers in a flurry rise side by side. */
  readonly lane: number;
  readonly born: number;
}

const SECONDS = { alive: 2.8, flurry: 0.8 };
const LANES = 3;

/** What answers each event on screen: flying cards and rising numbers, with the same told to a screen reader. */
export function mountFlourishes({ view, night, prompter }: Desk): () => VNode {
  const live = signal<readonly Flourish[]>([]);
  let [now, made] = [0, 0];
  const add = (kind: Flourish['kind'], content: ComponentChild, spoken: string): void => {
    const others = live.peek().filter((each) => kind !== 'refusal' || each.kind !== kind);
    const last = others.findLast((each) => each.kind === kind && now - each.born < SECONDS.flurry);
    const lane = last ? (last.lane + 1) % LANES : 0;
    live.value = [...others, { key: made++, kind, content, spoken, lane, born: now }];
  };

  prompter.on(EVENTS.cardPlayed, ({ card }) => {
    add(isThrown(card) ? 'thrown' : 'kept', <CardFace id={card} night={night.peek()} />, `${CARDS[card].name} played.`);
  });
  prompter.on(EVENTS.clownHit, ({ damage, spared, source }) => {
    const how = source === 'card' ? '' : ` ${source}`;
    if (damage > 0) add('hit', `−${damage}${how}`, `The clown takes ${damage}${how}.`);
    if (spared > 0) add('stopped', 'Not yet!', 'The clown will not fall before his Punchline.');
    else if (damage === 0) add('stopped', 'Blocked', 'The clown blocks it.');
  });
  prompter.on(EVENTS.playerHit, ({ damage, source }) =>
    add('hurt', `−${damage}${source === 'grin' ? ' Grin' : ''}`, `You lose ${damage} Nerve to the ${source}.`),
  );
  prompter.on(EVENTS.playerBlocked, () => add('relief', 'Blocked', 'You block a blow.'));
  prompter.on(EVENTS.playerHealed, ({ amount }) => add('relief', `+${amount}`, `You heal ${amount}.`));
  prompter.on(EVENTS.cardPainted, ({ card }) => {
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
    const young = live.peek().filter(({ born }) => now - born < SECONDS.alive);
    if (young.length < live.peek().length) live.value = young;
  });

  return () => (
    <>
      <div class="gp-flourishes" aria-hidden="true" style={{ '--flight': `${TIMING.flight}s` }}>
        {live.value.map(({ key, kind, content, lane }) => (
          <div key={key} class={`gp-fx-${kind}`} style={{ '--lane': lane }}>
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
