import { bindKernels, type Kernels } from '../kernels/instance';
import type { Buckets } from './buckets';
import { CELL, LINK, OCCLUDER } from './geometry';
import { BYTES, headOf, Layout, type Room, readSizes, sizesOf, writeSizes } from './layout';
import type { Rows } from './rows';
import { extremeOf, LIST_NAMES, type Tables } from './tables';

/** A handle that names no cell. */
export const NO_CELL = 0;

/** A level in the kernels' memory, as one thread sees it. */
export class NavMesh {
  readonly kernels: Kernels;
  readonly layout: Layout;
  /** This thread's own part of the layout. */
  readonly own: Layout['threads'][number];
  /** Where queries leave a point, and one number more. */
  readonly answer: Float32Array;
  /** The state of each doorway's door. */
  readonly doors: Uint8Array;
  readonly #words: Int32Array;

  /** Takes up a mesh that has been written at `start`. */
  constructor(
    readonly memory: WebAssembly.Memory,
    start: number,
    room: Room,
    thread: number,
  ) {
    const layout = new Layout(readSizes(headOf(memory, start)), start, room);
    const { cells, links, doors, fields, cellCapacity, linkCapacity, sizes } = layout;
    const { tolerance, clearance, headroom, leeway, hasHeights } = sizes;
    this.layout = layout;
    this.own = layout.threads[thread];
    const { ownSearch, wedge, margins, answer, wholeRoute, visitMarks, visitQueue } = this.own;
    this.kernels = bindKernels(memory, {
      ...{
        cells,
        links,
        doors,
        fields,
        cellCapacity,
        linkCapacity,
        tolerance,
        clearance,
        headroom,
        leeway,
        hasHeights,
      },
      ...{ ownSearch, wedge, margins, answer, wholeRoute, visitMarks, visitQueue },
      ...layout.lists,
      walled: Number(sizes.roomBuckets > 0),
      cellBuckets: layout.cellBuckets.head,
      roomBuckets: layout.roomBuckets.head,
      occluderBuckets: layout.occluderBuckets.head,
      obstacleEntries: layout.obstacles.heads,
    });
    this.#words = new Int32Array(memory.buffer);
    this.answer = new Float32Array(memory.buffer, answer, 4);
    this.doors = new Uint8Array(memory.buffer, doors, sizes.doorwayCount);
  }

  /** Writes a level over whatever was at `start`. */
  static write(tables: Tables, memory: WebAssembly.Memory, start: number, room: Room): NavMesh {
    const head = headOf(memory, start);
    const sizes = sizesOf(tables);
    bindKernels(memory).wipe(start, head[head.length - 1]);
    writeSizes(head, sizes, new Layout(sizes, start, room).end);
    const mesh = new NavMesh(memory, start, room, 0);
    mesh.#writeCells(tables);
    mesh.#writeLists(tables);
    mesh.#writeOccluders(tables);
    const { layout, kernels } = mesh;
    for (const { ownSearch, labels, entries } of layout.threads) kernels.setFrontier(ownSearch, labels, entries);
    layout.fieldParts.forEach(({ labels, entries }, field) =>
      kernels.setFrontier(kernels.fieldAt(field), labels, entries),
    );
    return mesh;
  }

  /** Writes the shape of a cell from a row's first columns, or from a polygon. */
  writeCorners(slot: number, corners: ArrayLike<number>, first: number): void {
    for (let edge = 0; edge < 4; edge++) {
      const [from, to] = [first + edge * 2, first + ((edge * 2 + 2) & 7)];
      this.kernels.setEdge(slot, edge, corners[from], corners[from + 1], corners[to], corners[to + 1]);
    }
  }

  /** Writes up to four occluders to a pack, which must be all zeroes or be given four. */
  writePack(
    floats: Float32Array,
    pack: number,
    occluders: Rows,
    chosen: ArrayLike<number>,
    first: number,
    end: number,
  ): void {
    const at = (pack * BYTES.occluders) / 4;
    const doors = floats.byteOffset / 4 + at + OCCLUDER.door * 4;
    let [bottom, top] = [Infinity, -Infinity];
    for (let lane = 0; lane < end - first; lane++) {
      const occluder = chosen[first + lane];
      for (let column = 0; column < OCCLUDER.door; column++)
        floats[at + column * 4 + lane] = occluders.get(occluder, column);
      this.#words[doors + lane] = occluders.get(occluder, OCCLUDER.door);
      bottom = Math.min(bottom, extremeOf(occluders, occluder, 1, -1));
      top = Math.max(top, extremeOf(occluders, occluder, 1, 1));
    }
    floats[at + OCCLUDER.width * 4] = bottom;
    floats[at + OCCLUDER.width * 4 + 1] = top;
  }

