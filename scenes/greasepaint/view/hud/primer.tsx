import type { VNode } from 'preact';
import { RULES } from '../../../../components/greasepaint/rules';
import { termsOf } from '../../../../components/greasepaint/season';
import { CardFace } from './card';
import type { Desk } from './desk';
import { Teeth } from './gauges';
import { Ticket } from './intents';

/** What a newcomer needs to make sense of the first offer, shown with the very things that the act will use. */
export function Primer({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  return (
    <div class="gp-interval" data-opening="true">
      <section class="gp-primer" aria-label="How the night goes">
        <h2>How the Night Goes</h2>
        <ol>
          <li>
            <figure aria-hidden="true">
              <CardFace id="slapstick" night={night} />
            </figure>
            <p>
              <b>Fell four clowns.</b> You have {RULES.breath} Breath a turn. A card costs the number in its corner.
            </p>
          </li>
          <li>
            <figure aria-hidden="true">
              <Ticket clown={{ id: 'bello', step: 0, weak: 0 }} night={night} />
            </figure>
            <p>
              <b>Read the ticket.</b> It shows the next blow. What you do not Block comes off your{' '}
              {termsOf(night).nerve} Nerve.
            </p>
          </li>
          <li>
            <figure aria-hidden="true">
              <Teeth laughter={RULES.laughterCeiling - 4} after={RULES.laughterCeiling - 2} />
            </figure>
            <p>
              <b>Mind your Laughter.</b> At {RULES.laughterCeiling} you laugh: a card turns into a Grin, and Heat makes
              both sides hit harder.
            </p>
          </li>
        </ol>
        <button type="button" class="gp-button" data-onward onClick={() => desk.closePrimer()}>
          Choose your first card
        </button>
      </section>
    </div>
  );
}
