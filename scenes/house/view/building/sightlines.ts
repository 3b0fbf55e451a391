import type { NavGraph, Opening, Point } from 'nightloop';
import { Matrix4, type PerspectiveCamera, Vector4 } from 'three';
import type { Layout } from '../../../../components/house/layout/layout';
import { HOUSE } from '../../../../components/house/rules/look';

/** A part of the screen, from -1 to 1. */
type Port = readonly [left: number, right: number, bottom: number, top: number];

const WHOLE: Port = [-1.1, 1.1, -1.1, 1.1];
/** Beyond this, the fog hides everything. */
const VIEW_METRES = 30;
const MOST_DOORWAYS_DEEP = 8;

/** Finds the rooms that can be seen through open doorways. Nothing in any other room is drawn. */
export class Sightlines {
  readonly rooms = new Set<number>();
  /** Doorways that cannot be seen through just now. */
  readonly blocked = new Set<number>();
  readonly #openings: readonly Opening[];
  readonly #waysOut: readonly number[][];
  readonly #toScreen = new Matrix4();
  readonly #corner = new Vector4();
  #here = 0;

  constructor(
    layout: Layout,
    private readonly plan: NavGraph,
  ) {
    this.#openings = layout.doorways.map((_, doorway) => plan.opening(doorway));
    this.#waysOut = layout.rooms.map((_, room) =>
      this.#openings.flatMap(({ rooms }, doorway) => (rooms.includes(room) ? [doorway] : [])),
    );
  }

  /** A camera that is in no room sees as from the room at `nearby`, or else as from the last that it was in. */
  update(camera: PerspectiveCamera, nearby?: Point): void {
    camera.updateMatrixWorld();
    camera.updateProjectionMatrix();
    this.#toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const within = this.plan.roomAt(camera.position);
    const room = within < 0 && nearby ? this.plan.roomAt(nearby) : within;
    if (room >= 0) this.#here = room;
    this.rooms.clear();
    this.#enter(this.#here, WHOLE, camera.position, 0);
  }

  shows(point: Point): boolean {
    return this.rooms.has(this.plan.roomAt(point));
  }

  showsDoorway(doorway: number): boolean {
    return this.#openings[doorway].rooms.some((room) => this.rooms.has(room));
  }

  #enter(room: number, port: Port, eye: Point, depth: number): void {
    this.rooms.add(room);
    if (depth === MOST_DOORWAYS_DEEP) return;
    for (const doorway of this.#waysOut[room]) {
      const opening = this.#openings[doorway];
      const onward = opening.rooms[0] === room ? 1 : 0;
      const ahead = (opening[opening.axis] - eye[opening.axis]) * (onward ? 1 : -1);
      const distance = Math.hypot(opening.x - eye.x, opening.z - eye.z);
      if (distance > VIEW_METRES || ahead < 0 || this.blocked.has(doorway)) continue;
      const through = ahead < 0.2 && distance < opening.width ? port : this.#narrow(port, doorway);
      if (through) this.#enter(opening.rooms[onward], through, eye, depth + 1);
    }
  }

  #narrow(port: Port, doorway: number): Port | undefined {
    const { x, y, z, axis, width } = this.#openings[doorway];
    let [left, right, bottom, top, behind] = [Infinity, -Infinity, Infinity, -Infinity, 0];
    for (let corner = 0; corner < 4; corner++) {
      const aside = ((corner & 1) - 0.5) * width;
      const up = y + (corner >> 1) * HOUSE.doorway.height;
      const seen = this.#corner
        .set(axis === 'z' ? x + aside : x, up, axis === 'x' ? z + aside : z, 1)
        .applyMatrix4(this.#toScreen);
      if (seen.w <= 0) behind++;
      left = Math.min(left, seen.x / seen.w);
      right = Math.max(right, seen.x / seen.w);
      bottom = Math.min(bottom, seen.y / seen.w);
      top = Math.max(top, seen.y / seen.w);
    }
    if (behind > 0) return behind < 4 ? port : undefined;
    const narrowed: Port = [
      Math.max(left, port[0]),
      Math.min(right, port[1]),
      Math.max(bottom, port[2]),
      Math.min(top, port[3]),
    ];
    return narrowed[0] < narrowed[1] && narrowed[2] < narrowed[3] ? narrowed : undefined;
  }
}
