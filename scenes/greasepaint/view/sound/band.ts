import type { View } from 'nightloop/browser';
import { EVENTS } from '../../../../components/greasepaint/events';
import type { CardId } from '../../../../components/greasepaint/ids';
import { Night } from '../../../../components/greasepaint/night';
import { RULES } from '../../../../components/greasepaint/rules';
import { BLOWS } from '../clowns/poses';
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

/** The audio director: the calliope, and a sound for each event. A clown's blows are timed to its lunge. */
export function mountBand(view: View<SoundName>): void {
  const { sounds } = view;
  const night = view.world.read(Night);
  const [sweet, sour] = [sounds.loop('calliope'), sounds.loop('sourCalliope', { volume: 0 })];
  let queued: { name: SoundName; wait: number }[] = [];
  let blows = 0;
  const later = (name: SoundName, wait: number): void => void queued.push({ name, wait });
  const land = (name: SoundName): void => later(name, BLOWS.first + BLOWS.apart * blows++);

  view.on(EVENTS.cardPlayed, ({ card }) => sounds.play(CARD_SOUNDS[card]));
  view.on(
    EVENTS.clownHit,
    ({ source }) =>
      source !== 'card' && later(source === 'burn' ? 'fire' : 'chime', source === 'burn' ? 0 : BLOWS.first),
  );
  view.on(EVENTS.clownActs, ({ hits }) => {
    blows = 0;
    sounds.play(hits > 0 ? 'whoosh' : 'honk');
  });
  view.on(EVENTS.playerHit, ({ source }) => (source === 'grin' ? sounds.play('slap', { rate: 0.7 }) : land('thud')));
  view.on(EVENTS.playerBlocked, () => land('knock'));
  view.on(EVENTS.laughterMoved, ({ by }) => by > 0 && later('titter', 0.2));
  view.on(EVENTS.turnStart, () => later('deal', 0.55));
  view.on(EVENTS.clownDie, () => later('slideDown', 0.2));
  view.on(EVENTS.rewardTaken, () => sounds.play('chime'));
  view.on(EVENTS.rewardLeft, () => sounds.play('fire'));
  view.on(EVENTS.refused, () => sounds.play('honk', { rate: 0.6 }));

  view.onFrame(({ dt }) => {
    const lost = night.phase === 'lost';
    const sourness = lost ? 1 : night.heat / RULES.heatLimit;
    sweet.volume = 1 - sourness;
    sour.volume = sourness;
    sweet.rate = sour.rate = lost ? TEMPO.lost : TEMPO.cold + night.heat * TEMPO.perHeat;
    for (const each of queued) {
      each.wait -= dt;
      if (each.wait <= 0) sounds.play(each.name);
    }
    queued = queued.filter(({ wait }) => wait > 0);
  });
}
