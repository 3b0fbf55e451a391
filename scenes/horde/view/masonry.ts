import {
  createRandom,
  type Footprint,
  type NavGraph,
  type Point,
  type RandomStream,
  type RoomWall,
  randomAt,
  roomWalls,
} from 'nightloop';
import type { Instances } from 'nightloop/browser';
import { Color } from 'three';

export const PIECES = ['slabs', 'blocks', 'shades', 'effigies', 'candles', 'bones', 'weeds', 'urns'] as const;

type Copies = Parameters<Instances['add']>[];

/** Everything that is drawn of one room. `shades` are never seen: they cast the walls' shadows. */
export type Stonework = Record<(typeof PIECES)[number], Copies> & { readonly flames: Point[] };

export const WALL = { thick: 0.4, course: 0.3, courses: 4, brick: 0.72, pier: 0.54, shadeHeight: 4 } as const;
const FLOORS = [
  { tile: 1, colours: ['#6f6c68', '#6f6c68'], bond: 0.5 },
  { tile: 0.8, colours: ['#7d766b', '#56545a'], bond: 0 },
  { tile: 1.25, colours: ['#666b6e', '#6c6a66'], bond: 0.35 },
  { tile: 0.7, colours: ['#70605a', '#6a625c'], bond: 0.5 },
] as const;

interface Site {
  readonly plan: NavGraph;
  readonly room: number;
  readonly random: RandomStream;
  readonly work: Stonework;
}

const shade = (colour: string, share: number): Color => new Color(colour).multiplyScalar(0.72 + 0.56 * share);
const onFloor = ({ plan, room }: Site, x: number, z: number, rise = 0): Point => ({
  x,
  y: plan.heightAt(room, x, z) + rise,
  z,
});

/** Cuts a length at the marks of a grid, leaving no slivers. */
function cuts(from: number, to: number, step: number, offset: number): [number, number][] {
  const marks = [from];
  for (let mark = (Math.ceil(from / step - offset + 0.3) + offset) * step; mark < to - step * 0.3; mark += step)
    marks.push(mark);
  return marks.map((mark, at) => [mark, marks[at + 1] ?? to]);
}

function layFloor(site: Site): void {
  const { plan, room, random, work } = site;
  const { x, z, width, depth } = plan.plan.rooms[room];
  // A grid map's rooms are only cuts through open ground, so they share one floor.
  const { tile, colours, bond } = plan.plan.wall === 0 ? FLOORS[0] : random.pick(FLOORS);
  cuts(z, z + depth, tile, 0).forEach(([near, far], row) => {
    cuts(x, x + width, tile, (row % 2) * bond).forEach(([left, right], column) => {
      const place = onFloor(site, (left + right) / 2, (near + far) / 2, random.between(-0.12, -0.095));
      const tint = shade(colours[(row + column) % 2], random.between(0.2, 0.8)).multiplyScalar(0.8);
      work.slabs.push([place, random.between(-0.018, 0.018), [right - left - 0.035, 0.1, far - near - 0.035], tint]);
    });
  });
}

/** Both rooms at a doorway raise its piers, so a pier depends on its place alone. */
function raisePier(site: Site, x: number, z: number): void {
  const luck = randomAt(1, Math.round(x * 10), Math.round(z * 10));
  const tall = WALL.course * WALL.courses + 0.16 + luck * 0.12;
  site.work.blocks.push([onFloor(site, x, z), 0, [WALL.pier, tall, WALL.pier], shade('#77757a', luck)]);
  site.work.blocks.push([
    onFloor(site, x, z, tall),
    0,
    [WALL.pier + 0.1, 0.15, WALL.pier + 0.1],
    shade('#a9a7aa', luck),
  ]);
}

