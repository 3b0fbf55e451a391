import type { VNode } from 'preact';
import { CLOWNS, type Intent } from '../../../../components/greasepaint/clowns';
import { intentOf } from '../../../../components/greasepaint/forecast';
import type { ClownId } from '../../../../components/greasepaint/ids';
import type { Performer } from '../../../../components/greasepaint/night';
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

/** What the clown does next, and the name of what follows. */
export function Ticket({ clown, heat }: { clown: Readonly<Performer>; heat: number }): VNode {
  const intent = intentOf(clown, heat);
  const following = intentOf({ ...clown, step: clown.step + 1 }, heat).name;
  return (
    <div class="gp-intent" role="status">
      <span class="gp-spoken">{`Next, ${CLOWNS[clown.id].name} will ${describeIntent(intent)}. Then ${following}.`}</span>
      <div key={clown.step} class="gp-ticket" aria-hidden="true">
        <small>Next</small>
        <h3>{intent.name}</h3>
        <Deeds intent={intent} />
        <p class="gp-following">then {following}</p>
      </div>
    </div>
  );
}

/** The first time through a clown's pattern, at this heat. */
export function Routine({ id, heat }: { id: ClownId; heat: number }): VNode {
  const intents = CLOWNS[id].pattern.map((_, step) => intentOf({ id, step, weak: 0 }, heat));
  return (
    <ol class="gp-routine" aria-label="The routine">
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
