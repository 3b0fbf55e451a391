import type { VNode } from 'preact';
import { CARDS, sentencesOf } from '../../../../components/greasepaint/cards';
import { cardNow, wouldLaugh } from '../../../../components/greasepaint/forecast';
import type { CardId } from '../../../../components/greasepaint/ids';
import type { ReadNight } from '../../../../components/greasepaint/night';
import { Icon } from './icon';
import { keywordsOf } from './words';

interface Props {
  readonly id: CardId;
  readonly night: ReadNight;
  readonly marked?: boolean;
  /** In the hand it shows what it would do right now. Elsewhere only heat is counted in. */
  readonly held?: boolean;
  /** The key that chooses it. */
  readonly hotkey?: string;
}

function shown({ id, night, held }: Props): { sentences: string[]; laughs: boolean } {
  const now = cardNow(night, id);
  return {
    sentences: sentencesOf(held ? now : { ...CARDS[id], dmg: now.dmg }),
    laughs: Boolean(held) && wouldLaugh(night, now.laughter ?? 0),
  };
}

/** What a screen reader says for a card. */
export function cardLabel(props: Props): string {
  const { name, kind, cost } = CARDS[props.id];
  const { sentences, laughs } = shown(props);
  const notes = [laughs && 'You will laugh.', props.marked && 'Marked for paint.'].filter(Boolean);
  return [`${name}, ${kind}, ${cost} Breath.`, ...sentences, ...notes].join(' ');
}

/** A line of a card's text. A small card prints Laughter as its icon, to leave room for larger type. */
function Sentence({ text, changed }: { text: string; changed: boolean }): VNode {
  const line = text.slice(0, -1);
  const [word, amount] = line.split(' ');
  if (word !== 'Laughter') return <span data-changed={changed}>{line}</span>;
  return (
    <span class="gp-laughs" data-changed={changed}>
      <Icon name="laughter" />
      <span>{word}</span> {amount}
    </span>
  );
}

/** A playbill. It takes its size from its parent's `--card`. */
export function CardFace(props: Props): VNode {
  const { id, marked, hotkey } = props;
  const card = CARDS[id];
  const { sentences, laughs } = shown(props);
  const printed = sentencesOf(card);
  return (
    <span class="gp-card" data-kind={card.kind}>
      <span class="gp-cost">{card.cost}</span>
      {hotkey && <kbd>{hotkey}</kbd>}
      <span class="gp-kind">{card.kind}</span>
      <span class="gp-name" data-long={card.name.length > 10}>
        {card.name}
      </span>
      <span class="gp-art">
        <Icon name={id} />
        {laughs && <span class="gp-stamp">You laugh!</span>}
        {marked && (
          <span class="gp-mark">
            <Icon name="brush" />
          </span>
        )}
      </span>
      <span class="gp-text" data-lines={sentences.length}>
        {sentences.map((sentence) => (
          <Sentence key={sentence} text={sentence} changed={!printed.includes(sentence)} />
        ))}
      </span>
    </span>
  );
}

/** `tapped` is for a card that a finger has lifted, and not yet chosen. */
export function Keywords({
  id,
  night,
  marked,
  tapped,
}: Pick<Props, 'id' | 'night' | 'marked'> & { tapped: boolean }): VNode {
  const entries = keywordsOf(id, night);
  if (marked) entries.unshift(['Marked', 'Your next laugh paints this card.']);
  if (tapped) entries.push(['Tap again', 'That chooses it. A tap elsewhere puts it down.']);
  return (
    <div class="gp-keywords">
      {entries.map(([word, meaning]) => (
        <p key={word}>
          <b>{word}.</b> {meaning}
        </p>
      ))}
    </div>
  );
}
