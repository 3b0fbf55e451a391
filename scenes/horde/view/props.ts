// biome-ignore-all format: a path through a few points reads best on one line
import type { MeshBuilder } from 'nightloop/browser';
import { TorusGeometry } from 'three';

const BLACK = '#0c0a0a';

/** A unit block standing on the origin, with its top edges chamfered by these shares of its width and height. */
export const dressedStone = (inset: number, drop: number) => (model: MeshBuilder): void => {
  const half = Math.SQRT1_2;
  model.within({ turn: Math.PI / 4 }, () => model.lathe('#ffffff', [half, 0, half, 1 - drop, half * (1 - inset), 1, 0, 1], [0, 0, 0], 4));
};

export function candles(model: MeshBuilder): void {
  for (const [x, z, tall] of [[0, 0, 0.34], [0.13, 0.05, 0.22], [-0.07, 0.13, 0.16], [-0.11, -0.08, 0.25]]) {
    model.lathe({ colour: '#e8cfa0', glow: 0.35 }, [0.05, 0, 0.04, tall, 0, tall], [x, 0, z], 5);
    model.ball({ colour: '#ff9a3c', glow: 9 }, [0.028, 0.06, 0.028], [x, tall + 0.06, z], 4);
  }
}

export function bones(model: MeshBuilder): void {
  const bone = '#b9b09a';
  model.ball(bone, [0.1, 0.09, 0.11], [0, 0.09, 0], 6);
  model.box(bone, [0.1, 0.06, 0.08], [0, 0.01, 0.1], 0);
  model.rod(bone, [0.2, 0.02, 0.2], [0.48, 0.03, -0.05], 0.025, 0.02, 4);
  model.rod(bone, [0.28, 0.05, -0.1], [0.42, 0.02, 0.26], 0.02, 0.025, 4);
  for (const rib of [0, 1, 2]) model.shape(bone, new TorusGeometry(0.13 - rib * 0.015, 0.016, 3, 5, Math.PI), { at: [0.05, 0.02, -0.22 - rib * 0.08] });
  model.mirrored(() => model.ball(BLACK, 0.028, [0.042, 0.14, 0.07], 4));
}

export function weeds(model: MeshBuilder): void {
  model.radial(7, (blade) => model.rod('#55703f', [0, 0, 0.05], [0, 0.24 + (blade % 3) * 0.08, 0.24], 0.035, 0, 3));
}

export function urn(model: MeshBuilder): void {
  model.lathe('#8a5a3c', [0.1, 0, 0.2, 0.2, 0.19, 0.38, 0.09, 0.48, 0.13, 0.55, 0.09, 0.55], [0, 0, 0], 8);
  model.lathe(BLACK, [0.09, 0.55, 0, 0.55], [0, 0, 0], 8);
}

/** The knight on a tomb's lid, lying along z. */
export function effigy(model: MeshBuilder): void {
  const [stone, gilt] = ['#9a9a94', '#b08d4a'];
  model.box(stone, [0.46, 0.07, 0.28], [0, 0, -0.6], 0);
  model.ball(stone, [0.12, 0.11, 0.13], [0, 0.13, -0.58], 7);
  model.ball(stone, [0.25, 0.14, 0.32], [0, 0.06, -0.18], 7);
  model.mirrored(() => model.tube(stone, [[0.1, 0.05, 0], [0.08, 0.04, 0.66], [0.1, 0.2, 0.72]], [0.11, 0.06, 0.01]));
  model.box(gilt, [0.05, 0.03, 0.86], [0, 0.185, 0.1], 0);
  model.box(gilt, [0.28, 0.03, 0.05], [0, 0.195, -0.16], 0);
}

/** A door one metre wide, from its hinge along +x. */
export function doorLeaf(model: MeshBuilder): void {
  ['#8a5730', '#77492a', '#94623a', '#7d4e2c'].forEach((colour, at) =>
    model.box({ colour, glow: 0.05 }, [0.225, 1.33 + (at % 2) * 0.05, 0.12], [0.125 + at * 0.25, 0, 0], 0),
  );
  for (const y of [0.3, 1]) model.box('#26262c', [1, 0.1, 0.16], [0.5, y, 0], 0);
}

export function bell(model: MeshBuilder): void {
  model.lathe({ colour: '#ffc24a', glow: 1.2 }, [0.16, 0, 0.11, 0.05, 0.08, 0.2, 0.025, 0.26, 0.03, 0.36, 0, 0.36]);
}

/** A clump of yew and rock, about two metres across. */
export function thicket(model: MeshBuilder): void {
  model.ball('#33503f', [0.85, 0.75, 0.85], [0, 0.3, 0], 5);
  model.ball('#33503f', 0.5, [0.55, 0.2, 0.4], 4);
  model.rod('#41634a', [-0.1, 0.5, -0.1], [-0.1, 1.7, -0.1], 0.6, 0, 5);
  model.ball('#5a5a60', [0.45, 0.35, 0.4], [-0.6, 0, 0.5], 4);
}
