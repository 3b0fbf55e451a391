import { createRandom, TAU } from 'nightloop';
import { type Finish, MeshBuilder, type Triple } from 'nightloop/browser';
import { Color, Mesh, MeshStandardMaterial, Object3D, Scene, Shape, ShapeGeometry, Vector2 } from 'three';

type Corner = readonly [x: number, z: number];

const OUTLINE: readonly Corner[] = [
  [-20, 17],
  [-21, -4],
  [-11, -16],
  [12, -16],
  [21.4, -8],
  [21.4, 17],
];
const TERRACE = { halfWidth: 8, north: 5, south: 16.4, height: 2 } as const;
const [NORTH, EAST, SOUTH, WEST] = [Math.PI, Math.PI / 2, 0, -Math.PI / 2];

const { between, random } = createRandom(1, 'yard');
const [earth, masonry, paving, litter, water] = Array.from({ length: 5 }, () => new MeshBuilder());
const shaded = (colour: string, least = 0.78): Finish => ({
  colour: new Color(colour).multiplyScalar(between(least, 1)),
});
const block = (size: Triple, at: Triple): void => masonry.box(shaded('#d8d4cc'), size, at, 0);

/** A wall of uneven bays. Its merlons have mostly fallen. */
function wall([x, z]: Corner, [toX, toZ]: Corner, height: number, foot = -1.5, thickness = 1.2): void {
  const length = Math.hypot(toX - x, toZ - z);
  const bays = Math.ceil(length / 1.7);
  const bay = length / bays;
  masonry.within({ at: [x, 0, z], turn: Math.atan2(z - toZ, toX - x) }, () => {
    for (let index = 0; index < bays; index++) {
      const [middle, fallen] = [(index + 0.5) * bay, random() < 0.25];
      const top = height - (fallen ? between(0.1, 0.25) * (height - Math.max(0, foot)) : 0);
      block([bay, top - foot, thickness], [middle, foot, 0]);
      if (!fallen) block([bay * 0.5, thickness * 0.4, thickness * 1.15], [middle, top, 0]);
    }
  });
}

function tower([x, z]: Corner, radius: number, height: number): void {
  masonry.within({ at: [x, 0, z], turn: TAU / 16 }, () => {
    masonry.lathe('#77746f', [radius, height, 0, height], [0, 0, 0], 8);
    masonry.radial(8, (side) => {
      block([radius * 0.84, height + 1.5, 0.4], [0, -1.5, radius - 0.2]);
      block([radius * 0.94, side % 2 ? 0.45 : 0.95, 0.45], [0, height - 0.2, radius - 0.08]);
    });
  });
}

/** A slope that climbs along +z from its foot, between two rails. */
function ramp(foot: Triple, turn: number, width: number, run: number, rise: number): void {
  const [tilt, length] = [-Math.atan2(rise, run), Math.hypot(run, rise)];
  paving.within({ at: foot, turn, tilt }, () => paving.box('#c9c4ba', [width, 2, length], [0, -2, length / 2], 0));
  masonry.within({ at: foot, turn, tilt }, () =>
    masonry.mirrored(() => block([0.5, 2.8, length], [width / 2 + 0.25, -2, length / 2])),
  );
}

function ground(west: number, east: number): void {
  const [north, south] = [-90, 17.6];
  earth.surface('#ffffff', Math.round((east - west) / 3), 36, (u, v) => [
    west + u * (east - west),
    0,
    south + v * (north - south),
    between(0.6, 1),
  ]);
  masonry.box('#77746f', [east - west, 1.5, south - north], [(west + east) / 2, -1.55, (north + south) / 2], 0);
}

/** A torn red cloth, with the lantern on it, hung from its top. */
function banner(at: Triple): void {
  litter.within({ at }, () => {
    litter.rod('#3a302c', [-0.8, 0, 0.05], [0.8, 0, 0.05], 0.06);
    [2.9, 2.5, 2.2, 2.65].forEach((drop, strip) => {
      litter.box('#a82414', [0.3, drop, 0.06], [strip * 0.3 - 0.45, -drop, 0], 0);
    });
    litter.ball('#f0b848', [0.3, 0.5, 0.06], [0, -1.05, 0.04], 4);
  });
}

/** Tufts between the flags, off the trodden way. */
function weeds(): void {
  for (let count = 0; count < 110; count++) {
    const [x, z] = [between(-19, 20), between(-13, 16)];
    if (Math.abs(x) < between(3, 14) || (Math.abs(x) < 15 && z > 4)) continue;
    for (let blade = 0; blade < 14; blade++) {
      const foot: Triple = [x + between(-0.7, 0.7) * random(), 0, z + between(-0.5, 0.5) * random()];
      const tip: Triple = [foot[0] + between(-0.2, 0.2), between(0.2, 0.5), foot[2] + between(-0.2, 0.2)];
      litter.rod(shaded('#6f8a48', 0.5), foot, tip, 0.06, 0, 3);
    }
  }
}

