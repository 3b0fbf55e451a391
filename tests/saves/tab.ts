// A game's page without its picture: the real storage, autosave and starter, on an IndexedDB in memory.
import 'fake-indexeddb/auto';
import {
  Checkpoint,
  defineButton,
  defineEvent,
  defineOptions,
  defineResource,
  defineScene,
  defineSystem,
  option,
  Player,
  RunEnded,
} from 'nightloop';
import { Autosave } from '../../src/browser/shell/autosave';
import { addressFor, readLaunch } from '../../src/browser/shell/launch';
import { loadSavedRuns } from '../../src/browser/shell/load-saved-runs';
import { RunStarter } from '../../src/browser/shell/run-starter';
import { Database } from '../../src/browser/storage/database';
import { ProfileStore } from '../../src/browser/storage/profile-store';
import { freshId, openable } from '../../src/browser/storage/saved-run';
import { SavedRuns } from '../../src/browser/storage/saved-runs';
import { unpackSave } from '../../src/state/save';

export const KEYS = Object.fromEntries(
  ['climb', 'camp', 'slip', 'fall', 'summit', 'trip', 'crash'].map((name) => [
    name,
    defineButton(name, { label: name, bindings: [] }),
  ]),
);
const Tripped = defineEvent('tripped');
/** `trail` lists every step ever taken, so one save holds another's progress exactly if its trail starts with that one's. */
export const Climb = defineResource('Climb', () => ({ trail: [], falling: false }));
const Options = defineOptions({ mode: option.choice('Mode', ['story', 'endless']), map: option.file('A map') });

let steps = 0;
const Climbing = defineSystem({
  name: 'Climbing',
  reads: KEYS,
  writes: { state: Climb },
  emits: [Checkpoint, Tripped],
  queries: { players: [Player] },
  listen(on) {
    on(Tripped, () => {
      throw new Error('planted');
    });
  },
  run({ climb, camp, slip, fall, summit, trip, crash, state, players: [player], tick, emit, endRun }) {
    if (climb.pressed[player] || camp.pressed[player] || trip.pressed[player]) state.trail.push(++steps);
    if (trip.pressed[player]) emit(Tripped, {});
    // Like a card game, it also asks for a save as it opens.
    if (camp.pressed[player] || trip.pressed[player] || tick === 0) emit(Checkpoint, {});
    if (crash.pressed[player]) throw new Error('planted');
    if (slip.pressed[player]) state.falling = true;
    if (fall.pressed[player]) endRun('lost');
    if (summit.pressed[player]) endRun('won');
  },
});

export const scene = defineScene({
  name: 'climb',
  options: Options,
  capacity: () => 4,
  setup: (world) => void world.spawn(Player),
  systems: [Climbing],
  bots: {
    camper:
      ({ controls }) =>
      () =>
        controls.press(KEYS.camp),
  },
});

export const mergeRecord = (_, own, imported) => Math.max(own, imported);
export const trailOf = ({ file }) => unpackSave(file).state.resources.Climb.value.trail;

/** A browser profile of its own. */
export function newSite(view = {}) {
  const game = {
    scene,
    project: freshId(),
    view: { canSave: (world) => !world.read(Climb).falling, mergeRecord, ...view },
  };
  return { game, database: new Database(game.project), open: (address = '') => Tab.open(game, address) };
}

export class Tab {
  notices = [];
  asked = [];
  agrees = true;

  static async open(game, address) {
    const tab = new Tab(game, new URL(address, 'http://localhost/climb/').href);
    const { profile, starter, launch } = tab;
    await Promise.all([profile.refresh(), loadSavedRuns(game, tab.database, tab.runs)]);
    profile.merge(game.scene.name, game.view.mergeRecord);
    const linked = starter.linkedRun();
    if (linked) await starter.continueRun(linked);
    else await starter.newRun(launch.seed, launch.seed === undefined ? 'title' : 'playing');
    return tab;
  }

  constructor(game, address) {
    const notices = { show: (text, offer) => this.notices.push({ text, offer }) };
    this.game = game;
    this.address = address;
    this.launch = readLaunch(game.scene, new URL(address));
    this.database = new Database(game.project);
    this.profile = new ProfileStore(this.database, notices);
    this.runs = new SavedRuns(this.database, game.scene.name);
    this.autosave = new Autosave(() => game, this.runs, notices);
    this.records = this.profile.recordsOf(game.scene.name);
    this.starter = new RunStarter(this.launch, this.runs, this.autosave, {
      game: () => game,
      session: () => this.session,
      records: this.records,
      report: () => undefined,
      enter: (session, screen) => this.#enter(session, screen),
      showInAddress: (session) => {
        this.address = addressFor(this.address, session?.runtime.simulation);
      },
      mayDelete: async (run) => this.asked.push(run) && this.agrees,
    });
  }

  #enter(session, screen) {
    const records = this.profile.recordsOf(scene.name, session);
    this.autosave.follow(session);
    this.session = session;
    this.screen = screen;
    session.runtime.bus.on(RunEnded, ({ outcome }) => {
      const { length } = this.trail;
      records.count(outcome);
      records.update('best', (best = 0) => Math.max(best, length));
    });
  }

  get trail() {
    return [...this.session.runtime.world.read(Climb).trail];
  }

  get isRunning() {
    return this.screen === 'playing' && this.session.canAdvance;
  }

  /** Presses each key on a tick of its own; undefined is a tick with none. */
  async press(...keys) {
    for (const key of keys) {
      if (key) this.session.controls.press(KEYS[key]);
      this.session.advance();
      this.autosave.afterTick(this.session);
    }
    await this.settled();
  }

  settled() {
    return Promise.all([this.runs.settled(), this.profile.settled()]);
  }

  async reload() {
    await this.settled();
    return Tab.open(this.game, this.address);
  }

  /** Each stored run as its saves' kinds and lengths, such as `manual 3, checkpoint 2`. */
  async listed() {
    await this.runs.refresh();
    return this.runs.list.value.map(({ saves }) =>
      openable(saves)
        .map((save) => `${save.kind} ${trailOf(save).length}`)
        .join(', '),
    );
  }
}
