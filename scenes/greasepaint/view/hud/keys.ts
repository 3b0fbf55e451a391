import { defineButton } from 'nightloop';
import { RULES } from '../../../../components/greasepaint/rules';
import type { Desk } from './desk';

export const EndTurnKey = defineButton('endTurn', { label: 'End turn', bindings: ['KeyE', 'PadY'], touch: false });

export const CARD_KEYS = Array.from({ length: RULES.handSize }, (_, index) =>
  defineButton(`card${index + 1}`, { label: `Card ${index + 1}`, bindings: [`Digit${index + 1}`], touch: false }),
);

export function bindKeys(desk: Desk): void {
  const { input } = desk.view;
  input.onPress(EndTurnKey, () => {
    const { phase } = desk.night.peek();
    if (desk.primerShown) desk.closePrimer();
    else if (phase === 'fight' || phase === 'curtain') desk.spend({ name: phase === 'fight' ? 'endTurn' : 'nextAct' });
  });
  for (const [place, key] of CARD_KEYS.entries()) {
    input.onPress(key, () => {
      const { reward, hand } = desk.night.peek();
      const index = hand.findIndex(({ uid }) => uid === desk.places.peek()[place]);
      if (reward) desk.spend({ name: 'pickReward', index: place });
      else if (index >= 0) desk.spend({ name: 'playCard', index });
    });
  }
}
