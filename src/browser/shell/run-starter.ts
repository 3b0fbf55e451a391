import { signal } from '@preact/signals';
import { InputError } from '../../errors';
import { Resume } from '../../loop/builtin';
import { type OptionValues, resolveOptions } from '../../loop/options';
import { startRuntime } from '../../loop/runtime';
import { resumeSave, type Save, unpackSave } from '../../state/save';
import { Timeline } from '../../state/timeline';
import type { Records } from '../storage/records';
import { SaveSlot } from '../storage/save-slot';
import { openable, optionHashes, type SavedRun, type StoredSave } from '../storage/saved-run';
import type { SavedRuns } from '../storage/saved-runs';
import type { Screen } from '../view/api';
import type { Autosave } from './autosave';
import type { Game } from './game';
import type { Launch } from './launch';
import { Session } from './session';

export interface StarterHooks {
  game(): Game;
  session(): Session | undefined;
  readonly records: Records;
  report(message: string): void;
  enter(session: Session, screen: Screen): void;
  /** The run that a reload should come back to; undefined for the title. */
  showInAddress(session: Session | undefined): void;
  /** The list is full. Resolves to whether the player gives up this run, the oldest in it. */
  mayDelete(run: SavedRun): Promise<boolean>;
}

/** Short enough to read out to a friend. */
const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

/** Starts solo runs, from a seed or a save. None of them takes the place of a run that is saved. */
export class RunStarter {
  /** What the next run starts with. */
  readonly options = signal<OptionValues>({});

  constructor(
    private readonly launch: Launch,
    private readonly runs: SavedRuns,
    private readonly autosave: Autosave,
    private readonly hooks: StarterHooks,
  ) {
    this.options.value = resolveOptions(hooks.game().scene.options?.table ?? {}, launch.options);
  }

  /** The chosen options, after the view has had the last word on them. */
  startOptions(chosen = this.options.peek()): OptionValues {
    return this.hooks.game().view.startOptions?.(chosen, this.hooks.records) ?? chosen;
  }

  async newRun(seed = randomSeed(), screen: Screen = 'playing', chosen = this.options.peek()): Promise<void> {
    const { game, report, enter, showInAddress } = this.hooks;
    const { bot } = this.launch;
    const options = this.startOptions(chosen);
    if (screen !== 'title' && bot === undefined && !(await this.#makeRoom())) return;
    const runtime = await startRuntime(game().scene, { seed, options, bot, report });
    const session = new Session(new Timeline(runtime), bot === undefined ? 'player' : 'bot');
    this.options.value = chosen;
    enter(session, screen);
    showInAddress(screen === 'title' ? undefined : session);
  }

  /** Another run like the one in hand, whether that came from the title, a link or a file. */
  again(seed?: number): Promise<void> {
    return this.newRun(seed, 'playing', this.hooks.session()?.runtime.simulation.options);
  }

  async toTitle(): Promise<void> {
    this.autosave.keep();
    await Promise.all([this.newRun(undefined, 'title'), this.runs.refresh()]);
  }

  /** The seed in hand, with a dropped file's text as one of its options. */
  openLevel(option: string, text: string): Promise<void> {
    this.autosave.keep();
    return this.newRun(this.hooks.session()?.runtime.world.seed, 'playing', { ...this.options.peek(), [option]: text });
  }

  /** The saved run that the address's seed goes on from: the latest with its very options, or else with those it names. */
  linkedRun(): SavedRun | undefined {
    const { seed, bot, options } = this.launch;
    if (seed === undefined || bot !== undefined) return undefined;
    const ofSeed = this.runs.list.peek().filter((run) => run.seed === seed && !run.retired && openable(run.saves)[0]);
    const having = (wanted: OptionValues): SavedRun | undefined => {
      const hashes = Object.entries(optionHashes(this.hooks.game().scene, wanted));
      return ofSeed.find((run) => hashes.every(([name, hash]) => run.options[name] === hash));
    };
    return having(this.options.peek()) ?? having(options);
  }

  /** Opens a listed run: at one of its saves, or else at the newest, which another tab may just have written. */
  async continueRun(shown: SavedRun, save?: StoredSave): Promise<void> {
    this.autosave.keep();
    await this.runs.refresh();
    const run = this.runs.list.peek().find(({ id }) => id === shown.id);
    if (!run) throw new InputError('That run has been finished or deleted in another tab.');
    const slot = new SaveSlot(this.runs, run);
    await this.#goOn(slot, save ?? slot.saves[0] ?? run.saves[0]);
  }

  /** Goes back to a save of the run in hand, and gives up what was played since. */
  async goBack(save: StoredSave): Promise<void> {
    const slot = this.autosave.slot.peek();
    if (slot) await this.#goOn(slot, save, () => this.autosave.abandon());
  }

  /** A save from a file runs beside the player's own, even if it is a copy of one. */
  async openSave(save: Save): Promise<void> {
    const session = await this.#resume(save);
    this.autosave.keep();
    if (await this.#makeRoom()) {
      this.autosave.assign(session);
      this.#enterResumed(session);
      this.hooks.showInAddress(undefined);
    } else session.runtime.dispose();
  }

  async #goOn(slot: SaveSlot, save: StoredSave, whenOpened?: () => void): Promise<void> {
    const session = await this.#resume(unpackSave(save.file));
    whenOpened?.();
    this.autosave.assign(session, slot.goingOnFrom(save));
    this.#enterResumed(session);
    this.hooks.showInAddress(session);
  }

  async #resume(save: Save): Promise<Session> {
    const { game, report } = this.hooks;
    if (save.scene === game().scene.name) this.startOptions(save.options);
    const runtime = await resumeSave(game().scene, save, report);
    runtime.cmd(Resume, {});
    return new Session(new Timeline(runtime), 'player').goingOnFrom(save);
  }

  #enterResumed(session: Session): void {
    this.options.value = session.runtime.simulation.options;
    this.hooks.enter(session, 'playing');
  }

  /** Resolves to false if the list is full and the player would rather not start. */
  async #makeRoom(): Promise<boolean> {
    await this.runs.settled();
    while (this.runs.isFull) {
      const [oldest] = this.runs.list.peek().slice(-1);
      if (!(await this.hooks.mayDelete(oldest))) return false;
      await this.runs.delete(oldest);
    }
    return true;
  }
}
