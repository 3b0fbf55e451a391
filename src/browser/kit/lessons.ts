import { type ReadonlySignal, signal } from '@preact/signals';
import type { ButtonAction, StickAction } from '../../input/actions';
import type { View } from '../view/api';

/**
 * Something to tell the player when it is first of use. One with an `action` or a `learned` teaches a control: it keeps
 * coming back until it is learned, and never after, in this run or a later one. One with neither is a note, which
 * is done once it has been up for its `seconds`. Add what your HUD needs, such as its text.
 * @example const dash = { name: 'dash', action: Dash, due: () => world.time > 10, text: 'Dash' };
 */
export interface Lesson {
  /** What it is remembered by. A note needs none. */
  readonly name?: string;
  /** Whether this is a moment for it. Always, unless given. */
  due?(): boolean;
  /** Using this while the lesson is due learns it. */
  readonly action?: ButtonAction | StickAction;
  /** Whether the player has just shown that they know it, due or not. */
  learned?(): boolean;
  /** How long it is up, before a note is done or a control takes a rest. 8 unless given; may be Infinity. */
  readonly seconds?: number;
  /** It stays up this many seconds after it was last due, so that it can be read. 0 unless given. */
  readonly linger?: number;
}

type Classroom = Pick<View, 'records' | 'screen' | 'onFrame'> & {
  /** A bot or a recording has no use for controls. */
  readonly session: { readonly isPlayers: boolean };
  readonly input: Pick<View['input'], 'held' | 'tilt' | 'onPress'>;
};

const SHOWN_SECONDS = 8;
/** A control that goes unlearned rests for longer each time, so that it does not nag. */
const REST_SECONDS = { first: 20, longest: 160 } as const;
const DELIBERATE_TILT = 0.5;

/** How far one lesson has got. */
class Progress<Taught extends Lesson> {
  readonly #teachesControl: boolean;
  readonly #record: string;
  #done: boolean;
  #pressed = false;
  #upFor = 0;
  #lingering = 0;
  #resting = 0;
  #nextRest: number = REST_SECONDS.first;

  constructor(
    private readonly view: Classroom,
    readonly lesson: Taught,
  ) {
    const { name, action, learned } = lesson;
    this.#teachesControl = Boolean(action ?? learned);
    if (this.#teachesControl && !name) throw new Error('A lesson with an action or a learned needs a name.');
    this.#record = `lesson ${name}`;
    this.#done = this.#teachesControl && Boolean(view.records.get(this.#record));
    // A tap may be over before the next frame.
    if (action?.action === 'button') view.input.onPress(action, () => (this.#pressed = true));
  }

  /** Returns whether it is up on this frame. */
  advance(dt: number, hasRoom: boolean): boolean {
    const { lesson } = this;
    if (this.#done || (this.#teachesControl && !this.view.session.isPlayers)) return false;
    const due = lesson.due?.() ?? true;
    this.#done = (this.#used() && (due || this.#lingering > 0)) || Boolean(lesson.learned?.());
    if (this.#done) this.view.records.update(this.#record, () => true);
    this.#resting -= dt;
    this.#lingering -= dt;
    if (this.#done || !hasRoom || this.#resting > 0 || !(due || this.#lingering > 0)) return false;
    if (due) this.#lingering = lesson.linger ?? 0;
    this.#upFor += dt;
    if (this.#upFor < (lesson.seconds ?? SHOWN_SECONDS)) return true;
    this.#done = !this.#teachesControl;
    this.#upFor = 0;
    this.#resting = this.#nextRest;
    this.#nextRest = Math.min(REST_SECONDS.longest, this.#nextRest * 2);
    return false;
  }

  #used(): boolean {
    const [{ action }, { input }, pressed] = [this.lesson, this.view, this.#pressed];
    this.#pressed = false;
    if (action?.action !== 'stick') return pressed || (action !== undefined && input.held(action));
    const { x, y } = input.tilt(action);
    return Math.hypot(x, y) > DELIBERATE_TILT;
  }
}

export function teach<Taught extends Lesson>(
  view: Classroom,
  lessons: readonly Taught[],
  atOnce: number,
): ReadonlySignal<readonly Taught[]> {
  const names = lessons.flatMap(({ name }) => name ?? []);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) throw new Error(`Two lessons are named "${twice}".`);
  const course = lessons.map((lesson) => new Progress(view, lesson));
  const shown = signal<readonly Taught[]>([]);
  view.onFrame(({ dt }) => {
    if (view.screen.peek() !== 'playing') return;
    const up: Taught[] = [];
    for (const each of course) if (each.advance(dt, up.length < atOnce)) up.push(each.lesson);
    const before = shown.peek();
    if (up.length !== before.length || up.some((lesson, index) => lesson !== before[index])) shown.value = up;
  });
  return shown;
}
