// biome-ignore-all format: a path through a few points reads best on one line
// Each model stands on the plate at the origin, and faces +z.
import type { MeshBuilder } from 'nightloop/browser';
import { SphereGeometry } from 'three';
import { lit } from './figures';

const HUE = { chitin: '#2b0710', flesh: '#8f1420', gristle: '#5e0c1c', pus: '#ffb02e', bone: '#f0dfb4', horn: '#a8865c' };
const [CHITIN, GRISTLE, BONE] = [lit(HUE.chitin), lit(HUE.gristle), lit(HUE.bone)];

/** A tick with a lit belly. There may be thousands, so it has few faces. */
export function crawler(model: MeshBuilder): void {
  const leg = lit(HUE.chitin, 0, (x) => Math.max(0, x - 0.1) * 0.42);
  model.ball(lit('#e00a1e', 0.4), [0.19, 0.16, 0.24], [0, 0.24, -0.13], 7);
  model.ball(lit('#ffc25a', 1.6), [0.075, 0.065, 0.13], [0, 0.35, -0.14], 4);
  model.ball(CHITIN, [0.14, 0.11, 0.16], [0, 0.2, 0.15], 4);
  for (const pair of [-1, 0, 1]) {
    model.mirrored(() => model.tube(leg, [[0, 0.16, 0.08], [0.24, 0.3, 0.08 + pair * 0.17], [0.38, 0, 0.06 + pair * 0.33]], [0.05, 0.018], 2, 3));
  }
}

export function spitter(model: MeshBuilder): void {
  model.ball(lit('#6f9c0c', 0.35), [0.55, 0.55, 0.58], [0, 0.5, -0.1], 14);
  model.radial(7, () => model.tube(CHITIN, [[0.5, 0, -0.05], [0.58, 0.5, -0.05], [0.2, 1.02, -0.05]], [0.08, 0.032], 10));
  model.tube(lit(HUE.flesh, 0.2), [[0, 0.8, -0.1], [0, 1.3, 0.05], [0, 1.25, 0.55]], [0.24, 0.144], 10, 6);
  model.within({ at: [0, 1.22, 0.42], tilt: 1.3 }, () => model.lathe(lit(HUE.flesh, 0.3), [0.12, 0, 0.17, 0.2, 0.34, 0.38, 0.26, 0.36, 0, 0.2]));
  model.ball(lit('#e4ff4a', 2.5), 0.17, [0, 1.31, 0.74]);
  model.radial(5, () => model.tube(lit(HUE.flesh), [[0.3, 0.2, 0], [0.7, 0.16, 0.1], [1, 0, -0.1]], [0.13, 0.02], 10));
}

/** Plates and horns in front, and a soft bright sac behind. */
export function cyst(model: MeshBuilder): void {
  const leg = lit(HUE.chitin, 0, (x) => Math.max(0, x - 0.5) * 0.3);
  model.ball(lit('#ff3a14', 1.1), [0.58, 0.5, 0.62], [0, 0.5, -0.36], 14);
  model.within({ at: [0, 0, -0.45] }, () => model.radial(5, () => model.ball(lit('#ffe9a8', 2.4), 0.12, [0.3, 0.85, 0], 6)));
  for (const [hue, radius, z] of [[HUE.horn, 0.8, -0.08], [HUE.bone, 0.7, 0.16], [HUE.horn, 0.54, 0.44]] as const) {
    model.shape(lit(hue, 0.3), new SphereGeometry(radius, 14, 6, 0, Math.PI * 2, 0, 1.45), { at: [0, 0.45, z], tilt: 1.15 });
  }
  model.tube(BONE, [[0, 0.7, 0.7], [0, 0.95, 1.15], [0, 1.45, 1.2]], [0.17, 0.025], 10);
  model.mirrored(() => {
    model.tube(BONE, [[0.5, 0.4, 0.5], [0.72, 0.4, 1], [0.4, 0.45, 1.4]], [0.14, 0.02], 10);
    model.ball(lit('#ff3020', 4), 0.08, [0.26, 0.72, 0.84], 6);
    for (const z of [-0.4, 0, 0.4]) model.tube(leg, [[0.4, 0.3, z], [0.9, 0.45, z], [1.05, 0, z]], [0.1, 0.03], 4);
  });
}

