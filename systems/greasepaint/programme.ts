import { RUN } from '../../components/greasepaint/clowns';
import { EVENTS } from '../../components/greasepaint/events';
import { hpInAct } from '../../components/greasepaint/forecast';
import { countCard, type Performer, type Reward } from '../../components/greasepaint/night';
import { RULES } from '../../components/greasepaint/rules';
import { restBefore, termsOf } from '../../components/greasepaint/season';
import type { DirectorContext } from './context';
import { startTurn } from './fight';
import { clearPiles, keepOneMarked } from './piles';

export function openNight(context: DirectorContext): void {
  const { night } = context;
  night.number = context.options.night;
  night.nerve = termsOf(night).nerve;
  night.order = [...context.random.shuffle([...RUN.pool]), RUN.finale];
  context.emit(EVENTS.nightStart, {});
  openInterval(context, 1);
}

export function openInterval({ night, random, emit }: DirectorContext, act: number): void {
  const mode = act === RULES.leaveAct ? 'leave' : 'take';
  const choices = mode === 'take' ? RULES.rewardPool : new Set(night.library.map(({ id }) => id));
  night.phase = 'reward';
  night.act = act;
  night.clown = null;
  night.reward = {
    mode,
    cards: random.shuffle([...choices]).slice(0, RULES.offerSize),
    next: night.order[act - 1],
  };
  if (mode === 'take') for (const card of night.reward.cards) countCard(night.tally.offers, card);
  emit(EVENTS.rewardOffered, { mode });
  const amount = Math.min(restBefore(night), termsOf(night).nerve - night.nerve);
  night.nerve += amount;
  if (amount > 0) emit(EVENTS.playerHealed, { amount });
}

export function pickReward({ night, emit }: DirectorContext, { mode, cards }: Reward, index: number): void {
  const card = cards[index];
  if (mode === 'leave') {
    const first = night.library.findIndex(({ id }) => id === card);
    night.library.splice(first, 1);
    countCard(night.tally.left, card);
    emit(EVENTS.rewardLeft, { card });
    return;
  }
  for (let copy = 0; copy < RULES.rewardCopies; copy++) {
    night.library.push({ uid: night.nextUid++, id: card, painted: false });
  }
  countCard(night.tally.picks, card);
  emit(EVENTS.rewardTaken, { card });
}

export function startAct(context: DirectorContext): void {
  const { night, random } = context;
  const id = night.order[night.act - 1];
  const hp = hpInAct(id, night);
  night.phase = 'fight';
  night.reward = null;
  night.turn = 0;
  night.clown = { id, hp, maxHp: hp, block: 0, weak: 0, burn: 0, step: 0 };
  night.deck = random.shuffle(night.library.map((copy) => ({ ...copy })));
  keepOneMarked(context);
  context.emit(EVENTS.actStart, { act: night.act, clown: id });
  startTurn(context);
}

/** Ends the act, or the night, if somebody has fallen. */
export function settleAct({ night, emit, endRun }: DirectorContext, clown: Performer): void {
  if (night.nerve > 0 && clown.hp > 0) return;
  clearPiles(night);
  night.block = 0;
  night.reflect = false;
  if (night.nerve === 0) {
    night.phase = 'lost';
    emit(EVENTS.nightLost, {});
    endRun('lost');
    return;
  }
  emit(EVENTS.clownDie, { clown: clown.id });
  night.phase = night.act < RULES.acts ? 'curtain' : 'won';
  if (night.phase === 'curtain') return;
  emit(EVENTS.nightWon, {});
  endRun('won');
}
