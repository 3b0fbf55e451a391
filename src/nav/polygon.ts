import { clamp, hypot } from '../math/scalar';
import type { Box } from './buckets';

/** A convex shape on the ground, as an x and a z for each corner. It is wound so that its area is positive. */
export type Polygon = readonly number[];

/** A polygon any thinner is rounding, and no floor. Those on its two sides are joined across it. */
export const THINNEST = 0.001;
/** A portal any narrower is a touch of corners. */
const NARROWEST = 0.005;

export function areaOf(polygon: ArrayLike<number>, first = 0, end = polygon.length): number {
  let twice = 0;
  for (let at = first + 2; at + 2 < end; at += 2) {
    twice +=
      (polygon[at] - polygon[first]) * (polygon[at + 3] - polygon[first + 1]) -
      (polygon[at + 1] - polygon[first + 1]) * (polygon[at + 2] - polygon[first]);
  }
  return twice / 2;
}

export function boxOf(polygon: Polygon): Box {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < polygon.length; at++) {
    box[at & 1] = Math.min(box[at & 1], polygon[at]);
    box[(at & 1) + 2] = Math.max(box[(at & 1) + 2], polygon[at]);
  }
  return box;
}

export function centreOf(polygon: Polygon): [number, number] {
  const centre: [number, number] = [0, 0];
  for (let at = 0; at < polygon.length; at++) centre[at & 1] += (polygon[at] * 2) / polygon.length;
  return centre;
}

export function isFloor(polygon: Polygon): boolean {
  const [minX, minZ, maxX, maxZ] = boxOf(polygon);
  return polygon.length >= 6 && areaOf(polygon) > (THINNEST / 2) * hypot(maxX - minX, maxZ - minZ);
}

/** The point of a polygon that is nearest to another. */
export function nearestIn(polygon: Polygon, x: number, z: number): [number, number] {
  let nearest: [number, number] = [polygon[0], polygon[1]];
  let isInside = true;
  for (let at = 0; at < polygon.length; at += 2) {
    const next = (at + 2) % polygon.length;
    const [spanX, spanZ] = [polygon[next] - polygon[at], polygon[next + 1] - polygon[at + 1]];
    const [offX, offZ] = [x - polygon[at], z - polygon[at + 1]];
    if (spanX * offZ - spanZ * offX >= 0) continue;
    isInside = false;
    const share = clamp((offX * spanX + offZ * spanZ) / (spanX * spanX + spanZ * spanZ), 0, 1);
    const [onX, onZ] = [polygon[at] + spanX * share, polygon[at + 1] + spanZ * share];
    if (hypot(onX - x, onZ - z) < hypot(nearest[0] - x, nearest[1] - z)) nearest = [onX, onZ];
  }
  return isInside ? [x, z] : nearest;
}

/** The part of a polygon that lies inside the line of an edge, which runs from one point to another. */
export function clip(polygon: Polygon, x: number, z: number, toX: number, toZ: number): number[] {
  const length = hypot(toX - x, toZ - z);
  const depthOf = (at: number): number => ((toX - x) * (polygon[at + 1] - z) - (toZ - z) * (polygon[at] - x)) / length;
  const kept: number[] = [];
  const keep = (cornerX: number, cornerZ: number): void => {
    const repeats = (at: number): boolean => hypot(kept[at] - cornerX, kept[at + 1] - cornerZ) < THINNEST / 2;
    if (kept.length === 0 || !(repeats(0) || repeats(kept.length - 2))) kept.push(cornerX, cornerZ);
  };
  for (let at = 0; at < polygon.length; at += 2) {
    const next = (at + 2) % polygon.length;
    const [here, there] = [depthOf(at), depthOf(next)];
    if (here >= 0) keep(polygon[at], polygon[at + 1]);
    if (here >= 0 === there >= 0) continue;
    const share = here / (here - there);
    keep(
      polygon[at] + (polygon[next] - polygon[at]) * share,
      polygon[at + 1] + (polygon[next + 1] - polygon[at + 1]) * share,
    );
  }
  return kept;
}

