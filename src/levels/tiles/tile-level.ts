import { InputError } from '../../errors';
import { cos, sin } from '../../math/portable';
import { clamp, lerp, type Point, TAU } from '../../math/scalar';
import { checkPlan, PLAN_DEFAULTS, type Plan } from '../../nav/plan';
import { checkDoorNames, doorIds, doorOf } from '../doors';
import {
  type LevelData,
  type LevelObject,
  MOST_TILES_DRAWN,
  type PictureFile,
  type TILE_FIELD,
  TILE_FIELDS,
} from '../level';
import type { LevelOptions } from '../level-options';
import { quoted } from '../source-file';
import { type DoorCells, hangDoors } from './gates';
import { fill, type Grid, MAX_GRID_SIDE, planOfGrid, type Rectangle } from './grid-rooms';

/** In cells. An outline that only grazes a cell, as one drawn by hand does, leaves it open. */
const OUTLINE = { stride: 0.1, margin: 0.25 } as const;
const ELLIPSE_CORNERS = 16;

export function checkGridSize(columns: number, rows: number): void {
  if (!(columns <= MAX_GRID_SIDE && rows <= MAX_GRID_SIDE))
    throw new InputError(`it is ${columns} by ${rows} tiles, past the limit of ${MAX_GRID_SIDE} a side`);
}

export function rectangleAround(rectangles: readonly Rectangle[]): Rectangle {
  const column = rectangles.reduce((least, each) => Math.min(least, each.column), Infinity);
  const row = rectangles.reduce((least, each) => Math.min(least, each.row), Infinity);
  const columns = rectangles.reduce((most, each) => Math.max(most, each.column + each.columns - column), 0);
  return {
    column,
    row,
    columns,
    rows: rectangles.reduce((most, each) => Math.max(most, each.row + each.rows - row), 0),
  };
}

function outlineOf({ shape, place, heading }: LevelObject): readonly Point[] {
  if (shape.kind === 'point') return [place];
  if ('points' in shape) return shape.points;
  const { centre, width, depth } = shape;
  const around =
    shape.kind === 'box'
      ? [
          [-1, -1],
          [1, -1],
          [1, 1],
          [-1, 1],
        ]
      : Array.from({ length: ELLIPSE_CORNERS }, (_, at) =>
          [cos, sin].map((part) => part((at * TAU) / ELLIPSE_CORNERS)),
        );
  return around.map(([across, along]) => ({
    x: centre.x + (across * width * heading.z + along * depth * heading.x) / 2,
    y: centre.y,
    z: centre.z + (along * depth * heading.z - across * width * heading.x) / 2,
  }));
}

/** One storey of a tile map, which starts as open floor within its `areas`. Columns and rows are the map's own. */
export class Storey {
  readonly #grid: Grid;
  readonly #origin: Rectangle;
  readonly #objects: LevelObject[] = [];

