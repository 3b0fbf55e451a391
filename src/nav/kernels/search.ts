// Searches work backward, from the goal. With a target that is A*; with none it is Dijkstra's flood, which serves
// everyone who has that goal. A way is measured from its last corner, so it is as long as the taut string would be.
import { Frontier, Label } from './heap';
import { clamp, cross, length, shareAlong } from './maths';
import { Cell, cellAt, doorOf, isClear, LEAP, LEAP_OUT, LINK_BYTES, Link, links, ordinalOfTwin, SHUT } from './mesh';
import { levelIsClear } from './sight';
import { fits } from './walls';

/** What waiting at a shut door, and leaping, are worth in metres. */
const DOOR_TOLL: f32 = 2;
const LEAP_TOLL: f32 = 1;
/** Of two ways round a corner that are equally long, the one through fewer cells is taken. */
const LINK_TOLL: f32 = 0.005;
const WHOLE_PORTAL: f32 = 65535;
/** A corner that spans less than this with a portal's ends lies in line with them. */
const IN_LINE: f32 = 1e-4;
/** The unit of a tall walker's height. */
export const STATURE_METRES: f32 = 0.1;

@unmanaged
export class Search extends Frontier {
  /** What the walker gets through: see `mobilityOf`. */
  mobility: i32;
  targetX: f32;
  targetZ: f32;
  /** Weights the distance left to the target. 0 in a flood. */
  greed: f32;
  /** How many links it has settled. */
  effort: i32;

  @inline labelOf(link: Link): Label {
    return changetype<Label>(this.labels + changetype<usize>(link) - links);
  }
}

/** This thread's own. */
export let ownSearch: Search = changetype<Search>(0);

/** The worst state of door that a walker deals with, its girth, and its stature if the mesh was cut for a shorter one. */
export function mobilityOf(worstDoor: i32, girth: i32, stature: i32): i32 {
  return worstDoor | (girth << 2) | (stature << 10);
}

export function girthIn(mobility: i32): i32 {
  return (mobility >> 2) & 255;
}

function isHighEnough(link: Link, stature: i32): bool {
  const x = (link.leftX + link.rightX) / 2;
  const z = (link.leftZ + link.rightZ) / 2;
  const y = link.from.heightAt(x, z);
  return link.edge >= LEAP || levelIsClear(x, y + 1, z, x, y + f32(stature) * STATURE_METRES, z);
}

function hasRoom(link: Link, mobility: i32): bool {
  return fits(link, girthIn(mobility)) && (mobility < 1024 || isHighEnough(link, mobility >> 10));
}

/** Whether a walker could get between a link's cells, by opening or breaking what it may. */
export function admits(link: Link, mobility: i32): bool {
  if (doorOf(link) > (mobility & 3) || link.to.breakCost === Infinity) return false;
  return mobility < 4 || hasRoom(link, mobility);
}

/** The share of a segment at which the shortest way from the origin to a target touches it. */
function crossing(fromX: f32, fromZ: f32, spanX: f32, spanZ: f32, targetX: f32, targetZ: f32): f32 {
  // With all three in line, it is the target's own place along the segment.
  const near = abs(cross(spanX, spanZ, fromX, fromZ)) + 1e-9;
  const far = abs(cross(spanX, spanZ, targetX - fromX, targetZ - fromZ));
  const weight = near + far;
  const along = (targetX * spanX + targetZ * spanZ) * near - (fromX * spanX + fromZ * spanZ) * weight;
  return clamp(along / (weight * (spanX * spanX + spanZ * spanZ)), 0, 1);
}

/** The way into the cell being expanded: its last corner, and the wedge that is seen from there. No wedge hides nothing. */
@unmanaged
class Wedge {
  x: f32;
  z: f32;
  walked: f32;
  leftX: f32;
  leftZ: f32;
  rightX: f32;
  rightZ: f32;
}

/** This thread's own. */
export let wedge: Wedge = changetype<Wedge>(0);

function openWedge(x: f32, z: f32, walked: f32): void {
  wedge.x = x;
  wedge.z = z;
  wedge.walked = walked;
  wedge.leftX = wedge.leftZ = wedge.rightX = wedge.rightZ = 0;
}

function tollOf(search: Search, link: Link): f32 {
  const cell = link.from;
  const beyond = link.to;
  // A flood outlasts the opening and shutting of doors, so it does not count them.
  let toll: f32 = search.greed > 0 && doorOf(link) === SHUT ? DOOR_TOLL : LINK_TOLL;
  if (beyond.obstacle !== cell.obstacle) toll += beyond.breakCost;
  if (link.edge < LEAP) return toll;
  const rise = beyond.heightAt(link.rightX, link.rightZ) - cell.heightAt(link.leftX, link.leftZ);
  return toll + LEAP_TOLL + length(length(link.rightX - link.leftX, link.rightZ - link.leftZ), rise);
}

