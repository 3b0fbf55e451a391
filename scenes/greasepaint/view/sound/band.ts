import type { View } from 'nightloop/browser';
import { EVENTS } from '../../../../components/greasepaint/events';
import type { CardId } from '../../../../components/greasepaint/ids';
import { RULES } from '../../../../components/greasepaint/rules';
import type { Prompter } from '../prompter';
import { flightOf, isThrown } from '../timing';
import type { SoundName } from './sounds';

const CARD_SOUNDS: Readonly<Record<CardId, SoundName>> = {
  pie: 'splat',
  brolly: 'whoosh',
  slapstick: 'slap',
  knives: 'slap',
  cannonball: 'boom',
  straightFace: 'knock',
  seltzer: 'spray',
  mirror: 'chime',
  hotFoot: 'fire',
  gas: 'slideUp',
  coldCream: 'chime',
  grin: 'spray',
};
/** The calliope's speed in a cold house, and what each step of heat adds. */
const TEMPO = { cold: 1, perHeat: 0.035, lost: 0.6 };

/** Seconds that these sounds wait, so as not to be lost under the one before. */
const LATE = { titter: 0.2, slideDown: 0.2 };

/** The audio director: the calliope, and a sound for each event. */
export function mountBand(view: View<SoundName>, prompter: Prompter): void {
  const { sounds } = view;
  const [sweet, sour] = [sounds.loop('calliope'), sounds.loop('sourCalliope', { volume: 0 })];
  const playAfter = (seconds: number, name: SoundName): void => prompter.after(seconds, () => sounds.play(name));

  prompter.on(EVENTS.cardPlayed, ({ card }) => {
    if (isThrown(card)) sounds.play('whoosh', { rate: 1.5 });
    playAfter(flightOf(card), CARD_SOUNDS[card]);
  });
  prompter.on(EVENTS.clownHit, ({ source }) => {
    if (source !== 'card') sounds.play(source === 'burn' ? 'fire' : 'chime');
  });
  prompter.on(EVENTS.clownActs, ({ hits }) => sounds.play(hits > 0 ? 'whoosh' : 'honk'));
  prompter.on(EVENTS.playerHit, ({ source }) =>
    source === 'grin' ? sounds.play('slap', { rate: 0.7 }) : sounds.play('thud'),
  );
  prompter.on(EVENTS.playerBlocked, () => sounds.play('knock'));
  prompter.on(EVENTS.laughterMoved, ({ by }) => {
    if (by > 0) playAfter(LATE.titter, 'titter');
  });
  prompter.on(EVENTS.turnStart, () => sounds.play('deal'));
  prompter.on(EVENTS.clownDie, () => playAfter(LATE.slideDown, 'slideDown'));
  prompter.on(EVENTS.rewardTaken, () => sounds.play('chime'));
  prompter.on(EVENTS.rewardLeft, () => sounds.play('fire'));
  view.on(EVENTS.refused, () => sounds.play('honk', { rate: 0.6 }));

  view.onFrame(() => {
    const { phase, heat } = prompter.staged;
    const sourness = phase === 'lost' ? 1 : heat / RULES.heatLimit;
    sweet.volume = 1 - sourness;
    sour.volume = sourness;
    sweet.rate = sour.rate = phase === 'lost' ? TEMPO.lost : TEMPO.cold + heat * TEMPO.perHeat;
  });
}
