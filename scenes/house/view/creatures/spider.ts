import { TAU } from 'nightloop';
import { buildMesh, type MeshBuilder, type Triple } from 'nightloop/browser';
import { finish } from '../craft/finishes';
import { SIGNS } from '../craft/spacing';
import type { Stage } from '../stage';
import { Batch } from './rig';

const CHITIN = finish('china', '#1c100c');
const MARKING = finish('china', '#701810');
const GAIT_FRAMES = 4;

/** Seen from above, with its head to +y and a leg span of about two. */
function spider(model: MeshBuilder, phase: number): void {
  model.surface(CHITIN, 14, 12, (u, v) => {
    const girth = Math.sin(v * Math.PI) ** 0.8 * (0.9 + v * 0.2 + Math.sin(v * 38) * 0.025);
    return [Math.sin(u * TAU) * girth * 0.22, -0.35 - Math.cos(v * Math.PI) * 0.32, Math.cos(u * TAU) * girth * 0.18];
  });
  model.ball(CHITIN, [0.14, 0.18, 0.1], [0, 0.07, 0], 10);
  for (const side of SIGNS) {
    for (let bar = 0; bar < 3; bar++)
      model.rod(
        MARKING,
        [0, -0.22 - bar * 0.1, 0.178 - bar * bar * 0.005],
        [side * 0.1, -0.3 - bar * 0.1, 0.16 - bar * bar * 0.01],
        0.022,
        0.006,
        4,
      );
    model.tube(
      CHITIN,
      (along) => [side * (0.045 + Math.sin(along * 3) * 0.035), 0.2 + along * 0.2, 0],
      [0.04, 0.03, 0],
      4,
    );
    model.ball(finish('glow', '#ff5038', 1.5), 0.017, [side * 0.03, 0.19, 0.07], 5);
    model.ball(finish('glow', '#ff5038'), 0.01, [side * 0.07, 0.15, 0.075], 4);
    for (let leg = 0; leg < 4; leg++) {
      const turn = 0.55 + leg * 0.62 + Math.sin(phase + (leg + side / 2) * Math.PI) * 0.2;
      const curl = leg < 2 ? -1 : 1;
      const joint = (out: number, bent: number, up: number): Triple => [
        side * Math.sin(turn + curl * bent) * out,
        Math.cos(turn + curl * bent) * out + 0.04,
        up,
      ];
      const [knee, ankle] = [joint(0.48, 0, 0.22), joint(0.82, 0.2, 0.12)];
      model.tube(CHITIN, [joint(0.05, 0, 0), knee], [0.024, 0.036, 0.02], 2);
      model.ball(MARKING, 0.028, knee, 4);
      model.rod(CHITIN, knee, ankle, 0.026, 0.016, 4);
      model.rod(CHITIN, ankle, joint(1.04, 0.42, -0.1), 0.018, 0.003, 4);
    }
  }
}

/** A batch for each frame of a spider's gait. */
export const spiderFrames = ({ view, material }: Stage): Batch[] =>
  Array.from({ length: GAIT_FRAMES }, (_, frame) => {
    const model = buildMesh((built) => spider(built, (frame * TAU) / GAIT_FRAMES));
    return new Batch(view.root, model.geometry(), material, false);
  });
