import { clamp, FloorPlan, type Footprint, type NavGraph, type Point, type ReadWorld, roomDoorways } from 'nightloop';
import type { Frame, Instances } from 'nightloop/browser';
import { Group, MeshBasicMaterial } from 'three';
import type { Marks } from './marks';
import { PIECES, type Stonework, stoneworkOf, WALL } from './masonry';
import { copiesOf, paintedMaterial } from './paint';
import { LANTERN } from './palette';
import { bones, candles, doorLeaf, dressedStone, effigy, thicket, urn, weeds } from './props';
import { overgrow } from './thicket';

/** Rooms are built in stone this far around the camera's focus. Beyond, the atlas draws them flat. */
export const DETAIL_METRES = 24;
const REBUILD_AFTER_METRES = 3;
const SWINGS_A_SECOND = 6;
const HINGE_INSET = 0.04;

/** The walls, floors, props and doors near the camera, at a fixed number of draw calls. */
export class Scenery {
  readonly group = new Group();
  readonly #batches: Record<(typeof PIECES)[number] | 'thicket' | 'leaves' | 'doorShades', Instances>;
  readonly #plan: NavGraph;
  readonly #furniture = new Map<number, Footprint[]>();
  #built = new Map<number, Stonework>();
  /** The doors in view, and how far open each is drawn, from 0 to 1. */
  #swings = new Map<number, number>();
  #centre: Point = { x: Infinity, y: 0, z: 0 };

  constructor(world: ReadWorld) {
    this.#plan = world.read(FloorPlan);
    const [stone, paint] = [paintedMaterial(true), paintedMaterial()];
    const shade = (): Instances =>
      copiesOf(
        (model) => model.box('#000000', [1, 1, 1], [0, 0, 0], 0),
        new MeshBasicMaterial({ colorWrite: false, depthWrite: false }),
      );
    this.#batches = {
      blocks: copiesOf(dressedStone(0.14, 0.16), stone),
      slabs: copiesOf(dressedStone(0.07, 0.25), stone),
      effigies: copiesOf(effigy, stone),
      candles: copiesOf(candles, paint),
      bones: copiesOf(bones, paint),
      weeds: copiesOf(weeds, paint),
      urns: copiesOf(urn, paint),
      leaves: copiesOf(doorLeaf, paint),
      thicket: copiesOf(thicket, stone),
      shades: shade(),
      doorShades: shade(),
    };

    this.#batches.shades.mesh.castShadow = this.#batches.doorShades.mesh.castShadow = true;
    this.group.add(...Object.values(this.#batches).map(({ mesh }) => mesh));
    for (const footprint of this.#plan.plan.furniture ?? []) {
      const { x, z, width, depth, storey = 0 } = footprint;
      const room = this.#plan.roomAt({ x: x + width / 2, y: storey * this.#storeyHeight, z: z + depth / 2 });
      this.#furniture.set(room, [...(this.#furniture.get(room) ?? []), footprint]);
    }
  }

  get #storeyHeight(): number {
    return this.#plan.plan.storeyHeight ?? 3;
  }

  update(focus: Point, { dt, time }: Frame, marks: Marks): void {
    const moved = Math.hypot(focus.x - this.#centre.x, (focus.y - this.#centre.y) * 4, focus.z - this.#centre.z);
    if (moved > REBUILD_AFTER_METRES) this.#rebuild(focus);
    this.#swingDoors(dt);
    for (const [room, { flames }] of this.#built) {
      for (const { x, y, z } of flames) {
        marks.paint('glow', { x, y, z }, 2.4, LANTERN, 0.36 + 0.04 * Math.sin(time * 7 + x), {
          within: this.#plan.plan.rooms[room],
        });
      }
    }
  }

  #roomsAround({ x, y, z }: Point): number[] {
    const { rooms } = this.#plan.plan;
    const level = Math.round(y / this.#storeyHeight);
    const near: [number, number][] = [];
    for (let index = 0; index < rooms.length; index++) {
      const room = rooms[index];
      const gapX = Math.max(room.x - x, x - room.x - room.width, 0);
      if (gapX > DETAIL_METRES) continue;
      const gap = Math.hypot(gapX, Math.max(room.z - z, z - room.z - room.depth, 0));
      const below = level - (room.storey ?? 0);
      if (gap < DETAIL_METRES && (below === 0 || (below === 1 && room.stairs))) near.push([gap, index]);
    }
    return near.sort((a, b) => a[0] - b[0]).map(([, room]) => room);
  }

  #rebuild(focus: Point): void {
    const plan = this.#plan;
    const rooms = this.#roomsAround(focus);
    const build = (room: number): Stonework => stoneworkOf(plan, room, this.#furniture.get(room) ?? []);
    this.#centre = { ...focus };
    overgrow(this.#batches.thicket, plan, focus, DETAIL_METRES);
    this.#batches.thicket.flush();
    this.#built = new Map(rooms.map((room) => [room, this.#built.get(room) ?? build(room)]));
    for (const piece of PIECES) {
      for (const work of this.#built.values()) for (const copy of work[piece]) this.#batches[piece].add(...copy);
      this.#batches[piece].flush();
    }
    const doors = rooms
      .flatMap((room) => roomDoorways(plan, room).map(({ doorway }) => doorway))
      .filter((doorway) => plan.plan.doorways[doorway].door);
    this.#swings = new Map(doors.map((door) => [door, this.#swings.get(door) ?? Number(plan.door(door) === 'open')]));
  }

  /** Each door is a pair of leaves, which open toward the high side of its wall. */
  #swingDoors(seconds: number): void {
    const { leaves, doorShades } = this.#batches;
    for (const [doorway, before] of this.#swings) {
      const { x, y, z, axis, width } = this.#plan.opening(doorway);
      const isOpen = this.#plan.door(doorway) === 'open';
      const open = clamp(before + (isOpen ? 1 : -1) * seconds * SWINGS_A_SECOND, 0, 1);
      this.#swings.set(doorway, open);
      const half = width / 2 - HINGE_INSET;
      const size = [half, 1, 1] as const;
      for (const side of [-1, 1]) {
        const [across, out] = [-side * Math.cos(open * 2), Math.sin(open * 2)];
        if (axis === 'z') leaves.add({ x: x + side * half, y, z: z + open * 0.25 }, Math.atan2(-out, across), size);
        else leaves.add({ x: x + open * 0.25, y, z: z + side * half }, Math.atan2(-across, out), size);
      }
      if (!isOpen) doorShades.add({ x, y, z }, axis === 'z' ? 0 : Math.PI / 2, [width, WALL.shadeHeight, 0.04]);
    }
    leaves.flush();
    doorShades.flush();
  }
}
