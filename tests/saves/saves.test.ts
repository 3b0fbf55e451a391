import { afterEach, describe, expect, test, vi } from 'vitest';
import { linkTo, readLaunch } from '../../src/browser/shell/launch';
import { MOST_SAVED_RUNS } from '../../src/browser/storage/saved-runs';
import { Edit } from '../../src/loop/builtin';
import { createRandom } from '../../src/math/random';
import { packProfile, unpackProfile } from '../../src/state/profile';
import { packSave, unpackSave } from '../../src/state/save';
import { newSite, scene, trailOf } from './tab';

afterEach(() => vi.restoreAllMocks());

/** A tab whose run has a checkpoint two steps up. */
async function camped(site = newSite(), address = '?seed=1') {
  const tab = await site.open(address);
  await tab.press('climb', 'camp');
  return tab;
}

const damaged = (file) => file.with(50, ~file[50]);

describe('a run beside the saved one', () => {
  test('a link stores nothing until it is played, and only then takes over Continue', async () => {
    const site = newSite();
    await camped(site);
    const tab = await site.open('?seed=7');
    await tab.press(undefined, undefined);
    await tab.starter.toTitle();
    expect([await tab.listed(), tab.runs.latest.value.seed]).toEqual([['checkpoint 2'], 1]);
    const played = await site.open('?seed=7');
    await played.press(undefined, 'climb');
    expect([await played.listed(), played.runs.latest.value.seed]).toEqual([['checkpoint 0', 'checkpoint 2'], 7]);
  });

  test('a seed link goes on from the save of that seed, and prefers the one with its options', async () => {
    const site = newSite();
    const story = await camped(site);
    const endless = await site.open('?seed=1&mode=endless');
    await endless.press('camp');
    expect((await site.open('?seed=1')).trail).toEqual(story.trail);
    expect((await site.open('?seed=1&mode=endless')).trail).toEqual(endless.trail);
  });

  test('Restart and New game leave it, and the address follows the new run', async () => {
    const tab = await camped();
    await tab.starter.again(1);
    await tab.press('camp');
    await tab.starter.again();
    await tab.press('climb', 'climb', 'camp');
    expect((await tab.reload()).trail).toEqual(tab.trail);
    expect(await tab.listed()).toEqual(['checkpoint 3', 'checkpoint 1', 'checkpoint 2']);
    await tab.starter.toTitle();
    expect(tab.address).toBe('http://localhost/climb/');
  });

  test('a dropped save keeps the unsaved run in hand, and dying in it deletes nothing', async () => {
    const tab = await camped();
    const copy = tab.session.save();
    await tab.press('climb');
    await tab.starter.openSave(copy);
    await tab.press('camp', 'fall');
    expect(await tab.listed()).toEqual(['left 3, checkpoint 2']);
  });

  test('a stale tab saves beside the other, says so, and cannot delete what it has not seen', async () => {
    const site = newSite();
    const [first, second] = [await camped(site), await site.open('?seed=1')];
    await first.press('camp', 'camp');
    await expect(second.runs.delete(second.runs.latest.value)).rejects.toThrow('another tab');
    await second.press('camp');
    expect(await second.listed()).toEqual(['checkpoint 3', 'checkpoint 4']);
    expect(second.notices[0].text).toMatch('saved beside it');
  });

  test('a full list asks before its oldest run goes, and starts nothing on a no', async () => {
    const tab = await camped();
    for (let seed = 2; seed <= MOST_SAVED_RUNS; seed++) await tab.starter.newRun(seed).then(() => tab.press('camp'));
    const { session } = tab;
    tab.agrees = false;
    await tab.starter.newRun(99);
    expect([tab.asked[0].seed, tab.session === session, (await tab.listed()).length]).toEqual([
      1,
      true,
      MOST_SAVED_RUNS,
    ]);
    tab.agrees = true;
    await tab.starter.newRun(99).then(() => tab.press('camp'));
    expect(await tab.listed()).toEqual(Array(MOST_SAVED_RUNS).fill('checkpoint 1'));
  });
});

