import { computed, signal } from '@preact/signals';
import { focusFirstIn, focusScope } from './focus';

/** Watches a HUD and its panel for `data-menu` regions. One that appears takes the focus, and may hold the run. */
export class PlayMenus {
  /** Whether a `data-menu="hold"` is up. */
  readonly holding = signal(false);
  readonly #commandWaits = signal(false);
  /** A menu answers with a command, which only a tick can deliver, so a command lets one through. */
  readonly stopTime = computed(() => this.holding.value && !this.#commandWaits.value);
  #observer: MutationObserver | undefined;
  #scope: HTMLElement | undefined;
  #focused: Element | undefined;

  /** The `ref` of the element round the HUD. */
  attach = (area: HTMLElement | null): void => {
    this.#observer?.disconnect();
    this.holding.value = false;
    if (!area) return;
    this.#observer = new MutationObserver(() => this.#review(area));
    this.#observer.observe(area, { subtree: true, childList: true, attributeFilter: ['data-menu', 'inert'] });
    area.addEventListener('focusin', () => {
      this.#focused = document.activeElement ?? undefined;
    });
    // A key that was down for the game must not choose for the player.
    area.addEventListener('keydown', (event) => {
      const chooses = event.target instanceof HTMLButtonElement && ['Enter', 'Space'].includes(event.code);
      if (event.repeat && chooses) event.preventDefault();
    });
    queueMicrotask(() => this.#review(area));
  };

  commanded(): void {
    this.#commandWaits.value = true;
  }

  ticked(): void {
    this.#commandWaits.value = false;
  }

  #review(area: HTMLElement): void {
    this.holding.value = area.querySelector('[data-menu="hold"]') !== null;
    const [before, scope] = [this.#scope, focusScope()];
    this.#scope = scope;
    if (!scope || !area.contains(scope) || scope.contains(document.activeElement)) return;
    if (scope !== before || this.#focused?.isConnected === false) focusFirstIn(scope);
  }
}
