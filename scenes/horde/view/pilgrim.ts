import { type Entity, Heading, type ReadWorld, wrapAngle } from 'nightloop';
import type { Frame } from 'nightloop/browser';
import { type BufferGeometry, Group, Mesh } from 'three';
import { Health, Runner } from '../../../components/horde/state';
import { paintedMaterial } from './batch';
import { blob, bothSides, box, joined, painted, rod, type Triple } from './shapes';

const CLOAK = '#9c1a18';
const GAIT = Runner.fields.gait.is;
const STRIDE_METRES = 1.7;

const LANTERN_HOOK: Triple = [0.52, 1.12, 0.62];

function hat(): BufferGeometry {
  const tier = (from: number, to: number, radii: number[]): BufferGeometry =>
    rod(
      [
        [0, from, 0],
        [0, to, 0],
      ],
      radii,
      9,
    );
  return joined(
    painted('#4a3a2c', [tier(0, 0.05, [0.35, 0.17]), tier(0.05, 0.22, [0.17, 0.125])], 0.1),
    painted('#c9953c', [tier(0.04, 0.1, [0.19, 0.175])], 0.2),
    painted(
      '#e8e0cc',
      [
        rod(
          [
            [-0.16, 0.08, 0.04],
            [-0.22, 0.24, -0.12],
            [-0.2, 0.3, -0.4],
          ],
          [0.015, 0.055, 0],
          3,
        ),
      ],
      0.2,
    ),
  )
    .rotateX(-0.28)
    .translate(0, 1.22, 0);
}

export function torso(): BufferGeometry {
  const coat = rod(
    [
      [0, 0.34, -0.04],
      [0, 0.76, 0],
      [0, 1, 0],
    ],
    [0.33, 0.22, 0.12],
    8,
  );
  const sleeves = [
    rod(
      [
        [0.16, 0.9, 0],
        [0.36, 0.74, 0.08],
        [0.34, 0.8, 0.26],
      ],
      [0.09, 0.08, 0.06],
    ),
    rod(
      [
        [-0.16, 0.9, 0],
        [-0.36, 0.7, 0],
        [-0.34, 0.58, 0.16],
      ],
      [0.09, 0.08, 0.06],
    ),
  ];
  const hands = [blob([0.34, 0.8, 0.29], [0.06, 0.06, 0.06], 5), blob([-0.34, 0.55, 0.19], [0.06, 0.06, 0.06], 5)];
  return joined(
    hat(),
    painted(CLOAK, [coat, ...sleeves], 0.16),
    painted('#f2c49a', [blob([0, 1.12, 0.03], [0.17, 0.16, 0.17]), ...hands], 0.4),
    painted(
      '#1a1210',
      bothSides((side) => blob([side * 0.065, 1.14, 0.185], [0.022, 0.032, 0.02], 4)),
    ),
    painted(
      '#6b4526',
      [
        box([0, 0.72, -0.27], [0.3, 0.3, 0.18]),
        rod([[0.22, 0.5, 0.06], [0.48, 1.16, 0.54], LANTERN_HOOK], [0.02, 0.025, 0.02], 4),
      ],
      0.15,
    ),
  );
}

/** The player: a small figure in a red coat and a feathered hat, with a lantern on a pole. */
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
  readonly #scarf = new Mesh(painted(CLOAK, [blob([0.1, -0.3, -0.06], [0.09, 0.36, 0.025], 5)], 0.1), this.#material);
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
    this.#lantern.add(new Mesh(cage, this.#material), this.#flame).position.set(...LANTERN_HOOK);
    this.#scarf.position.set(0, 1, -0.3);
    for (const leg of this.#legs) leg.position.y = 0.46;
    this.#body.add(new Mesh(torso(), this.#material), this.#lantern, this.#scarf);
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
    this.#scarf.rotation.x = 0.3 + speed * 0.22 + Math.sin(this.#stride * 2) * speed * 0.025;
    this.#lantern.rotation.set(swing * 0.35, 0, Math.sin(time * 2.1) * 0.1);
    this.#flame.scale.set(1 - this.#crouch * 0.65, 1, 1 - this.#crouch * 0.65);
    this.#material.emissive.setScalar(world.read(Health).grace[player] * 0.3);
  }
}
