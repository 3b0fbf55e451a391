import { type ReadonlySignal, signal } from '@preact/signals';
import type { GameEvent } from 'nightloop';
import type { View } from 'nightloop/browser';
import { EVENTS } from '../../../components/greasepaint/events';
import { Night, type ReadNight } from '../../../components/greasepaint/night';
import { RULES } from '../../../components/greasepaint/rules';
import { flightOf, TIMING } from './timing';

type Host = Pick<View, 'world' | 'signal' | 'on' | 'onFrame' | 'onRestore'>;

const BLOW_SECONDS = { clown: TIMING.blow, grin: TIMING.bite };
const HIT_SECONDS = { card: TIMING.hit, reflect: TIMING.hit, burn: TIMING.burn };

/**
 * The Director settles a whole move in one tick. The prompter feeds its events to the stage one at a time, so that
 * a blow is seen, heard and counted as it lands. It never holds up play: the next move hurries the last to its end.
 */
export class Prompter {
  /** The night as it is. */
  readonly night: ReadonlySignal<ReadNight>;
  /** The night as far as it has been acted out, while that is not all of it. */
  readonly behind = signal<ReadNight | undefined>(undefined);
  /** How long after the latest move its new hand is dealt; 0 if it brought none. */
  readonly dealSeconds = signal(0);
  #waiting: { readonly due: number; readonly act: () => void }[] = [];
  #now = 0;
  #moveTick: number | undefined;
  /** When the latest event is due, and when it is over. */
  #due = 0;
  #over = 0;

  constructor(private readonly view: Host) {
    this.night = view.signal(() => view.world.read(Night));
    this.#pace();
    this.#keepScore();
    view.onFrame(({ dt }) => {
      this.#now += dt;
      this.#actUntil(this.#now);
    });
    view.onRestore(() => {
      this.#waiting = [];
      this.#moveTick = this.behind.value = undefined;
    });
  }

  /** The night that the stage shows. */
  get staged(): ReadNight {
    return this.behind.peek() ?? this.view.world.read(Night);
  }

  /** As `view.on`, but when the event's turn comes. */
  on<P>(event: GameEvent<string, P>, listener: (payload: P) => void): void {
    this.view.on(event, (lent) => {
      const payload = { ...lent };
      this.#waiting.push({ due: this.#due, act: () => listener(payload) });
    });
  }

  after(seconds: number, act: () => void): void {
    this.#waiting.push({ due: this.#now + seconds, act });
  }

  /** These listeners subscribe first, so each event has its time before anything waits for it. */
  #pace(): void {
    const { view } = this;
    const lasts = <P>(event: GameEvent<string, P>, seconds: (payload: P) => number): void =>
      view.on(event, (payload) => {
        this.#over += seconds(payload);
      });
    for (const event of Object.values<GameEvent>(EVENTS)) {
      if (event === EVENTS.refused) continue;
      view.on(event, () => {
        if (view.world.tick !== this.#moveTick) this.#beginMove();
        this.#due = this.#over;
      });
    }
    lasts(EVENTS.cardPlayed, ({ card }) => flightOf(card));
    lasts(EVENTS.clownHit, ({ source }) => HIT_SECONDS[source]);
    lasts(EVENTS.clownActs, () => TIMING.windUp);
    lasts(EVENTS.playerHit, ({ source }) => BLOW_SECONDS[source]);
    lasts(EVENTS.playerBlocked, () => TIMING.blow);
    view.on(EVENTS.turnStart, ({ turn }) => {
      if (turn > 1) this.#due = this.#over += TIMING.lull;
      this.dealSeconds.value = this.#due - this.#now;
    });
  }

  /** Moves the gauges of the night behind. What no event reports shows once the move is over. */
  #keepScore(): void {
    const changes = <P>(
      event: GameEvent<string, P>,
      change: (night: ReadNight, payload: P) => Partial<ReadNight>,
    ): void =>
      this.on(event, (payload) => {
        const night = this.behind.peek();
        if (night) this.behind.value = { ...night, ...change(night, payload) };
      });
    changes(EVENTS.clownHit, ({ clown }, { damage, blocked }) => ({
      clown: clown && { ...clown, hp: Math.max(0, clown.hp - damage), block: clown.block - blocked },
    }));
    changes(EVENTS.playerHit, ({ nerve, block }, { damage, blocked }) => ({
      nerve: Math.max(0, nerve - damage),
      block: block - blocked,
    }));
    changes(EVENTS.playerBlocked, ({ block }, { blocked }) => ({ block: block - blocked }));
    changes(EVENTS.laughterMoved, ({ laughter }, { by }) => ({ laughter: laughter + by }));
    changes(EVENTS.playerLaugh, (_, { heat }) => ({ heat, laughter: RULES.laughterCarry }));
  }

  #beginMove(): void {
    this.#actUntil(Infinity);
    this.#moveTick = this.view.world.tick;
    this.#over = this.#now;
    this.dealSeconds.value = 0;
    // The signal is read once a frame, so it still holds the night before this move.
    this.behind.value = this.night.peek();
  }

  #actUntil(time: number): void {
    if (time >= this.#over) this.behind.value = undefined;
    const ready = this.#waiting.filter(({ due }) => due <= time);
    this.#waiting = this.#waiting.filter(({ due }) => due > time);
    for (const { act } of ready) act();
  }
}
