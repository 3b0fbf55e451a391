import { hypot } from '../math/scalar';
import type { Box, Buckets } from './buckets';
import { CELL, DOOR_GAP, heightIn, joinGapOf, LEAP, LINK, NO_DOOR, OCCLUDER } from './geometry';
import { type Groups, groupOf } from './groups';
import { BYTES, MOST_OBSTACLE_ENTRIES, MOST_OBSTACLES } from './layout';
import type { NavMesh } from './nav-mesh';
import { PATCH_WIDTH, type Patch, patchOf } from './patches';
import { cutIntoPieces, liesOn, type Piece, wholePiece } from './pieces';
import { boxOf, nearestIn, Portal } from './polygon';
import { Rows } from './rows';
import { MOST_LINKS, placeRound, type Tables } from './tables';

/** A handle has 22 bits for its cell and the rest, less the sign, for its piece. */
const SLOT_BITS = 22;
const MOST_PIECES = 511;
/** The furthest that a wall matters to the widest walker. */
const WALL_REACH = 5.2;

interface Carved {
  readonly patches: readonly Patch[];
  readonly pieces: readonly Piece[];
  firstSlot: number;
}

/** A link's row, with slots for its cells. */
type Link = readonly number[];

const touch = (a: Box, b: Box): boolean => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/**
 * Cuts patches into a mesh, and heals it when they go. The cells and links that result depend only on the patches
 * that are there, whatever came and went before; only their slots do not.
 */
export class Carver {
  readonly #cells: Rows;
  readonly #links: Rows;
  readonly #linkOrder: Groups;
  readonly #cellBuckets: Buckets;
  readonly #occluderBuckets: Buckets;
  readonly #carved = new Map<number, Carved>();
  readonly #portal = new Portal();
  #patches = new Map<string, Patch>();
  #nextCell = 0;
  #nextLink = 0;
  #entries = 0;

  constructor(
    private readonly mesh: NavMesh,
    { geometry, linkOrder, occluderBuckets }: Tables,
  ) {
    this.#cells = geometry.cells;
    this.#links = geometry.links;
    this.#cellBuckets = geometry.cellBuckets;
    this.#linkOrder = linkOrder;
    this.#occluderBuckets = occluderBuckets;
    this.#freeAll();
  }

