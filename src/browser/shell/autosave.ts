import { signal } from '@preact/signals';
import { InputError, messageOf } from '../../errors';
import { Checkpoint } from '../../loop/builtin';
import { TICKS_PER_SECOND } from '../../loop/frame-clock';
import { packSave } from '../../state/save';
import { download } from '../storage/download';
import { SaveSlot } from '../storage/save-slot';
import { optionHashes, type SaveKind, type StoredSave } from '../storage/saved-run';
import type { SavedRuns } from '../storage/saved-runs';
import type { Notices } from '../ui/notices';
import { describeRun } from './describe-run';
import type { Game } from './game';
import type { Session } from './session';

/** Restart, or hiding the tab, saves a run that has gone this long unsaved. Less would fill the list with false starts. */
const WORTH_KEEPING_TICKS = 20 * TICKS_PER_SECOND;

export function exportSave(
  scene: string,
  seed: number | undefined,
  { file, tick }: Pick<StoredSave, 'file' | 'tick'>,
): void {
  download(`${scene}-${seed ?? 'damaged'}-${tick}.nlsave`, file);
}

/** Decides when the run in hand is saved, and to which slot. Until the player has played it, nothing is stored. */
export class Autosave {
  /** Where the run in hand is saved. A co-op run has none. */
  readonly slot = signal<SaveSlot | undefined>(undefined);
  #session: Session | undefined;
  #checkpointDue = false;
  /** Counted, and not told from the clock: after a rewind, other ticks can end where the saved ones did. */
  #unsavedTicks = 0;
  #failuresSeen = 0;
  /** The state after the last tick in which a system's listener threw. Half of what it meant to do is missing. */
  #brokenTick: number | undefined;
  readonly #slots = new WeakMap<Session, SaveSlot>();

  constructor(
    private readonly game: () => Game,
    private readonly runs: SavedRuns,
    private readonly notices: Notices,
  ) {}

  /** Says, before a session is entered, which slot it goes on from: a new one unless given. */
  assign(session: Session, slot = this.#freshSlot(session)): void {
    this.#slots.set(session, slot);
  }

