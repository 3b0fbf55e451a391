import { EVENTS } from '../../components/greasepaint/events';
import { RULES } from '../../components/greasepaint/rules';
import type { DirectorContext } from './context';
import { cardsInPlay, keepOneMarked } from './piles';

/** Moves the meter. At the ceiling you laugh. */
export function moveLaughter(context: DirectorContext, by: number): void {
  if (by === 0) return;
  context.night.laughter += by;
  context.emit(EVENTS.laughterMoved, { by });
  if (context.night.laughter >= RULES.laughterCeiling) laugh(context);
}

function laugh(context: DirectorContext): void {
  const { night, emit } = context;
  const warmed = night.heat < RULES.heatLimit;
  if (warmed) night.heat++;
  night.tally.laughs++;
  night.laughter = RULES.laughterCarry;
  emit(EVENTS.playerLaugh, { heat: night.heat, warmed });

  const marked = cardsInPlay(night).find((copy) => copy.uid === night.marked);
  if (!marked) return;
  marked.painted = true;
  emit(EVENTS.cardPainted, { card: marked.id, uid: marked.uid });
  keepOneMarked(context);
}
