import type { RandomStream } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import { HOUSE } from '../../../../components/house/rules/look';
import type { AreaId } from '../../../../components/house/rules/story';
import { EBONY, finish, IRON, LEAF, PINE, quarterOf, SOOT } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { frame, hoop, jars } from '../furniture/joinery';
import { DECOR } from './decor';

/** Dresses about a metre of bare wall, centred on x = 0. Nothing stands out far enough to be walked into. */
type Dressing = (model: MeshBuilder, random: RandomStream, area: AreaId) => void;

const COBWEB = finish('plain', '#74787a');
const CHALK = finish('plain', '#b8b4a4');
const LATH = finish('boards', '#6c5c48');
const VINE = finish('wood', '#3c3020');

const photographs: Dressing = (model, random) => {
  spread(2 + random.randomIndex(2), 0.66, (x) => {
    const [width, y] = [random.between(0.24, 0.31), random.between(1.4, 1.95)];
    model.within({ at: [x, y, 0], roll: random.between(-0.09, 0.09) }, () => {
      frame(model, EBONY, width, width * 1.3, [0, 0, 0], 0.035);
      model.sheet(quarterOf('portraits', random.randomIndex(4)), width - 0.04, width * 1.3 - 0.04, [0, 0.02, 0.012]);
    });
  });
};

/** A strip of paper that the damp has brought down, and the laths behind it. */
const peeling: Dressing = (model, random, area) => {
  const [length, top] = [random.between(0.6, 1.1), 2.68];
  const edge = (u: number, v: number): number => (u - 0.5) * (0.5 - v * 0.3 + 0.05 * Math.sin(v * 19 + u * 4));
  model.surface(LATH, 1, 8, (u, v) => [edge(u, v), top - v * length, 0.004]);
  model.surface(DECOR[area].wall, 2, 8, (u, v) => [
    edge(u, 1 - v * 0.7) + v * 0.06,
    top - length + Math.sin(v * 4.2) * 0.08 - v * v * length * 0.5,
    0.006 + Math.sin(v * 2) * 0.13,
    0.6,
  ]);
};

/** Papa's count of the nights. */
const tallies: Dressing = (model, random) => {
  for (let gate = random.randomIndex(8) + 7; gate > 0; gate--) {
    model.within(
      { at: [(gate % 4) * 0.22 - 0.35, 2.45 - Math.floor(gate / 4) * 0.24, 0.004], roll: random.between(-0.12, 0.12) },
      () => {
        spread(4, 0.1, (x) => model.sheet(CHALK, 0.007, random.between(0.13, 0.18), [x, 0, 0]));
        model.within({ at: [0.08, 0.03, 0], roll: 1.1 }, () => model.sheet(CHALK, 0.007, 0.19));
      },
    );
  }
};

const shelf: Dressing = (model, random) => {
  model.box(PINE, [1, 0.03, 0.17], [0, 1.75, 0.085]);
  for (const side of SIGNS) model.rod(IRON, [side * 0.38, 1.58, 0], [side * 0.38, 1.75, 0.15], 0.01);
  jars(model, random, 0.8, [0, 1.78, 0.09]);
};

const tools: Dressing = (model) => {
  model.box(PINE, [0.9, 0.06, 0.03], [0, 1.7, 0.015]);
  model.rod(PINE, [-0.25, 0.25, 0.1], [-0.3, 1.75, 0.04], 0.015);
  model.within({ at: [-0.25, 0, 0.1], scale: [1, 1, 0.4] }, () => model.lathe(VINE, [0.17, 0, 0.1, 0.25, 0.02, 0.4]));
  for (const coil of [0, 1, 2])
    hoop(model, PINE, 0.16 + coil * 0.015, 0.012, [0.2 + coil * 0.01, 1.54 - coil * 0.02, 0.04]);
};

const ivy: Dressing = (model, random) => {
  for (let stem = 0; stem < 4; stem++) {
    const [lean, wave, tall] = [random.between(-0.8, 0.8), random.between(5, 9), random.between(2, 3.15)];
    const curve = (along: number): Triple => [lean * along + Math.sin(along * wave) * 0.12, along * tall, 0.04];
    model.tube(VINE, curve, [0.018, 0.006]);
    for (let leaf = 0; leaf < 46; leaf++) {
      const [x, y] = curve(random.between(0.15, 1));
      const shade = random.between(0.25, 0.8);
      model.within({ at: [x + random.between(-0.16, 0.16), y, 0.07], roll: random.between(2, 4.3), tilt: -0.3 }, () =>
        model.surface(LEAF, 1, 2, (u, v) => [(u - 0.5) * Math.sin(v ** 0.6 * Math.PI) * 0.14, v * 0.15, 0, shade]),
      );
    }
  }
};

const nothing: Dressing = () => undefined;

function dressingsOf(area: AreaId): readonly Dressing[] {
  if (area === 'conservatory') return [ivy];
  if (area === 'secret') return [nothing];
  return DECOR[area].curtains
    ? [photographs, photographs, peeling, peeling, tallies, nothing]
    : [shelf, shelf, tools, tallies, nothing];
}

/** Strung across the top of the corner at x = 0. */
function cobweb(model: MeshBuilder, size: number): void {
  const top = HOUSE.wallHeight - 0.17;
  const at = (across: number, out: number): Triple => [
    (1 - across) * out * size,
    top - Math.sin(across * Math.PI) * out * size * 0.75,
    across * out * size,
  ];
  for (let spoke = 0; spoke <= 6; spoke++) {
    model.rod(COBWEB, at(0, 0), at(spoke / 6, 1), 0.003, 0.002, 3);
    for (let ring = 0.3; ring < 1 && spoke < 6; ring += 0.16)
      model.rod(COBWEB, at(spoke / 6, ring), at((spoke + 1) / 6, ring), 0.002, 0.002, 3);
  }
  model.ball(SOOT, 0.02, at(0.5, 0.6), 4);
}

const SPACING = 1.35;

/** In the wall's own frame. `isBare` says whether a place along it is clear of openings and furniture. */
export function dressWall(
  model: MeshBuilder,
  random: RandomStream,
  area: AreaId,
  length: number,
  isBare: (x: number) => boolean,
): void {
  const places = Math.floor((length - 0.4) / SPACING);
  spread(places, (places - 1) * SPACING, (x) => {
    if (isBare(x)) model.within({ at: [x, 0, 0] }, () => random.pick(dressingsOf(area))(model, random, area));
  });
  if (random.random() < 0.6)
    model.within({ at: [0.1 - length / 2, 0, 0] }, () => cobweb(model, random.between(0.6, 1)));
}
