import { createRandom, type Entity } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { type BufferGeometry, Group, type Mesh } from 'three';
import { Hid, LeftHiding, PlaceChecked } from '../../../../components/house/events';
import { FURNITURE } from '../../../../components/house/layout/furniture';
import { inFrontOf, type Piece, SIDES } from '../../../../components/house/layout/layout';
import { Hider } from '../../../../components/house/player';
import { countOf, holds, Progress } from '../../../../components/house/progress';
import { Errand, Fixture, HidingPlace, TASK } from '../../../../components/house/things';
import { BRASS, EBONY, finish } from '../craft/finishes';
import { SIGNS, shaped, spread, type Triple } from '../craft/model';
import { safeDoor } from '../furniture/fittings';
import { panel } from '../furniture/joinery';
import { CLOSET_WOODS } from '../furniture/upstairs';
import { ease, type Stage } from '../stage';
import type { ItemShapes } from './item-shapes';

/** Radians that a closet's doors stand open. */
const AJAR = { empty: 0.03, hiding: 0.62, peeking: 1, flung: 1.7 } as const;
const GOUGE = finish('plain', '#f0dcb4');
const SCRATCHES = 7;
const INDICES_A_SCRATCH = 4 * 2 * 3 * 6;

/** Sets of four claw marks, on a face at z = 0. The more the house knows, the more of them are drawn. */
function scratchGeometry(): BufferGeometry {
  const random = createRandom(1, 'scratches');
  return shaped((model) => {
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
  });
}

function closetDoor(kind: keyof typeof CLOSET_WOODS, side: number): BufferGeometry {
  const [width, , height] = FURNITURE[kind].size;
  const [wood, leaf] = [CLOSET_WOODS[kind], width / 2 - 0.05];
  return shaped((model) => {
    const x = (-side * leaf) / 2;
    model.box(wood, [leaf, height - 0.33, 0.03], [x, 0.14, 0]);
    panel(model, wood, leaf - 0.16, 0.5, [x, 0.24, 0.015]);
    panel(model, wood, leaf - 0.16, height - 1.15, [x, 0.85, 0.015]);
    model.ball(BRASS, 0.022, [-side * (leaf - 0.04), 1.1, 0.035], 6);
  });
}

