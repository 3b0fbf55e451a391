import { Checkpoint, defineSystem, during } from 'nightloop';
import { COMMANDS, EVENTS } from '../../components/greasepaint/events';
import { type Move, refusalOf } from '../../components/greasepaint/moves';
import { Night } from '../../components/greasepaint/night';
import { endTurn, playCard } from './fight';
import { openInterval, openNight, pickReward, settleAct, startAct } from './programme';
import { DIRECTOR_ACCESS, type Table } from './table';

/** The night's only writer. It opens the doors, and from then on moves only when it is sent a command. */
export const Director = defineSystem({
  name: 'Director',
  ...DIRECTOR_ACCESS,
  when: during(Night, 'doors'),
  run: openNight,
  listen(on) {
    on(COMMANDS.playCard, (table, { index }) => direct(table, { name: 'playCard', index }));
    on(COMMANDS.endTurn, (table) => direct(table, { name: 'endTurn' }));
    on(COMMANDS.pickReward, (table, { index }) => direct(table, { name: 'pickReward', index }));
    on(COMMANDS.skipReward, (table) => direct(table, { name: 'skipReward' }));
    on(COMMANDS.nextAct, (table) => direct(table, { name: 'nextAct' }));
    on(COMMANDS.focus, (table, { index }) => direct(table, { name: 'focus', index }));
    on(COMMANDS.putDown, (table) => direct(table, { name: 'putDown' }));
  },
});

function direct(table: Table, move: Move): void {
  const { night, emit } = table;
  const reason = refusalOf(night, move);
  if (reason) {
    emit(EVENTS.refused, { reason });
    return;
  }
  night.focus = move.name === 'focus' ? move.index : null;
  if (move.name !== 'focus' && move.name !== 'putDown') carryOut(table, move);
  emit(Checkpoint, {});
}

function carryOut(table: Table, move: Move): void {
  const { reward, clown, act } = table.night;
  if (move.name === 'nextAct') {
    openInterval(table, act + 1);
  } else if (reward) {
    if (move.name === 'pickReward') pickReward(table, reward, move.index);
    startAct(table);
  } else if (clown) {
    if (move.name === 'playCard') playCard(table, clown, move.index);
    else endTurn(table, clown);
    settleAct(table, clown);
  }
}