function expand(search: Search, cell: Cell, cameFrom: Cell, parent: usize, source: i32): void {
  const view = wedge;
  const aims: f32 = search.greed > 0 ? 1 : 0;
  for (let ordinal = 0; ordinal < cell.linkCount; ordinal++) {
    const link = cell.link(ordinal);
    const label = search.labelOf(link);
    const leaps = link.edge >= LEAP;
    if ((link.to === cameFrom && !leaps) || search.isSettled(label)) continue;
    if (link.edge === LEAP_OUT || !admits(link, search.mobility)) continue;

    let x = view.x;
    let z = view.z;
    let walked = view.walked + tollOf(search, link);
    const spanX: f32 = leaps ? 0 : link.rightX - link.leftX;
    const spanZ: f32 = leaps ? 0 : link.rightZ - link.leftZ;
    let fromX = link.leftX - x;
    let fromZ = link.leftZ - z;
    let share = crossing(fromX, fromZ, spanX, spanZ, (search.targetX - x) * aims, (search.targetZ - z) * aims);
    const pastLeft = cross(view.leftX, view.leftZ, fromX + spanX * share, fromZ + spanZ * share) < 0;
    const pastRight = cross(view.rightX, view.rightZ, fromX + spanX * share, fromZ + spanZ * share) > 0;
    let seenFrom: f32 = 0;
    let seenTo: f32 = 1;
    if (i32(pastLeft) | i32(pastRight)) {
      const turnX = select<f32>(view.leftX, view.rightX, pastLeft);
      const turnZ = select<f32>(view.leftZ, view.rightZ, pastLeft);
      walked += length(turnX, turnZ);
      x += turnX;
      z += turnZ;
      fromX -= turnX;
      fromZ -= turnZ;
      share = crossing(fromX, fromZ, spanX, spanZ, (search.targetX - x) * aims, (search.targetZ - z) * aims);
    } else {
      const left = cross(view.leftX, view.leftZ, fromX, fromZ);
      const right = cross(view.rightX, view.rightZ, fromX + spanX, fromZ + spanZ);
      if (left < 0) seenFrom = clamp(-left / cross(view.leftX, view.leftZ, spanX, spanZ), 0, share);
      if (right > 0) seenTo = clamp(1 - right / cross(view.rightX, view.rightZ, spanX, spanZ), share, 1);
    }

    const atX = leaps ? link.rightX : link.leftX + spanX * share;
    const atZ = leaps ? link.rightZ : link.leftZ + spanZ * share;
    const cost = walked + length(fromX + spanX * share, fromZ + spanZ * share) * cell.cost;
    if (!search.offer(label, cost + search.greed * length(search.targetX - atX, search.targetZ - atZ))) continue;
    // Where the ground changes, so does the worth of a metre: the way is measured afresh from this point.
    const restarts = leaps || cell.cost !== 1 || link.to.cost !== 1;
    label.cornerX = restarts ? atX : x;
    label.cornerZ = restarts ? atZ : z;
    label.walked = restarts ? cost : walked;
    label.from = u16(i32(seenFrom * WHOLE_PORTAL));
    label.to = u16(i32(seenTo * WHOLE_PORTAL));
    label.parent = parent;
    label.source = source;
  }
}

export function beginSearch(search: Search, mobility: i32, greed: f32, targetX: f32, targetZ: f32): void {
  search.begin();
  search.mobility = mobility;
  search.greed = greed;
  search.targetX = targetX;
  search.targetZ = targetZ;
  search.effort = 0;
}

export function addGoal(search: Search, cell: Cell, x: f32, z: f32, source: i32): void {
  openWedge(x, z, 0);
  expand(search, cell, cellAt(0), 0, source);
}

/** Fills in `wedge` for the way through a labelled link. */
function lookThrough(link: Link, label: Label): void {
  openWedge(label.cornerX, label.cornerZ, label.walked);
  if (link.edge >= LEAP) return;
  const spanX = (link.rightX - link.leftX) * (1 / WHOLE_PORTAL);
  const spanZ = (link.rightZ - link.leftZ) * (1 / WHOLE_PORTAL);
  const leftX = link.leftX - label.cornerX + spanX * f32(label.from);
  const leftZ = link.leftZ - label.cornerZ + spanZ * f32(label.from);
  const rightX = link.leftX - label.cornerX + spanX * f32(label.to);
  const rightZ = link.leftZ - label.cornerZ + spanZ * f32(label.to);
  if (cross(leftX, leftZ, rightX, rightZ) > IN_LINE && link.to.cost === 1) {
    wedge.leftX = leftX;
    wedge.leftZ = leftZ;
    wedge.rightX = rightX;
    wedge.rightZ = rightZ;
    return;
  }
  const share = shareAlong(-leftX, -leftZ, rightX - leftX, rightZ - leftZ);
  const stepX = leftX + (rightX - leftX) * share;
  const stepZ = leftZ + (rightZ - leftZ) * share;
  openWedge(label.cornerX + stepX, label.cornerZ + stepZ, label.walked + length(stepX, stepZ));
}

