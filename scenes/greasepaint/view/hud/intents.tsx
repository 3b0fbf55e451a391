import type { VNode } from 'preact';
import { CLOWNS, type Intent } from '../../../../components/greasepaint/clowns';
import { intentOf } from '../../../../components/greasepaint/forecast';
import type { ClownId } from '../../../../components/greasepaint/ids';
import type { Performer, ReadNight } from '../../../../components/greasepaint/night';
import { Icon } from './icon';
import { describeIntent } from './words';

/** An icon, a number and a word for each thing that an intent does. */
function Deeds({ intent: { dmg, hits, block, laughter } }: { intent: Required<Intent> }): VNode {
  const deeds = [
    { icon: 'strike', done: hits > 0, figure: hits > 1 ? `${dmg}×${hits}` : dmg, word: 'damage' },
    { icon: 'block', done: block > 0, figure: block, word: 'Block' },
    { icon: 'laughter', done: laughter > 0, figure: `+${laughter}`, word: 'Laughter' },
  ] as const;
  return (
    <>
      {deeds
        .filter(({ done }) => done)
        .map(({ icon, figure, word }) => (
          <span key={icon} class="gp-deed" data-does={icon} aria-hidden="true">
            <Icon name={icon} /> <b>{figure}</b> <span>{word}</span>
          </span>
        ))}
    </>
  );
}

function Intents({ intents, label }: { intents: readonly Required<Intent>[]; label: string }): VNode {
  return (
    <ol class="gp-routine" aria-label={label}>
      {intents.map((intent) => (
        <li key={intent.name}>
          <span>{intent.name}</span>
          <span class="gp-spoken">{describeIntent(intent)}</span>
          <Deeds intent={intent} />
        </li>
      ))}
    </ol>
  );
}

/** What the clown does next, and the rest of its routine in the order that it will come. */
export function Ticket({ clown, night }: { clown: Pick<Performer, 'id' | 'step' | 'weak'>; night: ReadNight }): VNode {
  const intent = intentOf(clown, night);
  const following = CLOWNS[clown.id].pattern
    .slice(1)
    .map((_, index) => intentOf({ ...clown, step: clown.step + index + 1, weak: clown.weak - index - 1 }, night));
  return (
    <div class="gp-intent" role="status">
      <span class="gp-spoken">{`Next, ${CLOWNS[clown.id].name} will ${describeIntent(intent)}. Then ${following.map(({ name }) => name).join(', ')}.`}</span>
      <div key={clown.step} class="gp-ticket" aria-hidden="true">
        <small>Next</small>
        <h3>{intent.name}</h3>
        <Deeds intent={intent} />
        <Intents intents={following} label="Then" />
      </div>
    </div>
  );
}

/** The first time through a clown's pattern, at this heat. */
export function Routine({ id, night }: { id: ClownId; night: ReadNight }): VNode {
  const intents = CLOWNS[id].pattern.map((_, step) => intentOf({ id, step, weak: 0 }, night));
  return <Intents intents={intents} label="The routine" />;
}