  /** Takes up the run that is entering the page. A hot reload's carries the same run on, and so keeps its slot. */
  follow(session: Session): void {
    const { runtime } = session;
    const sameRun = !this.#slots.has(session) && session.runId === this.#session?.runId;
    if (!sameRun) {
      this.keepIfLong();
      this.#unsavedTicks = 0;
      this.slot.value = session.peer ? undefined : (this.#slots.get(session) ?? this.#freshSlot(session));
    } else if (this.#session?.played) session.played = true;
    this.#session = session;
    this.#checkpointDue = false;
    this.#failuresSeen = runtime.simulation.bus.systemFailures;
    this.#brokenTick = undefined;
    runtime.bus.on(Checkpoint, () => {
      this.#checkpointDue = true;
    });
  }

  afterTick(session: Session): void {
    const due = this.#checkpointDue;
    this.#checkpointDue = false;
    this.#noteFailures(session);
    if (!session.isPlayers || session.peer) return;
    this.#unsavedTicks++;
    const { outcome } = session.runtime.world;
    if (due && !this.refusal) this.#add(session, 'checkpoint');
    const spent = outcome === 'won' || (outcome === 'lost' && !this.game().view.retryFromCheckpoint);
    // Dying with no key touched, as in a tab that was opened and forgotten, was nobody's choice.
    if (spent && (session.played || !this.slot.peek()?.isListed))
      this.#slotFor(session.isAssisted, session.runtime.tick)?.retire();
    if (session.played && this.slot.peek()?.hasChanged) void this.#write(session);
  }

  /** Why the run cannot be saved as it stands, if it cannot. */
  get refusal(): string | undefined {
    const session = this.#session;
    if (!session || session.peer) return 'In co-op it is the server that keeps the run.';
    const { world, failure, tick } = session.runtime;
    if (failure || tick === this.#brokenTick) return 'Something went wrong on this tick, so it cannot be saved.';
    const goesOn = world.outcome === 'running' && (this.game().view.canSave?.(world) ?? true);
    return goesOn ? undefined : 'This run is over, so it cannot be saved.';
  }

  /** Resolves to whether it is stored. */
  async saveByHand(): Promise<boolean> {
    const session = this.#savable();
    this.#add(session, 'manual');
    return this.#write(session);
  }

  exportCurrent(): void {
    const session = this.#savable();
    const { world, simulation } = session.runtime;
    exportSave(simulation.scene.name, world.seed, this.#stored(session, 'manual'));
  }

  /** Saves whatever has been played since the last save, for the run is about to be put away. */
  keep(): void {
    const session = this.#session;
    if (!session?.played || this.#unsavedTicks === 0) return;
    const { runtime, timeline } = session;
    const { tick, failure } = runtime;
    // A run that is being looked back over has its progress at its end, and one that a system stopped just short of that.
    const last = failure?.tick ?? timeline.end;
    if (failure || tick < last) timeline.seek(last);
    if (!this.refusal) this.#add(session, 'left');
    if (tick < last) timeline.seek(tick);
    void this.#write(session);
  }

  keepIfLong(): void {
    const session = this.#session;
    if (session && !session.runtime.failure && this.#unsavedTicks >= WORTH_KEEPING_TICKS) this.keep();
  }

  /** The player has chosen to give up what was played since the last save. */
  abandon(): void {
    this.#unsavedTicks = 0;
  }

  #savable(): Session {
    const { refusal } = this;
    if (refusal || !this.#session) throw new InputError(refusal);
    return this.#session;
  }

  #freshSlot({ runtime: { simulation } }: Session): SaveSlot {
    const { scene, options, world } = simulation;
    return SaveSlot.create(this.runs, { seed: world.seed, options: optionHashes(scene, options) });
  }

  /** Play goes on after a listener has thrown, but the last sound save is left as it is. */
  #noteFailures({ runtime }: Session): void {
    const { systemFailures } = runtime.simulation.bus;
    if (systemFailures === this.#failuresSeen) return;
    if (this.#brokenTick === undefined) this.slot.value = this.slot.peek()?.branch(runtime.tick);
    this.#failuresSeen = systemFailures;
    this.#brokenTick = runtime.tick;
  }

  /** A rewound or edited run never replaces, or retires, a save that can still set records. */
  #slotFor(assisted: boolean, tick: number): SaveSlot | undefined {
    const slot = this.slot.peek();
    if (assisted && slot?.saves[0]?.assisted === false) this.slot.value = slot.branch(tick);
    return this.slot.peek();
  }

  #stored(session: Session, kind: SaveKind): StoredSave {
    const { simulation, tick } = session.runtime;
    const save = session.save();
    if (!save) throw new InputError(this.refusal);
    const summary = describeRun(this.game().view, simulation);
    return { kind, file: packSave(save), summary, tick, assisted: save.run?.assisted ?? false, savedAt: Date.now() };
  }

  #add(session: Session, kind: SaveKind): void {
    const save = this.#stored(session, kind);
    this.#slotFor(save.assisted, save.tick)?.add(save);
    this.#unsavedTicks = session.timeline.end - save.tick;
  }

  async #write({ runtime: { simulation } }: Session): Promise<boolean> {
    const slot = this.slot.peek();
    try {
      if (await slot?.write())
        this.notices.show('This run was changed in another tab, so this one is saved beside it.');
      return true;
    } catch (error) {
      const [save] = slot?.saves ?? [];
      if (save)
        this.notices.show(`The game is not saved: ${messageOf(error)}`, {
          label: 'Keep as a file',
          act: () => exportSave(simulation.scene.name, simulation.world.seed, save),
        });
      return false;
    }
  }
}