  #writeCells({ geometry: { cells, links }, linkOrder: { start, items } }: Tables): void {
    const { kernels } = this;
    // No cell is a point that nothing is near.
    new Float32Array(this.memory.buffer, this.layout.cells, 16).fill(Number.NaN);
    for (let cell = 0; cell < cells.count; cell++) {
      this.writeCorners(cell + 1, cells.values, cell * CELL.width);
      kernels.setFloor(cell + 1, cells.get(cell, CELL.y), cells.get(cell, CELL.slopeX), cells.get(cell, CELL.slopeZ));
      kernels.setIdentity(cell + 1, cell + 1, cells.get(cell, CELL.room), cells.get(cell, CELL.apronOf));
      kernels.setGround(cell + 1, 1, 0, 0);
    }
    const { values } = links;
    for (let slot = 0; slot < items.length; slot++) {
      const at = items[slot] * LINK.width;
      kernels.setLink(
        slot,
        values[at + LINK.from] + 1,
        values[at + LINK.to] + 1,
        values[at + LINK.edge],
        values[at + LINK.door],
      );
      kernels.setPortal(
        slot,
        values[at + LINK.leftX],
        values[at + LINK.leftZ],
        values[at + LINK.rightX],
        values[at + LINK.rightZ],
      );
    }
    for (let cell = 0; cell < cells.count; cell++)
      kernels.setLinks(cell + 1, start[cell], start[cell + 1] - start[cell]);
  }

  #copy(list: Int32Array | Float32Array, address: number): void {
    new Uint8Array(this.memory.buffer, address, list.byteLength).set(
      new Uint8Array(list.buffer, list.byteOffset, list.byteLength),
    );
  }

  #writeBuckets(
    { bounds, size, columns, rows }: Buckets,
    { head, starts, items }: Layout['cellBuckets'],
    firsts: Int32Array,
  ): void {
    this.kernels.setBuckets(head, bounds[0], bounds[1], size, columns, rows);
    this.kernels.setBucketLists(head, starts, items);
    this.#copy(firsts, starts);
  }

  #writeLists({ lists, geometry: { cellBuckets, roomBuckets } }: Tables): void {
    const { layout } = this;
    for (const name of LIST_NAMES) this.#copy(lists[name], layout.lists[name]);
    this.#writeBuckets(cellBuckets, layout.cellBuckets, cellBuckets.groups.start);
    this.#copy(
      cellBuckets.groups.items.map((cell) => cell + 1),
      layout.cellBuckets.items,
    );
    if (!roomBuckets) return;
    this.#writeBuckets(roomBuckets, layout.roomBuckets, roomBuckets.groups.start);
    this.#copy(roomBuckets.groups.items, layout.roomBuckets.items);
  }

  #writeOccluders({ geometry: { occluders }, occluderBuckets, packStarts }: Tables): void {
    const { layout } = this;
    const { start, items } = occluderBuckets.groups;
    const floats = new Float32Array(
      this.memory.buffer,
      layout.occluderBuckets.items,
      (layout.sizes.packs * BYTES.occluders) / 4,
    );
    this.#writeBuckets(occluderBuckets, layout.occluderBuckets, packStarts);
    const isMesh = layout.sizes.roomBuckets === 0;
    const tops = new Float32Array(isMesh ? occluders.count : 0).map((_, occluder) =>
      extremeOf(occluders, occluder, 1, 1),
    );
    const byTop = (a: number, b: number): number => tops[a] - tops[b] || a - b;
    for (let bucket = 0; bucket + 1 < start.length; bucket++) {
      // Floors then share packs, which a line at eye height passes over.
      if (isMesh) items.subarray(start[bucket], start[bucket + 1]).sort(byTop);
      for (let first = start[bucket], pack = packStarts[bucket]; first < start[bucket + 1]; first += 4) {
        this.writePack(floats, pack++, occluders, items, first, Math.min(first + 4, start[bucket + 1]));
      }
    }
  }
}
