import type { ScreenProps } from 'nightloop/browser';
import type { VNode } from 'preact';
import { BARKER, CLOWNS } from '../../../../components/greasepaint/clowns';
import { Night } from '../../../../components/greasepaint/night';
import { countIn, Figures } from '../../../common/figures';
import { NUMERALS } from './words';

export function Title({ records }: ScreenProps): VNode {
  const [won, lost] = [countIn(records.get('won')), countIn(records.get('lost'))];
  return (
    <>
      {won + lost > 0 && (
        <p class="nl-note">
          Nights survived: {won} of {won + lost}
        </p>
      )}
      <p class="gp-credit">Icons by Lorc, Delapouite and others at game-icons.net, CC BY 3.0</p>
    </>
  );
}

export function Ending({ world }: ScreenProps): VNode {
  const { phase, act, order, nerve, heat, tally, clown } = world.read(Night);
  const won = phase === 'won';
  const margin = won ? { 'Nerve left': nerve } : { 'Hp to go': clown?.hp };
  const figures = { Turns: tally.turns, Laughs: tally.laughs, Heat: heat, ...margin };
  return (
    <div class="gp-notice">
      <small>{won ? 'For one night only' : 'Now appearing nightly'}</small>
      <h1>{won ? 'You Walk Out' : 'You Join the Show'}</h1>
      <p>“{won ? BARKER.won : BARKER.lost}”</p>
      <ol>
        {order.map((id, index) => (
          <li key={id} data-beaten={won || index + 1 < act}>
            <small>Act {NUMERALS[index]}</small> {CLOWNS[id].name}
          </li>
        ))}
      </ol>
      <Figures figures={figures} />
    </div>
  );
}
