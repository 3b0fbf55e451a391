import fc from 'fast-check';
import { expect } from 'vitest';
import { openable } from '../../src/browser/storage/saved-run';
import { SavedRuns } from '../../src/browser/storage/saved-runs';
import { packProfile } from '../../src/state/profile';
import { unpackSave } from '../../src/state/save';
import { newSite, trailOf } from './tab';

const startsWith = (trail, past) => past.every((step, index) => trail[index] === step);
const pick = (items, number) => items[number % items.length];

/** What the player has been promised. It is kept from their acts alone, and never read back from storage. */
class Promises {
  /** Each is `{ trail, byHand, assisted }`: some save must hold all of that trail. */
  earned = [];
  best = 0;
  ended = new Set();
  files = [];

  earn(tab, byHand = false) {
    const { trail, session } = tab;
    tab.unsavedIn = undefined;
    if (trail.length > 0) this.earned.push({ trail, byHand, assisted: session.isAssisted });
  }

  /** The player knowingly gave up these trails, and so whatever only they held. */
  release(trails, spare = () => false) {
    this.earned = this.earned.filter((each) => spare(each) || !trails.some((trail) => startsWith(trail, each.trail)));
  }
}

async function end(tab, promises, key) {
  if (!tab.isRunning) return;
  await tab.press(key);
  const { trail, session, game } = tab;
  if (key === 'summit' || !game.view.retryFromCheckpoint)
    promises.release([trail], ({ byHand, assisted }) => byHand || (session.isAssisted && !assisted));
  if (session.isAssisted) return;
  promises.best = Math.max(promises.best, trail.length);
  promises.ended.add(session.runId);
}

function leave(tab, promises) {
  const { session, autosave } = tab;
  if (tab.isRunning && session.played && !autosave.refusal && tab.unsavedIn === session) promises.earn(tab);
}

/** Each act gets a tab, and may give back the tab that takes its place. */
const ACTS = {
  async climb(tab) {
    if (!tab.isRunning) return;
    await tab.press('climb');
    // The first tick has a checkpoint of its own.
    if (tab.session.runtime.tick > 1) tab.unsavedIn = tab.session;
  },
  async camp(tab, promises) {
    if (!tab.isRunning) return;
    await tab.press('camp');
    if (!tab.autosave.refusal) promises.earn(tab);
  },
  async save(tab, promises) {
    if (!tab.isRunning || tab.autosave.refusal) return;
    const replaced = tab.autosave.slot.value.saves.filter(({ kind }) => kind === 'manual').map(trailOf);
    // A second save by hand takes the first one's place, and holds all that it held.
    for (const trail of replaced) expect(startsWith(tab.trail, trail) || tab.session.isAssisted).toBe(true);
    await tab.autosave.saveByHand();
    promises.earn(tab, true);
  },
  idle: (tab) => tab.isRunning && tab.press(undefined),
  slip: (tab) => tab.isRunning && tab.press('slip'),
  trip: (tab) => tab.isRunning && tab.press('trip'),
  fall: (tab, promises) => end(tab, promises, 'fall'),
  summit: (tab, promises) => end(tab, promises, 'summit'),
  async rewind(tab, promises) {
    const { session } = tab;
    if (tab.screen !== 'playing' || session.runtime.tick === session.timeline.start) return;
    promises.release([tab.trail], ({ assisted }) => !assisted);
    const saved = tab.autosave.slot.value.saves.map(trailOf);
    promises.release(saved, ({ assisted }) => !assisted);
    session.timeline.seek(session.timeline.start);
    await tab.press('climb');
  },
  link: (tab, _, number) => tab.constructor.open(tab.game, `?seed=${number % 3}${number % 5 ? '' : '&mode=endless'}`),
  reload: (tab) => tab.reload(),
  newGame: (tab, _, number) => tab.starter.newRun(number % 3, 'playing', { mode: number % 2 ? 'story' : 'endless' }),
  restart: (tab) => tab.starter.again(tab.session.runtime.world.seed),
  async quit(tab, promises) {
    leave(tab, promises);
    await tab.starter.toTitle();
  },
  async open(tab, promises, number) {
    await ACTS.quit(tab, promises);
    const run = pick(tab.runs.list.value, number);
    if (run) await tab.starter.continueRun(run, pick(openable(run.saves), number >> 3));
  },
  async goBack(tab, _, number) {
    const save = pick(tab.autosave.slot.value.saves, number);
    if (save) await tab.starter.goBack(save);
  },
  exportSave(tab, promises, number) {
    const run = pick(tab.runs.list.value, number);
    if (run) promises.files.push(run.saves[0].file);
  },
  async drop(tab, promises, number) {
    if (promises.files.length === 0) return;
    leave(tab, promises);
    await tab.starter.openSave(unpackSave(pick(promises.files, number)));
  },
  async dropMap(tab, promises) {
    leave(tab, promises);
    await tab.starter.openLevel('map', 'a maze');
  },
  importProfile(tab, promises, number) {
    tab.profile.importFile(packProfile({ settings: {}, records: { 'climb/best': number % 6 } }));
    tab.profile.merge('climb', tab.game.view.mergeRecord);
    promises.best = Math.max(promises.best, number % 6);
  },
  async delete(tab, promises, number) {
    const run = pick(tab.runs.list.value, number);
    if (!run) return;
    await tab.runs.delete(run).then(
      () => promises.release(run.saves.map(trailOf)),
      (error) => expect(error.message).toMatch(/another tab/),
    );
  },
};

