import { CARDS } from '../../../../components/greasepaint/cards';
import { CLOWNS, type Intent } from '../../../../components/greasepaint/clowns';
import { afterTurn, grinsIn, wouldLaugh } from '../../../../components/greasepaint/forecast';
import type { CardId } from '../../../../components/greasepaint/ids';
import { legalMoves } from '../../../../components/greasepaint/moves';
import type { ReadNight } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';
import { termsOf } from '../../../../components/greasepaint/season';

export const NUMERALS = ['I', 'II', 'III', 'IV'];

export type Keyword = keyof ReturnType<typeof glossaryOf>;

/** What each keyword means on this night. */
export const glossaryOf = (night: ReadNight) => ({
  Nerve: `Your life. It must last all four acts; ${RULES.leaveRest} comes back before the third, and ${termsOf(night).finaleRest} before the last.`,
  Breath: `Pays for cards. You have ${RULES.breath} each turn.`,
  Block: 'Stops that much damage, until your next turn.',
  Laughter: `At ${RULES.laughterCeiling} you laugh: the marked card becomes a Grin for this act, and Heat rises.`,
  Heat: `For the whole night, each step adds ${RULES.heatGagBonus} to every hit of your gags and ${RULES.heatClownBonus} to every blow of a clown.`,
  Grin: `Costs you ${RULES.grinBite} Nerve if you still hold it when the turn ends. Play it to be rid of it.`,
  Weaken: `Each of the clown's blows does ${termsOf(night).weakBy} less, for that many turns.`,
  Burn: 'Hurts the clown before each of its turns, past any Block, and then falls by 1.',
  Reflect: 'All the damage that you Block this turn is thrown back.',
  Wipe: 'Exhausts every Grin in your hand.',
  Exhaust: 'Once played, it is out until the next act.',
  Encore: 'Each time a clown finishes its routine your Laughter rises, by more every time.',
});

/** The entries that explain a card. */
export function keywordsOf(id: CardId, night: ReadNight): [string, string][] {
  const { text, kind } = CARDS[id];
  const implied = kind === 'gag' ? 'Heat' : kind === 'curse' ? 'Grin' : '';
  return Object.entries(glossaryOf(night)).filter(([word]) => word === implied || text.includes(word));
}

export function describeIntent({ dmg, hits, block, laughter }: Required<Intent>): string {
  const parts = [
    hits > 0 && `strike for ${dmg}${hits > 1 ? `, ${hits} times` : ''}`,
    block > 0 && `gain ${block} Block`,
    laughter > 0 && `raise your Laughter by ${laughter}`,
  ];
  return parts.filter(Boolean).join(' and ');
}

/** What ending the turn now would do, to follow the words "End turn". */
export function describeStakes(night: ReadNight): string {
  const { nerve, hp, rise } = afterTurn(night);
  const stake = night.nerve - nerve;
  if (nerve === 0) return 'and lose the night';
  if (hp === 0) return stake > 0 ? `lose ${stake} Nerve, fell him` : 'and fell him';
  if (wouldLaugh(night, rise)) return stake > 0 ? `lose ${stake} Nerve, and laugh` : 'and laugh';
  return stake > 0 ? `and lose ${stake} Nerve` : 'unharmed';
}

/** The one thing that a newcomer most needs to know just now, in the first act. */
export function lessonFor(night: ReadNight): string | undefined {
  const { act, phase, turn, clown, hand, laughter, heat, breath, block } = night;
  if (act > 1 || phase !== 'fight' || !clown) return undefined;
  const { name } = CLOWNS[clown.id];
  if (!legalMoves(night).some((move) => move.name === 'playCard'))
    return `You can play nothing more. End your turn, and ${name} takes his.`;
  if (grinsIn(hand) > 0)
    return `That Grin was one of your cards. It bites for ${RULES.grinBite} Nerve if you hold it, so play it off.`;
  if (turn === 1 && breath === RULES.breath)
    return `Play a card. The number in its corner is the Breath it costs. Bring ${name} down to 0.`;
  if (turn <= 2 && block === 0 && afterTurn(night).nerve < night.nerve)
    return `The ticket shows just what ${name} will do next. Block stops his blows; the rest costs Nerve.`;
  if (heat > 0) return `You laughed, and the house has warmed. ${glossaryOf(night).Heat}`;
  if (laughter > 0) return `Your Laughter is rising. ${glossaryOf(night).Laughter} Court it, or hold it in.`;
  return 'Cards that you do not play are discarded. You draw a new hand every turn.';
}
