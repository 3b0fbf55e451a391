import { type OptionValues, resolveOptions } from '../../loop/options';
import { startRuntime } from '../../loop/runtime';
import type { Scene } from '../../loop/scene';
import { resumeSave, type Save } from '../../state/save';
import { Authority } from '../authority';
import type { StartMessage } from '../protocol';
import { type StoredRoom, saveFromText, saveToText } from './stored-room';

type Stored = Pick<StoredRoom, 'seed' | 'options' | 'permadeath' | 'checkpoint' | 'suspended'>;

/** A save with its stored form, which is made once and only when asked for. */
class Kept {
  constructor(
    readonly save: Save,
    private packed?: string,
  ) {}

  get text(): string {
    this.packed ??= saveToText(this.save);
    return this.packed;
  }
}

const keptFrom = (text: string | undefined): Kept | undefined =>
  text ? new Kept(saveFromText(text), text) : undefined;

/** What a team carries from one run to the next: where it can go on from, and what a new run starts with. */
export class Campaign {
  #seed: number | undefined;
  #options: OptionValues;
  readonly #permadeath: boolean;
  #checkpoint: Kept | undefined;
  #suspended: Kept | undefined;

  constructor(
    private readonly scene: Scene,
    stored: Stored,
  ) {
    const known = Object.entries(stored.options).filter(([name]) => Object.hasOwn(scene.options?.table ?? {}, name));
    this.#options = resolveOptions(scene.options?.table ?? {}, Object.fromEntries(known));
    this.#seed = stored.seed;
    this.#permadeath = stored.permadeath;
    this.#checkpoint = keptFrom(stored.checkpoint);
    this.#suspended = keptFrom(stored.suspended);
  }

  get options(): OptionValues {
    return this.#options;
  }

  get savedTick(): number | undefined {
    return (this.#suspended ?? this.#checkpoint)?.save.state.clock.tick;
  }

  get stored(): Stored {
    const [checkpoint, suspended] = [this.#checkpoint?.text, this.#suspended?.text];
    return { seed: this.#seed, options: this.#options, permadeath: this.#permadeath, checkpoint, suspended };
  }

  /** Throws an `InputError` if the scene does not take them. */
  choose(options: OptionValues): void {
    this.#options = resolveOptions(this.scene.options?.table ?? {}, options);
  }

  /** A run with nobody seated yet. It is `resumed` if it went back to a checkpoint, as a player's Continue does. */
  async begin(how: StartMessage): Promise<{ run: Authority; resumed: boolean }> {
    const from = how === 'continue' ? (this.#suspended ?? this.#checkpoint) : undefined;
    if (from) {
      const run = new Authority(await resumeSave(this.scene, from.save));
      return { run, resumed: from === this.#checkpoint };
    }
    const seed = (this.savedTick === undefined ? this.#seed : undefined) ?? 1 + Math.floor(Math.random() * 999_999);
    const run = new Authority(await startRuntime(this.scene, { seed, options: this.#options }));
    [this.#seed, this.#checkpoint, this.#suspended] = [seed, undefined, undefined];
    return { run, resumed: false };
  }

  /** Takes over the run's checkpoint, and says whether it was a new one. */
  follow({ checkpoint }: Authority): boolean {
    if (!checkpoint || checkpoint === this.#checkpoint?.save) return false;
    [this.#checkpoint, this.#suspended] = [new Kept(checkpoint), undefined];
    return true;
  }

  /** For a run that is over, or must stop before it is. */
  end(run: Authority): void {
    const { outcome } = run.runtime.world;
    if (outcome === 'running') {
      const save = run.save();
      if (save) this.#suspended = new Kept(save);
      return;
    }
    this.#seed = this.#suspended = undefined;
    if (outcome === 'won' || this.#permadeath) this.#checkpoint = undefined;
  }
}
