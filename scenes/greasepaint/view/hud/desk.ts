import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { View } from 'nightloop/browser';
import type { ButtonHTMLAttributes } from 'preact';
import { type Move, refusalOf, send } from '../../../../components/greasepaint/moves';
import type { ReadNight } from '../../../../components/greasepaint/night';
import type { Portraits } from '../assets';
import type { Prompter } from '../prompter';
import type { SoundName } from '../sound/sounds';
import { TIMING } from '../timing';
import { CARD_KEYS } from './keys';
import { type Places, placesOf } from './places';
import { PressGuard } from './press-guard';

/** What changes when everything on the table is replaced. */
const dealOf = ({ phase, act, turn }: ReadNight): string => `${phase} ${act} ${turn}`;

/** What every part of the HUD works from, and the one way from a press to the Director. */
export class Desk {
  readonly night: ReadonlySignal<ReadNight>;
  /** The card under the mouse. Keys, pad and touch pick one out through the night's `focus` instead. */
  readonly hovered: Signal<number | null> = signal(null);
  readonly places: Signal<Places> = signal([]);
  /** Whether a newcomer has yet to put down the programme, which comes before the first pick. */
  readonly unread: Signal<boolean>;
  /** Its parts are a card by its uid, and whatever the keyboard's focus is handed to. */
  readonly guard: PressGuard<number | 'focus'>;
  /** The night that the latest move was made on. Until the next is shown, a card's index may be another's. */
  #spentOn: ReadNight | undefined;

  constructor(
    readonly view: View<SoundName>,
    readonly prompter: Prompter,
    readonly portraits: Portraits,
  ) {
    this.night = prompter.night;
    this.unread = signal(!view.records.get('taught'));
    // Cards are dealt by the wall's clock, however slow the frames; a run that is stepped by hand goes by its own.
    let [seconds, readAt] = [0, performance.now()];
    const sinceRead = (): number => (performance.now() - readAt) / 1000;
    this.guard = new PressGuard(() => seconds + sinceRead());
    let shown: ReadNight | undefined;
    view.onFrame(({ dt }) => {
      seconds += Math.max(dt, sinceRead());
      readAt = performance.now();
    });
    view.onRestore(() => {
      this.#spentOn = undefined;
    });
    view.onDispose(
      this.night.subscribe((night) => {
        this.#lay(night, shown);
        shown = night;
      }),
    );
    view.onDispose(view.screen.subscribe(() => this.guard.appears('table')));
  }

  /** What the gauges show, which follows the blows as they land. Cards and buttons go by `night`. */
  get staged(): ReadNight {
    return this.prompter.behind.value ?? this.night.value;
  }

  get lifted(): number | null {
    return this.hovered.value ?? this.night.value.focus;
  }

  get byTouch(): boolean {
    return this.view.input.device.value === 'touch';
  }

  /** What a card in this place prints as its key, for a player who has keys. */
  hotkeyAt(place: number): string | undefined {
    const { input } = this.view;
    return input.device.value === 'keyboard' ? input.prompt(CARD_KEYS[place]) : undefined;
  }

  get primerShown(): boolean {
    const { phase, act } = this.night.value;
    return this.unread.value && phase === 'reward' && act === 1;
  }

  closePrimer(): void {
    if (!this.guard.allows()) return;
    this.unread.value = false;
    this.guard.appears('table', TIMING.deal);
  }

  /** Makes a move that spends something, unless the press cannot have been meant for it. */
  spend(move: Move, byFocus = false): void {
    const night = this.night.peek();
    const uid = move.name === 'playCard' ? night.hand[move.index]?.uid : undefined;
    const seen = (uid === undefined ? this.guard.allows() : this.guard.allows(uid)) && !this.primerShown;
    if (!seen || night === this.#spentOn || (byFocus && !this.guard.allows('focus'))) return;
    if (!refusalOf(night, move)) this.#spentOn = night;
    this.guard.appears('focus');
    this.hovered.value = null;
    send(this.view, move);
  }

  /** For a button. A click with no count comes from Enter or a gamepad, which press whatever has the focus. */
  onClick(move: Move): (event: MouseEvent) => void {
    return ({ detail }) => this.spend(move, detail === 0);
  }

  putDown(): void {
    if (this.night.peek().focus !== null) send(this.view, { name: 'putDown' });
  }

  /** A finger cannot hover, so its first tap lifts a card and its second chooses it. */
  handlersFor(name: 'playCard' | 'pickReward', index: number): ButtonHTMLAttributes<HTMLButtonElement> {
    const { device } = this.view.input;
    const lift = (): void => {
      this.hovered.value = null;
      if (this.night.peek().focus === index) return;
      send(this.view, { name: 'focus', index });
      this.view.sounds.play('rustle');
    };
    return {
      onClick: (event) => {
        if (!this.byTouch || this.night.peek().focus === index) this.onClick({ name, index })(event);
        else if (this.guard.allows()) lift();
      },
      onFocus: ({ currentTarget }) => {
        if (device.peek() === 'gamepad' || (device.peek() === 'keyboard' && currentTarget.matches(':focus-visible')))
          lift();
      },
      onPointerMove: ({ pointerType }) => {
        if (pointerType !== 'mouse' || this.hovered.peek() === index) return;
        this.hovered.value = index;
        this.view.sounds.play('rustle');
      },
      onPointerLeave: () => {
        this.hovered.value = null;
      },
    };
  }

  #lay(night: ReadNight, before: ReadNight | undefined): void {
    const afresh = !before || dealOf(before) !== dealOf(night);
    const kept = afresh ? [] : this.places.peek();
    const opening = night.phase === 'reward' && night.act === 1;
    if (afresh) this.guard.appears('table', opening ? TIMING.opening : this.prompter.dealSeconds.peek() + TIMING.deal);
    else for (const { uid } of night.hand) if (!kept.includes(uid)) this.guard.appears(uid, TIMING.deal);
    batch(() => {
      this.places.value = placesOf(night.hand, kept);
      if (afresh) this.hovered.value = null;
    });
  }
}