describe('within a run', () => {
  test('a dying run is not saved, and its end takes the checkpoint but not a save made by hand', async () => {
    const tab = await camped();
    await tab.press('climb');
    await tab.autosave.saveByHand();
    await tab.press('camp', 'slip', 'camp');
    await expect(tab.autosave.saveByHand()).rejects.toThrow('is over');
    expect(await tab.listed()).toEqual(['checkpoint 4, manual 3']);
    await tab.press('fall');
    expect(await tab.listed()).toEqual(['manual 3']);
  });

  test('dying with no key touched leaves the save', async () => {
    const site = newSite();
    await camped(site);
    const tab = await site.open('?seed=1');
    tab.session.runtime.world.clock.outcome = 'lost';
    tab.autosave.afterTick(tab.session);
    expect(await tab.listed()).toEqual(['checkpoint 2']);
  });

  test('going on from an earlier save does not replace the later one', async () => {
    const tab = await camped();
    await tab.autosave.saveByHand();
    await tab.press('camp', 'camp', 'camp');
    await tab.starter.goBack(tab.autosave.slot.value.saves[1]);
    await tab.press('camp');
    expect(await tab.listed()).toEqual(['checkpoint 3', 'checkpoint 5, manual 2']);
  });

  test('a tick in which a listener threw is not saved, and no later save replaces the last sound one', async () => {
    const tab = await camped();
    await tab.press('trip');
    await expect(tab.autosave.saveByHand()).rejects.toThrow('went wrong');
    expect(await tab.listed()).toEqual(['checkpoint 2']);
    await tab.press('camp');
    expect(await tab.listed()).toEqual(['checkpoint 4', 'checkpoint 2']);
  });

  test('leaving a run that a system stopped keeps it as it was before that tick, beside its checkpoint', async () => {
    const tab = await camped();
    await tab.press('climb');
    await expect(tab.press('crash')).rejects.toThrow('Climbing failed');
    await tab.starter.toTitle();
    expect(await tab.listed()).toEqual(['left 3, checkpoint 2', 'checkpoint 2']);
  });

  test('leaving a run that is being looked back over keeps its end', async () => {
    const tab = await camped();
    await tab.press('slip');
    tab.session.timeline.seek(1);
    await tab.starter.toTitle();
    expect(await tab.listed()).toEqual(['checkpoint 2']);
    await tab.starter.continueRun(tab.runs.latest.value);
    await tab.press(undefined, 'climb');
    tab.session.timeline.seek(3);
    await tab.starter.toTitle();
    expect(await tab.listed()).toEqual(['left 3, checkpoint 2']);
  });

  test('Restart keeps a long unsaved stretch', async () => {
    const tab = await camped();
    await tab.press('climb', ...Array(1200));
    await tab.starter.again(1);
    expect(await tab.listed()).toEqual(['left 3, checkpoint 2']);
  });
});

describe('records', () => {
  const tallies = ({ records }) => ['best', 'won', 'lost'].map((name) => records.get(name));

  test('a run is counted once, also when it is ended again after a rewind or from a file', async () => {
    const tab = await camped();
    const file = packSave(tab.session.save());
    await tab.press('fall');
    tab.session.timeline.seek(1);
    await tab.press('summit');
    await tab.starter.openSave(unpackSave(file));
    await tab.press('summit');
    expect(tallies(await tab.reload())).toEqual([2, undefined, 1]);
  });

  test.each([
    ['rewound', ({ timeline }) => timeline.seek(1)],
    ['edited', (session) => session.cmd(Edit, { target: 'Climb', entity: 0, field: 'x', index: 0, json: '1' })],
  ])('a run that was %s sets none, even from its save, and spares the fair save', async (_, assist) => {
    const tab = await camped();
    assist(tab.session);
    await tab.press('climb', 'climb', 'camp');
    const again = await tab.reload();
    await again.press('summit');
    expect([tallies(again), again.profile.recordsOf('climb', again.session).counts]).toEqual([Array(3), false]);
    expect(await again.listed()).toEqual(['checkpoint 2']);
  });

  test('a run that was rewound and played to the tick of its save is still kept on leaving', async () => {
    const tab = await camped();
    tab.session.timeline.seek(tab.session.runtime.tick - 1);
    await tab.press('climb');
    await tab.starter.toTitle();
    expect(await tab.listed()).toEqual([expect.stringMatching(/^left 2/), 'checkpoint 2']);
  });

  test("a bot's run is not stored, and saved by hand sets none", async () => {
    const tab = await newSite().open('?seed=1&bot=camper');
    await tab.press(undefined, undefined);
    expect(await tab.listed()).toEqual([]);
    await tab.autosave.saveByHand();
    await tab.starter.continueRun(tab.runs.latest.value);
    await tab.press('summit');
    expect(tallies(tab)).toEqual(Array(3));
  });

  test("an import keeps the better of each record, and another game's wait for that game", async () => {
    const site = newSite();
    const tab = await site.open();
    tab.profile.changeRecords(() => ({ 'climb/best': 151_486, 'climb/won': 1, 'other/time': 50 }));
    const records = { 'climb/best': 8420, 'climb/won': 3, 'climb/lost': 2, 'other/time': 40 };
    tab.profile.importFile(packProfile({ settings: { captions: true }, records }));
    const again = await tab.reload();
    expect([tallies(again), again.profile.settings.value.captions]).toEqual([[151_486, 3, 2], true]);
    expect(again.profile.records.value['other/time']).toBe(50);
    again.profile.merge('other', (_, own, imported) => Math.min(own, imported));
    expect((await again.reload()).profile.records.value['other/time']).toBe(40);
  });

  test('where a game has no rule for a record, the own one stays and the other is offered', async () => {
    const tab = await newSite({ mergeRecord: undefined }).open();
    tab.records.update('best', () => 9);
    tab.profile.importFile(packProfile({ settings: {}, records: { 'climb/best': 4 } }));
    tab.profile.merge('climb', undefined);
    expect(tab.records.get('best')).toBe(9);
    tab.notices[0].offer.act();
    expect((await tab.reload()).records.get('best')).toBe(4);
  });
});