/** An anemone round a lit bulb. */
export function root(model: MeshBuilder): void {
  const sway = (_: number, y: number): number => Math.max(0, y - 0.6) * 0.09;
  model.lathe(lit(HUE.flesh, 0.1), [1.05, 0, 0.72, 0.2, 0.52, 0.55, 0.62, 0.85, 0.5, 0.95, 0, 0.9], [0, 0, 0], 14);
  model.ball(lit(HUE.pus, 2.2), [0.46, 0.55, 0.46], [0, 1.2, 0], 14);
  model.radial(7, () => {
    model.tube(lit(HUE.gristle, 0, sway), [[0.45, 0.7, 0], [0.85, 1.2, 0], [0.72, 1.8, 0.1], [0.35, 2.1, 0.2]], [0.15, 0.022], 10, 6);
    model.ball(lit(HUE.pus, 3, sway), 0.07, [0.35, 2.1, 0.2], 6);
  });
  model.radial(6, (index) => model.tube(GRISTLE, [[0.5, 0.35, 0], [1.1, 0.2, 0.25], [1.5, 0.08, -0.1], [1.9 + (index % 2) * 0.4, 0, 0.2]], [0.22, 0.033], 10, 6));
}

export function clog(model: MeshBuilder): void {
  model.ball(lit('#e8500f', 0.55), [1.15, 0.95, 1.15], [0, 0.4, 0], 16);
  model.radial(8, (index) => model.ball(lit(HUE.flesh, 0.25), 0.36 + (index % 3) * 0.09, [1, 0.3, 0], 10));
  model.radial(6, (index) => model.ball(lit(HUE.pus, 1.5), 0.2 + (index % 2) * 0.1, [0.62, 1.05, 0], 10));
  model.ball(lit('#ffe9a8', 2), 0.34, [0, 1.3, 0], 10);
}

/** The cage of ribs that seals a clog or the heart. */
export function cage(model: MeshBuilder): void {
  model.radial(9, () => {
    model.tube(BONE, [[1.5, 0, 0], [1.55, 0.7, 0.05], [1, 1.5, 0.15], [0.2, 1.9, 0.15]], [0.24, 0.06], 10, 6);
    model.rod(BONE, [1.55, 0.75, 0.05], [2.01, 1.05, 0.05], 0.12, 0);
  });
  model.torus(CHITIN, 1.5, 0.16, [0, 0.15, 0]);
}

export function heart(model: MeshBuilder): void {
  const sway = (_: number, y: number): number => Math.max(0, y - 2.4) * 0.06;
  model.ball(lit('#8a0716', 0.3), [1.6, 1.5, 1.55], [0, 1.3, 0], 24);
  model.mirrored(() => model.ball(lit('#62061a', 0.3), [1, 0.95, 1], [0.85, 2, -0.45], 18));
  model.radial(11, (index) => model.tube(lit(HUE.pus, 2.2), [[1.1, 0.1, 0], [1.6, 1, 0.2], [1.45, 1.9, -0.15], [0.7, 2.65, (index % 3) * 0.2]], [0.085, 0.026], 10));
  for (const at of [-1, 0, 1]) {
    const mouth = [at * 1.4, 3.8 - at * at * 0.3, -0.9] as const;
    model.tube(lit(HUE.gristle, 0, sway), [[at * 0.6, 2.4, -0.5], [at * 0.9, 3.3, -0.7], mouth], [0.42, 0.294], 8, 10);
    model.ball(lit(HUE.pus, 3, sway), 0.29, mouth, 10);
  }
  model.ball(lit('#ffae1a', 1.1), 0.72, [0, 2.05, 0.95], 18);
  model.ball(lit('#0a0204'), [0.15, 0.36, 0.36], [0, 2.36, 1.32], 10);
  model.within({ at: [0, 2.18, 1.1], tilt: 0.85 }, () => model.torus(CHITIN, 0.72, 0.15));
  model.radial(9, (index) => model.tube(GRISTLE, [[1, 0.6, 0], [2, 0.35, 0.4], [2.8, 0.12, -0.2], [3.6 + (index % 2) * 0.6, 0, 0.4]], [0.36, 0.054], 10, 6));
}

/** The heart's shield, over its front half. */
export function carapace(model: MeshBuilder): void {
  for (let index = 0; index < 7; index++) {
    model.within({ turn: (index - 3) * 0.45 }, () => {
      model.ball(lit(index % 2 ? HUE.horn : HUE.bone, 0.22), [0.62, 1.25, 0.26], [0, 0.9, 2.15], 10);
      model.rod(BONE, [0, 1.2, 2.3], [0, 1.61, 3.1], 0.17, 0);
    });
  }
}

export function gob(model: MeshBuilder): void {
  model.ball(lit('#d8ff2e', 1.7), [0.22, 0.22, 0.3]);
  model.ball(lit('#8fc410', 1), [0.12, 0.12, 0.24], [0, 0, -0.32], 6);
}
