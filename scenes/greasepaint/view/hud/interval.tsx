import type { DeepReadonly } from 'nightloop';
import type { VNode } from 'preact';
import { CARDS } from '../../../../components/greasepaint/cards';
import { CLOWNS } from '../../../../components/greasepaint/clowns';
import { hpFromLaughs, hpInAct } from '../../../../components/greasepaint/forecast';
import type { Reward } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';
import { restBefore } from '../../../../components/greasepaint/season';
import { CardFace, cardLabel, Keywords } from './card';
import type { Desk } from './desk';
import { Routine } from './intents';
import { PileButton, RulesButton } from './pages';
import { NUMERALS } from './words';

/** Who is on next, and the cards to take or leave before they are. */
export function Interval({ desk, reward: { mode, cards, next } }: { desk: Desk; reward: DeepReadonly<Reward> }): VNode {
  const night = desk.night.value;
  const { name, billing, warning } = CLOWNS[next];
  const fed = hpFromLaughs(next, night);
  const lifted = cards[desk.lifted ?? -1];
  return (
    <div class="gp-interval" key={night.act} data-opening={night.act === 1 && Boolean(desk.view.records.get('taught'))}>
      <section class="gp-bill" aria-label="The next act">
        <img src={desk.portraits[next]} alt="" />
        <div>
          <small>Act {NUMERALS[night.act - 1]} presents</small>
          <h2>{name}</h2>
          <h3>
            {billing} · {hpInAct(next, night)}&nbsp;hp{fed > 0 && `, ${fed} from your laughs`}
          </h3>
          <p>{warning}</p>
          <Routine id={next} night={night} />
        </div>
      </section>
      <section class="gp-offer" aria-label="The cards on offer">
        <h2>{mode === 'take' ? 'Take a card' : 'Leave a card'}</h2>
        <p>
          {mode === 'take'
            ? `${RULES.rewardCopies} copies join your deck for the night.`
            : 'One copy is gone for the night.'}
          {restBefore(night) > 0 && ` Resting has restored up to ${restBefore(night)} Nerve.`}
        </p>
        <div class="gp-choices">
          {cards.map((id, index) => {
            const { pairs } = CARDS[id];
            return (
              <button
                key={id}
                type="button"
                class="gp-choice"
                data-card={index}
                data-lifted={desk.lifted === index}
                aria-label={`${mode} ${cardLabel({ id, night })}`}
                style={{ '--nth': index }}
                {...desk.handlersFor('pickReward', index)}
              >
                <CardFace id={id} night={night} hotkey={desk.hotkeyAt(index)} />
                {mode === 'take' && pairs && (
                  <small>
                    With {CARDS[pairs.with].name}, {pairs.because}.
                  </small>
                )}
              </button>
            );
          })}
        </div>
        <div class="gp-notes">{lifted && <Keywords id={lifted} night={night} tapped={desk.byTouch} />}</div>
        <div class="gp-buttons">
          {mode === 'take' && (
            <button type="button" class="gp-button" onClick={desk.onClick({ name: 'skipReward' })}>
              Pass
            </button>
          )}
          <PileButton desk={desk} pile="library" />
          <RulesButton desk={desk} />
          <p>
            Nerve {night.nerve} · Laughter {night.laughter} · Heat {night.heat}
          </p>
        </div>
      </section>
    </div>
  );
}
