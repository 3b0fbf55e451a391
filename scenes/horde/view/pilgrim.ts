import { type Entity, Heading, type ReadWorld, wrapAngle } from 'nightloop';
import { buildMesh, type Frame, type MeshBuilder } from 'nightloop/browser';
import { Group, Mesh } from 'three';
import { Health, Runner } from '../../../components/horde/state';
import { easing } from '../../common/easing';
import { paintedMaterial } from './paint';
import { flame, LANTERN_HOOK, lanternCage, leg, scarf, torso } from './pilgrim-model';

const GAIT = Runner.fields.gait.is;
const STRIDE_METRES = 1.7;
const POSE_RATE = 14;

/** The player: a small figure in a red coat and a feathered hat, with a lantern on a pole. */
export class Pilgrim {
  readonly group = new Group();
  readonly #material = paintedMaterial();
  readonly #body = new Group();
  readonly #lantern = new Group();
  readonly #flame = this.#part(flame);
  readonly #scarf = this.#part(scarf);
  readonly #legs = [-0.11, 0.11].map((x) => this.#part(leg(x)));
  #stride = 0;
  #crouch = 0;

  constructor() {
    this.#lantern.add(this.#part(lanternCage), this.#flame).position.set(...LANTERN_HOOK);
    this.#scarf.position.set(0, 1, -0.3);
    for (const { position } of this.#legs) position.y = 0.46;
    this.#body.add(this.#part(torso), this.#lantern, this.#scarf);
    this.group.add(this.#body, ...this.#legs).scale.setScalar(1.15);
  }

  #part(build: (model: MeshBuilder) => void): Mesh {
    return new Mesh(buildMesh(build).geometry(), this.#material);
  }

  /** From 0 to 1: how far the lantern is shuttered. */
  get crouch(): number {
    return this.#crouch;
  }

  pose(world: ReadWorld, player: Entity, { dt: seconds, time }: Frame): void {
    const [runner, heading] = [world.read(Runner), world.read(Heading)];
    const speed = Math.hypot(runner.velocityX[player], runner.velocityZ[player]);
    const ease = easing(POSE_RATE, seconds);
    this.#stride += (speed * seconds * 2 * Math.PI) / STRIDE_METRES;
    this.#crouch += (Number(runner.gait[player] === GAIT.sneak) - this.#crouch) * ease;
    const swing = Math.sin(this.#stride) * Math.min(1, speed / 2.5);
    const { rotation } = this.group;
    rotation.y += wrapAngle(Math.atan2(heading.x[player], heading.z[player]) - rotation.y) * ease;
    const fallen = world.outcome === 'lost';
    this.#body.position.y = fallen ? 0.2 : Math.abs(swing) * 0.06 - this.#crouch * 0.2 + Math.sin(time * 2.5) * 0.012;
    this.#body.rotation.set(fallen ? 1.45 : speed * 0.04 + this.#crouch * 0.25, swing * 0.1, 0);
    this.#legs[0].rotation.x = swing * 0.9;
    this.#legs[1].rotation.x = -swing * 0.9;
    this.#scarf.rotation.x = 0.3 + speed * 0.22 + Math.sin(this.#stride * 2) * speed * 0.025;
    this.#lantern.rotation.set(swing * 0.35, 0, Math.sin(time * 2.1) * 0.1);
    this.#flame.scale.set(1 - this.#crouch * 0.65, 1, 1 - this.#crouch * 0.65);
    this.#material.emissive.setScalar(world.read(Health).grace[player] * 0.3);
  }
}
