import type { VNode } from 'preact';
import { refusalOf } from '../../../../components/greasepaint/moves';
import { faceOf } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';
import { CardFace, cardLabel, Keywords } from './card';
import type { Desk } from './desk';
import { Breath, Composure, Plate } from './gauges';
import { Ticket } from './intents';
import { EndTurnKey } from './keys';
import { PileButton, RulesButton } from './pages';
import { describeStakes, lessonFor, NUMERALS } from './words';

function Hand({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  const { hand, turn } = night;
  return (
    <section class="gp-hand" aria-label="Your hand" style={{ '--deal': `${desk.prompter.dealSeconds.value}s` }}>
      {desk.places.value.map((uid, place) => {
        const index = hand.findIndex((copy) => copy.uid === uid);
        if (index < 0) return null;
        const card = { id: faceOf(hand[index]), night, marked: uid === night.marked, held: true };
        return (
          <button
            key={`${turn} ${uid}`}
            type="button"
            class="gp-held"
            data-card={index}
            data-lifted={desk.lifted === index}
            data-dear={refusalOf(night, { name: 'playCard', index }) !== undefined}
            aria-label={cardLabel(card)}
            style={{ '--from-middle': place - (RULES.handSize - 1) / 2, '--nth': place }}
            {...desk.handlersFor('playCard', index)}
          >
            <CardFace {...card} hotkey={desk.hotkeyAt(place)} />
          </button>
        );
      })}
    </section>
  );
}

function Controls({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  const { input } = desk.view;
  const clownsTurn = desk.staged.turn !== night.turn;
  const spent = night.hand.every((_, index) => refusalOf(night, { name: 'playCard', index }));
  return (
    <section class="gp-controls" aria-label="Your turn">
      <Breath night={night} />
      <button
        type="button"
        // A new button each turn lets go of the focus, which then goes to the new hand.
        key={night.turn}
        class="gp-button gp-end"
        data-onward
        data-urged={spent}
        onClick={desk.onClick({ name: 'endTurn' })}
      >
        End turn {!desk.byTouch && <kbd>{input.prompt(EndTurnKey)}</kbd>}
        <small>{clownsTurn ? '…' : describeStakes(night)}</small>
      </button>
      <div class="gp-piles">
        <PileButton desk={desk} pile="deck" />
        <PileButton desk={desk} pile="discard" />
        <PileButton desk={desk} pile="exhaust" />
        <RulesButton desk={desk} />
      </div>
    </section>
  );
}

/** An act, from the clown's entrance to its curtain. */
export function Fight({ desk }: { desk: Desk }): VNode {
  const night = desk.night.value;
  const { phase, act, hand, marked } = night;
  const { clown, turn } = desk.staged;
  const lifted = hand[desk.lifted ?? -1];
  const lesson = desk.view.records.get('taught') ? undefined : lessonFor(night);
  return (
    <>
      <p class="gp-act">
        <b>Act {NUMERALS[act - 1]}</b> of {NUMERALS[RULES.acts - 1]} · turn {turn}
        {night.number > 1 && ` · night ${night.number}`}
      </p>
      {clown && <Plate desk={desk} clown={clown} />}
      {clown && desk.staged.phase === 'fight' && <Ticket clown={clown} night={desk.staged} />}
      <Composure desk={desk} />
      {phase === 'fight' && <Hand desk={desk} />}
      {phase === 'fight' && <Controls desk={desk} />}
      {phase === 'curtain' && (
        <button
          type="button"
          class="gp-button gp-onward"
          data-onward
          data-urged
          onClick={desk.onClick({ name: 'nextAct' })}
        >
          On with the show
        </button>
      )}
      <div class="gp-aside" data-lifted={Boolean(lifted)}>
        {lesson && (
          <p key={lesson} class="gp-lesson" role="note">
            {lesson}
          </p>
        )}
        {lifted && <Keywords id={faceOf(lifted)} night={night} marked={lifted.uid === marked} tapped={desk.byTouch} />}
      </div>
    </>
  );
}
