import { defineButton } from 'nightloop';
import { RULES } from '../../../../components/greasepaint/rules';
import type { Desk } from './desk';

export const EndTurnKey = defineButton('endTurn', { label: 'End turn', bindings: ['KeyE', 'PadY'], touch: false });

export const CARD_KEYS = Array.from({ length: RULES.handSize }, (_, index) =>
  defineButton(`card${index + 1}`, { label: `Card ${index + 1}`, bindings: [`Digit${index + 1}`], touch: false }),
);

export function bindKeys(desk: Desk): void {
  const { input } = desk.view;
  input.onPress(EndTurnKey, () => desk.send({ name: desk.night.peek().phase === 'curtain' ? 'nextAct' : 'endTurn' }));
  for (const [index, key] of CARD_KEYS.entries()) {
    input.onPress(key, () => desk.send({ name: desk.night.peek().reward ? 'pickReward' : 'playCard', index }));
  }
}