  constructor(
    areas: readonly Rectangle[],
    private readonly tileSize: number,
    readonly number = 0,
  ) {
    this.#origin = rectangleAround(areas);
    const { column, row, columns, rows } = this.#origin;
    checkGridSize(columns, rows);
    this.#grid = { width: columns, height: rows, open: new Uint8Array(columns * rows) };
    for (const area of areas)
      fill(this.#grid, this.#grid.open, { ...area, column: area.column - column, row: area.row - row }, 1);
  }

  get y(): number {
    return this.number * PLAN_DEFAULTS.storeyHeight;
  }

  get objects(): readonly LevelObject[] {
    return this.#objects;
  }

  block(column: number, row: number): void {
    const { width, height, open } = this.#grid;
    const [x, z] = [column - this.#origin.column, row - this.#origin.row];
    if (x >= 0 && z >= 0 && x < width && z < height) open[z * width + x] = 0;
  }

  /** A solid object blocks the cells whose middle it covers. A line, or a shape thinner than a cell, blocks those that it crosses. */
  add(object: LevelObject, isSolid: boolean): void {
    this.#objects.push(object);
    const corners = this.#cellsOf(object);
    if (!isSolid || corners.length < 2) return;
    const { shape } = object;
    const edges = corners.map((corner, at) => [corner, corners[(at + 1) % corners.length]]);
    if (shape.kind === 'polyline') for (const [from, to] of edges.slice(0, -1)) this.#blockAlong(from, to, 0);
    else {
      this.#blockWithin(edges);
      for (const [from, to] of edges) this.#blockAlong(from, to, OUTLINE.margin);
    }
    if (!('width' in shape) || Math.min(shape.width, shape.depth) >= this.tileSize) return;
    const [width, depth] = [shape.width, shape.depth].map((side) => Math.max(0, side - this.tileSize));
    const [from, , to] = this.#cellsOf({ ...object, shape: { ...shape, kind: 'box', width, depth } });
    this.#blockAlong(from, to, 0);
  }

  plan(options: LevelOptions, idOf: (object: LevelObject) => string): Plan {
    const doors = this.#objects.flatMap((object): DoorCells[] => {
      const door = doorOf(object, options);
      return door ? [{ ...this.#doorCells(object), id: idOf(object), door }] : [];
    });
    const layout = { gates: hangDoors(this.#grid, doors), origin: this.#origin, radius: options.radius };
    const plan = planOfGrid(this.#grid, this.tileSize, layout);
    if (this.number === 0) return plan;
    const raised = <Part>(parts: readonly Part[]): Part[] => parts.map((part) => ({ ...part, storey: this.number }));
    return { ...plan, rooms: raised(plan.rooms), doorways: raised(plan.doorways) };
  }

  /** An object's outline, in cells. */
  #cellsOf(object: LevelObject): number[][] {
    const corners = outlineOf(object).map(({ x, z }) => [x / this.tileSize, z / this.tileSize]);
    const { column, row } = this.#origin;
    if (corners.every(([x, z]) => Math.abs(x - column) + Math.abs(z - row) < 8 * MAX_GRID_SIDE)) return corners;
    throw new InputError(`the object ${quoted(object.name || object.type)} reaches far beyond the map`);
  }

  #doorCells(object: LevelObject): Rectangle {
    const corners = this.#cellsOf(object);
    const { column, row, columns, rows } = this.#origin;
    const [across, down] = [
      [column, columns],
      [row, rows],
    ].map(([first, count], axis) => {
      const [low, high] = [Math.min, Math.max].map((end) => end(...corners.map((corner) => corner[axis])) - first);
      if (high < 0 || low > count)
        throw new InputError(`the door ${quoted(object.name || object.type)} is off the map`);
      const isThin = high - low < 1;
      const from = clamp(isThin ? Math.floor((low + high) / 2) : Math.round(low), 0, count - 1);
      return { from, length: clamp(isThin ? 1 : Math.round(high) - from, 1, count - from) };
    });
    return { column: across.from, row: down.from, columns: across.length, rows: down.length };
  }

  #blockAlong([fromX, fromZ]: number[], [toX, toZ]: number[], margin: number): void {
    const strides = Math.ceil((Math.abs(toX - fromX) + Math.abs(toZ - fromZ)) / OUTLINE.stride) || 1;
    for (let stride = 0; stride < strides; stride++) {
      const point = [lerp(fromX, toX, (stride + 0.5) / strides), lerp(fromZ, toZ, (stride + 0.5) / strides)];
      if (point.every((value) => Math.abs(value - Math.floor(value) - 0.5) <= 0.5 - margin))
        this.block(Math.floor(point[0]), Math.floor(point[1]));
    }
  }

  #blockWithin(edges: readonly number[][][]): void {
    const [top, bottom] = [Math.min, Math.max].map((end) =>
      edges.reduce((z, [from]) => end(z, from[1]), edges[0][0][1]),
    );
    for (let row = Math.round(top); row < Math.round(bottom); row++) {
      const crossings = edges
        .filter(([from, to]) => from[1] <= row + 0.5 !== to[1] <= row + 0.5)
        .map(([from, to]) => Math.round(lerp(from[0], to[0], (row + 0.5 - from[1]) / (to[1] - from[1]))))
        .sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2)
        for (let column = crossings[at]; column < crossings[at + 1]; column++) this.block(column, row);
    }
  }
}

/** Gathers the tiles that a view draws. */
export class TileList {
  readonly files: PictureFile[] = [];
  readonly numbers: number[] = [];
  readonly #indices = new Map<string, number>();

  /** One more than a view draws is enough for it to refuse. */
  get isFull(): boolean {
    return this.numbers.length > MOST_TILES_DRAWN * TILE_FIELDS;
  }

  add(file: PictureFile, tile: Record<Exclude<keyof typeof TILE_FIELD, 'file'>, number>): void {
    if (this.isFull) return;
    const index = this.#indices.get(file.path) ?? this.files.push(file) - 1;
    this.#indices.set(file.path, index);
    const { left, top, across, down, x, y, z, width, depth, flips, opacity } = tile;
    this.numbers.push(index, left, top, across, down, x, y, z, width, depth, flips, opacity);
  }
}

export function tileLevel(storeys: readonly Storey[], { files, numbers }: TileList, options: LevelOptions): LevelData {
  const objects = storeys.flatMap((storey) => storey.objects);
  checkDoorNames(objects, options);
  const idOf = doorIds();
  const plans = storeys.map((storey) => storey.plan(options, idOf));
  const [rooms, doorways] = [plans.flatMap((plan) => plan.rooms), plans.flatMap((plan) => plan.doorways)];
  if (rooms.length === 0) throw new InputError('it has no floor: every tile is solid');
  const floor = checkPlan({ ...plans[0], rooms, doorways });
  return { floor, objects, picture: { kind: 'tiles', files, tiles: Float32Array.from(numbers) } };
}
