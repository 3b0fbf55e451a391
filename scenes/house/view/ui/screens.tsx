import { Choice, type ScreenProps } from 'nightloop/browser';
import type { VNode } from 'preact';
import { HouseMemory, habitsOf, whatItKnows } from '../../../../components/house/memory';
import { floorOf, HouseOptions } from '../../../../components/house/options';
import { Progress } from '../../../../components/house/progress';
import { CLUE_IDS, ENDINGS } from '../../../../components/house/rules/clues';
import { epitaph } from '../../../../components/house/wording';
import { bestFloor, endingsSeen, isRanked, storedMemory, wipeMemory } from '../records';

const MODES = [
  ['story', 'Story'],
  ['endless', 'Endless Nightmare'],
] as const;
const DIFFICULTIES = [
  ['easy', 'Easy'],
  ['normal', 'Normal'],
  ['nightmare', 'Nightmare'],
] as const;
const ENDING_COUNT = Object.keys(ENDINGS).length;

export function Title({ options, choose, records }: ScreenProps): VNode {
  const { mode, difficulty } = options.value;
  const memory = storedMemory(records);
  const [best, endings] = [bestFloor(records), endingsSeen(records).length];
  return (
    <div class="house-choices">
      <Choice label="Game" choices={MODES} value={mode} onChoose={(chosen) => choose({ mode: chosen })} />
      <Choice
        label="Difficulty"
        choices={DIFFICULTIES}
        value={difficulty}
        onChoose={(chosen) => choose({ difficulty: chosen })}
      />
      {!isRanked(options.value) && <p class="nl-note">With no monsters, or from a later floor, no record is kept.</p>}
      {mode === 'endless' && (
        <p class="nl-note">
          {best > 0 ? `Your best: floor ${best} cleared.` : 'Find the key. Reach the stairs. Again.'}
        </p>
      )}
      {mode !== 'endless' && endings > 0 && (
        <p class="nl-note">
          Endings found: {endings} of {ENDING_COUNT}.
        </p>
      )}
      {mode !== 'endless' && habitsOf(memory).length > 0 && (
        <p class="house-knows nl-options">
          {whatItKnows(memory).join(' ')}
          <button type="button" onClick={() => wipeMemory(records)}>
            Make it forget
          </button>
        </p>
      )}
    </div>
  );
}

export function Ending({ world, records }: ScreenProps): VNode {
  const { ending, death, clues } = world.read(Progress);
  const options = world.read(HouseOptions);
  const lost = death ? epitaph(death) : { title: 'The house has you', cause: '' };
  const { title, text } = ending ? ENDINGS[ending] : { title: lost.title, text: lost.cause };
  const counts = records.counts && isRanked(options);
  const minutes = Math.max(1, Math.round(world.time / 60));
  return (
    <div class="house-ending" data-outcome={world.outcome}>
      <h1>{title}</h1>
      {text.split('\n').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {options.mode === 'story' ? (
        <>
          {ending !== 'truth' && <p class="house-knows">{whatItKnows(world.read(HouseMemory)).join(' ')}</p>}
          <p class="nl-note">
            {minutes} {minutes === 1 ? 'minute' : 'minutes'} · {clues.length} of {CLUE_IDS.length} notes
            {ending && counts && ` · ${endingsSeen(records).length} of ${ENDING_COUNT} endings`}
          </p>
        </>
      ) : (
        <p class="house-knows">
          You reached floor {floorOf(options, world.level)}.{' '}
          {bestFloor(records) > 0 && `Your best is floor ${bestFloor(records)} cleared.`}
        </p>
      )}
      {!counts && <p class="nl-note">This run sets no record.</p>}
    </div>
  );
}
