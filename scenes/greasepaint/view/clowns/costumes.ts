import { createRandom } from 'nightloop';
import { BoxGeometry, ConeGeometry, CylinderGeometry, TorusGeometry } from 'three';
import type { ClownId } from '../../../../components/greasepaint/ids';
import type { Triple } from '../../../../components/greasepaint/seat';
import { ball, rope, ruff, turned } from '../sculptor';
import { type Build, Puppet, type Wardrobe } from './puppet';

const [LINEN, RED, SOOT, GOLD, STEEL, WOOD, BONE] = [
  '#ddd2b8',
  '#b3141a',
  '#1b161c',
  '#d39a2a',
  '#aeb6bd',
  '#8a5c30',
  '#d9cfb4',
];

const BUILDS: Readonly<Record<ClownId, Build>> = {
  pinch: {
    hip: 0.42,
    stance: 0.16,
    shoulder: [0.27, 0.38],
    upperArm: 0.27,
    forearm: 0.25,
    head: 0.78,
    skull: [0.41, 0.35, 0.34],
    jowl: 0.04,
  },
  bello: {
    hip: 0.62,
    stance: 0.38,
    shoulder: [0.7, 0.9],
    upperArm: 0.48,
    forearm: 0.44,
    head: 1.36,
    skull: [0.42, 0.42, 0.4],
    jowl: 0.26,
  },
  slats: {
    hip: 1.68,
    stance: 0.17,
    shoulder: [0.3, 0.48],
    upperArm: 0.62,
    forearm: 0.62,
    head: 0.94,
    skull: [0.3, 0.42, 0.29],
    jowl: -0.14,
  },
  marrow: {
    hip: 1.02,
    stance: 0.14,
    shoulder: [0.42, 0.58],
    upperArm: 0.44,
    forearm: 0.42,
    head: 1.04,
    skull: [0.35, 0.41, 0.33],
    jowl: -0.22,
  },
};

/** A shock of spikes from one root, fanned about a direction. */
function hair({ sculptor, head, id }: Puppet, colour: string, at: Triple, lean: number, length: number): void {
  const random = createRandom(lean * 100, id);
  for (let lock = 0; lock < 22; lock++) {
    const long = length * random.between(0.6, 1.1);
    const turn: Triple = [random.between(-0.8, 0.5), 0, lean + random.between(-0.7, 0.7)];
    sculptor.add(head, new ConeGeometry(0.06, long, 5).translate(0, long / 2, 0), colour, { at, turn });
  }
}

function pinch(puppet: Puppet): void {
  const { sculptor: s, torso, head, wardrobe } = puppet;
  s.add(
    torso,
    turned(
      [
        [0, -0.14],
        [0.3, -0.04],
        [0.34, 0.14],
        [0.22, 0.4],
        [0.08, 0.5],
      ],
      0.04,
    ),
    wardrobe.cloth,
  );
  s.add(torso, ruff(0.46, 0.05), LINEN, { at: [0, 0.47, 0], turn: [0.2, 0, 0] });
  s.add(torso, ruff(0.52, 0.05, 12), RED, { at: [0, 0.42, 0], turn: [0.2, 0, 0] });
  for (const y of [0.02, 0.17]) s.add(torso, ball(0.055), RED, { at: [0, y, 0.35] });
  s.add(head, ball(0.065), RED, { at: [0, -0.03, 0.36] });
  s.add(head, new ConeGeometry(0.13, 0.2, 16), wardrobe.cloth, { at: [0.09, 0.4, 0.04], turn: [0, 0, -0.3] });
  s.add(head, ball(0.04), RED, { at: [0.12, 0.48, 0.04] });
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    hair(puppet, '#e2500f', [side * 0.3, 0.1, -0.04], -side * 1.1, 0.42);
    s.add(
      leg,
      turned(
        [
          [0.04, -0.34],
          [0.13, -0.24],
          [0.15, -0.1],
          [0.08, 0.05],
        ],
        0.06,
      ),
      wardrobe.cloth,
    );
    s.add(leg, ball(0.1), RED, { at: [side * 0.08, -0.36, 0.1], turn: [0, side * 0.6, 0], size: [1, 0.65, 2.1] });
    s.add(leg, ball(0.04), GOLD, { at: [side * 0.2, -0.29, 0.28] });
    s.add(
      arm,
      turned(
        [
          [0.04, -0.3],
          [0.1, -0.15],
          [0.1, -0.02],
          [0, 0.07],
        ],
        0.06,
      ),
      wardrobe.cloth,
    );
    s.add(
      forearm,
      turned([
        [0.04, -0.25],
        [0.075, -0.1],
        [0.04, 0.03],
      ]),
      wardrobe.cloth,
    );
    s.add(hand, ruff(0.12, 0.025, 8), LINEN);
    puppet.glove(limbs, LINEN, 0.08, 0.08);
    for (const open of [-0.22, 0.22]) {
      const blade = new ConeGeometry(0.05, 0.52, 4).rotateX(Math.PI).translate(0, -0.22, 0).scale(1, 1, 0.3);
      s.add(hand, blade, STEEL, { at: [0, -0.16, 0.05], turn: [0, 0, open] });
    }
  }
}

