import { type Entity, Heading, type ReadWorld, wrapAngle } from 'nightloop';
import type { Frame } from 'nightloop/browser';
import { type BufferGeometry, Group, Mesh } from 'three';
import { Health, Runner } from '../../../components/horde/state';
import { paintedMaterial } from './batch';
import { blob, bothSides, box, joined, painted, rod } from './shapes';

const CLOAK = '#9c1a18';
const GAIT = Runner.fields.gait.is;
const STRIDE_METRES = 1.7;

export function torso(): BufferGeometry {
  return joined(
    painted(
      CLOAK,
      [
        rod(
          [
            [0, 0.3, -0.04],
            [0, 0.74, 0],
            [0, 1, 0],
          ],
          [0.34, 0.23, 0.12],
          8,
        ),
        blob([0, 1.14, 0], [0.22, 0.21, 0.23], 8),
        rod(
          [
            [0, 1.2, -0.1],
            [0, 1.24, -0.34],
            [0, 1.08, -0.5],
          ],
          [0.15, 0.07, 0],
        ),
        rod(
          [
            [0.16, 0.9, 0],
            [0.3, 0.82, 0.2],
            [0.3, 0.92, 0.4],
          ],
          [0.08, 0.08, 0.06],
        ),
      ],
      0.1,
    ),
    painted(
      '#5a1012',
      [
        rod(
          [
            [0, 0.84, 0],
            [0, 0.99, 0],
          ],
          [0.29, 0.17],
          8,
        ),
        rod(
          [
            [0, 0.27, -0.04],
            [0, 0.33, -0.04],
          ],
          [0.355, 0.34],
          8,
        ),
      ],
      0.2,
    ),
    painted(
      '#f2c49a',
      [blob([0, 1.13, 0.12], [0.14, 0.13, 0.13]), blob([0.3, 0.93, 0.44], [0.055, 0.055, 0.055], 5)],
      0.5,
    ),
    painted(
      '#1a1210',
      bothSides((side) => blob([side * 0.055, 1.16, 0.235], [0.02, 0.028, 0.02], 4)),
    ),
    painted('#6b4526', [box([-0.24, 0.56, -0.08], [0.14, 0.2, 0.26])], 0.1),
  );
}

/** The player: a small figure in a red cloak, holding out a lantern. */
export class Pilgrim {
  readonly group = new Group();
  readonly #material = paintedMaterial();
  readonly #body = new Group();
  readonly #lantern = new Group();
  readonly #flame = new Mesh(
    painted(
      '#ffbe66',
      [
        rod(
          [
            [0, -0.32, 0],
            [0, -0.12, 0],
          ],
          [0.085, 0.1],
          6,
        ),
      ],
      14,
    ),
    this.#material,
  );
  readonly #tail = new Mesh(painted(CLOAK, [blob([0, -0.36, -0.06], [0.27, 0.42, 0.06], 6)], 0.1), this.#material);
  readonly #legs = bothSides(
    (side) =>
      new Mesh(
        painted('#3a2a22', [
          rod(
            [
              [side * 0.11, 0, 0],
              [side * 0.11, -0.4, 0],
              [side * 0.11, -0.43, 0.16],
            ],
            [0.07, 0.06, 0.05],
          ),
        ]),
        this.#material,
      ),
  );
  #stride = 0;
  #crouch = 0;

  constructor() {
    const cage = painted('#3b2c1a', [
      rod(
        [
          [0, -0.12, 0],
          [0, -0.06, 0],
          [0, 0, 0],
        ],
        [0.08, 0.03, 0.01],
        6,
      ),
      rod(
        [
          [0, -0.36, 0],
          [0, -0.32, 0],
        ],
        [0.11, 0.11],
        6,
      ),
    ]);
    this.#lantern.add(new Mesh(cage, this.#material), this.#flame).position.set(0.3, 0.92, 0.48);
    this.#tail.position.set(0, 0.95, -0.2);
    for (const leg of this.#legs) leg.position.y = 0.46;
    this.#body.add(new Mesh(torso(), this.#material), this.#lantern, this.#tail);
    this.group.add(this.#body, ...this.#legs).scale.setScalar(1.15);
  }

  /** From 0 to 1: how far the lantern is shuttered. */
  get crouch(): number {
    return this.#crouch;
  }

  pose(world: ReadWorld, player: Entity, { dt: seconds, time }: Frame): void {
    const [runner, heading] = [world.read(Runner), world.read(Heading)];
    const speed = Math.hypot(runner.velocityX[player], runner.velocityZ[player]);
    const ease = 1 - Math.exp(-14 * seconds);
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
    this.#tail.rotation.x = 0.2 + speed * 0.17 + Math.sin(this.#stride * 2) * speed * 0.025;
    this.#lantern.rotation.set(swing * 0.35, 0, Math.sin(time * 2.1) * 0.1);
    this.#flame.scale.set(1 - this.#crouch * 0.65, 1, 1 - this.#crouch * 0.65);
    this.#material.emissive.setScalar(world.read(Health).grace[player] * 0.3);
  }
}
