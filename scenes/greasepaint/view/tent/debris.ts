import type { RandomStream } from 'nightloop';
import { CircleGeometry, Color, DoubleSide, InstancedMesh, MeshBasicMaterial, Object3D, Vector3 } from 'three';

export interface Burst {
  readonly colours: readonly string[];
  readonly count: number;
  readonly speed: number;
  /** Metres a second squared, downwards. */
  readonly fall: number;
  readonly seconds: number;
  readonly size: number;
}

export const BURSTS = {
  custard: { colours: ['#ffe9a0', '#fff8e0', '#f0c050'], count: 36, speed: 5, fall: 9, seconds: 0.8, size: 0.06 },
  sparks: { colours: ['#ffd070', '#ffffff', '#ff5030'], count: 28, speed: 7, fall: 4, seconds: 0.5, size: 0.04 },
  water: { colours: ['#a0d8ff', '#ffffff'], count: 44, speed: 4, fall: 9, seconds: 0.8, size: 0.035 },
  embers: { colours: ['#ff5a10', '#ffb030'], count: 1, speed: 1, fall: -3.5, seconds: 0.9, size: 0.07 },
  confetti: {
    colours: ['#d02020', '#f0c040', '#f0e8d0', '#3070b0'],
    count: 200,
    speed: 7,
    fall: 2.2,
    seconds: 4,
    size: 0.04,
  },
} satisfies Record<string, Burst>;

const POOL = 320;
const DRAG = 1.8;

/** Whatever flies: custard, sparks, embers and confetti, in one draw call. */
export class Debris {
  readonly mesh = new InstancedMesh(new CircleGeometry(1, 5), new MeshBasicMaterial({ side: DoubleSide }), POOL);
  readonly #bits = Array.from({ length: POOL }, () => ({
    body: new Object3D(),
    velocity: new Vector3(),
    left: 0,
    fall: 0,
    size: 0,
  }));
  readonly #colour = new Color();
  #next = 0;

  constructor(private readonly random: RandomStream) {
    this.mesh.frustumCulled = false;
    this.mesh.setColorAt(0, this.#colour);
    this.mesh.instanceMatrix.array.fill(0);
  }

  burst({ colours, count, speed, fall, seconds, size }: Burst, x: number, y: number, z: number): void {
    const { between, pick } = this.random;
    for (let made = 0; made < count; made++) {
      const bit = this.#bits[this.#next];
      Object.assign(bit, { left: seconds * between(0.6, 1), fall, size: size * between(0.5, 1.3) });
      bit.body.position.set(x, y, z);
      bit.body.rotation.set(between(0, 3), between(0, 3), 0);
      bit.velocity.set(between(-1, 1), between(-0.5, 1), between(-0.3, 0.8)).setLength(speed * between(0.2, 1));
      this.mesh.setColorAt(this.#next, this.#colour.set(pick(colours)).multiplyScalar(1.6));
      this.#next = (this.#next + 1) % POOL;
    }
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
  }

  update(dt: number): void {
    for (const [index, bit] of this.#bits.entries()) {
      if (bit.left <= 0) continue;
      const { body, velocity } = bit;
      bit.left -= dt;
      velocity.multiplyScalar(Math.exp(-DRAG * dt)).y -= bit.fall * dt;
      body.position.addScaledVector(velocity, dt);
      body.rotation.x += dt * 7;
      body.scale.setScalar(bit.size * Math.max(0, Math.min(1, bit.left * 4)));
      body.updateMatrix();
      this.mesh.setMatrixAt(index, body.matrix);
      this.mesh.instanceMatrix.needsUpdate = true;
    }
  }
}