function bello(puppet: Puppet): void {
  const { sculptor: s, torso, head, wardrobe } = puppet;
  const deep: Triple = [1, 1, 0.8];
  s.add(
    torso,
    turned([
      [0.84, 0.25],
      [0.8, 0.6],
      [0.62, 0.94],
      [0.2, 1.14],
    ]),
    wardrobe.cloth,
    { size: deep },
  );
  s.add(
    torso,
    turned(
      [
        [0, -0.3],
        [0.62, -0.2],
        [0.87, 0.08],
        [0.88, 0.32],
      ],
      0.015,
    ),
    '#1d3a5c',
    { size: deep },
  );
  s.add(torso, new TorusGeometry(0.87, 0.045, 6, 32), SOOT, {
    at: [0, 0.32, 0],
    turn: [Math.PI / 2, 0, 0],
    size: [1, 0.8, 1.6],
  });
  s.add(torso, new TorusGeometry(0.1, 0.03, 6, 12), GOLD, { at: [0, 0.32, 0.75] });
  s.add(torso, ruff(0.66, 0.06, 16), LINEN, { at: [0, 1.07, 0.06], turn: [0.28, 0, 0] });
  s.add(head, ball(0.105), RED, { at: [0, 0, 0.43] });
  const bowler = turned([
    [0.23, 0.01],
    [0.15, 0.02],
    [0.145, 0.12],
    [0.09, 0.2],
    [0, 0.22],
  ]);
  s.add(head, bowler, SOOT, { at: [-0.08, 0.38, 0.03], turn: [0.1, 0, 0.25] });
  s.add(head, rope(0.01, [-0.02, 0.45, 0.14], [0.08, 0.62, 0.14], [0.2, 0.56, 0.14]), '#3f6b34');
  s.add(head, ruff(0.07, 0.01, 6), GOLD, { at: [0.21, 0.53, 0.15], turn: [1.3, 0, 0] });
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm } = limbs;
    for (const [x, y, z] of [
      [0.4, 0.16, 0],
      [0.48, 0.05, -0.05],
      [0.35, 0.26, -0.1],
      [0.5, 0.18, -0.1],
    ]) {
      s.add(head, ball(0.1, 8), '#2f6fb5', { at: [side * x, y, z] });
    }
    s.add(torso, rope(0.035, [side * 0.42, 0.32, 0.63], [side * 0.42, 0.65, 0.55], [side * 0.4, 0.98, 0.33]), GOLD);
    s.add(
      leg,
      turned(
        [
          [0.14, -0.52],
          [0.27, -0.4],
          [0.32, -0.1],
          [0.2, 0.1],
        ],
        0.05,
      ),
      '#1d3a5c',
    );
    s.add(leg, ball(0.2), '#5c1a12', {
      at: [side * 0.12, -0.52, 0.22],
      turn: [0, side * 0.45, 0],
      size: [1.1, 0.6, 2.2],
    });
    s.add(
      arm,
      turned([
        [0.13, -0.52],
        [0.24, -0.28],
        [0.25, -0.02],
        [0, 0.2],
      ]),
      wardrobe.cloth,
    );
    s.add(
      forearm,
      turned([
        [0.11, -0.46],
        [0.18, -0.2],
        [0.17, 0],
        [0, 0.12],
      ]),
      '#cdbba6',
    );
    s.add(forearm, new CylinderGeometry(0.15, 0.14, 0.12, 12), SOOT, { at: [0, -0.39, 0] });
    puppet.glove(limbs, LINEN, 0.17, 0.11);
  }
  const { hand } = puppet.limbs[0];
  s.add(hand, new CylinderGeometry(0.04, 0.04, 0.9, 8), WOOD, { at: [0, -0.42, 0.08] });
  const across = { turn: [0, 0, Math.PI / 2] } as const;
  s.add(
    hand,
    turned([
      [0, -0.36],
      [0.22, -0.35],
      [0.27, 0],
      [0.22, 0.35],
      [0, 0.36],
    ]),
    WOOD,
    { at: [0, -0.85, 0.08], ...across },
  );
  for (const x of [-0.22, 0.22])
    s.add(hand, new CylinderGeometry(0.285, 0.285, 0.08, 16), RED, { at: [x, -0.85, 0.08], ...across });
}

