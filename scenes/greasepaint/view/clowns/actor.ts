import { easing } from '../../../common/easing';
import type { Expression } from './faces';
import { ACTIONS, type Action, applyPose, type Gesture, IDLES, JOINTS, REST, TELLS, type Tell } from './poses';
import type { Puppet } from './puppet';

const STANCE_RATE = 7;
const BLINK = { every: 3.7, lasts: 0.13 };

/** Moves a puppet: its idle, the stance that tells its intent, and whatever it is doing just now, added up. */
export class Actor {
  tell: Tell = 'joke';
  readonly #stance = { ...REST };
  readonly #pose = { ...REST };
  #doing: { readonly action: Action; t: number }[] = [];

  constructor(readonly puppet: Puppet) {}

  /** `from` is how many seconds into it to start. */
  perform(action: Action, from = 0): void {
    this.#doing = [...this.#doing.filter((each) => each.action !== action), { action, t: from }];
  }

  reset(): void {
    this.#doing = [];
  }

  get expression(): Expression {
    if (this.#is(ACTIONS.die)) return 'dead';
    return this.#doing.some(({ action }) => action !== ACTIONS.enter) ? 'laugh' : 'leer';
  }

  update(dt: number, time: number): void {
    const { puppet } = this;
    const dead = this.#is(ACTIONS.die);
    for (const doing of this.#doing) doing.t += dt;
    this.#doing = this.#doing.filter(({ action, t }) => t < action.seconds);
    const wanted: Gesture = dead ? {} : TELLS[puppet.id][this.tell];
    const layers = this.#doing.map(({ action, t }) => action.at(t));
    if (!dead) layers.push(IDLES[puppet.id](time));
    const ease = dt > 0 || time > 0 ? easing(STANCE_RATE, dt) : 1;
    for (const joint of JOINTS) {
      this.#stance[joint] += ((wanted[joint] ?? 0) - this.#stance[joint]) * ease;
      this.#pose[joint] = layers.reduce((sum, layer) => sum + (layer[joint] ?? 0), this.#stance[joint]);
    }
    applyPose(puppet, this.#pose);
    puppet.eyes.visible = !dead && time % BLINK.every < BLINK.every - BLINK.lasts;
  }

  #is(wanted: Action): boolean {
    return this.#doing.some(({ action }) => action === wanted);
  }
}
