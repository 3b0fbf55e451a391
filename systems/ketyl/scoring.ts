import { defineSystem } from 'nightloop';
import { ChainEnded, Hurt, Killed, PlateLeft, Scored } from '../../components/ketyl/events';
import { plateOf } from '../../components/ketyl/plates';
import { Tally } from '../../components/ketyl/still';
import { SCORE, STILL } from '../../components/ketyl/tuning';

/** Points for kills, multiplied by long chains; for each plate, with more for haste; and for finishing dry. */
export const Scoring = defineSystem({
  name: 'Scoring',
  writes: { tally: Tally },
  emits: [Scored],
  listen(on) {
    on(Killed, ({ tally, emit }, { x, z, kind }) => {
      tally.kills++;
      if (kind === 'crawler' || kind === 'crystal') return;
      tally.score += SCORE.kill[kind];
      emit(Scored, { x, z, points: SCORE.kill[kind], chain: 0 });
    });
    on(ChainEnded, ({ tally, emit }, { x, z, kills }) => {
      const points = SCORE.link * kills * (1 + Math.floor(kills / SCORE.killsPerMultiple));
      tally.score += points;
      tally.longestChain = Math.max(tally.longestChain, kills);
      emit(Scored, { x, z, points, chain: kills });
    });
    on(Hurt, ({ tally }) => {
      tally.hits++;
    });
    on(PlateLeft, ({ tally, emit }, { plate, seconds, wetness }) => {
      const dryness = plate === STILL.plates ? SCORE.dryFinish * (1 - wetness) : 0;
      const points = Math.round(SCORE.plate + SCORE.haste * Math.max(0, SCORE.parSeconds - seconds) + dryness);
      tally.score += points;
      emit(Scored, { ...plateOf(plate).riser, points, chain: 0 });
    });
  },
});
