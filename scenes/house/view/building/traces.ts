import { lerp, type RandomStream, TAU } from 'nightloop';
import type { MeshBuilder, Triple } from 'nightloop/browser';
import type { HouseRoom } from '../../../../components/house/layout/layout';
import { HOUSE } from '../../../../components/house/rules/look';
import type { AreaId } from '../../../../components/house/rules/story';
import {
  BINDINGS,
  CLAY,
  DEAD_LEAF,
  EBONY,
  finish,
  IRON,
  LEAF,
  LINEN,
  PARTY_PAPERS,
  PINE,
  SOOT,
  VELVET,
} from '../craft/finishes';
import { corners, SIGNS, spread } from '../craft/spacing';
import { hoop } from '../furniture/joinery';
import { tomsDen } from './secret-room';

/** What the household left, about the middle of a room's floor. It hangs overhead or lies flat, and stops nobody. */
type Trace = (model: MeshBuilder, room: HouseRoom, random: RandomStream) => void;

const CEILING = HOUSE.wallHeight;
const PLASTER_DUST = finish('plaster', '#8c8678');
const OLD_PAGE = finish('plaster', '#787060');
/** A room narrower than this is a passage, and only gets litter. */
const LEAST_BREADTH = 3;

/** Places a number of things at random over the open floor, each turned its own way. */
function scatter(
  model: MeshBuilder,
  { width, depth }: HouseRoom,
  random: RandomStream,
  count: number,
  build: () => void,
): void {
  for (let left = count; left > 0; left--) {
    const [x, z] = [width, depth].map((span) => random.between(-1, 1) * (span / 2 - 0.9));
    model.within({ at: [x, 0.012, z], turn: random.random() * TAU }, build);
  }
}

/** Plaster or leaves, most of it swept to the walls. */
const litter: Trace = (model, { width, depth, area }, random) => {
  const leaves = area === 'conservatory';
  for (let scrap = width * depth * (leaves ? 3 : 0.5); scrap > 0; scrap--) {
    const [x, z] = [width, depth].map((span) => random.pick(SIGNS) * (1 - random.random() ** 3) * (span / 2 - 0.2));
    const size = random.between(0.03, 0.09);
    const at: Triple = scrap % 2 < 1 ? [x, 0.012, z * random.random()] : [x * random.random(), 0.012, z];
    model.within({ at, turn: scrap, tilt: -1.5 }, () =>
      model.sheet(leaves ? DEAD_LEAF : PLASTER_DUST, size * 0.6, size * (leaves ? 2 : 1)),
    );
  }
};

/** Put up for the twins' birthday, from each corner to the ceiling rose. */
const bunting: Trace = (model, { width, depth }, random) => {
  corners(width - 0.3, depth - 0.3, (x, z) => {
    const [length, sag] = [Math.hypot(x, z), random.between(0.32, 0.52)];
    const cord = (along: number): Triple => [
      x * along,
      CEILING - 0.03 - along * 0.2 - Math.sin(along * Math.PI) * sag,
      z * along,
    ];
    model.tube(SOOT, cord, 0.005);
    const flags = Math.floor(length / 0.28);
    for (let flag = 2; flag < flags; flag++) {
      if (random.random() < 0.18) continue;
      const drop = random.between(0.18, 0.25);
      model.surface(PARTY_PAPERS[flag % PARTY_PAPERS.length], 1, 1, (u, v) => {
        const [east, up, south] = cord((flag + lerp(u, 0.5, v) * 0.75) / flags);
        return [east, up - v * drop, south];
      });
    }
  });
};

const streamers: Trace = (model, room, random) =>
  scatter(model, room, random, 12, () => {
    const [length, curl] = [random.between(0.5, 1.2), random.between(6, 13)];
    model.surface(random.pick(PARTY_PAPERS), 1, 16, (u, v) => [
      Math.sin(v * curl) * 0.09 + u * 0.03,
      Math.max(0, Math.sin(v * curl * 1.7)) * 0.03 * u,
      v * length + Math.cos(v * curl) * 0.05,
    ]);
  });

const droppedBooks: Trace = (model, room, random) =>
  scatter(model, room, random, 11, () => {
    const [binding, open] = [random.pick(BINDINGS), random.random() < 0.5];
    model.box(binding, [open ? 0.34 : 0.17, open ? 0.008 : 0.045, 0.24], [0, 0, 0], 0);
    if (open)
      model.surface(OLD_PAGE, 6, 1, (u, v) => [
        (u - 0.5) * 0.32,
        0.01 + Math.abs(Math.sin(u * TAU)) * 0.025,
        (v - 0.5) * 0.22,
      ]);
  });