describe('storage that fails', () => {
  test('a connection that the browser has closed is opened again', async () => {
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const tab = await camped();
    for (const connection of transactions.mock.contexts) connection.close();
    await tab.press('camp');
    expect([await (await tab.reload()).listed(), tab.notices]).toEqual([['checkpoint 3'], []]);
  });

  test('a full quota is named, the run stays in the list, and all is stored once there is room', async () => {
    const tab = await camped();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    tab.records.update('best', () => 5);
    await tab.press('camp');
    await vi.waitFor(() => expect(tab.notices).toHaveLength(2));
    for (const { text, offer } of tab.notices)
      expect([text, offer.label]).toEqual([expect.stringMatching(/not saved: .* storage is full/), 'Keep as a file']);
    expect([await tab.listed(), tab.runs.isStored(tab.runs.latest.value)]).toEqual([['checkpoint 3'], false]);
    put.mockRestore();
    tab.profile.change({ captions: true });
    await tab.press('camp');
    const again = await tab.reload();
    expect([await again.listed(), again.records.get('best')]).toEqual([['checkpoint 4'], 5]);
  });

  test('a damaged save gives way to the one before, and outlasts later saves and the end of the run', async () => {
    const site = newSite();
    const first = await camped(site);
    await first.press('camp');
    const run = first.runs.latest.value;
    const saves = run.saves.with(0, { ...run.saves[0], file: damaged(run.saves[0].file) });
    await site.database.write((store) => store.put(`run/climb/${run.id}`, { ...run, saves }));
    const tab = await first.reload();
    expect(tab.trail).toHaveLength(2);
    await tab.press('camp', 'camp', 'summit');
    await tab.runs.refresh();
    expect(tab.runs.list.value[0].saves).toMatchObject([
      { file: saves[0].file, problem: expect.stringMatching('checksum') },
    ]);
  });

  test('a damaged profile gives way to the one before, and can still be exported after later writes', async () => {
    const site = newSite();
    const previous = packProfile({ settings: {}, records: { 'climb/best': 3 } });
    await site.database.write((store) => store.put('profile', { revision: 2, current: damaged(previous), previous }));
    const tab = await site.open();
    tab.profile.change({ captions: true });
    const again = await tab.reload();
    expect([again.records.get('best'), again.profile.damaged.value]).toEqual([3, [damaged(previous)]]);
    expect(() => unpackProfile(again.profile.damaged.value[0])).toThrow('checksum');
  });
});

test('version 1 of the database is listed whole: its save, the run that it pushed out, and a damaged one', async () => {
  const fileOf = async (address) => packSave({ ...(await camped(newSite(), address)).session.save(), run: undefined });
  const [current, previous] = [await fileOf('?seed=7'), await fileOf('?seed=1&mode=endless')];
  const site = newSite();
  await site.database.write(async (store) => {
    await store.put('save/climb', { revision: 3, current, previous });
    await store.put('unreadable/save/climb/1', { revision: 1, current: damaged(current) });
  });
  const [tab] = await Promise.all([site.open(), site.open()]);
  const { runs } = await tab.reload();
  expect(runs.list.value.map(({ saves }) => [saves[0].summary, saves[0].file])).toEqual([
    ['Seed 7', current],
    ['Seed 1, mode endless', previous],
    ['A damaged save', damaged(current)],
  ]);
  expect((await site.open('?seed=7')).trail).toEqual(trailOf({ file: current }));
});

test('a link and Restart keep a dropped map; one too large for a link gets none, and a cut link is refused', async () => {
  const tab = await newSite().open('?seed=1&paused');
  await tab.starter.openLevel('map', 'é\r\n@@..'.repeat(500));
  await tab.starter.openSave(tab.session.save());
  await tab.starter.again(1);
  const link = linkTo('http://localhost/climb/', tab.session.runtime.simulation);
  expect(readLaunch(scene, new URL(link))).toMatchObject({ seed: 1, options: { map: 'é\r\n@@..'.repeat(500) } });
  expect(() => readLaunch(scene, new URL(link.slice(0, -8)))).toThrow('cut short');
  const random = createRandom(1, 'map');
  await tab.starter.openLevel('map', Array.from({ length: 20_000 }, () => random.random()).join());
  expect(linkTo(link, tab.session.runtime.simulation)).toBeUndefined();
});