function buildWall(site: Site, { axis, plane, outward }: RoomWall, from: number, to: number): void {
  const alongX = axis === 'z';
  const { plan, random, work } = site;
  const at = (along: number, out: number, rise = 0): Point =>
    alongX ? onFloor(site, along, plane + out * outward, rise) : onFloor(site, plane + out * outward, along, rise);
  const turn = alongX ? 0 : Math.PI / 2;
  const isGrid = plan.plan.wall === 0;
  for (let course = 0; course < WALL.courses; course++) {
    for (const [start, end] of cuts(from, to, WALL.brick, (course % 2) / 2)) {
      const shared = plan.roomAt(at((start + end) / 2, 0.3)) >= 0;
      // Of two rooms that share a wall, the one on its high side builds it.
      if (shared && outward > 0) continue;
      const last = course === WALL.courses - 1;
      const tall = last ? WALL.course * random.between(0.6, 1.25) : WALL.course - 0.01;
      const place = at(
        (start + end) / 2,
        (isGrid && !shared ? WALL.thick / 2 : 0) + random.between(-0.02, 0.02),
        course * WALL.course,
      );
      const tint = shade('#7c7a7c', random.random()).multiplyScalar(last ? 1.75 : 0.55 + course * 0.15);
      work.blocks.push([place, turn + random.between(-0.03, 0.03), [end - start - 0.02, tall, WALL.thick], tint]);
    }
  }
  work.shades.push([at((from + to) / 2, isGrid ? 0.15 : 0), turn, [to - from, WALL.shadeHeight, 0.1]]);
  if (isGrid && to - from < 2.5) return;
  for (const [end, inward] of [
    [from, 1],
    [to, -1],
  ]) {
    const { x: left, z: near, width, depth } = plan.plan.rooms[site.room];
    const atCorner = (alongX ? [left, left + width] : [near, near + depth]).includes(end);
    const { x, z } = at(end + (atCorner && !isGrid ? 0 : inward * 0.2), isGrid ? WALL.thick / 2 : 0);
    if (!atCorner || isGrid || alongX) raisePier(site, x, z);
  }
  for (let along = from + 0.6; along < to - 0.6; along += random.between(0.5, 1.5))
    clutter(site, at(along, isGrid ? -0.15 : -0.38));
}

/** Something small at the foot of a wall, where nobody walks. */
function clutter({ random, work }: Site, place: Point): void {
  const roll = random.random();
  const size = random.between(0.8, 1.25);
  const put = (copies: Copies): unknown => copies.push([place, random.between(0, 7), size]);
  if (roll < 0.36) put(work.weeds);
  else if (roll < 0.52)
    work.blocks.push([place, roll * 90, [0.34 * size, 0.16 * size, 0.22], shade('#77757a', size - 0.7)]);
  else if (roll < 0.58) put(work.bones);
  else if (roll < 0.64) put(work.urns);
  else if (roll < 0.695) {
    put(work.candles);
    work.flames.push(place);
  }
}

function buildTomb(site: Site, { x, z, width, depth }: Footprint): void {
  const { work, random } = site;
  const at = (rise: number): Point => onFloor(site, x + width / 2, z + depth / 2, rise);
  const tint = shade('#85827e', random.random());
  work.blocks.push([at(0), 0, [width + 0.16, 0.12, depth + 0.16], tint]);
  work.blocks.push([at(0.12), 0, [width - 0.1, 0.36, depth - 0.1], tint.clone().multiplyScalar(0.6)]);
  const askew = random.random() < 0.3 ? random.between(-0.25, 0.25) : 0;
  work.blocks.push([at(0.48), askew, [width, 0.13, depth], tint]);
  const size = Math.min(width, depth, Math.max(width, depth) / 1.9) / 0.9;
  work.effigies.push([at(0.61), (width > depth ? Math.PI / 2 : 0) + askew, size]);
}

/** Builds a room stone by stone. The same room always comes out the same. */
export function stoneworkOf(plan: NavGraph, room: number, furniture: readonly Footprint[]): Stonework {
  const work: Stonework = {
    slabs: [],
    blocks: [],
    shades: [],
    effigies: [],
    candles: [],
    bones: [],
    weeds: [],
    urns: [],
    flames: [],
  };
  const site = { plan, room, random: createRandom(room, 'stonework'), work };
  layFloor(site);
  for (const wall of roomWalls(plan, room)) for (const [from, to] of wall.stretches) buildWall(site, wall, from, to);
  for (const footprint of furniture) buildTomb(site, footprint);
  return work;
}
