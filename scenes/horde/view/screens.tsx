import { Choice, type ScreenProps } from 'nightloop/browser';
import type { VNode } from 'preact';
import { HordeOptions } from '../../../components/horde/options';
import { Tally } from '../../../components/horde/state';
import { clockOf, Figures, figureOf } from '../../common/figures';

const COUNTS = [100, 1000, 10_000, 100_000];

export function Title({ options, choose }: ScreenProps): VNode {
  const { monsters, map } = options.value;
  const counts = [...new Set([...COUNTS, Number(monsters)])].sort((a, b) => a - b);
  return (
    <>
      <Choice
        label="Monsters"
        choices={counts.map((count) => [count, figureOf(count)])}
        value={monsters}
        onChoose={(count) => choose({ monsters: count })}
      />
      {map ? (
        <Choice
          label="Maze"
          choices={[
            [map, 'Your map'],
            ['', 'Generated'],
          ]}
          value={map}
          onChoose={(text) => choose({ map: text })}
        />
      ) : (
        <p class="nl-note">Drop a .map file on this page to play it.</p>
      )}
    </>
  );
}

export function Ending({ world }: ScreenProps): VNode {
  const { spotted, bellsThrown, doorsShut } = world.read(Tally);
  const horde = figureOf(world.read(HordeOptions).monsters);
  const won = world.outcome === 'won';
  const figures = {
    Time: clockOf(world.time),
    'Times seen': spotted,
    'Bells thrown': bellsThrown,
    'Doors shut': doorsShut,
  };
  return (
    <>
      <h1>{won ? 'Daylight' : 'The lantern goes out'}</h1>
      <p class="nl-tagline">{won ? `You slipped past a horde of ${horde}.` : 'And the horde is one more.'}</p>
      <Figures figures={figures} />
    </>
  );
}
