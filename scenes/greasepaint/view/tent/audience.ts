import type { RandomStream } from 'nightloop';
import {
  Color,
  Group,
  InstancedMesh,
  LatheGeometry,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  Vector2,
} from 'three';
import { SEAT } from '../../../../components/greasepaint/seat';
import { mask } from './surfaces';
import { around, STANDS } from './workshop';

const OUTLINE = [
  [0.27, 0],
  [0.28, 0.42],
  [0.2, 0.56],
  [0.07, 0.62],
  [0.14, 0.72],
  [0.145, 0.86],
  [0.13, 0.92],
  [0.22, 0.93],
  [0.12, 0.96],
  [0.11, 1.08],
  [0, 1.1],
];
const COATS = ['#2a2026', '#1f2630', '#33211c', '#20281f'];

/** The rest of the house. They watch you and not the ring, and more of them grin with each step of heat. */
export class Audience {
  readonly group = new Group();
  readonly #sitters: { readonly seat: Object3D; readonly y: number; readonly phase: number }[] = [];
  readonly #bodies: InstancedMesh;
  readonly #blanks: InstancedMesh;
  readonly #grins: InstancedMesh;

  constructor(random: RandomStream) {
    const { tiers, radius, tread, rise, from, to } = STANDS;
    for (let tier = 0; tier < tiers; tier++) {
      for (let angle = from + 0.05; angle < to; angle += 0.088) {
        for (const side of [-1, 1]) {
          if (random.random() < 0.22) continue;
          const seat = new Object3D();
          seat.position.set(
            ...around(side * (angle + random.between(-0.02, 0.02)), radius + tier * tread, (tier + 1) * rise),
          );
          seat.rotation.order = 'YXZ';
          seat.rotation.y = Math.atan2(-seat.position.x, SEAT.pos[2] - seat.position.z);
          seat.scale.setScalar(random.between(0.88, 1.12));
          this.#sitters.push({ seat, y: seat.position.y, phase: random.between(0, 7) });
        }
      }
    }
    random.shuffle(this.#sitters);
    const { length } = this.#sitters;
    const body = new LatheGeometry(
      OUTLINE.map(([x, y]) => new Vector2(x, y)),
      8,
    );
    this.#bodies = new InstancedMesh(body, new MeshLambertMaterial(), length);
    for (let index = 0; index < length; index++) this.#bodies.setColorAt(index, new Color(random.pick(COATS)));
    const masks = (grinning: boolean, color: string, z: number): InstancedMesh => {
      const material = new MeshBasicMaterial({ map: mask(grinning), color, alphaTest: 0.5 });
      const mesh = new InstancedMesh(new PlaneGeometry(0.34, 0.32).translate(0, 0.77, z), material, length);
      mesh.instanceMatrix = this.#bodies.instanceMatrix;
      return mesh;
    };
    this.#blanks = masks(false, '#554a44', 0.16);
    this.#grins = masks(true, '#b89c88', 0.17);
    this.group.add(this.#bodies, this.#blanks, this.#grins);
    for (const mesh of this.group.children) mesh.frustumCulled = false;
  }

  /** `warmth` is the share of them that grin, and `uproar` how hard they rock, both from 0 to 1. */
  update(time: number, warmth: number, uproar: number): void {
    this.#grins.count = Math.round(this.#sitters.length * warmth);
    for (const [index, { seat, y, phase }] of this.#sitters.entries()) {
      seat.position.y = y + Math.abs(Math.sin(time * 9 + phase)) * 0.14 * uproar;
      seat.rotation.z = Math.sin(time * (0.5 + warmth) + phase) * (0.04 + warmth * 0.07);
      seat.updateMatrix();
      this.#bodies.setMatrixAt(index, seat.matrix);
    }
    this.#bodies.instanceMatrix.needsUpdate = true;
  }
}
