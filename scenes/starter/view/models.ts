import type { NavGraph } from 'nightloop';
import { buildPlan, type MeshBuilder } from 'nightloop/browser';
import { CylinderGeometry, type Mesh } from 'three';

/** A tail: half a ring, which arches back from a point. */
const arch = (curl: number, y: number, z: number) => (along: number) =>
  [0, y + Math.sin(along * Math.PI) * curl, z + Math.cos(along * Math.PI) * curl] as const;

/** Models face +z. Each shape takes its colour, its size and then its place. */
export function mouse(model: MeshBuilder): void {
  model.ball('#f4efe8', [0.27, 0.27, 0.35], [0, 0.27, -0.08], 16);
  model.ball('#f4efe8', [0.2, 0.2, 0.27], [0, 0.42, 0.26], 16);
  model.ball('#ff7d96', 0.05, [0, 0.42, 0.54]);
  model.tube('#ff7d96', arch(0.2, 0.2, -0.6), 0.025);
  model.mirrored(() => {
    model.ball('#ff9db0', [0.16, 0.16, 0.056], [0.2, 0.64, 0.18], 16);
    model.ball('#111111', 0.04, [0.1, 0.54, 0.4]);
  });
}

export function cat(model: MeshBuilder): void {
  model.ball('#e8701c', [0.42, 0.42, 0.59], [0, 0.48, -0.2], 16);
  model.ball('#e8701c', 0.38, [0, 0.88, 0.36], 16);
  model.ball('#fff3e0', 0.15, [0, 0.8, 0.66], 12);
  model.tube('#a8440e', arch(0.34, 0.62, -1), 0.08, 12, 8);
  model.mirrored(() => {
    model.rod('#a8440e', [0.23, 1.11, 0.3], [0.23, 1.45, 0.3], 0.15, 0, 12);
    model.ball({ colour: '#8dff3c', glow: 2 }, 0.075, [0.16, 1.02, 0.64]);
    model.ball('#fff3e0', [0.14, 0.14, 0.18], [0.22, 0.12, 0.3], 12);
  });
}

export function cheese(model: MeshBuilder): void {
  const wedge = new CylinderGeometry(0.36, 0.36, 0.26, 3);
  model.shape({ colour: '#ffb000', glow: 0.35 }, wedge, { at: [0, 0.2, 0], scale: [0.8, 1, 1] });
  for (const side of [-1, 1]) model.ball('#c97400', 0.05, [side * 0.08, 0.3, side * 0.07 - 0.02]);
  model.shape('#f4efe8', new CylinderGeometry(0.46, 0.38, 0.06), { at: [0, 0.03, 0] });
}

/** Draws any plan of one storey: its walls, and a chequered floor in tiles of about a metre. */
export function kitchen(graph: NavGraph): Mesh {
  const model = buildPlan(graph, { wall: '#b5613f', height: 0.7, floor: null });
  for (const { x, z, width, depth } of graph.plan.rooms) {
    const [across, down] = [Math.ceil(width), Math.ceil(depth)];
    for (let column = 0; column < across; column++) {
      for (let row = 0; row < down; row++) {
        const colour = Math.round(x + z + column + row) % 2 ? '#4f7488' : '#7fa6b4';
        const at = [x + ((column + 0.5) * width) / across, -0.2, z + ((row + 0.5) * depth) / down] as const;
        model.box(colour, [width / across, 0.2, depth / down], at, 0.04);
      }
    }
  }
  return model.mesh();
}
