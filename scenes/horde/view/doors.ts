import { clamp, type NavGraph } from 'nightloop';
import { Group, MeshBasicMaterial } from 'three';
import { WALL } from './masonry';
import { copiesOf } from './paint';
import { doorLeaf } from './props';

const SWINGS_A_SECOND = 6;
const HINGE_INSET = 0.04;

/** The doors in view. Each is a pair of leaves, which open toward the high side of its wall. */
export class Doors {
  readonly group = new Group();
  readonly #leaves = copiesOf(doorLeaf);
  readonly #shades = copiesOf(
    (model) => model.box('#000000', [1, 1, 1], [0, 0, 0], 0),
    new MeshBasicMaterial({ colorWrite: false, depthWrite: false }),
  );
  /** How far open each is drawn, from 0 to 1. */
  #swings = new Map<number, number>();

  constructor(private readonly plan: NavGraph) {
    this.#shades.mesh.castShadow = true;
    this.group.add(this.#leaves.mesh, this.#shades.mesh);
  }

  show(doorways: readonly number[]): void {
    const { plan } = this;
    const doors = doorways.filter((doorway) => plan.plan.doorways[doorway].door);
    this.#swings = new Map(doors.map((door) => [door, this.#swings.get(door) ?? Number(plan.door(door) === 'open')]));
  }

  swing(seconds: number): void {
    for (const [doorway, before] of this.#swings) {
      const { x, y, z, width } = this.plan.opening(doorway);
      const isOpen = this.plan.door(doorway) === 'open';
      const open = clamp(before + (isOpen ? 1 : -1) * seconds * SWINGS_A_SECOND, 0, 1);
      this.#swings.set(doorway, open);
      const facing = this.#facingOf(doorway);
      const [outX, outZ] = [Math.sin(facing), Math.cos(facing)];
      const half = width / 2 - HINGE_INSET;
      for (const side of [-1, 1]) {
        const hinge = {
          x: x + side * half * outZ + open * 0.25 * outX,
          y,
          z: z - side * half * outX + open * 0.25 * outZ,
        };
        this.#leaves.add(hinge, facing + Math.atan2(-Math.sin(open * 2), -side * Math.cos(open * 2)), [half, 1, 1]);
      }
      if (!isOpen) this.#shades.add({ x, y, z }, facing, [width, WALL.shadeHeight, 0.04]);
    }
    this.#leaves.flush();
    this.#shades.flush();
  }

  /** The way through, as an angle from +z. On a mesh a door stands at any angle. */
  #facingOf(doorway: number): number {
    const door = this.plan.plan.mesh?.baked.doors[doorway];
    if (door) return Math.atan2(door.from.z - door.to.z, door.to.x - door.from.x);
    return this.plan.opening(doorway).axis === 'z' ? 0 : Math.PI / 2;
  }
}
