import { basename } from 'node:path';
import { type BuildContext, type BuildOptions, context, formatMessages, type Message } from 'esbuild';

/** A bundle held in memory, and built again when asked. A failed build leaves the last good files in place. */
export class LiveBundle {
  files: ReadonlyMap<string, Uint8Array> = new Map();
  error: string | undefined;
  /** Changes whenever the files do. */
  version = '';
  readonly #context: Promise<BuildContext<{ write: false }>>;
  #building: Promise<unknown>;

  constructor(options: BuildOptions & { write: false }) {
    this.#context = context(options);
    this.#building = this.#build();
  }

  async ready(): Promise<this> {
    await this.#building;
    return this;
  }

  /** Resolves to whether the files changed. */
  rebuild(): Promise<boolean> {
    const changed = this.#building.then(() => this.#build());
    this.#building = changed;
    return changed;
  }

  async dispose(): Promise<void> {
    await this.#building;
    await (await this.#context).dispose();
  }

  async #build(): Promise<boolean> {
    const before = this.version;
    try {
      const { outputFiles } = await (await this.#context).rebuild();
      this.files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
      this.version = outputFiles.map(({ hash }) => hash).join();
      this.error = undefined;
    } catch (failure) {
      const errors: Message[] | undefined = Reflect.get(Object(failure), 'errors');
      this.error = errors ? (await formatMessages(errors, { kind: 'error' })).join('').trim() : String(failure);
    }
    return this.version !== before;
  }
}
