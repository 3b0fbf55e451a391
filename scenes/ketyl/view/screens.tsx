import { Choice, type ScreenProps } from 'nightloop/browser';
import type { VNode } from 'preact';
import { GIFTS } from '../../../components/ketyl/gifts';
import { plateOf } from '../../../components/ketyl/plates';
import { Gauges, Still, Tally } from '../../../components/ketyl/still';
import { STILL } from '../../../components/ketyl/tuning';
import { clockOf, Figures, figureOf } from '../../common/figures';
import { GiftSign } from './gift-looks';
import { BESTS, bestsFrom, counts, resultOf } from './records';
import { StillSketch } from './still-sketch';
import { QUENCHED_BY } from './words';

const MODES = [
  [false, 'Ascent'],
  [true, 'Practice'],
] as const;

export function Title({ records, options, choose }: ScreenProps): VNode {
  const { score, chain, plate, seconds } = bestsFrom(records.get(BESTS));
  const reached = Array.from(
    { length: Math.min(plate, STILL.plates) },
    (_, index) => [index + 1, String(index + 1)] as const,
  );
  const { practice } = options.value;
  return (
    <div class="k-choices">
      {score > 0 && (
        <p>
          Best {figureOf(score)} · chain {chain} · {seconds > 0 ? `distilled in ${clockOf(seconds)}` : `plate ${plate}`}
        </p>
      )}
      <Choice
        label="Mode"
        choices={MODES}
        value={practice}
        onChoose={(chosen) => choose({ practice: chosen, plate: 1 })}
      />
      {practice === true && reached.length > 1 && (
        <Choice
          label="From plate"
          choices={reached}
          value={options.value.plate}
          onChoose={(chosen) => choose({ plate: chosen })}
        />
      )}
      {practice === true && <small>You cannot be quenched, and no record is kept.</small>}
    </div>
  );
}

export function Ending({ world, records }: ScreenProps): VNode {
  const { gifts } = world.read(Still);
  const { runSeconds, lastWetBy } = world.read(Gauges);
  const won = world.outcome === 'won';
  const result = resultOf(world);
  const bests = bestsFrom(records.get(BESTS));
  const isBest = (name: keyof typeof bests): boolean =>
    records.counts && counts(world) && result[name] > 0 && result[name] === bests[name];
  const marked = (name: keyof typeof bests, figure: string): VNode => (
    <>
      {isBest(name) && <em>best yet!</em>} {figure}
    </>
  );
  const figures = {
    Score: marked('score', figureOf(result.score)),
    'Longest chain': marked('chain', figureOf(result.chain)),
    Time: marked('seconds', clockOf(runSeconds)),
    Burnt: figureOf(world.read(Tally).kills),
  };
  return (
    <div class="k-page" data-won={won}>
      <StillSketch plate={won ? STILL.plates + 1 : world.level} />
      <div>
        <small>Run no. {world.seed}</small>
        <h1>{won ? 'Distilled' : 'Quenched'}</h1>
        <p>
          {won
            ? 'The eighth came over at dawn, still blue. The still runs dry.'
            : `Went clear on plate ${world.level}, ${plateOf(world.level).name}. ${QUENCHED_BY[lastWetBy]}`}
        </p>
        <Figures figures={figures} />
        {gifts.length > 0 && (
          <small class="k-carried">
            {gifts.map((name) => (
              <span key={name}>
                <GiftSign name={name} />
                {GIFTS[name].title}
              </span>
            ))}
          </small>
        )}
      </div>
    </div>
  );
}
