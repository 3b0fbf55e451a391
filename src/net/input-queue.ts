import type { InputLayout } from '../input/layout';
import type { PlayerInput } from '../input/player-input';
import { COOP } from './protocol';

const HEADER_BYTES = 4;

/** The number of the first frame, then the frames. */
export function packFrames(first: number, frames: readonly Int16Array[]): Uint8Array {
  const words = Int16Array.from([first & 0xffff, first >>> 16, ...frames.flatMap((frame) => [...frame])]);
  return new Uint8Array(words.buffer);
}

/** One player's frames on their way to the run. Each tick takes one, so sending more gains nothing. */
export class InputQueue {
  /** The number of the last frame used. */
  ack = 0;
  readonly #frames: { number: number; words: Int16Array }[] = [];
  #silentTicks: number = COOP.silentTicks;

  constructor(private readonly layout: InputLayout) {}

  /** Anything but a whole number of frames is dropped. */
  receive(message: unknown): void {
    const { width, actions } = this.layout;
    if (!(message instanceof Uint8Array)) return;
    const count = (message.length - HEADER_BYTES) / (width * 2);
    if (!Number.isInteger(count) || count < 1 || count > COOP.mostFrames) return;
    // A copy, because received bytes need not start on a word.
    const words = new Int16Array(new Uint8Array(message).buffer);
    const first = (words[0] & 0xffff) + (words[1] & 0xffff) * 0x1_0000;
    for (let index = 0; index < count; index++) {
      this.#frames.push({ number: first + index, words: words.slice(2 + index * width, 2 + (index + 1) * width) });
    }
    while (this.#frames.length > COOP.mostFrames) {
      // A dropped frame's presses move to the next, so that lag loses no tap.
      const [dropped] = this.#frames.splice(0, 1);
      actions.forEach(({ action }, index) => {
        if (action === 'button') this.#frames[0].words[index * 2 + 1] ||= dropped.words[index * 2 + 1];
      });
    }
  }

  /** Sets the player's input for the coming tick. With none to hand, what is held stays held for a moment. */
  feed(input: PlayerInput): void {
    const waking = this.#silentTicks >= COOP.silentTicks && this.#frames.length < COOP.bufferFrames;
    const frame = waking ? undefined : this.#frames.shift();
    if (!frame) {
      if (++this.#silentTicks >= COOP.silentTicks) input.release();
      return;
    }
    this.layout.actions.forEach(({ action }, index) => {
      if (action === 'button') frame.words[index * 2 + 1] = frame.words[index * 2 + 1] ? 1 : 0;
    });
    input.adopt(frame.words);
    this.ack = frame.number;
    this.#silentTicks = 0;
  }
}
