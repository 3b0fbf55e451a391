import { Checkpoint, checkSync } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../components/house';
import { Dial, Use } from '../../components/house/actions';
import { DialRefused, FloorCleared, ObjectiveDone, RoomFound } from '../../components/house/events';
import { HouseLayout } from '../../components/house/layout/layout';
import { roomsOnTheWay, roomsToTry } from '../../components/house/leads';
import { holds } from '../../components/house/progress';
import { CLUE_IDS, combinationFor } from '../../components/house/rules/clues';
import { Note } from '../../components/house/things';
import { currentObjective, promptFor } from '../../components/house/wording';
import house from '../../scenes/house/scene';
import { visit } from './support';

describe('the story', () => {
  test('the solver sees all twelve areas, does the objectives in order, and takes five minutes to reach the truth', async () => {
    const game = await visit({ monsters: false }, { bot: 'solver' });
    const [done, checkpoints, found] = [ObjectiveDone, Checkpoint, RoomFound].map(game.heard);
    game.wait(600);
    expect([game.world.outcome, game.progress.ending]).toEqual(['won', 'truth']);
    expect(done.map(({ index }) => index)).toEqual([...RULES.OBJECTIVES.keys()]);
    expect(checkpoints).toHaveLength(11);
    expect(new Set(found.map(({ room }) => game.world.read(HouseLayout).rooms[room].area)).size).toBe(12);
    expect(holds(game.progress, 'power')).toBe(false);
    expect(game.world.time).toBeGreaterThan(300);
  });

  test.each([
    ['escape', 'tom'],
    ['kept', 'copybook'],
  ])('the ending "%s" is reached by missing the note "%s"', async (ending, missed) => {
    const game = await visit({ monsters: false }, { bot: 'reckless', seed: 2 });
    for (const note of game.world.query(Note))
      if (CLUE_IDS[game.world.read(Note).clue[note]] === missed) game.world.despawn(note);
    game.skipTo(9);
    game.until(() => game.progress.objective === 11, 600);
    expect(currentObjective(game.world).hint).toContain('1 note is still unread');
    game.wait(60);
    expect([game.world.outcome, game.progress.ending]).toEqual(['won', ending]);
  });

  test('a hint stops naming a key once it is held', async () => {
    const game = await visit({ monsters: false });
    game.use(game.item('torch'));
    game.runtime.step();
    expect(currentObjective(game.world).hint).toContain('Its key is in the parlour');
    game.use(game.item('studyKey'));
    expect(currentObjective(game.world).hint).not.toContain('Its key');
  });

  test('the way to the box room is by the back stairs', async () => {
    const game = await visit({ monsters: false });
    const { rooms } = game.world.read(HouseLayout);
    game.skipTo(2);
    game.runtime.step(3);
    expect(roomsOnTheWay(game.world, 0).map((room) => rooms[room].id)).toEqual(
      expect.arrayContaining(['scullery', 'backStairs', 'corridor', 'gallery']),
    );
  });

  test('each objective leads to its rooms, and one that is part done names the rooms that are left', async () => {
    const game = await visit({ monsters: false });
    const toTry = () => roomsToTry(game.world).map((room) => game.world.read(HouseLayout).rooms[room].id);
    const reach = (objective) => {
      game.skipTo(objective);
      game.runtime.step(objective + 1);
      return toTry();
    };
    expect([reach(0), reach(1), reach(2)]).toEqual([['hall'], ['parlour'], ['dining', 'kitchen', 'boxRoom']]);
    game.use(game.item('fuse'));
    expect(currentObjective(game.world).hint).toMatch(
      /^Still to try: the kitchen, the box room\. .*upstairs.*scullery/,
    );
    expect([3, 4, 5, 6, 7, 8, 9, 10, 11].map((objective) => reach(objective).join(' '))).toEqual([
      'boiler',
      'bedroom',
      'parlour dining scullery landing',
      'nursery',
      'study kitchen bedroom',
      'orchidHouse',
      'boxRoom',
      'boiler',
      'hall',
    ]);
  });

  test('items move with the seed, and keep to their areas', async () => {
    const places = new Set();
    for (let seed = 1; seed <= 6; seed++) {
      const game = await visit({ monsters: false }, { seed });
      const { x, z } = game.where(game.item('studyKey'));
      expect(x < 8.5 && z > 14).toBe(true);
      places.add(`${x} ${z}`);
    }
    expect(places.size).toBeGreaterThan(2);
  });

  test('work needs Use held for its whole time, and starts again if it is let go', async () => {
    const game = await visit({ monsters: false });
    game.use(game.fixture('fuseBoard'));
    expect(promptFor(game.world, game.player)).toEqual({ text: 'It needs three fuses', input: 'none' });
    game.progress.deeds.fuse = 3;
    game.controls.hold(Use, true);
    game.wait(4);
    game.controls.release();
    game.wait(0.1);
    game.controls.hold(Use, true);
    expect(game.until(() => holds(game.progress, 'power'), 20)).toBeCloseTo(7, 0);
  });

  test('the safe opens to its combination only, and only for someone who stands at it', async () => {
    const game = await visit({ monsters: false });
    const refused = game.heard(DialRefused);
    const dial = (code) => {
      game.runtime.cmd(Dial, { code });
      game.runtime.step(2);
      return holds(game.progress, 'glassKey');
    };
    game.progress.deeds.rhyme = 1;
    expect(dial(combinationFor(1))).toBe(false);
    game.approach(game.fixture('safe'));
    expect([dial(combinationFor(1) + 1), dial(combinationFor(1))]).toEqual([false, true]);
    expect(refused).toHaveLength(2);
  });

  test('a run keeps all of its state in the runtime, through a door, a swarm and the first appearance', async () => {
    await checkSync(house, { bot: 'solver', after: 400, ticks: 240 });
  });
});

describe('Endless Nightmare', () => {
  test('floors 1 to 3 are finished, one after another', async () => {
    const game = await visit({ mode: 'endless', monsters: false }, { bot: 'reckless' });
    const cleared = game.heard(FloorCleared);
    game.until(() => cleared.length === 3, 200);
    expect(cleared.map(({ floor }) => floor)).toEqual([1, 2, 3]);
  });

  test.each([150, 100_000])('floor %i is built, and holds hundreds of hunters', async (floor) => {
    const game = await visit({ mode: 'endless', floor });
    game.wait(0.5);
    expect(game.world.query(Monster).length).toBe(
      Math.min(RULES.ENDLESS.hunters.most, RULES.endlessDifficultyFor(floor).hunters),
    );
  });

  test('a run keeps all of its state in the runtime, across a change of floor', async () => {
    const settings = { bot: 'reckless', options: { mode: 'endless', difficulty: 'easy' } };
    const game = await visit(settings.options, { bot: settings.bot });
    game.until(() => game.world.level === 2, 120);
    expect(game.world.level).toBe(2);
    await checkSync(house, { ...settings, after: game.world.tick - 60, ticks: 120 });
  });
});