const trainSet: Trace = (model, { width, depth }) => {
  model.within({ at: [width * 0.12, 0.015, depth * 0.16] }, () => {
    for (const radius of [0.62, 0.69])
      model.within({ tilt: TAU / 4 }, () => hoop(model, IRON, radius, 0.007, [0, 0, 0]));
    for (let tie = 0; tie < 28; tie++)
      model.within({ turn: (tie * TAU) / 28 }, () => model.box(EBONY, [0.025, 0.006, 0.12], [0, -0.006, 0.645], 0));
    spread(3, 0.8, (turn, truck) =>
      model.within({ turn }, () => {
        model.box(truck ? PARTY_PAPERS[truck] : VELVET, [0.2, 0.065, 0.085], [0, 0.025, 0.645]);
        corners(0.13, 0.09, (x, z) => model.ball(SOOT, [0.024, 0.024, 0.006], [x, 0.024, 0.645 + z], 5));
        if (truck === 0) model.rod(SOOT, [-0.06, 0.09, 0.645], [-0.06, 0.15, 0.645], 0.013, 0.02);
      }),
    );
  });
};

/** A rack on pulleys, with the last wash still on it. */
const airer: Trace = (model, { width }, random) => {
  model.within({ at: [width * 0.24, 2.72, 0] }, () => {
    for (const end of SIGNS) {
      model.rod(LINEN, [0, 0, end], [0, CEILING - 2.72, end], 0.008);
      model.box(IRON, [0.7, 0.03, 0.03], [0, -0.015, end], 0);
    }
    spread(3, 0.6, (x) => {
      model.rod(PINE, [x, 0, -1.15], [x, 0, 1.15], 0.014);
      spread(2, 1, (z) => {
        const [wide, drop] = [random.between(0.5, 0.85), random.between(0.45, 0.82)];
        model.surface(LINEN, 12, 2, (u, v) => {
          const fold = Math.sin(u * 17 + z * 5) * v;
          return [
            x + 0.016 + fold * 0.03,
            0.014 - v * drop * (1 + 0.05 * Math.sin(u * 7)),
            z + (u - 0.5) * wide,
            0.55 + 0.15 * fold,
          ];
        });
      });
    });
  });
};

const dryingHerbs: Trace = (model, { width }, random) => {
  model.rod(PINE, [-width * 0.2 - 1, 2.8, 0.6], [-width * 0.2 + 1, 2.8, 0.6], 0.018);
  spread(7, 1.8, (x) =>
    model.within({ at: [x - width * 0.2, random.between(2.45, 2.65), 0.6] }, () => {
      model.rod(LINEN, [0, 0, 0], [0, 0.55, 0], 0.004, 0.004, 3);
      for (let sprig = 0; sprig < 9; sprig++) {
        const tip: Triple = [random.between(-0.08, 0.08), -random.between(0.22, 0.38), random.between(-0.08, 0.08)];
        model.rod(sprig % 3 ? DEAD_LEAF : LEAF, [0, 0, 0], tip, 0.004, 0.02, 3);
      }
    }),
  );
};

const hangingBaskets: Trace = (model, { width, depth }, random) =>
  corners(width * 0.42, depth * 0.36, (x, z) =>
    model.within({ at: [x, random.between(2.3, 2.5), z] }, () => {
      model.lathe(CLAY, [0, 0, 0.16, 0.05, 0.24, 0.2]);
      for (let strand = 0; strand < 12; strand++) {
        const drop = random.between(0.3, 0.65);
        model.within({ turn: strand * 2.4 }, () => {
          if (strand < 3) model.rod(IRON, [0, 0.2, 0.23], [0, 0.9, 0], 0.005, 0.005, 3);
          model.surface(strand % 3 ? DEAD_LEAF : LEAF, 1, 6, (u, v) => [
            (u - 0.5) * 0.07 * Math.sin(v * 2.6 + 0.4),
            0.2 + Math.sin(v * 4) * 0.14 - v * v * drop,
            0.1 + Math.sin(v * 1.7) * 0.28,
          ]);
        });
      }
    }),
  );

const TRACES: Readonly<Record<AreaId, readonly Trace[]>> = {
  hall: [bunting, streamers],
  parlour: [bunting, streamers],
  dining: [bunting, streamers],
  kitchen: [airer, dryingHerbs],
  study: [droppedBooks],
  conservatory: [hangingBaskets],
  boiler: [],
  landing: [streamers],
  bedroom: [],
  nursery: [bunting, trainSet],
  boxRoom: [droppedBooks],
  secret: [tomsDen],
};

export function leaveTraces(model: MeshBuilder, room: HouseRoom, random: RandomStream): void {
  const roomy = Math.min(room.width, room.depth) >= LEAST_BREADTH;
  for (const trace of [litter, ...(roomy ? TRACES[room.area] : [])]) trace(model, room, random);
}