function courtyard(): void {
  const [southWest, west, northWest, northEast, east, southEast] = OUTLINE;
  const floor = new ShapeGeometry(new Shape(OUTLINE.map(([x, z]) => new Vector2(x, -z))));
  paving.shape('#a9a69f', floor, { at: [0, 0.03, 0], tilt: -Math.PI / 2 });
  wall(southWest, west, 2.6);
  wall(west, [-17.1, -8.7], 2.2);
  wall([-14.9, -11.3], northWest, 2.2);
  wall(northWest, [-5, -16], 2.8);
  wall([5, -16], northEast, 2.8);
  wall(northEast, east, 2.8);
  wall(east, [21.4, -2.4], 2.4);
  wall([21.4, 2.4], southEast, 2.4);
  wall(southEast, southWest, 1.2);
  for (const corner of [west, northWest, northEast, east]) tower(corner, 1.4, 3.4);
  for (const side of [-1, 1]) {
    tower([side * 5.9, -16], 1.9, 4.6);
    tower([21.4, side * 3.2], 1, 3);
    banner([side * 5.9, 4.2, -13.86]);
    paving.box('#b7b2a8', [2, 0.04, 60], [side, 0, -46], 0);
  }
  ramp([21, 0, 0], EAST, 4.2, 3.6, 0.5);
  ramp([28, 0, 0], WEST, 4.2, 3.6, 0.5);
  // What is left of a cloister, to part the stream from the gate.
  for (const [x, z, height] of [
    [-12, 0, 3],
    [-12, 4, 1.2],
    [-8, -7, 1.8],
    [8, -7, 3],
    [13, 5, 2.4],
    [13, 10, 1],
  ]) {
    block([1.3, 0.5, 1.3], [x, 0, z]);
    for (const turn of [0, TAU / 8]) {
      masonry.within({ at: [x, 0.5, z], turn }, () => block([0.72, height - turn / 4, 0.72], [0, 0, 0]));
    }
  }
}

function terrace(): void {
  const { halfWidth, north, south, height } = TERRACE;
  paving.box('#d6cfc0', [halfWidth * 2, height, south - north], [0, 0, (north + south) / 2], 0);
  ramp([0, 0, -2], SOUTH, 4, 7, height);
  // Only its door is too narrow for a brute. Were all of it, none could touch one who stood halfway up.
  ramp([-13.4, 0, 13], EAST, 2.8, 5.2, height);
  const parapet = (from: Corner, to: Corner): void => wall(from, to, height + 0.75, 0, 0.6);
  parapet([-halfWidth, north], [-2, north]);
  parapet([2, north], [halfWidth, north]);
  parapet([halfWidth, north], [halfWidth, south]);
  parapet([-halfWidth, north], [-halfWidth, 12.3]);
  parapet([-halfWidth, 13.7], [-halfWidth, south]);
  // The bell that ends each wave.
  masonry.mirrored(() => block([0.6, 3, 0.6], [1.3, height, 15.2]));
  block([3.6, 0.4, 0.7], [0, height + 3, 15.2]);
  litter.lathe('#c8923a', [0.75, 0, 0.55, 0.25, 0.45, 0.9, 0.25, 1.15, 0, 1.3], [0, height + 1.7, 15.2], 12);
}

