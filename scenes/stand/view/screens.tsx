import { type ReadWorld, RunEnded } from 'nightloop';
import { Choice, type ScreenProps, type View } from 'nightloop/browser';
import type { VNode } from 'preact';
import { BOON_NAMES, WAVES } from '../../../components/stand/rules';
import { Bearer, Night, StandOptions } from '../../../components/stand/state';
import { CARDS, figureOf } from './hud';

/** Only whole nights count. */
export function keepRecords(view: View): void {
  const { world, records } = view;
  view.on(RunEnded, () => {
    if (world.read(StandOptions).wave > 1) return;
    records.update('slain', (best) => Math.max(Number(best) || 0, world.read(Bearer).slain));
    if (world.outcome === 'won') records.count('dawns');
  });
}

export function Title({ options, choose, records }: ScreenProps): VNode {
  const [slain, dawns] = ['slain', 'dawns'].map((name) => Number(records.get(name)) || 0);
  const waves = [...new Set([1, WAVES.length, Number(options.value.wave)])].sort();
  return (
    <>
      <Choice
        label="Begin at"
        choices={waves.map((wave) => [
          wave,
          wave === 1 ? 'Dusk' : wave === WAVES.length ? 'The last wave' : `Wave ${wave}`,
        ])}
        value={options.value.wave}
        onChoose={(wave) => choose({ wave })}
      />
      {slain > 0 && (
        <p class="nl-note">
          Most slain: {figureOf(slain)}. Dawns seen: {dawns}.
        </p>
      )}
    </>
  );
}

function adviceFor(world: ReadWorld): string {
  if (world.read(Bearer).built === 0) return 'A barricade across a narrow way holds them where your bolts pierce most.';
  return 'Stand where few can reach you, mend before it breaks, and keep the blast for when it does.';
}

export function Ending({ world }: ScreenProps): VNode {
  const [{ slain, built, ranks }, { wave }] = [world.read(Bearer), world.read(Night)];
  const won = world.outcome === 'won';
  const boons = BOON_NAMES.filter((boon) => ranks[boon] > 0).map((boon) => `${CARDS[boon][0]} ×${ranks[boon]}`);
  return (
    <>
      <h1>{won ? 'Dawn' : 'Overrun'}</h1>
      <p class="nl-tagline">
        {won ? 'The lantern still burns.' : `The lantern went out in wave ${wave + 1}, ${WAVES[wave].name}.`}
      </p>
      <p>
        Slain: {figureOf(slain)}. Barricades built: {built}.
      </p>
      {boons.length > 0 && <p class="nl-note">{boons.join(' · ')}</p>}
      {!won && <p class="nl-note">{adviceFor(world)}</p>}
    </>
  );
}