/** The parts of furniture that move or change: closet doors, scratches, pendulums, the safe, the switch and the nest. */
export function showFixtures({ view, layout, material, sight }: Stage, shapes: ItemShapes): void {
  const { world } = view;
  const [places, fixtures, errand] = [world.read(HidingPlace), world.read(Fixture), world.read(Errand)];
  const geometries = new Map<string, BufferGeometry>();
  const part = (parent: Group | Mesh, name: string, make: () => BufferGeometry, at: Triple): Mesh => {
    const geometry = geometries.get(name) ?? make();
    geometries.set(name, geometry);
    const mesh = material.mesh(geometry, name.startsWith('door'));
    mesh.position.set(...at);
    parent.add(mesh);
    return mesh;
  };
  const animate = (piece: Piece, build: (group: Group) => (dt: number, time: number) => void): void => {
    const group = new Group();
    group.position.copy(piece);
    group.rotation.y = SIDES[piece.facing].turn;
    view.root.add(group);
    const update = build(group);
    view.onFrame(({ dt, time }) => {
      group.visible = sight.rooms.has(piece.room);
      if (group.visible) update(dt, time);
    });
  };

  const flungUntil = new Map<Entity, number>();
  const fling =
    (seconds: number) =>
    ({ place }: { place: Entity }): void =>
      void flungUntil.set(place, world.time + seconds);
  view.on(Hid, fling(0.25));
  view.on(LeftHiding, fling(0.5));
  view.on(PlaceChecked, fling(2));
  view.onRestore(() => flungUntil.clear());
  const ajarOf = (place: Entity): number => {
    if (world.time < (flungUntil.get(place) ?? 0)) return AJAR.flung;
    const tried = [...world.query(Monster)].some(
      (monster) => errand.task[monster] === TASK.opening && errand.place[monster] === place,
    );
    const occupant = places.occupant[place];
    if (tried || (occupant && world.read(Hider).peeking[occupant])) return AJAR.peeking;
    return occupant && occupant === view.player ? AJAR.hiding : AJAR.empty;
  };

  for (const place of world.query(HidingPlace)) {
    const piece = layout.furniture[places.piece[place]];
    const { kind, width, depth } = piece;
    animate(piece, (group) => {
      const doors =
        kind === 'wardrobe' || kind === 'cupboard'
          ? SIGNS.map((side) =>
              part(group, `door ${kind} ${side}`, () => closetDoor(kind, side), [
                side * (width / 2 - 0.05),
                0,
                depth / 2 - 0.015,
              ]),
            )
          : [];
      // On a closet's door, or on the floor before a bed.
      const marks = part(
        doors[0] ?? group,
        `scratches ${place}`,
        scratchGeometry,
        doors[0] ? [width / 4, 1.3, 0.034] : [0, 0.014, depth / 2 + 0.3],
      );
      if (!doors[0]) marks.rotation.set(-Math.PI / 2, 0, Math.PI / 2);
      let ajar: number = AJAR.empty;
      return (dt) => {
        ajar = ease(ajar, ajarOf(place), 9, dt);
        doors.forEach((door, index) => door.rotation.set(0, SIGNS[index] * ajar, 0));
        marks.visible = places.scratches[place] > 0;
        marks.geometry.setDrawRange(0, Math.ceil(places.scratches[place] * SCRATCHES) * INDICES_A_SCRATCH);
      };
    });
  }

  const worked = new Set<number>();
  for (const fixture of world.query(Fixture)) {
    // Two fixtures may share one piece.
    if (worked.has(fixtures.piece[fixture])) continue;
    worked.add(fixtures.piece[fixture]);
    const piece = layout.furniture[fixtures.piece[fixture]];
    const done = (): boolean => fixtures.done[fixture] === 1;
    animate(piece, (group) => {
      if (piece.kind === 'clock') {
        const pendulum = part(
          group,
          'pendulum',
          () =>
            shaped((model) => {
              model.rod(BRASS, [0, 0, 0], [0, -0.7, 0], 0.006);
              model.ball(BRASS, [0.065, 0.065, 0.012], [0, -0.7, 0]);
            }),
          [0, 1.48, 0.115],
        );
        return (_, time) => pendulum.rotation.set(0, 0, done() ? Math.sin(time * Math.PI) * 0.09 : 0);
      }
      if (piece.kind === 'safe') {
        const door = part(group, 'door safe', () => shaped(safeDoor), [-0.3, 0.1, 0.3]);
        return (dt) => door.rotation.set(0, ease(door.rotation.y, done() ? -1.7 : 0, 2, dt), 0);
      }
      if (piece.kind === 'fuseBoard') {
        const lever = part(
          group,
          'lever',
          () =>
            shaped((model) => {
              model.box(BRASS, [0.08, 0.2, 0.015]);
              model.rod(EBONY, [0, 0.18, 0], [0, 0.3, 0], 0.018, 0.026);
            }),
          [0.27, 0.45, 0.02],
        );
        const fuses = [-0.3, -0.12, 0.06].map((x) =>
          part(group, 'fuse', () => shapes.fuse, [x + 0.03, 0.29, 0.02]).rotateZ(Math.PI / 2),
        );
        return (dt) => {
          const progress = world.read(Progress);
          lever.rotation.x = ease(lever.rotation.x, holds(progress, 'power') ? 0.2 : 2.6, 8, dt);
          for (const fuse of fuses) fuse.visible = countOf(progress, 'fuseBoard') > 0;
        };
      }
      if (piece.kind !== 'nest' && piece.kind !== 'littleChair') return () => undefined;
      const inNest = piece.kind === 'nest';
      const box = part(group, 'musicBox', () => shapes.musicBox, inNest ? [0, 0.72, 0.25] : [0, 0.32, 0]);
      const lung = inNest
        ? part(
            group,
            'lung',
            () => shaped((model) => model.ball(finish('skin', '#5c2424'), [0.6, 0.55, 0.3], [0, 0, 0], 14)),
            [0, 0.9, -0.25],
          )
        : undefined;
      return (_, time) => {
        box.visible = done() !== inNest;
        lung?.scale.setScalar(1 + 0.07 * Math.sin(time * 1.3));
      };
    });
  }

  const boilers = layout.furniture.filter(({ kind }) => kind === 'boiler');
  view.onFrame(({ time }) => {
    for (const boiler of boilers) {
      if (sight.rooms.has(boiler.room))
        view.lights.glow({ ...inFrontOf(boiler, 0.4), y: 0.8 }, '#ff6020', 3.5 + Math.sin(time * 1.7) * 0.4, 4.5);
    }
  });
}