/** The part of a polygon inside a shape, and convex pieces that cover the rest; or undefined if they do not overlap. */
export function cutOut(polygon: Polygon, shape: Polygon): { inside: Polygon; outside: Polygon[] } | undefined {
  let inside = polygon;
  const outside: Polygon[] = [];
  for (let at = 0; at < shape.length; at += 2) {
    const next = (at + 2) % shape.length;
    outside.push(clip(inside, shape[next], shape[next + 1], shape[at], shape[at + 1]));
    inside = clip(inside, shape[at], shape[at + 1], shape[next], shape[next + 1]);
    if (!isFloor(inside)) return undefined;
  }
  return { inside, outside: outside.filter(isFloor) };
}

/** Cuts a polygon into cells' shapes: four corners each, with a triangle's last corner twice. */
export function quadsOf(polygon: Polygon): Polygon[] {
  const corners = polygon.length / 2;
  if (corners <= 4) return isFloor(polygon) ? [corners === 4 ? polygon : [...polygon, polygon[4], polygon[5]]] : [];
  // Cutting along the shortest diagonal leaves the fattest pieces.
  const diagonal = (from: number): number => {
    const to = ((from + 3) % corners) * 2;
    return hypot(polygon[to] - polygon[from * 2], polygon[to + 1] - polygon[from * 2 + 1]);
  };
  let first = 0;
  for (let from = 1; from < corners; from++) if (diagonal(from) < diagonal(first)) first = from;
  const turned = [...polygon.slice(first * 2), ...polygon.slice(0, first * 2)];
  return [...quadsOf(turned.slice(0, 8)), ...quadsOf([...turned.slice(6), turned[0], turned[1]])];
}

/** Where two cells' edges run together. Its ends are as one who leaves the first cell sees them. */
export class Portal {
  edge = 0;
  otherEdge = 0;
  leftX = 0.5;
  leftZ = 0.5;
  rightX = 0.5;
  rightZ = 0.5;

  /** Fills itself in for two quads, whose corners start at these places. False if they are further apart than `gap`. */
  between(one: ArrayLike<number>, first: number, other: ArrayLike<number>, otherFirst: number, gap: number): boolean {
    let widest = NARROWEST;
    for (let edge = 0; edge < 4; edge++) {
      const x = one[first + edge * 2];
      const z = one[first + edge * 2 + 1];
      const spanX = one[first + ((edge * 2 + 2) & 7)] - x;
      const spanZ = one[first + ((edge * 2 + 3) & 7)] - z;
      const length = Math.sqrt(spanX * spanX + spanZ * spanZ);
      for (let facing = 0; facing < 4 && length > widest; facing++) {
        const endX = other[otherFirst + facing * 2] - x;
        const endZ = other[otherFirst + facing * 2 + 1] - z;
        const startX = other[otherFirst + ((facing * 2 + 2) & 7)] - x;
        const startZ = other[otherFirst + ((facing * 2 + 3) & 7)] - z;
        const start = (startX * spanX + startZ * spanZ) / length;
        const end = (endX * spanX + endZ * spanZ) / length;
        const from = Math.max(0, start);
        const to = Math.min(length, end);
        if (to - from <= widest) continue;
        const aside = (spanX * startZ - spanZ * startX) / length;
        const drift = ((spanX * endZ - spanZ * endX) / length - aside) / (end - start);
        if (Math.abs(aside + drift * (from - start)) > gap || Math.abs(aside + drift * (to - start)) > gap) continue;
        widest = to - from;
        this.edge = edge;
        this.otherEdge = facing;
        this.leftX = x + (spanX * from) / length;
        this.leftZ = z + (spanZ * from) / length;
        this.rightX = x + (spanX * to) / length;
        this.rightZ = z + (spanZ * to) / length;
      }
    }
    return widest > NARROWEST;
  }
}
