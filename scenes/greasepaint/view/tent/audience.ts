import type { RandomStream } from 'nightloop';
import { buildMesh, Instances } from 'nightloop/browser';
import { Color, Group, MeshBasicMaterial, MeshLambertMaterial, Object3D, PlaneGeometry } from 'three';
import { SEAT } from '../../../../components/greasepaint/seat';
import { mask } from './surfaces';
import { around, STANDS } from './workshop';

// biome-ignore format: a profile reads best on one line
const PROFILE = [0.27, 0, 0.28, 0.42, 0.2, 0.56, 0.07, 0.62, 0.14, 0.72, 0.145, 0.86, 0.13, 0.92, 0.22, 0.93, 0.12, 0.96, 0.11, 1.08, 0, 1.1];
const COATS = ['#2a2026', '#1f2630', '#33211c', '#20281f'];

/** The rest of the house. They watch you and not the ring, and more of them grin with each step of heat. */
export class Audience {
  readonly group = new Group();
  readonly #sitters: { readonly seat: Object3D; readonly y: number; readonly phase: number; readonly coat: Color }[] =
    [];
  readonly #bodies: Instances;
  readonly #blanks: Instances;
  readonly #grins: Instances;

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
          this.#sitters.push({
            seat,
            y: seat.position.y,
            phase: random.between(0, 7),
            coat: new Color(random.pick(COATS)),
          });
        }
      }
    }
    random.shuffle(this.#sitters);
    const body = buildMesh((model) => model.lathe('#ffffff', PROFILE, [0, 0, 0], 8)).geometry();
    const masks = (grinning: boolean, color: string, z: number): Instances =>
      new Instances(
        new PlaneGeometry(0.34, 0.32).translate(0, 0.77, z),
        new MeshBasicMaterial({ map: mask(grinning), color, alphaTest: 0.5 }),
      );
    this.#bodies = new Instances(body, new MeshLambertMaterial());
    this.#blanks = masks(false, '#554a44', 0.16);
    this.#grins = masks(true, '#b89c88', 0.17);
    this.group.add(this.#bodies.mesh, this.#blanks.mesh, this.#grins.mesh);
  }

  /** `warmth` is the share of them that grin, and `uproar` how hard they rock, both from 0 to 1. */
  update(time: number, warmth: number, uproar: number): void {
    for (const [index, { seat, y, phase, coat }] of this.#sitters.entries()) {
      seat.position.y = y + Math.abs(Math.sin(time * 9 + phase)) * 0.14 * uproar;
      seat.rotation.z = Math.sin(time * (0.5 + warmth) + phase) * (0.04 + warmth * 0.07);
      seat.updateMatrix();
      this.#bodies.addMatrix(seat.matrix, coat);
      this.#blanks.addMatrix(seat.matrix);
      if (index < this.#sitters.length * warmth) this.#grins.addMatrix(seat.matrix);
    }
    for (const each of [this.#bodies, this.#blanks, this.#grins]) each.flush();
  }
}
