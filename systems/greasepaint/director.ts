import { Checkpoint, defineSystem, during } from 'nightloop';
import { COMMANDS, EVENTS } from '../../components/greasepaint/events';
import { type Move, refusalOf } from '../../components/greasepaint/moves';
import { Night } from '../../components/greasepaint/night';
import { DIRECTOR_ACCESS, type DirectorContext } from './context';
import { endTurn, playCard } from './fight';
import { openInterval, openNight, pickReward, settleAct, startAct } from './programme';

/** The night's only writer. It opens the doors, and from then on moves only when it is sent a command. */
export const Director = defineSystem({
  name: 'Director',
  ...DIRECTOR_ACCESS,
  when: during(Night, 'doors'),
  run: openNight,
  listen(on) {
    on(COMMANDS.playCard, (context, { index }) => direct(context, { name: 'playCard', index }));
    on(COMMANDS.endTurn, (context) => direct(context, { name: 'endTurn' }));
    on(COMMANDS.pickReward, (context, { index }) => direct(context, { name: 'pickReward', index }));
    on(COMMANDS.skipReward, (context) => direct(context, { name: 'skipReward' }));
    on(COMMANDS.nextAct, (context) => direct(context, { name: 'nextAct' }));
    on(COMMANDS.focus, (context, { index }) => direct(context, { name: 'focus', index }));
    on(COMMANDS.putDown, (context) => direct(context, { name: 'putDown' }));
  },
});

function direct(context: DirectorContext, move: Move): void {
  const { night, emit } = context;
  const reason = refusalOf(night, move);
  if (reason) {
    emit(EVENTS.refused, { reason });
    return;
  }
  night.focus = move.name === 'focus' ? move.index : null;
  if (move.name !== 'focus' && move.name !== 'putDown') carryOut(context, move);
  emit(Checkpoint, {});
}

function carryOut(context: DirectorContext, move: Move): void {
  const { reward, clown, act } = context.night;
  if (move.name === 'nextAct') {
    openInterval(context, act + 1);
  } else if (reward) {
    if (move.name === 'pickReward') pickReward(context, reward, move.index);
    startAct(context);
  } else if (clown) {
    if (move.name === 'playCard') playCard(context, clown, move.index);
    else endTurn(context, clown);
    settleAct(context, clown);
  }
}
