import { clamp } from '../math/scalar';
import { Heap } from './heap';
import { type Mesh, NO_DOOR } from './mesh';

/** The two ends of a walk. Hot callers fill one in and reuse it: numbers passed as arguments get boxed. */
export class Leg {
  fromX = 0.5;
  fromZ = 0.5;
  toX = 0.5;
  toZ = 0.5;
  /** Written by `findCrossing`. */
  along = 0.5;
  /** Above 1, a search looks at far fewer links, and may settle for a way up to this many times the shortest. */
  greed = 1;
}

/** A shut door costs a walker about this many metres of waiting. */
const SHUT_DOOR_DETOUR = 2;
const START = -1;

/** A* over a mesh's links. Each link is crossed where the straight way to the goal comes nearest to it. */
export class Search {
  /** The links of the latest path, in order. */
  readonly path: Int32Array;

  readonly #heap = new Heap();
  /** Per link: metres walked, the x and z of the crossing, and the estimate of the whole walk. */
  readonly #crossing: Float32Array;
  /** Per link: the search that reached it, the link before it, and whether it is finished. */
  readonly #trail: Int32Array;
  #stamp = 0;

  constructor(private readonly mesh: Mesh) {
    const links = mesh.linkTo.length;
    this.path = new Int32Array(links);
    this.#crossing = new Float32Array(links * 4);
    this.#trail = new Int32Array(links * 3);
  }

  /** Returns how many links of `path` lead from cell to cell, or -1. Doors worse than `passable` bar the way. */
  find(fromCell: number, toCell: number, leg: Leg, passable: number): number {
    if (fromCell === toCell) return 0;
    const { linkTo, cellIsland } = this.mesh;
    if (cellIsland[fromCell] !== cellIsland[toCell]) return -1;
    const heap = this.#heap;
    const trail = this.#trail;
    this.#stamp = (this.#stamp + 1) | 0;
    heap.size = 0;
    this.#expand(START, fromCell, fromCell, leg, passable);
    while (heap.size > 0) {
      const link = heap.pop();
      if (trail[link * 3 + 2]) continue;
      trail[link * 3 + 2] = 1;
      if (linkTo[link] === toCell) return this.#retrace(link);
      const before = trail[link * 3 + 1];
      this.#expand(link, linkTo[link], before === START ? fromCell : linkTo[before], leg, passable);
    }
    return -1;
  }

  #expand(via: number, cell: number, cameFrom: number, leg: Leg, passable: number): void {
    const { firstLink, linkTo, linkBox, linkDoor, linkDirection, doorways } = this.mesh;
    const crossing = this.#crossing;
    const trail = this.#trail;
    const { toX, toZ, greed } = leg;
    const walked = via === START ? 0 : crossing[via * 4];
    const x = via === START ? leg.fromX : crossing[via * 4 + 1];
    const z = via === START ? leg.fromZ : crossing[via * 4 + 2];

    for (let link = firstLink[cell]; link < firstLink[cell + 1]; link++) {
      const seen = trail[link * 3] === this.#stamp;
      if (linkTo[link] === cameFrom || (seen && trail[link * 3 + 2])) continue;
      const door = linkDoor[link] === NO_DOOR ? 0 : doorways.state[linkDoor[link]];
      if (door > passable) continue;

      // Mirroring a goal that lies behind the edge gives the shortest way to touch the edge and then reach it.
      let crossX = linkBox[link * 4];
      let crossZ = linkBox[link * 4 + 1];
      if (linkDirection[link] & 1) {
        const near = Math.abs(crossZ - z);
        crossX = clamp(x + ((toX - x) * near) / (near + Math.abs(toZ - crossZ) + 1e-9), crossX, linkBox[link * 4 + 2]);
      } else {
        const near = Math.abs(crossX - x);
        crossZ = clamp(z + ((toZ - z) * near) / (near + Math.abs(toX - crossX) + 1e-9), crossZ, linkBox[link * 4 + 3]);
      }
      const step = Math.sqrt((crossX - x) * (crossX - x) + (crossZ - z) * (crossZ - z));
      const cost = walked + step + (door * SHUT_DOOR_DETOUR) / 2;
      const estimate = Math.fround(
        cost + greed * Math.sqrt((toX - crossX) * (toX - crossX) + (toZ - crossZ) * (toZ - crossZ)),
      );
      if (seen && estimate >= crossing[link * 4 + 3]) continue;
      crossing[link * 4] = cost;
      crossing[link * 4 + 1] = crossX;
      crossing[link * 4 + 2] = crossZ;
      crossing[link * 4 + 3] = estimate;
      trail[link * 3] = this.#stamp;
      trail[link * 3 + 1] = via;
      trail[link * 3 + 2] = 0;
      this.#heap.push(link, estimate);
    }
  }

  #retrace(last: number): number {
    const trail = this.#trail;
    let length = 0;
    for (let link = last; link !== START; link = trail[link * 3 + 1]) length++;
    for (let link = last, index = length - 1; link !== START; link = trail[link * 3 + 1]) this.path[index--] = link;
    return length;
  }
}
