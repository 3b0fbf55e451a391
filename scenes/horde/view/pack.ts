import {
  type Entity,
  FloorPlan,
  Heading,
  type Point,
  Position,
  type ReadWorld,
  randomAt,
  TICKS_PER_SECOND,
} from 'nightloop';
import type { Frame } from 'nightloop/browser';
import { Mind, Monster, MonsterRules, Prey, Walker } from 'nightloop/monsters';
import {
  type BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
} from 'three';
import { type Extra, MOST_EXTRAS } from './ambush';
import { type BeastClock, beastMaterials } from './beast-material';
import { crawler, ghoul } from './beasts';
import type { Marks } from './marks';
import { STATE_COLOURS } from './palette';
import { DETAIL_METRES } from './scenery';

/** The most monsters drawn as models. In a thicker crowd the range shrinks until they fit. */
const MOST_MODELS = 600;
const MOST_GAZES = 60;
const ATTRIBUTES = ['stand', 'course', 'mood'];
const WIDTH = ATTRIBUTES.length * 4;
/** By kind. */
const STRIDE_METRES = [1.5, 1];
const OTHER_STOREY = 1.6;

class Troop {
  readonly geometry = new InstancedBufferGeometry();
  readonly buffer = new InstancedInterleavedBuffer(
    new Float32Array((MOST_MODELS + MOST_EXTRAS) * WIDTH),
    WIDTH,
  ).setUsage(DynamicDrawUsage);
  readonly mesh: Mesh;

  constructor(model: BufferGeometry, clock: BeastClock) {
    const { body, shadow } = beastMaterials(clock);
    this.geometry.setIndex(model.index).attributes = { ...model.attributes };
    ATTRIBUTES.forEach((name, at) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, at * 4)),
    );
    this.mesh = Object.assign(new Mesh(this.geometry, body), {
      customDepthMaterial: shadow,
      frustumCulled: false,
      castShadow: true,
      receiveShadow: true,
    });
  }
}

/** The monsters near the camera, as walking models: one draw call for each kind. */
export class Pack {
  readonly group = new Group();
  /** Who is drawn this frame. */
  readonly near: Entity[] = [];
  /** They are all within this many metres of the focus. */
  range = DETAIL_METRES;
  readonly #clock: BeastClock = { time: { value: 0 }, lag: { value: 0 } };
  readonly #troops = [ghoul(), crawler()].map((model) => new Troop(model, this.#clock));
  #strides = new Float32Array(0);

  constructor(private readonly world: ReadWorld) {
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
      const { geometry, buffer } = this.#troops[kind];
      buffer.array.set(
        [x, y, z, 0, towardX, towardZ, 0, 0, state, 0, 0, 1.1 + (x % 0.1)],
        geometry.instanceCount++ * WIDTH,
      );
    }
  }

  /** Paints how far each one could see the player from, as far as the walls of its room. */
  paintGazes(focus: Point, marks: Marks, strength: number): void {
    const { world } = this;
    const { x, y, z } = world.read(Position);
    const [heading, plan, { state }] = [world.read(Heading), world.read(FloorPlan), world.read(Mind)];
    const [{ kinds }, { kind }] = [world.read(MonsterRules), world.read(Monster)];
    const visibility = world.read(Prey).visibility[world.player()];
    const metres = (monster: Entity): number => Math.hypot(x[monster] - focus.x, z[monster] - focus.z);
    for (const monster of this.near.toSorted((a, b) => metres(a) - metres(b)).slice(0, MOST_GAZES)) {
      const { sightRange, fieldOfView } = kinds[kind[monster]];
      const at = { x: x[monster], y: y[monster], z: z[monster] };
      marks.add('gaze', at, sightRange * visibility, STATE_COLOURS[state[monster]], strength, {
        towardX: heading.x[monster],
        towardZ: heading.z[monster],
        spread: Math.cos(fieldOfView / 2),
        within: plan.plan.rooms[plan.roomAt(at)],
      });
    }
  }

  /** The only pass over the whole horde in a frame. False if too many are in range. */
  #gather({ x: focusX, y: focusY, z: focusZ }: Point): boolean {
    const { near, range } = this;
    const { x, y, z } = this.world.read(Position);
    const monsters = this.world.query(Monster);
    // Set-up spawns the monsters in one run of ids, and none ever dies.
    const end = monsters[0] + monsters.length;
    if (this.#strides.length < end) this.#strides = new Float32Array(end);
    near.length = 0;
    for (let monster = monsters[0]; monster < end; monster++) {
      const offX = x[monster] - focusX;
      if (Math.abs(offX) > range) continue;
      const offZ = z[monster] - focusZ;
      if (offX * offX + offZ * offZ > range * range || Math.abs(y[monster] - focusY) > OTHER_STOREY) continue;
      if (near.push(monster) === MOST_MODELS) return false;
    }
    return true;
  }

  #fill(seconds: number): void {
    const { world } = this;
    const { x, y, z } = world.read(Position);
    const heading = world.read(Heading);
    const { velocityX, velocityZ } = world.read(Walker);
    const { state, timer, notice } = world.read(Mind);
    const { kind } = world.read(Monster);
    for (const { geometry, buffer } of this.#troops) {
      geometry.instanceCount = 0;
      buffer.needsUpdate = true;
    }
    for (const monster of this.near) {
      const { geometry, buffer } = this.#troops[kind[monster]];
      const start = geometry.instanceCount++ * WIDTH;
      const quirk = randomAt(0, monster);
      this.#strides[monster] +=
        (Math.hypot(velocityX[monster], velocityZ[monster]) * seconds) / STRIDE_METRES[kind[monster]];
      this.#strides[monster] %= 1;
      buffer.array.set([x[monster], y[monster], z[monster], this.#strides[monster] + quirk], start);
      buffer.array.set([heading.x[monster], heading.z[monster], velocityX[monster], velocityZ[monster]], start + 4);
      buffer.array.set([state[monster], timer[monster], notice[monster], 0.95 + quirk * 0.25], start + 8);
    }
  }
}
