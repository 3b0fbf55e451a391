import { MeshBuilder } from 'nightloop/browser';
import { type BufferGeometry, CapsuleGeometry, Group, type Material, Mesh, SphereGeometry } from 'three';
import type { ClownId } from '../../../../components/greasepaint/ids';
import type { Triple } from '../../../../components/greasepaint/seat';
import { reshape } from '../tailoring';
import { EYES } from './faces';

export interface Wardrobe {
  /** Takes vertex colours. */
  readonly paint: Material;
  readonly cloth: Material;
  readonly face: Material;
  readonly glint: Material;
}

/** A clown's proportions, in metres. */
interface Build {
  readonly hip: number;
  /** Half the distance between the legs. */
  readonly stance: number;
  /** From the hips: out, and up. */
  readonly shoulder: readonly [number, number];
  readonly upperArm: number;
  readonly forearm: number;
  /** The height of the head's centre over the hips. */
  readonly head: number;
  readonly skull: Triple;
  /** How much wider the jaw is than the brow; negative for a pointed chin. */
  readonly jowl: number;
}

export interface Costume {
  readonly build: Build;
  dress(puppet: Puppet): void;
}

interface Limbs {
  /** -1 on the left of the picture, 1 on the right. */
  readonly side: number;
  readonly leg: Joint;
  readonly arm: Joint;
  readonly forearm: Joint;
  readonly hand: Joint;
}

/** A part that moves as one, and what it wears. */
class Joint extends Group {
  readonly model = new MeshBuilder();
}

function joint(parent: Group, at: Triple): Joint {
  const made = new Joint();
  made.position.set(...at);
  parent.add(made);
  return made;
}

const bump = (x: number, y: number, width: number): number => Math.exp(-(x * x + y * y) / (width * width));

/** A head with sockets, cheeks and a brow, mapped from the front so that a flat painting fits it. */
function skullOf(id: ClownId, { skull, jowl }: Build): BufferGeometry {
  const shape = new SphereGeometry(1, 40, 32, -Math.PI / 2);
  const [eyeX, eyeY] = EYES[id].map((value) => value / 100);
  return reshape(shape, (point, index) => {
    const { x, y, z } = point;
    const toRim = z < 0 ? 1 / Math.max(0.01, Math.hypot(x, y)) : 1;
    shape.attributes.uv.setXY(index, 0.5 + (x * toRim) / 2, 0.5 + (y * toRim) / 2);
    const across = Math.abs(x);
    const relief =
      0.1 * bump(across - 0.55, y + 0.12, 0.22) +
      0.07 * bump(across - eyeX, y + eyeY - 0.32, 0.2) -
      0.12 * bump(across - eyeX, y + eyeY, 0.2);
    point.set(x * (1 - jowl * y) * skull[0], y * skull[1], (z > 0 ? z + relief : z) * skull[2]);
  });
}

/** The joints that every clown has, and a head. A costume dresses it. */
export class Puppet {
  readonly root = new Group();
  readonly torso: Joint;
  readonly head: Joint;
  readonly eyes: Joint;
  readonly skull: Mesh;
  readonly limbs: readonly Limbs[];

  constructor(
    readonly id: ClownId,
    readonly build: Build,
    readonly wardrobe: Wardrobe,
  ) {
    const { hip, stance, shoulder, upperArm, forearm, head, skull, jowl } = build;
    this.torso = joint(this.root, [0, hip, 0]);
    this.head = joint(this.torso, [0, head, 0.04]);
    this.skull = Object.assign(new Mesh(skullOf(id, build), wardrobe.face), { castShadow: true });
    this.head.add(this.skull);
    const [eyeX, eyeY] = [EYES[id][0] / 100, -EYES[id][1] / 100];
    this.eyes = joint(this.head, [0, eyeY * skull[1], skull[2] * 0.84]);
    this.limbs = [-1, 1].map((side) => {
      const at: Triple = [side * eyeX * (1 - jowl * eyeY) * skull[0], 0, 0];
      this.eyes.model.ball(wardrobe.glint, 0.02, at);
      const arm = joint(this.torso, [side * shoulder[0], shoulder[1], 0]);
      const lower = joint(arm, [0, -upperArm, 0]);
      const leg = joint(this.root, [side * stance, hip, 0]);
      return { side, leg, arm, forearm: lower, hand: joint(lower, [0, -forearm, 0]) };
    });
  }

  /** Turns what the joints have been dressed in into meshes. */
  sew(): void {
    this.root.traverse((part) => {
      if (part instanceof Joint)
        part.add(Object.assign(part.model.mesh(this.wardrobe.paint), { receiveShadow: false }));
    });
  }

  /** A palm, a thumb and four splayed fingers, which hang down from the wrist. */
  glove({ hand, side }: Limbs, colour: string, palm: number, finger: number): void {
    hand.model.ball(colour, [palm, palm * 1.05, palm * 0.55], [0, -palm * 0.8, 0], 12);
    for (const splay of [-0.5, -0.17, 0.17, 0.5, -side * 1.25]) {
      const length = Math.abs(splay) > 1 ? finger * 0.6 : finger;
      const shape = new CapsuleGeometry(palm * 0.22, length, 3, 6, 3).translate(0, -length / 2 - palm * 0.8, 0);
      reshape(shape, (point) => point.setZ(point.z + (point.y * point.y) / (length * 6)));
      hand.model.shape(colour, shape, { at: [0, -palm * 0.8, 0], roll: splay });
    }
  }
}
