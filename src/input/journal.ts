import type { Payload } from '../bus/event';

export interface SentCommand {
  readonly name: string;
  readonly slot: number;
  readonly payload: Payload;
}

const NO_COMMANDS: readonly SentCommand[] = [];

/** Every input of a run, from tick `start` up to `end`: all players' frames side by side, and the commands. */
export class Journal {
  start = 0;
  end = 0;
  frames: Int16Array = new Int16Array(0);
  readonly commands = new Map<number, readonly SentCommand[]>();

  constructor(readonly width: number) {}

  offsetOf(tick: number): number {
    return (tick - this.start) * this.width;
  }

  commandsAt(tick: number): readonly SentCommand[] {
    return this.commands.get(tick) ?? NO_COMMANDS;
  }

  /** Makes `tick` the last one, dropping any future that a rewind left, and returns where its frames go. */
  open(tick: number, commands: SentCommand[]): number {
    if (tick < this.start || tick > this.end) this.restart(tick);
    if (tick < this.end) for (const later of this.commands.keys()) if (later >= tick) this.commands.delete(later);
    this.end = tick + 1;
    if (commands.length > 0) this.commands.set(tick, commands.splice(0));
    if (this.offsetOf(this.end) > this.frames.length) {
      const larger = new Int16Array(Math.max(4096, this.offsetOf(this.end) * 2));
      larger.set(this.frames);
      this.frames = larger;
    }
    return this.offsetOf(tick);
  }

  restart(tick: number): void {
    this.start = this.end = tick;
    this.commands.clear();
  }

  copy(other: Journal): void {
    this.restart(other.start);
    this.end = other.end;
    this.frames = other.frames.slice();
    for (const [tick, commands] of other.commands) this.commands.set(tick, commands);
  }

  forgetBefore(tick: number): void {
    this.frames.copyWithin(0, this.offsetOf(tick), this.offsetOf(this.end));
    this.start = tick;
    for (const earlier of this.commands.keys()) if (earlier < tick) this.commands.delete(earlier);
  }
}
