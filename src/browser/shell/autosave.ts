import { Checkpoint } from '../../loop/builtin';
import type { SaveSlot } from '../storage/save-slot';
import type { Game } from './game';
import type { Session } from './session';

/** Decides when the run in hand is saved. */
export class Autosave {
  #checkpointDue = false;

  constructor(
    private readonly game: () => Game,
    private readonly saves: SaveSlot,
  ) {}

  follow({ runtime }: Session): void {
    this.#checkpointDue = false;
    runtime.bus.on(Checkpoint, () => {
      this.#checkpointDue = true;
    });
  }

  afterTick(session: Session): void {
    const { outcome, seed } = session.runtime.world;
    if (session.peer) return;
    if (session.isPlayers && outcome === 'running' && this.#checkpointDue) void this.saves.write(session.save());
    this.#checkpointDue = false;
    const spent = outcome === 'won' || (outcome === 'lost' && !this.game().view.retryFromCheckpoint);
    if (session.isPlayers && spent && this.saves.latest.peek()?.seed === seed) void this.saves.write(undefined);
  }
}