function slats(puppet: Puppet): void {
  const { sculptor: s, torso, head, wardrobe } = puppet;
  s.add(
    torso,
    turned(
      [
        [0.33, -0.2],
        [0.17, 0.06],
        [0.24, 0.36],
        [0.26, 0.48],
        [0.05, 0.58],
      ],
      0.05,
    ),
    '#4b2a78',
  );
  for (const y of [0.02, 0.16, 0.3]) s.add(torso, ball(0.045), LINEN, { at: [0, y, 0.2 + y * 0.15] });
  s.add(torso, ruff(0.5, 0.07, 11), SOOT, { at: [0, 0.54, 0], turn: [0.15, 0, 0] });
  s.add(torso, ruff(0.4, 0.06, 13), LINEN, { at: [0, 0.59, 0], turn: [0.15, 0, 0] });
  s.add(head, new ConeGeometry(0.045, 0.3, 10), RED, { at: [0, -0.05, 0.4], turn: [1.75, 0, 0] });
  s.add(head, ball(0.24), '#4b2a78', { at: [0, 0.27, -0.04], size: [1.12, 0.85, 1.05] });
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    // The horns of a fool's cap, long since gone limp.
    for (let bead = 0; bead <= 14; bead++) {
      const along = bead / 14;
      const at: Triple = [
        side * (0.14 + Math.sin(along * 1.7) * 0.5),
        0.33 + along * 0.42 - along * along * 0.72,
        -0.03,
      ];
      s.add(
        head,
        ball(bead === 14 ? 0.055 : 0.125 - along * 0.095, 8),
        bead === 14 ? GOLD : side > 0 ? '#4b2a78' : LINEN,
        { at },
      );
    }
    s.add(
      leg,
      turned(
        [
          [0.16, -0.98],
          [0.1, -0.55],
          [0.13, -0.1],
          [0.1, 0.05],
        ],
        0.07,
      ),
      wardrobe.cloth,
    );
    s.add(leg, new BoxGeometry(0.065, 0.8, 0.065), WOOD, { at: [0, -1.28, 0] });
    s.add(leg, ball(0.07), RED, { at: [0, -1.02, 0.1], size: [1, 0.7, 2.4] });
    for (const y of [-1.12, -1.17, -1.64])
      s.add(leg, new CylinderGeometry(0.055, 0.055, 0.035, 8), LINEN, { at: [0, y, 0] });
    s.add(
      arm,
      turned(
        [
          [0.05, -0.65],
          [0.06, -0.3],
          [0.1, -0.03],
          [0, 0.08],
        ],
        0.05,
      ),
      wardrobe.cloth,
    );
    s.add(
      forearm,
      turned(
        [
          [0.11, -0.62],
          [0.06, -0.35],
          [0.05, 0.03],
        ],
        0.08,
      ),
      wardrobe.cloth,
    );
    s.add(hand, ruff(0.15, 0.03, 8), SOOT);
    puppet.glove(limbs, LINEN, 0.085, 0.3);
  }
}