const WEIGHTS = { camp: 6, climb: 4, save: 3, open: 3, link: 2 };
const act = fc.record({
  name: fc.oneof(...Object.keys(ACTS).map((name) => ({ arbitrary: fc.constant(name), weight: WEIGHTS[name] ?? 1 }))),
  inSecondTab: fc.boolean(),
  number: fc.nat(1000),
});

async function check(site, promises) {
  const runs = new SavedRuns(site.database, 'climb');
  await runs.refresh();
  const held = runs.list.value.flatMap(({ saves }) =>
    openable(saves).map((save) => ({ ...save, trail: trailOf(save) })),
  );
  for (const { trail, assisted } of promises.earned) {
    const isHeld = held.some((save) => startsWith(save.trail, trail) && (assisted || !save.assisted));
    expect(isHeld, `no save holds ${trail}`).toBe(true);
  }
  return runs.list.value;
}

/** Random acts in two tabs. Every run that was not knowingly given up must still open, and no record be worse. */
export function checkModel(seed, numRuns) {
  const acts = fc.array(act, { minLength: 1, maxLength: 50, size: 'max' });
  const property = fc.asyncProperty(fc.boolean(), acts, async (retryFromCheckpoint, chosen) => {
    const site = newSite({ retryFromCheckpoint });
    const promises = new Promises();
    const tabs = [await site.open('?seed=1'), await site.open('?seed=1')];
    for (const { name, inSecondTab, number } of chosen) {
      const tab = tabs[Number(inSecondTab)];
      const next = await ACTS[name](tab, promises, number);
      if (next?.session) tabs[Number(inSecondTab)] = next;
      await tab.settled();
      for (const run of tab.asked.splice(0)) promises.release(run.saves.map(trailOf));
      await check(site, promises);
    }
    const last = await site.open();
    for (const run of await check(site, promises)) {
      await last.starter.continueRun(run);
      expect(last.trail).toEqual(trailOf(openable(run.saves)[0]));
    }
    const [best, won, lost] = ['best', 'won', 'lost'].map((name) => last.records.get(name) ?? 0);
    expect({ best, ended: won + lost }).toEqual({ best: promises.best, ended: promises.ended.size });
  });
  return fc.assert(property, { seed, numRuns });
}
