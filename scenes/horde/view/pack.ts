import {
  type Entity,
  Heading,
  hypot,
  type Point,
  Position,
  type ReadWorld,
  randomAt,
  TICKS_PER_SECOND,
} from 'nightloop';
import type { Frame, View } from 'nightloop/browser';
import { Mind, Monster, Walker } from 'nightloop/monsters';
import { type BufferGeometry, Group } from 'three';
import { RULES } from '../../../components/horde/rules';
import { Instances } from '../../common/instances';
import { type Extra, MOST_EXTRAS } from './ambush';
import { type BeastClock, beastMaterials } from './beast-material';
import { crawler, ghoul } from './beasts';
import { DETAIL_METRES } from './scenery';
import { Vicinity } from './vicinity';

/** The most monsters drawn as models. In a thicker crowd the range shrinks until they fit. */
const MOST_MODELS = 600;
/** By kind. */
const STRIDE_METRES = [1.5, 1];

function troopOf(model: BufferGeometry, clock: BeastClock): Instances {
  const { body, shadow } = beastMaterials(clock);
  const troop = new Instances(model, body, ['stand', 'course', 'mood'], MOST_MODELS + MOST_EXTRAS);
  Object.assign(troop.mesh, { customDepthMaterial: shadow, castShadow: true, receiveShadow: true });
  return troop;
}

/** The monsters near the camera, as walking models: one draw call for each kind. */
export class Pack {
  readonly group = new Group();
  /** Who is drawn this frame. */
  readonly near: Entity[] = [];
  /** They are all within this many metres of the focus. */
  range = DETAIL_METRES;
  readonly #clock: BeastClock = { time: { value: 0 }, lag: { value: 0 } };
  readonly #troops = [ghoul(), crawler()].map((model) => troopOf(model, this.#clock));
  readonly #vicinity: Vicinity;
  /** By entity: how far through its stride each is. */
  readonly #strides: Float32Array;
  readonly #world: ReadWorld;

  constructor({ world, onRestore }: View) {
    this.#world = world;
    this.#vicinity = new Vicinity(world, DETAIL_METRES);
    this.#strides = new Float32Array(world.query(Monster)[world.query(Monster).length - 1] + 1);
    onRestore(() => this.#vicinity.forget());
    this.group.name = 'pack';
    this.group.add(...this.#troops.map(({ mesh }) => mesh));
  }

  update(focus: Point, { dt, time, alpha }: Frame, extras: readonly Extra[]): void {
    this.#clock.lag.value = (1 - alpha) / TICKS_PER_SECOND;
    this.#clock.time.value = time;
    this.range = Math.min(DETAIL_METRES, this.range * 1.01);
    while (!this.#gather(focus) && this.range > 1) this.range *= 0.9;
    this.#fill(dt);
    for (const { kind, x, y, z, towardX, towardZ, state } of extras) {
      this.#troops[kind].put(x, y, z, 0);
      this.#troops[kind].put(towardX, towardZ, 0, 0);
      this.#troops[kind].put(state, 0, 0, 1.1 + (x % 0.1));
    }
    for (const troop of this.#troops) troop.flush();
  }

  /** False if too many are in range. */
  #gather(focus: Point): boolean {
    const { near, range } = this;
    const { x, y, z } = this.#world.read(Position);
    near.length = 0;
    for (const monster of this.#vicinity.around(focus)) {
      const inRange = hypot(x[monster] - focus.x, z[monster] - focus.z) <= range;
      if (!inRange || Math.abs(y[monster] - focus.y) > RULES.headroom) continue;
      if (near.push(monster) === MOST_MODELS) return false;
    }
    return true;
  }

  #fill(seconds: number): void {
    const world = this.#world;
    const { x, y, z } = world.read(Position);
    const heading = world.read(Heading);
    const { velocityX, velocityZ } = world.read(Walker);
    const { state, timer, notice } = world.read(Mind);
    const { kind } = world.read(Monster);
    for (const monster of this.near) {
      const troop = this.#troops[kind[monster]];
      const quirk = randomAt(0, monster);
      const metres = Math.hypot(velocityX[monster], velocityZ[monster]) * seconds;
      this.#strides[monster] = (this.#strides[monster] + metres / STRIDE_METRES[kind[monster]]) % 1;
      troop.put(x[monster], y[monster], z[monster], this.#strides[monster] + quirk);
      troop.put(heading.x[monster], heading.z[monster], velocityX[monster], velocityZ[monster]);
      troop.put(state[monster], timer[monster], notice[monster], 0.95 + quirk * 0.25);
    }
  }
}
