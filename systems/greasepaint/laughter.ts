import { EVENTS } from '../../components/greasepaint/events';
import { RULES } from '../../components/greasepaint/rules';
import { cardsInPlay, keepOneMarked } from './piles';
import type { Table } from './table';

/** Moves the meter. At the ceiling you laugh. */
export function moveLaughter(table: Table, by: number): void {
  if (by === 0) return;
  table.night.laughter += by;
  table.emit(EVENTS.laughterMoved, { by });
  if (table.night.laughter >= RULES.laughterCeiling) laugh(table);
}

function laugh(table: Table): void {
  const { night, emit } = table;
  const warmed = night.heat < RULES.heatLimit;
  if (warmed) night.heat++;
  night.tally.laughs++;
  night.laughter = RULES.laughterCarry;
  emit(EVENTS.playerLaugh, { heat: night.heat, warmed });

  const marked = cardsInPlay(night).find((copy) => copy.uid === night.marked);
  if (!marked) return;
  marked.painted = true;
  emit(EVENTS.cardPainted, { card: marked.id, uid: marked.uid });
  keepOneMarked(table);
}
