import type { ScreenProps } from 'nightloop/browser';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { CARDS } from '../../../../components/greasepaint/cards';
import { BARKER, CLOWNS } from '../../../../components/greasepaint/clowns';
import { Night, type ReadNight } from '../../../../components/greasepaint/night';
import { scoreOf } from '../../../../components/greasepaint/score';
import { SEASON } from '../../../../components/greasepaint/season';
import { countIn, figureOf } from '../../../common/figures';
import { bestFor, bestOfDay, bestOfNight, dailyOn, isDaily, openNights } from '../records';
import { Icon } from './icon';
import { NUMERALS } from './words';

const bestNote = (stored: unknown): string => (countIn(stored) > 0 ? ` · best ${figureOf(countIn(stored))}` : '');

export function Title({ records, options, choose, start }: ScreenProps): VNode {
  const open = openNights(records);
  const chosen = countIn(options.value.night);
  const daily = dailyOn(new Date());
  // The day's night, or a link, may have left a night chosen that is not yet open.
  useLayoutEffect(() => choose({ night: Math.min(chosen, open) }), []);
  const startDaily = (): void => {
    choose({ night: daily.night });
    start(daily.seed);
  };
  return (
    <>
      <fieldset class="gp-season" aria-label="Night">
        {SEASON.map(({ name }, index) => (
          <button
            key={name}
            type="button"
            aria-label={`Night ${index + 1}, ${index < open ? name : 'opened by winning the one before'}`}
            aria-pressed={index + 1 === chosen}
            disabled={index >= open}
            onClick={() => choose({ night: index + 1 })}
          >
            {index + 1}
          </button>
        ))}
      </fieldset>
      <p class="gp-billing">
        <b>
          {SEASON[chosen - 1].name}
          {bestNote(records.get(bestOfNight(chosen)))}
        </b>
        {chosen > 1
          ? `${chosen > 2 ? 'As the night before. ' : ''}${SEASON[chosen - 1].rule}`
          : 'Each win opens a harder night.'}
      </p>
      <button type="button" class="gp-small" onClick={startDaily}>
        <b>Night of the day</b> · {SEASON[daily.night - 1].name}
        {bestNote(records.get(bestOfDay(daily.seed)))}
      </button>
      <p class="gp-credit">Icons by Lorc, Delapouite and others at game-icons.net, CC BY 3.0</p>
    </>
  );
}

function Deck({ library }: Pick<ReadNight, 'library'>): VNode {
  return (
    <ul class="gp-deck" aria-label="Your deck">
      {[...new Set(library.map(({ id }) => id))].map((id) => (
        <li key={id} data-kind={CARDS[id].kind}>
          <span>
            <Icon name={id} />
            <b>×{library.filter((copy) => copy.id === id).length}</b>
          </span>
          {CARDS[id].name}
        </li>
      ))}
    </ul>
  );
}

export function Ending({ world, records, choose, start }: ScreenProps): VNode {
  const night = world.read(Night);
  const { phase, act, order, number, library } = night;
  const won = phase === 'won';
  const { lines, multiplier, total } = scoreOf(night);
  const best = countIn(records.get(bestFor(world.seed, number)));
  const next = won && number < openNights(records) ? SEASON[number] : undefined;
  const goOn = (): void => {
    choose({ night: number + 1 });
    start();
  };
  return (
    <div class="gp-notice">
      <header>
        <small>
          {isDaily(world.seed, number) ? 'Night of the day' : `Night ${number}`} · {SEASON[number - 1].name}
        </small>
        <h1>{won ? 'You Walk Out' : 'You Join the Show'}</h1>
        <p>“{won ? BARKER.won : BARKER.lost}”</p>
      </header>
      <ol>
        {order.map((id, index) => (
          <li key={id} data-beaten={won || index + 1 < act}>
            <small>Act {NUMERALS[index]}</small> {CLOWNS[id].name}
          </li>
        ))}
      </ol>
      <Deck library={library} />
      <dl class="gp-score">
        {[...lines, ...(multiplier > 1 ? [['A harder night', `×${multiplier}`]] : [])].map(([name, points]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{typeof points === 'number' ? figureOf(points) : points}</dd>
          </div>
        ))}
        <div>
          <dt>Score{total === best && records.counts ? ' · your best' : bestNote(best)}</dt>
          <dd>{figureOf(total)}</dd>
        </div>
      </dl>
      {next && (
        <button type="button" class="gp-button" data-first onClick={goOn}>
          On to night {number + 1}: {next.name}
          <small>{next.rule}</small>
        </button>
      )}
    </div>
  );
}