  /** Makes these the patches. `beforeChange` is told the slots of the cells whose pieces or links are about to change. */
  carve(rows: Float32Array, beforeChange?: (slots: readonly number[]) => void): void {
    const before = this.#patches;
    const now = new Map<string, Patch>();
    for (let at = 0; at < rows.length; at += PATCH_WIDTH) {
      const row = rows.subarray(at, at + PATCH_WIDTH);
      const patch = before.get(row.join()) ?? patchOf(row, this.mesh.layout.sizes.clearance);
      now.set(patch.key, patch);
    }
    if (now.size > MOST_OBSTACLES)
      throw new Error(`There are ${now.size} obstacles and costly grounds; the limit is ${MOST_OBSTACLES}.`);
    const changed = [...before.values(), ...now.values()].filter(({ key }) => before.has(key) !== now.has(key));
    const recut = new Map<number, Patch[]>();
    for (const patch of changed) {
      for (const cell of this.#cellBuckets.touching(...patch.box)) {
        if (!liesOn(patch, this.#cells, cell)) continue;
        const patches = recut.get(cell) ?? this.#carved.get(cell)?.patches.filter(({ key }) => now.has(key)) ?? [];
        recut.set(cell, now.has(patch.key) ? [...patches, patch] : patches);
      }
    }
    const relinked = this.#withNeighbours(recut.keys());
    beforeChange?.(relinked.map((cell) => cell + 1));

    this.#patches = now;
    const rank = new Map([...now.keys()].map((key, index) => [key, index]));
    for (const [cell, patches] of recut) {
      patches.sort((a, b) => (rank.get(a.key) ?? 0) - (rank.get(b.key) ?? 0));
      const pieces = cutIntoPieces(wholePiece(this.#cells, cell), patches);
      if (pieces.length > MOST_PIECES) throw this.#tooIntricate(cell);
      if (patches.length > 0 && pieces.length > 0) this.#carved.set(cell, { patches, pieces, firstSlot: 0 });
      else this.#carved.delete(cell);
    }
    if (!this.#write([...recut.keys()], relinked)) {
      this.#freeAll();
      const all = [...new Set([...recut.keys(), ...this.#carved.keys()])];
      if (!this.#write(all, this.#withNeighbours(all)))
        throw new Error('Obstacles have cut the level into more pieces than it has room for.');
    }
    for (const { box } of changed) {
      const near = this.#cellBuckets.touching(
        box[0] - WALL_REACH,
        box[1] - WALL_REACH,
        box[2] + WALL_REACH,
        box[3] + WALL_REACH,
      );
      for (const cell of near) this.mesh.kernels.forgetWalls(cell + 1);
    }
    this.#writeOccluders();
  }

  #tooIntricate(cell: number): Error {
    const [x, z] = this.#cells.row(cell);
    return new Error(
      `Obstacles have cut the floor near (${x.toFixed(1)}, ${z.toFixed(1)}) into too many pieces; use fewer and larger ones.`,
    );
  }

  #freeAll(): void {
    this.#nextCell = this.#cells.count + 1;
    this.#nextLink = this.#links.count;
  }

  #besides(cell: number): number[] {
    return Array.from(groupOf(this.#linkOrder, cell), (link) => this.#links.get(link, LINK.to));
  }

  #withNeighbours(cells: Iterable<number>): number[] {
    return [...new Set([...cells].flatMap((cell) => [cell, ...this.#besides(cell)]))];
  }

  #piecesOf(cell: number): { pieces: readonly Piece[]; firstSlot: number } {
    return this.#carved.get(cell) ?? { pieces: [wholePiece(this.#cells, cell)], firstSlot: cell + 1 };
  }

  /** Slots are never reused, until they run out; then this returns false. */
  #write(recut: readonly number[], relinked: readonly number[]): boolean {
    return recut.every((cell) => this.#writePieces(cell)) && relinked.every((cell) => this.#writeLinks(cell));
  }

  #writePieces(cell: number): boolean {
    const { kernels, layout } = this.mesh;
    const cells = this.#cells;
    const carved = this.#carved.get(cell);
    if (this.#nextCell + (carved?.pieces.length ?? 0) > layout.cellCapacity) return false;
    kernels.setPieces(cell + 1, this.#nextCell, carved?.pieces.length ?? 0);
    if (carved) carved.firstSlot = this.#nextCell;
    carved?.pieces.forEach(({ shape, cost, obstacle, breakCost }, index) => {
      const slot = this.#nextCell++;
      this.mesh.writeCorners(slot, shape, 0);
      kernels.setFloor(
        slot,
        heightIn(cells, cell, shape[0], shape[1]),
        cells.get(cell, CELL.slopeX),
        cells.get(cell, CELL.slopeZ),
      );
      kernels.setIdentity(
        slot,
        (cell + 1) | ((index + 1) << SLOT_BITS),
        cells.get(cell, CELL.room),
        cells.get(cell, CELL.apronOf),
      );
      kernels.setGround(slot, cost, obstacle, breakCost);
    });
    return true;
  }

  #writeLinks(cell: number): boolean {
    const { kernels, layout } = this.mesh;
    const { start } = this.#linkOrder;
    if (![cell, ...this.#besides(cell)].some((each) => this.#carved.has(each))) {
      kernels.setLinks(cell + 1, start[cell], start[cell + 1] - start[cell]);
      return true;
    }
    const { pieces, firstSlot } = this.#piecesOf(cell);
    const found = [
      ...this.#linksWithin(cell),
      ...Array.from(groupOf(this.#linkOrder, cell)).flatMap((link) => this.#linksAcross(link)),
    ];
    if (this.#nextLink + found.length > layout.linkCapacity) return false;
    const byPiece = pieces.map((): Link[] => []);
    for (const link of found) byPiece[link[LINK.from] - firstSlot].push(link);
    byPiece.forEach((links, index) => {
      if (links.length > MOST_LINKS) throw this.#tooIntricate(cell);
      const placeOf = (link: Link): number =>
        placeRound(pieces[index].shape, 0, link[LINK.edge], link[LINK.leftX], link[LINK.leftZ]);
      for (const [from, to, edge, door, leftX, leftZ, rightX, rightZ] of links.sort(
        (a, b) => placeOf(a) - placeOf(b),
      )) {
        kernels.setLink(this.#nextLink, from, to, edge, door);
        kernels.setPortal(this.#nextLink++, leftX, leftZ, rightX, rightZ);
      }
      kernels.setLinks(firstSlot + index, this.#nextLink - links.length, links.length);
    });
    return true;
  }

  /** The link between two pieces. It is always measured from the same one of them, so that it and its twin agree. */
  #linkBetween(
    from: Piece,
    fromSlot: number,
    to: Piece,
    toSlot: number,
    isFirst: boolean,
    gap: number,
    door: number,
  ): Link[] {
    const portal = this.#portal;
    if (!portal.between((isFirst ? from : to).shape, 0, (isFirst ? to : from).shape, 0, gap)) return [];
    const { edge, otherEdge, leftX, leftZ, rightX, rightZ } = portal;
    return [
      isFirst
        ? [fromSlot, toSlot, edge, door, leftX, leftZ, rightX, rightZ]
        : [fromSlot, toSlot, otherEdge, door, rightX, rightZ, leftX, leftZ],
    ];
  }

  #linksWithin(cell: number): Link[] {
    const { pieces, firstSlot } = this.#piecesOf(cell);
    const gap = joinGapOf(this.mesh.layout.sizes.tolerance);
    const boxes = pieces.map(({ shape }) => grownBoxOf(shape, gap));
    return pieces.flatMap((from, one) =>
      pieces.flatMap((to, other) =>
        one !== other && touch(boxes[one], boxes[other])
          ? this.#linkBetween(from, firstSlot + one, to, firstSlot + other, one < other, gap, NO_DOOR)
          : [],
      ),
    );
  }

  /** What a link of the uncarved mesh has become. */
  #linksAcross(link: number): Link[] {
    const row = this.#links.row(link);
    const [cell, other, edge, door, leftX, leftZ, rightX, rightZ] = row;
    const [here, there] = [this.#piecesOf(cell), this.#piecesOf(other)];
    if (edge >= LEAP.both || !(this.#carved.has(cell) || this.#carved.has(other))) {
      const under = ({ pieces, firstSlot }: typeof here, x: number, z: number): number => {
        const offs = pieces.map(({ shape }) => nearestIn(shape, x, z)).map(([atX, atZ]) => hypot(atX - x, atZ - z));
        return firstSlot + offs.indexOf(Math.min(...offs));
      };
      return [[under(here, leftX, leftZ), under(there, rightX, rightZ), ...row.slice(LINK.edge)]];
    }
    const gap = joinGapOf(this.mesh.layout.sizes.tolerance) + 2 * DOOR_GAP;
    const portalBox = grownBoxOf([leftX, leftZ, rightX, rightZ], gap);
    const atPortal = ({ pieces, firstSlot }: typeof here): [Piece, number][] =>
      pieces.flatMap((piece, index): [Piece, number][] =>
        touch(grownBoxOf(piece.shape, gap), portalBox) ? [[piece, firstSlot + index]] : [],
      );
    const beyond = atPortal(there);
    return atPortal(here).flatMap(([from, fromSlot]) =>
      beyond.flatMap(([to, toSlot]) => this.#linkBetween(from, fromSlot, to, toSlot, cell < other, gap, door)),
    );
  }

  /** An obstacle hides what is behind its four sides. */
  #writeOccluders(): void {
    const { memory, layout } = this.mesh;
    const heads = new Uint32Array(memory.buffer, layout.obstacles.heads, layout.sizes.occluderBuckets);
    const entries = new Uint32Array(memory.buffer, layout.obstacles.entries, MOST_OBSTACLE_ENTRIES * 2);
    const floats = new Float32Array(memory.buffer, layout.obstacles.packs, (MOST_OBSTACLES * BYTES.occluders) / 4);
    if (this.#entries > 0) heads.fill(0);
    this.#entries = 0;
    const sides = new Rows(OCCLUDER.width, 4);
    [...this.#patches.values()].forEach(({ outline, y, height, box }, pack) => {
      if (height === 0) return;
      sides.count = 0;
      for (let at = 0; at < 8; at += 2) {
        const [spanX, spanZ] = [outline[(at + 2) & 7] - outline[at], outline[(at + 3) & 7] - outline[at + 1]];
        sides.add(outline[at], y, outline[at + 1], spanX, 0, spanZ, 0, height, 0, 2, NO_DOOR);
      }
      this.mesh.writePack(floats, pack, sides, [0, 1, 2, 3], 0, 4);
      this.#occluderBuckets.eachBucket(...box, (bucket) => {
        if (this.#entries === MOST_OBSTACLE_ENTRIES)
          throw new Error('Obstacles cover more of the level than it has room for.');
        entries[this.#entries * 2] = layout.obstacles.packs + pack * BYTES.occluders;
        entries[this.#entries * 2 + 1] = heads[bucket];
        heads[bucket] = layout.obstacles.entries + this.#entries++ * 8;
      });
    });
  }
}

function grownBoxOf(shape: readonly number[], margin: number): Box {
  const [minX, minZ, maxX, maxZ] = boxOf(shape);
  return [minX - margin, minZ - margin, maxX + margin, maxZ + margin];
}
