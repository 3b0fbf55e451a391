import { createRandom, type Entity } from 'nightloop';
import { buildMesh } from 'nightloop/browser';
import { type BufferGeometry, MathUtils } from 'three';
import { Hid, LeftHiding, PlaceChecked } from '../../../../components/house/events';
import { FURNITURE } from '../../../../components/house/layout/furniture';
import { Hider } from '../../../../components/house/player';
import { Errand, HidingPlace, TASK } from '../../../../components/house/things';
import { BRASS, finish } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { panel } from '../furniture/joinery';
import { CLOSET_WOODS } from '../furniture/upstairs';
import type { Stage } from '../stage';
import { addMovingParts } from './moving-parts';

type Closet = keyof typeof CLOSET_WOODS;

/** Radians that a closet's doors stand open. */
const AJAR = { empty: 0.03, hiding: 0.62, peeking: 1, flung: 1.7 } as const;
const FLUNG_SECONDS = { entered: 0.25, left: 0.5, searched: 2 } as const;
const GOUGE = finish('plain', '#f0dcb4');
const SCRATCHES = 7;
const INDICES_A_SCRATCH = 4 * 2 * 3 * 6;

/** Sets of four claw marks, on a face at z = 0. The more the house knows, the more of them are drawn. */
function scratchGeometry(): BufferGeometry {
  const random = createRandom(1, 'scratches');
  return buildMesh((model) => {
    for (let set = 0; set < SCRATCHES; set++) {
      model.within(
        {
          at: [random.between(-0.13, 0.13), set ? random.between(-0.6, 0.5) : 0.2, 0],
          roll: random.between(-0.6, 0.6),
          scale: [1, 1, 0.3],
        },
        () =>
          spread(4, 0.12, (x) => {
            for (const end of SIGNS)
              model.rod(GOUGE, [x, 0, 0], [x * 0.8 - 0.02, end * random.between(0.14, 0.24), 0], 0.011, 0.002, 3);
          }),
      );
    }
  }).geometry();
}

function closetDoor(kind: Closet, side: number): BufferGeometry {
  const [width, , height] = FURNITURE[kind].size;
  const [wood, leaf] = [CLOSET_WOODS[kind], width / 2 - 0.05];
  return buildMesh((model) => {
    const x = (-side * leaf) / 2;
    model.box(wood, [leaf, height - 0.33, 0.03], [x, 0.14, 0]);
    panel(model, wood, leaf - 0.16, 0.5, [x, 0.24, 0.015]);
    panel(model, wood, leaf - 0.16, height - 1.15, [x, 0.85, 0.015]);
    model.ball(BRASS, 0.022, [-side * (leaf - 0.04), 1.1, 0.035], 6);
  }).geometry();
}

/** Returns how far a place's doors should stand open now. */
function followDoors({ view }: Stage): (place: Entity) => number {
  const { world } = view;
  const [places, errand] = [world.read(HidingPlace), world.read(Errand)];
  const flungUntil = new Map<Entity, number>();
  view.on(Hid, ({ place }) => flungUntil.set(place, world.time + FLUNG_SECONDS.entered));
  view.on(LeftHiding, ({ place }) => flungUntil.set(place, world.time + FLUNG_SECONDS.left));
  view.on(PlaceChecked, ({ place }) => flungUntil.set(place, world.time + FLUNG_SECONDS.searched));
  view.onRestore(() => flungUntil.clear());
  return (place) => {
    if (world.time < (flungUntil.get(place) ?? 0)) return AJAR.flung;
    const tried = [...world.query(Errand)].some(
      (monster) => errand.task[monster] === TASK.opening && errand.place[monster] === place,
    );
    const occupant = places.occupant[place];
    if (tried || (occupant && world.read(Hider).peeking[occupant])) return AJAR.peeking;
    return occupant && occupant === view.player ? AJAR.hiding : AJAR.empty;
  };
}

/** The doors of closets, and the scratches on every place that the house knows. */
export function showHidingPlaces(stage: Stage): void {
  const { world } = stage.view;
  const places = world.read(HidingPlace);
  const ajarOf = followDoors(stage);
  const pairOf = (kind: Closet): BufferGeometry[] => SIGNS.map((side) => closetDoor(kind, side));
  const leaves = { wardrobe: pairOf('wardrobe'), cupboard: pairOf('cupboard') };
  const scratches = scratchGeometry();
  for (const place of world.query(HidingPlace)) {
    const piece = stage.layout.furniture[places.piece[place]];
    const { kind, width, depth } = piece;
    addMovingParts(stage, piece, (hang) => {
      const doors = (kind === 'wardrobe' || kind === 'cupboard' ? leaves[kind] : []).map((leaf, index) =>
        hang(leaf, [SIGNS[index] * (width / 2 - 0.05), 0, depth / 2 - 0.015], { shadow: true }),
      );
      // On a closet's door, or on the floor before a bed. Each has a copy, since it draws its own share.
      const marks =
        doors.length > 0
          ? hang(scratches.clone(), [width / 4, 1.3, 0.034], { on: doors[0] })
          : hang(scratches.clone(), [0, 0.014, depth / 2 + 0.3])
              .rotateX(-Math.PI / 2)
              .rotateZ(Math.PI / 2);
      let ajar: number = AJAR.empty;
      return ({ dt }) => {
        ajar = MathUtils.damp(ajar, ajarOf(place), 9, dt);
        doors.forEach((door, index) => door.rotation.set(0, SIGNS[index] * ajar, 0));
        marks.visible = places.scratches[place] > 0;
        marks.geometry.setDrawRange(0, Math.ceil(places.scratches[place] * SCRATCHES) * INDICES_A_SCRATCH);
      };
    });
  }
}