function marrow(puppet: Puppet): void {
  const { sculptor: s, torso, head, wardrobe } = puppet;
  s.add(
    torso,
    turned([
      [0.24, -0.1],
      [0.18, 0.1],
      [0.33, 0.45],
      [0.36, 0.6],
      [0.06, 0.7],
    ]),
    SOOT,
    { size: [1, 1, 0.65] },
  );
  const cape = turned(
    [
      [0.86, -0.92],
      [0.66, -0.3],
      [0.52, 0.4],
      [0.42, 0.64],
      [0.1, 0.72],
    ],
    0.08,
  );
  s.add(torso, cape, wardrobe.cloth, { at: [0, 0, -0.22], size: [1, 1, 0.22] });
  for (let rib = 0; rib < 5; rib++) {
    const [y, half] = [0.5 - rib * 0.085, 0.27 - rib * 0.028];
    s.add(
      torso,
      rope(
        0.02,
        [-half, y - 0.06, 0.14],
        [-half / 2, y - 0.03, 0.22 - rib * 0.015],
        [0, y, 0.24 - rib * 0.018],
        [half / 2, y - 0.03, 0.22 - rib * 0.015],
        [half, y - 0.06, 0.14],
      ),
      BONE,
    );
  }
  s.add(torso, rope(0.025, [0, 0.58, 0.24], [0, 0.3, 0.21], [0, 0, 0.15]), BONE);
  s.add(torso, ruff(0.58, 0.04, 18), '#4a0810', { at: [0, 0.92, -0.14], turn: [1.4, 0, 0] });
  s.add(torso, ruff(0.65, 0.04, 18), GOLD, { at: [0, 0.92, -0.17], turn: [1.4, 0, 0] });
  s.add(head, ball(0.06), RED, { at: [0, -0.03, 0.35] });
  const hat = { at: [0.03, 0.3, 0], turn: [0.05, 0, -0.13] } as const;
  s.add(head, new CylinderGeometry(0.31, 0.25, 0.42, 20).translate(0, 0.21, 0), SOOT, hat);
  s.add(head, new CylinderGeometry(0.47, 0.47, 0.025, 24), SOOT, hat);
  s.add(head, new CylinderGeometry(0.28, 0.265, 0.11, 20).translate(0, 0.07, 0), RED, hat);
  for (const limbs of puppet.limbs) {
    const { side, leg, arm, forearm, hand } = limbs;
    s.add(torso, new ConeGeometry(0.09, 0.2, 8), RED, {
      at: [side * 0.1, 0.6, 0.26],
      turn: [0, 0, (side * Math.PI) / 2],
    });
    s.add(torso, ball(0.13), GOLD, { at: [side * 0.43, 0.65, 0], size: [1.2, 0.4, 1] });
    s.add(
      leg,
      turned([
        [0.06, -0.96],
        [0.08, -0.5],
        [0.12, -0.1],
        [0.1, 0.05],
      ]),
      SOOT,
    );
    for (const y of [-0.1, -0.54]) s.add(leg, rope(0.022, [0, y, 0.11], [0, y - 0.36, 0.08]), BONE);
    s.add(leg, ball(0.09), LINEN, { at: [side * 0.08, -0.97, 0.14], turn: [0, side * 0.5, 0], size: [1, 0.6, 2.9] });
    s.add(
      arm,
      turned([
        [0.06, -0.47],
        [0.08, -0.2],
        [0.1, 0],
        [0, 0.07],
      ]),
      SOOT,
    );
    s.add(
      forearm,
      turned([
        [0.08, -0.42],
        [0.06, -0.2],
        [0.06, 0.03],
      ]),
      SOOT,
    );
    for (const bone of [arm, forearm]) s.add(bone, rope(0.02, [0, -0.05, 0.09], [0, -0.37, 0.075]), BONE);
    s.add(hand, ruff(0.14, 0.03, 8), RED);
    puppet.glove(limbs, LINEN, 0.085, 0.19);
  }
  const { hand } = puppet.limbs[0];
  s.add(hand, rope(0.022, [0, 0.35, 0.06], [0, -0.75, 0.06]), BONE);
  for (const x of [-0.04, 0.04]) s.add(hand, ball(0.055), BONE, { at: [x, -0.77, 0.06] });
}

const COSTUMES: Readonly<Record<ClownId, (puppet: Puppet) => void>> = { pinch, bello, slats, marrow };

export function buildClown(id: ClownId, wardrobe: Wardrobe): Puppet {
  const puppet = new Puppet(id, BUILDS[id], wardrobe);
  COSTUMES[id](puppet);
  puppet.sculptor.finish(true);
  return puppet;
}
