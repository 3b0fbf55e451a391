import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import { MathUtils } from 'three';
import { inFrontOf } from '../../../../components/house/layout/layout';
import { holds, Progress } from '../../../../components/house/progress';
import { FIXTURE_IDS, type FIXTURES } from '../../../../components/house/rules/story';
import { Fixture } from '../../../../components/house/things';
import { BRASS, EBONY, finish } from '../craft/finishes';
import { safeDoor } from '../furniture/fittings';
import type { Stage } from '../stage';
import type { ItemShapes } from './item-shapes';
import { addMovingParts, type Hang, type Motion } from './moving-parts';

interface Setting {
  readonly stage: Stage;
  readonly shapes: ItemShapes;
  readonly hang: Hang;
  done(): boolean;
}

const FURNACE = { colour: '#ff6020', intensity: 3.5, flicker: 0.4, distance: 4.5 } as const;

function pendulum(model: MeshBuilder): void {
  model.rod(BRASS, [0, 0, 0], [0, -0.7, 0], 0.006);
  model.ball(BRASS, [0.065, 0.065, 0.012], [0, -0.7, 0]);
}

function lever(model: MeshBuilder): void {
  model.box(BRASS, [0.08, 0.2, 0.015]);
  model.rod(EBONY, [0, 0.18, 0], [0, 0.3, 0], 0.018, 0.026);
}

function lung(model: MeshBuilder): void {
  model.ball(finish('skin', '#5c2424'), [0.6, 0.55, 0.3], [0, 0, 0], 14);
}

const WORKS: Partial<Record<keyof typeof FIXTURES, (setting: Setting) => Motion>> = {
  clock({ hang, done }) {
    const bob = hang(buildMesh(pendulum).geometry(), [0, 1.48, 0.115]);
    return ({ time }) => bob.rotation.set(0, 0, done() ? Math.sin(time * Math.PI) * 0.09 : 0);
  },
  safe({ hang, done }) {
    const door = hang(buildMesh(safeDoor).geometry(), [-0.3, 0.1, 0.3], { shadow: true });
    return ({ dt }) => door.rotation.set(0, MathUtils.damp(door.rotation.y, done() ? -1.7 : 0, 2, dt), 0);
  },
  fuseBoard({ stage, shapes, hang, done }) {
    const handle = hang(buildMesh(lever).geometry(), [0.27, 0.45, 0.02]);
    const fuses = [-0.27, -0.09, 0.09].map((x) => hang(shapes.fuse, [x, 0.29, 0.02]).rotateZ(Math.PI / 2));
    return ({ dt }) => {
      const live = holds(stage.view.world.read(Progress), 'power');
      handle.rotation.x = MathUtils.damp(handle.rotation.x, live ? 0.2 : 2.6, 8, dt);
      for (const fuse of fuses) fuse.visible = done();
    };
  },
  nest({ shapes, hang, done }) {
    const [box, breathing] = [
      hang(shapes.musicBox, [0, 0.72, 0.25]),
      hang(buildMesh(lung).geometry(), [0, 0.9, -0.25]),
    ];
    return ({ time }) => {
      box.visible = !done();
      breathing.scale.setScalar(1 + 0.07 * Math.sin(time * 1.3));
    };
  },
  littleChair({ shapes, hang, done }) {
    const box = hang(shapes.musicBox, [0, 0.32, 0]);
    return () => {
      box.visible = done();
    };
  },
};

/** What moves or changes on the story's fixtures, and the fire in the boiler. */
export function showFixtures(stage: Stage, shapes: ItemShapes): void {
  const { view, layout, sight } = stage;
  const fixtures = view.world.read(Fixture);
  for (const fixture of view.world.query(Fixture)) {
    const works = WORKS[FIXTURE_IDS[fixtures.id[fixture]]];
    const done = (): boolean => fixtures.done[fixture] === 1;
    const piece = layout.furniture[fixtures.piece[fixture]];
    if (works) addMovingParts(stage, piece, (hang) => works({ stage, shapes, hang, done }));
  }
  const boilers = layout.furniture.filter(({ kind }) => kind === 'boiler');
  view.onFrame(({ time }) => {
    const { colour, intensity, flicker, distance } = FURNACE;
    for (const boiler of boilers.filter(({ room }) => sight.rooms.has(room))) {
      view.lights.glow(
        { ...inFrontOf(boiler, 0.4), y: 0.8 },
        colour,
        intensity + Math.sin(time * 1.7) * flicker,
        distance,
      );
    }
  });
}
