import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { View } from 'nightloop/browser';
import type { ButtonHTMLAttributes } from 'preact';
import type { CardRules } from '../../../../components/greasepaint/cards';
import { cardNow } from '../../../../components/greasepaint/forecast';
import { type Move, send } from '../../../../components/greasepaint/moves';
import { faceOf, type ReadNight } from '../../../../components/greasepaint/night';
import type { Portraits } from '../assets';
import type { Prompter } from '../prompter';
import type { SoundName } from '../sound/sounds';

/** What every part of the HUD works from. */
export class Desk {
  readonly night: ReadonlySignal<ReadNight>;
  /** The card under the mouse. Keys, pad and touch pick one out through the night's `focus` instead. */
  readonly hovered: Signal<number | null> = signal(null);

  constructor(
    readonly view: View<SoundName>,
    readonly prompter: Prompter,
    readonly portraits: Portraits,
  ) {
    this.night = prompter.night;
  }

  /** What the gauges show, which follows the blows as they land. Cards and buttons go by `night`. */
  get staged(): ReadNight {
    return this.prompter.behind.value ?? this.night.value;
  }

  get lifted(): number | null {
    return this.hovered.value ?? this.night.value.focus;
  }

  /** The lifted card of the hand, with the numbers that it has now. */
  get liftedCard(): CardRules | undefined {
    const night = this.night.value;
    const copy = night.hand[this.lifted ?? -1];
    return copy && cardNow(night, faceOf(copy));
  }

  get byTouch(): boolean {
    return this.view.input.device.value === 'touch';
  }

  send(move: Move): void {
    if (move.name !== 'focus') this.hovered.value = null;
    send(this.view, move);
  }

  /** A finger cannot hover, so its first tap lifts a card and its second chooses it. */
  handlersFor(name: 'playCard' | 'pickReward', index: number): ButtonHTMLAttributes<HTMLButtonElement> {
    const { device } = this.view.input;
    const lift = (): void => {
      this.hovered.value = null;
      if (this.night.peek().focus === index) return;
      this.send({ name: 'focus', index });
      this.view.sounds.play('rustle');
    };
    return {
      onClick: () => (this.byTouch && this.night.peek().focus !== index ? lift() : this.send({ name, index })),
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
}
