import { FloorPlan, type Footprint, type NavGraph, type Point, type ReadWorld, roomDoorways } from 'nightloop';
import type { Frame, Instances } from 'nightloop/browser';
import { Group, MeshBasicMaterial } from 'three';
import { Doors } from './doors';
import type { Marks } from './marks';
import { PIECES, type Stonework, stoneworkOf } from './masonry';
import { copiesOf, paintedMaterial } from './paint';
import { LANTERN } from './palette';
import { bones, candles, dressedStone, effigy, thicket, urn, weeds } from './props';
import { overgrow } from './thicket';

/** Rooms are built in stone this far around the camera's focus. Beyond, the atlas draws them flat. */
export const DETAIL_METRES = 24;
const REBUILD_AFTER_METRES = 3;

/** The walls, floors, props and doors near the camera, at a fixed number of draw calls. */
export class Scenery {
  readonly group = new Group();
  readonly #batches: Record<(typeof PIECES)[number] | 'thicket', Instances>;
  readonly #plan: NavGraph;
  readonly #furniture = new Map<number, Footprint[]>();
  #built = new Map<number, Stonework>();
  readonly #doors: Doors;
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
      thicket: copiesOf(thicket, stone),
      shades: shade(),
    };

    this.#batches.shades.mesh.castShadow = true;
    this.#doors = new Doors(this.#plan);
    this.group.add(this.#doors.group, ...Object.values(this.#batches).map(({ mesh }) => mesh));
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
    this.#doors.swing(dt);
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
    this.#doors.show(rooms.flatMap((room) => roomDoorways(plan, room).map(({ doorway }) => doorway)));
  }
}