/**
 * Settles links until one leads into `wanted`, and returns that; or null once the search's effort is `mostEffort`, or
 * it has nowhere left to go. It can be taken up again, with the result that one longer call would have had.
 */
export function searchUntil(search: Search, wanted: Cell, mostEffort: i32): Link | null {
  while (search.size > 0 && search.effort < mostEffort) {
    const link = changetype<Link>(links + usize(search.take()) * LINK_BYTES);
    search.effort++;
    const arrives = link.to === wanted;
    if (arrives && search.greed > 0) return link;
    // A dead end has only the way back.
    if (link.to.linkCount > 1) {
      const label = search.labelOf(link);
      lookThrough(link, label);
      expand(search, link.to, link.from, changetype<usize>(link), label.source);
    }
    if (arrives) return link;
  }
  return null;
}

const DETOUR_CELLS = 4;
const DETOUR_METRES: f32 = 1;

/**
 * A greedy search can end by going round the corner that its target stands at, and among slivers a walker would circle
 * there. Returns a link that goes straight into the target's cell from further up the way, if one is close by.
 */
export function withoutDetour(search: Search, last: Link): Link {
  const wanted = last.to;
  let best = last;
  let way = search.labelOf(last).parent;
  for (let cells = 0; cells < DETOUR_CELLS && way !== 0; cells++) {
    const cell = changetype<Link>(way).to;
    const further = search.labelOf(changetype<Link>(way)).parent;
    for (let ordinal = 0; cells > 0 && ordinal < cell.linkCount; ordinal++) {
      const link = cell.link(ordinal);
      if (link.to !== wanted || link.edge >= LEAP || !isClear(link) || !admits(link, search.mobility)) continue;
      const offX = search.targetX - link.leftX;
      const offZ = search.targetZ - link.leftZ;
      const spanX = link.rightX - link.leftX;
      const spanZ = link.rightZ - link.leftZ;
      const share = shareAlong(offX, offZ, spanX, spanZ);
      if (length(offX - spanX * share, offZ - spanZ * share) > DETOUR_METRES || cell.obstacle !== 0) continue;
      search.labelOf(link).parent = way;
      best = link;
    }
    way = further;
  }
  return best;
}

/** The cost of the way that `bestWayInto` chose. */
export let wayCost: f32 = 0;

/** Of the settled links into a cell, the one that gives a point in it the shortest way; or null. */
export function bestWayInto(search: Search, cell: Cell, x: f32, z: f32): Link | null {
  let best: Link | null = null;
  wayCost = Infinity;
  for (let ordinal = 0; ordinal < cell.linkCount; ordinal++) {
    const out = cell.link(ordinal);
    const link = out.to.link(ordinalOfTwin(out));
    const label = search.labelOf(link);
    if (!search.isSettled(label)) continue;
    lookThrough(link, label);
    const offX = x - wedge.x;
    const offZ = z - wedge.z;
    const pastLeft = cross(wedge.leftX, wedge.leftZ, offX, offZ) < 0;
    const pastRight = cross(wedge.rightX, wedge.rightZ, offX, offZ) > 0;
    const turnX = pastLeft ? wedge.leftX : pastRight ? wedge.rightX : f32(0);
    const turnZ = pastLeft ? wedge.leftZ : pastRight ? wedge.rightZ : f32(0);
    const cost = wedge.walked + length(turnX, turnZ) + length(offX - turnX, offZ - turnZ) * cell.cost;
    if (cost >= wayCost) continue;
    wayCost = cost;
    best = link;
  }
  return best;
}

/** Whether `readRoute` reached the goal. */
export let routeIsWhole: bool = false;

/** Writes the route that starts back through a settled link, as each link's place in its cell. Returns its length. */
export function readRoute(search: Search, last: Link, route: usize, room: i32): i32 {
  let count = 0;
  let link = changetype<usize>(last);
  for (; link !== 0 && count < room; link = search.labelOf(changetype<Link>(link)).parent) {
    store<u8>(route + usize(count++), u8(ordinalOfTwin(changetype<Link>(link))));
  }
  routeIsWhole = link === 0;
  return count;
}
