import { signal } from '@preact/signals';
import { Resume } from '../../loop/builtin';
import { type OptionValues, resolveOptions } from '../../loop/options';
import { startRuntime } from '../../loop/runtime';
import { resumeSave, type Save } from '../../state/save';
import { Timeline } from '../../state/timeline';
import type { Records } from '../storage/profile-store';
import type { Screen } from '../view/api';
import type { Game } from './game';
import type { Launch } from './launch';
import { Session } from './session';

export interface StarterHooks {
  game(): Game;
  readonly records: Records;
  report(message: string): void;
  enter(session: Session, screen: Screen): void;
}

/** Short enough to read out to a friend. */
const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

/** Makes solo runs, from a seed or from a save. */
export class RunStarter {
  /** What the next run starts with. */
  readonly options = signal<OptionValues>({});

  constructor(
    private readonly launch: Launch,
    private readonly hooks: StarterHooks,
  ) {
    this.options.value = resolveOptions(hooks.game().scene.options?.table ?? {}, launch.options);
  }

  /** The chosen options, after the view has had the last word on them. */
  startOptions(chosen = this.options.peek()): OptionValues {
    return this.hooks.game().view.startOptions?.(chosen, this.hooks.records) ?? chosen;
  }

  async newRun(seed = randomSeed(), screen: Screen = 'playing', chosen = this.options.peek()): Promise<void> {
    const { game, report, enter } = this.hooks;
    const { bot } = this.launch;
    const runtime = await startRuntime(game().scene, { seed, options: this.startOptions(chosen), bot, report });
    this.options.value = chosen;
    enter(new Session(new Timeline(runtime), bot === undefined ? 'player' : 'bot'), screen);
  }

  async continueFrom(save: Save): Promise<void> {
    const { game, report, enter } = this.hooks;
    this.startOptions(save.options);
    const runtime = await resumeSave(game().scene, save, report);
    const session = new Session(new Timeline(runtime), 'player');
    runtime.cmd(Resume, {});
    this.options.value = runtime.simulation.options;
    enter(session, 'playing');
  }
}
