import { clamp, createRandom, lerp, TAU } from 'nightloop';
import { buildMesh } from 'nightloop/browser';
import { MathUtils, Matrix4, Vector3 } from 'three';
import { type Finish, finish, SILK } from '../craft/finishes';
import type { Stage } from '../stage';
import { Batch } from './rig';
import { spiderFrames } from './spider';

/** The silk over the eyes, in half heights of the screen. It starts at the edges, and leaves a gap to see through. */
const SHROUD = {
  strands: 380,
  radii: [0.00005, 0.00007, 0.0001, 0.0002],
  depth: 0.09,
  gap: 0.62,
  layingAtOnce: 30,
} as const;
const THREAD_METRES = 2;
const WORLD = new Matrix4();

/** The spiders that a cutscene lets down from the ceiling, and the silk that they lay over the view. */
export function showBrood(stage: Stage): void {
  const { view, material } = stage;
  const { camera } = view;
  const frames = spiderFrames(stage);
  const silk = (paint: Finish, radius: number): Batch => {
    const model = buildMesh((built) => built.rod(paint, [0, 0, 0], [0, 1, 0], radius, radius, 4));
    return new Batch(view.root, model.geometry(), material, false);
  };
  const threads = silk(SILK, 0.001);
  const strands = SHROUD.radii.map((radius) => silk(finish('glow', '#8c94a0', 0.16), radius));
  const random = createRandom(1, 'shroud');
  const shroud = Array.from({ length: SHROUD.strands }, (_, strand) => ({
    turn: random.between(0, TAU),
    out: lerp(1.25, SHROUD.gap, (strand / SHROUD.strands) ** 1.5) * random.between(0.9, 1.1),
  }));
  const [from, to, scale] = [new Vector3(), new Vector3(), new Vector3()];

  view.onFrame(({ time }) => {
    const { hanging = [], wrapped = 0 } = stage.tableau?.brood ?? {};
    hanging.forEach(({ at, size }, index) => {
      const facing = Math.atan2(camera.position.x - at.x, camera.position.z - at.z) + Math.sin(time + index) * 0.4;
      const gait = frames[Math.floor(time * 7 + index) % frames.length];
      gait.pose(WORLD, from.copy(at), 0.55, facing, Math.PI, scale.setScalar(size));
      threads.stretch(WORLD, from, to.copy(at).setY(at.y + THREAD_METRES));
    });
    const half = Math.tan(MathUtils.degToRad(camera.fov) / 2) * SHROUD.depth;
    const onScreen = (point: Vector3, turn: number, out: number, along: number): Vector3 =>
      point.set(
        (Math.cos(turn) * out - Math.sin(turn) * along) * half * camera.aspect,
        (Math.sin(turn) * out + Math.cos(turn) * along) * half,
        -SHROUD.depth,
      );
    shroud.forEach(({ turn, out }, strand) => {
      const laid = clamp((wrapped * (SHROUD.strands + SHROUD.layingAtOnce) - strand) / SHROUD.layingAtOnce, 0, 1);
      if (laid > 0)
        strands[strand % strands.length].stretch(
          camera.matrixWorld,
          onScreen(from, turn, out, -1.4),
          onScreen(to, turn, out, lerp(-1.4, 1.4, laid)),
        );
    });
    for (const batch of [...frames, threads, ...strands]) batch.flush();
  });
}