function graveyard(): void {
  for (let count = 0; count < 420; count++) {
    const [x, z] = [Math.round(between(-20, 20)) * 2.6, Math.round(between(-17, 5)) * 3];
    if ((Math.abs(x) < 29 && z > -20) || Math.abs(x) < 5 || (x > 20 && x < 29)) continue;
    const [stone, isCross] = [shaded('#8d949c', 0.5), random() < 0.35];
    litter.within({ at: [x, -0.1, z], turn: between(-0.3, 0.3), roll: between(-0.2, 0.2) }, () => {
      litter.box(stone, isCross ? [0.2, 1.5, 0.18] : [0.7, between(0.7, 1.1), 0.2], [0, 0, 0], 0);
      if (isCross) litter.box(stone, [0.8, 0.2, 0.17], [0, 0.95, 0], 0);
    });
  }
  for (const [x, z] of [
    [-27, 4],
    [-30, -22],
    [-15, -27],
    [14, -25],
    [33, -12],
    [34, 9],
    [-8, -42],
    [17, -44],
    [-42, -8],
  ]) {
    litter.within({ at: [x, 0, z], turn: random() * TAU, scale: between(1, 1.4) }, () => {
      litter.tube(
        '#3a302c',
        [
          [0, 0, 0],
          [0.2, 1.6, 0],
          [-0.2, 3.2, 0.2],
          [0.3, 5.2, 0],
        ],
        [0.5, 0.26, 0.16, 0.02],
        6,
      );
      litter.radial(5, (limb) => {
        const y = 1.8 + limb * 0.45;
        litter.tube(
          '#3a302c',
          [
            [0, y, 0],
            [0.3, y + 0.5, 1],
            [-0.2, y + 0.7, 1.7],
            [0, y + 1.6, 2.3],
          ],
          [0.14, 0.01],
          4,
          4,
        );
      });
    });
  }
  for (let count = 0; count < 130; count++) {
    const index = count % (OUTLINE.length - 1);
    const [[x, z], [toX, toZ], share] = [OUTLINE[index], OUTLINE[index + 1], random()];
    const at: Triple = [
      (x + (toX - x) * share) * between(0.88, 0.97),
      -0.05,
      (z + (toZ - z) * share) * between(0.88, 0.97),
    ];
    litter.within({ at, turn: random() * TAU, tilt: between(-0.3, 0.3), scale: between(0.4, 1) }, () =>
      litter.box(shaded('#77746f', 0.5), [0.7, 0.35, 0.45], [0, 0, 0], 0),
    );
  }
}

/** The view gives each material its texture by this name. */
function meshOf(name: string, builder: MeshBuilder, solid = true): Mesh {
  const geometry = builder.geometry().deleteAttribute('glow');
  return Object.assign(new Mesh(geometry, new MeshStandardMaterial({ name, vertexColors: true })), {
    name,
    userData: { solid },
  });
}

function node(name: string, at: Triple, turn = 0, userData: object = {}): Object3D {
  const object = Object.assign(new Object3D(), { name, userData });
  object.position.set(...at);
  object.rotation.y = turn;
  return object;
}

/** The courtyard, and the named nodes that components/stand/yard.ts reads. */
export function yard(): Scene {
  ground(-80, 22);
  ground(27, 80);
  // The plain beyond, which nobody walks on.
  for (const middle of [22 - 200, 27 + 200]) litter.box('#3d4a33', [399.9, 1.3, 400], [middle, -1.4, 17.5 - 200], 0);
  courtyard();
  terrace();
  graveyard();
  weeds();
  water.box('#ffffff', [900, 0.1, 900], [0, -1.2, 0], 0);
  const braziers: Triple[] = [
    [-5.9, 4.6, -16],
    [5.9, 4.6, -16],
    [21.4, 3, -3.2],
    [21.4, 3, 3.2],
    [-17.6, 2.2, -8.1],
    [-2.9, 2.75, 5],
    [2.9, 2.75, 5],
    [-8, 2.75, 11.8],
  ];
  return new Scene().add(
    ...[meshOf('earth', earth), meshOf('masonry', masonry), meshOf('paving', paving)],
    ...[meshOf('litter', litter, false), meshOf('water', water, false)],
    node('Start', [0, 0, -7], NORTH),
    node('Keep', [0, TERRACE.height, 8.5], NORTH),
    node('Graves.1', [-3, 0, -24], NORTH, { way: 'gate', width: 48, depth: 44 }),
    node('Graves.2', [-27, 0, -12], WEST, { way: 'breach', width: 56, depth: 40 }),
    node('Graves.3', [31, 0, -8], EAST, { way: 'bridge', width: 50, depth: 37 }),
    node('Gap.1', [-2.05, 0, -16], NORTH, { width: 4.3 }),
    node('Gap.2', [2.05, 0, -16], NORTH, { width: 4.3 }),
    node('Gap.3', [-16, 0, -10], Math.atan2(-12, -10), { width: 3.8 }),
    node('Gap.4', [20.6, 0, 0], EAST, { width: 4.8 }),
    node('Gap.5', [0, TERRACE.height, 5.2], NORTH, { width: 4.4 }),
    node('Gap.6', [-7.8, TERRACE.height, 13], WEST, { width: 1.9 }),
    node('Post.1', [0, 0, -13], NORTH),
    node('Post.2', [-13.8, 0, -8.2], Math.atan2(-12, -10)),
    node('Post.3', [18, 0, 0], EAST),
    node('Post.4', [-5.2, TERRACE.height, 13], WEST),
    ...braziers.map((at, index) => node(`Brazier.${index + 1}`, at, 0, { light: [170, 170, 0, 90, 70][index] ?? 0 })),
  );
}
