import type { ReadWorld } from 'nightloop';
import { Choice, type ScreenProps } from 'nightloop/browser';
import type { VNode } from 'preact';
import { metresToExit } from '../../../components/horde/course';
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
        <p class="nl-note">Drop a glTF, OBJ, Tiled, LDtk or .map level on this page to play it.</p>
      )}
    </>
  );
}

/** Whoever is seen more often than this has been walking where they should sneak. */
const CARELESS_SIGHTINGS_A_SECOND = 0.3;

function adviceFor(world: ReadWorld): string {
  const { spotted, bellsThrown, doorsShut } = world.read(Tally);
  if (spotted > world.time * CARELESS_SIGHTINGS_A_SECOND)
    return 'Sneak: it shrinks their sight to a few steps. A sprint calls them from rooms away.';
  if (bellsThrown === 0) return 'A bell, thrown over a wall, empties the room ahead.';
  return doorsShut === 0
    ? 'Shut a door behind you, and they lose sight of you.'
    : 'The arrows show the shortest way, which is not always the safest.';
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
      <p class="nl-tagline">
        {won
          ? `You slipped past a horde of ${horde}.`
          : `And the horde is one more, ${Math.round(metresToExit(world))} m short of the way out.`}
      </p>
      <Figures figures={figures} />
      {!won && <p class="nl-note">{adviceFor(world)}</p>}
    </>
  );
}

export function describeRun(world: ReadWorld): string {
  const { monsters, map, workload } = world.read(HordeOptions);
  const far = workload === 'game' ? `${Math.round(metresToExit(world))} m to go` : workload;
  return `${figureOf(monsters)} monsters${map ? ', your map' : ''}: ${far}`;
}
