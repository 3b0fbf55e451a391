// biome-ignore-all format: a path through a few points reads best on one line
import type { MeshBuilder, Triple } from 'nightloop/browser';

const CLOAK = { colour: '#9c1a18', glow: 0.16 };
const SKIN = { colour: '#f2c49a', glow: 0.4 };
const LEATHER = { colour: '#6b4526', glow: 0.15 };
export const LANTERN_HOOK: Triple = [0.52, 1.12, 0.62];

export function torso(model: MeshBuilder): void {
  model.within({ at: [0, 1.22, 0], tilt: -0.28 }, () => {
    model.lathe({ colour: '#4a3a2c', glow: 0.1 }, [0, 0, 0.35, 0, 0.17, 0.05, 0.125, 0.22, 0, 0.22]);
    model.lathe({ colour: '#c9953c', glow: 0.2 }, [0.19, 0.04, 0.175, 0.1, 0, 0.1]);
    model.tube({ colour: '#e8e0cc', glow: 0.2 }, [[-0.16, 0.08, 0.04], [-0.22, 0.24, -0.12], [-0.2, 0.3, -0.4]], [0.015, 0.055, 0], 2, 3);
  });
  model.lathe(CLOAK, [0, 0.34, 0.33, 0.34, 0.22, 0.76, 0.12, 1], [0, 0, -0.02], 8);
  model.tube(CLOAK, [[0.16, 0.9, 0], [0.36, 0.74, 0.08], [0.34, 0.8, 0.26]], [0.09, 0.08, 0.06]);
  model.tube(CLOAK, [[-0.16, 0.9, 0], [-0.36, 0.7, 0], [-0.34, 0.58, 0.16]], [0.09, 0.08, 0.06]);
  model.ball(SKIN, [0.17, 0.16, 0.17], [0, 1.12, 0.03], 7);
  model.ball(SKIN, 0.06, [0.34, 0.8, 0.29], 5);
  model.ball(SKIN, 0.06, [-0.34, 0.55, 0.19], 5);
  model.mirrored(() => model.ball('#1a1210', [0.022, 0.032, 0.02], [0.065, 1.14, 0.185], 4));
  model.box(LEATHER, [0.3, 0.3, 0.18], [0, 0.57, -0.27]);
  model.tube(LEATHER, [[0.22, 0.5, 0.06], [0.48, 1.16, 0.54], LANTERN_HOOK], 0.023);
}

/** It hangs from the origin, and so do the parts below. */
export function flame(model: MeshBuilder): void {
  model.lathe({ colour: '#ffbe66', glow: 14 }, [0.085, -0.32, 0.1, -0.12, 0, -0.12], [0, 0, 0], 6);
}

export function lanternCage(model: MeshBuilder): void {
  model.lathe('#3b2c1a', [0.08, -0.12, 0.03, -0.06, 0.01, 0], [0, 0, 0], 6);
  model.lathe('#3b2c1a', [0.11, -0.36, 0.11, -0.32, 0, -0.32], [0, 0, 0], 6);
}

export function scarf(model: MeshBuilder): void {
  model.ball({ ...CLOAK, glow: 0.1 }, [0.09, 0.36, 0.025], [0.1, -0.3, -0.06], 5);
}

export const leg = (x: number) => (model: MeshBuilder): void =>
  model.tube('#3a2a22', [[x, 0, 0], [x, -0.4, 0], [x, -0.43, 0.16], [x, -0.43, 0.17]], [0.07, 0.06, 0.05, 0]);
