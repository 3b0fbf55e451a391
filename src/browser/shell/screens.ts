import { type Signal, signal } from '@preact/signals';
import { InputError, messageOf } from '../../errors';
import { TickError } from '../../loop/simulation';
import type { StoredSave } from '../storage/saved-run';
import type { Notices } from '../ui/notices';
import type { Screen } from '../view/api';

export type MenuName = 'settings' | 'controls' | 'files' | 'runs';

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The saves that it is about. */
  readonly saves: readonly StoredSave[];
  readonly yes: string;
  readonly no: string;
}

export interface AskedQuestion extends Question {
  answer(yes: boolean): void;
}

export interface Fault {
  readonly message: string;
  /** The view cannot draw. Otherwise only the run has stopped. */
  readonly fatal: boolean;
}

const PAINT_MS = 40;

/** Which screen and menu are up, and how failures reach the player. It knows nothing of runs. */
export class Screens {
  readonly menu = signal<MenuName | undefined>(undefined);
  readonly question = signal<AskedQuestion | undefined>(undefined);
  readonly overlay = signal<'closed' | 'compact' | 'full'>('closed');
  readonly fault = signal<Fault | undefined>(undefined);
  readonly progress = signal(0);
  /** A run is being set up, which with a huge crowd takes seconds. */
  readonly busy = signal(false);
  /** How much of a dropped level has been baked, from 0 to 1. */
  readonly baked = signal<number | undefined>(undefined);

  constructor(
    readonly current: Signal<Screen>,
    private readonly notices: Notices,
  ) {}

  /** Goes to a screen, with no menu or fault over it. */
  show(screen: Screen): void {
    this.question.peek()?.answer(false);
    this.fault.value = this.menu.value = undefined;
    this.current.value = screen;
  }

  openMenu(menu: MenuName): void {
    this.menu.value = menu;
  }

  closeMenu(): void {
    this.menu.value = undefined;
  }

  pause(): void {
    if (this.current.peek() === 'playing') this.current.value = 'paused';
  }

  resume(): void {
    this.closeMenu();
    if (this.current.peek() === 'paused') this.current.value = 'playing';
  }

  /** Pauses, and resolves to the player's answer. Anything but a plain yes is a no. */
  ask(question: Question): Promise<boolean> {
    this.question.peek()?.answer(false);
    this.pause();
    return new Promise((resolve) => {
      const answer = (yes: boolean): void => {
        this.question.value = undefined;
        resolve(yes);
      };
      this.question.value = { ...question, answer };
    });
  }

  /** Where a runtime's warnings go. */
  readonly report = (message: string): void => {
    console.warn(message);
    this.notices.show(message);
  };

  /** Does what a player asked for. A refusal becomes a notice, and a system that throws the fault screen. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      if (error instanceof TickError) this.showFault(error);
      else this.notices.show(messageOf(error));
    }
  }

  /** `attempt`, for what starts a run: it lets the page show that it is busy before the work blocks it. */
  async begin(work: () => Promise<void>): Promise<void> {
    if (this.busy.peek()) return;
    this.busy.value = true;
    await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
    await this.attempt(work);
    this.busy.value = false;
  }

  /** Runs game code. If it throws, the page stops and says why. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      console.error(...(error instanceof TickError ? [error.message, error.cause] : [error]));
      this.showFault(error);
    }
  }

  showFault(error: unknown): void {
    const inTick = error instanceof TickError;
    this.fault.value = { message: `${inTick ? '' : 'The view failed: '}${messageOf(error)}`, fatal: !inTick };
  }
}
