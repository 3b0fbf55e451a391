import { createRandom, smoothstep, TAU } from 'nightloop';
import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import { type BufferGeometry, Group } from 'three';
import { LEAF, swingRadians } from '../../../../components/house/door-leaf';
import type { HouseDoorway } from '../../../../components/house/layout/layout';
import { HOUSE } from '../../../../components/house/rules/look';
import { Door } from '../../../../components/house/things';
import { clawMarks } from '../building/secret-room';
import { BRASS, finish, IRON, MAHOGANY, PAINT, PINE } from '../craft/finishes';
import { SIGNS, spread } from '../craft/spacing';
import { furnitureModel } from '../furniture/catalogue';
import { frame, panel } from '../furniture/joinery';
import { bindInSight, type Stage } from '../stage';

const { height: HEIGHT } = HOUSE.doorway;

function bothFaces(model: MeshBuilder, build: (side: number) => void): void {
  for (const side of SIGNS) model.within({ turn: side < 0 ? Math.PI : 0 }, () => build(side));
}

function knob(model: MeshBuilder, x: number): void {
  model.box(BRASS, [0.06, 0.24, 0.012], [x, 0.88, 0.03]);
  model.ball(BRASS, 0.035, [x, 1.04, 0.07]);
}

/** Each is built about the middle of its foot, with its hinge to -x. */
const LEAVES: Readonly<Record<HouseDoorway['style'], (model: MeshBuilder, width: number) => void>> = {
  arch: () => undefined,
  panel(model, width) {
    model.box(MAHOGANY, [width, HEIGHT, 0.05], [0, 0, 0], 0);
    bothFaces(model, (side) => {
      spread(2, width * 0.42, (x) => {
        panel(model, MAHOGANY, width * 0.31, 0.62, [x, 0.22, 0.025]);
        panel(model, MAHOGANY, width * 0.31, 1.08, [x, 1.14, 0.025]);
      });
      knob(model, side * (width / 2 - 0.11));
    });
  },
  baize(model, width) {
    model.box(finish('cloth', '#35603f'), [width, HEIGHT, 0.05], [0, 0, 0], 0);
    bothFaces(model, (side) => {
      spread(3, width - 0.4, (x) => spread(16, 2, (y) => model.ball(BRASS, 0.014, [x, y + 1.3, 0.025], 4)));
      model.box(BRASS, [width - 0.06, 0.2, 0.01], [0, 0.02, 0.027]);
      knob(model, side * (width / 2 - 0.1));
    });
  },
  glazed(model, width) {
    model.box(PAINT, [width, 1, 0.05]);
    frame(model, PAINT, width, HEIGHT - 0.95, [0, 0.95, 0], 0.13);
    spread(2, width / 3.6, (x) => model.box(PAINT, [0.03, 1.35, 0.03], [x, 1, 0], 0));
    for (const y of [1.45, 1.86]) model.box(PAINT, [width - 0.1, 0.03, 0.034], [0, y, 0], 0);
    bothFaces(model, (side) => {
      panel(model, PAINT, width - 0.4, 0.6, [0, 0.2, 0.025]);
      knob(model, side * (width / 2 - 0.09));
    });
  },
  gate(model, width) {
    const bays = 6;
    spread(bays + 1, width - 0.04, (x) => model.box(IRON, [0.024, HEIGHT, 0.03], [x, 0, 0]));
    spread(bays, (width * (bays - 1)) / bays, (x) => {
      for (const y of [0.15, 0.85]) {
        for (const side of SIGNS)
          model.rod(
            IRON,
            [x - (side * width) / bays / 2, y, 0],
            [x + (side * width) / bays / 2, y + 0.55, 0],
            0.008,
            0.008,
            4,
          );
      }
    });
    model.box(IRON, [0.16, 0.22, 0.08], [width / 2 - 0.1, 1.05, 0], 0.02);
    model.rod(BRASS, [width / 2 - 0.32, 1.16, 0], [width / 2 + 0.05, 1.16, 0], 0.018);
  },
  shelves(model, width) {
    model.box(finish('plaster', '#a0947c'), [width + 0.36, HEIGHT + 0.22, 0.03], [0, 0, -0.02], 0);
    model.box(PINE, [width + 0.3, HEIGHT + 0.1, 0.09], [0, 0, -0.08], 0);
    // There is no handle on this side.
    model.within({ at: [0, 0, -0.125], turn: Math.PI }, () =>
      spread(3, 0.7, (x, patch) => clawMarks(model, createRandom(patch, 'marks'), x)),
    );
    model.box(PINE, [width + 0.3, 2, 0.02], [0, 0, 0], 0);
    model.within({ at: [0, 0, 0.1], scale: [1, 1, 0.6] }, () => model.add(furnitureModel('shelves')));
  },
};

export function showDoors(stage: Stage): void {
  const { view, layout, plan, material, sight } = stage;
  const door = view.world.read(Door);
  const geometries = new Map<string, BufferGeometry>();
  // Before the camera looks for rooms: a binding's own update runs first in each frame.
  view.bind([Door], (entity) => {
    const doorway = door.doorway[entity];
    const seeThrough = ['gate', 'glazed'].includes(layout.doorways[doorway].style);
    return {
      object: new Group(),
      update: () => void sight.blocked[seeThrough || door.openness[entity] > 0 ? 'delete' : 'add'](doorway),
    };
  });
  bindInSight(stage, [Door], (entity) => {
    const doorway = door.doorway[entity];
    const { style, hinge, width } = layout.doorways[doorway];
    const { axis } = plan.opening(doorway);
    const name = `${style} ${width}`;
    const geometry = geometries.get(name) ?? buildMesh((model) => LEAVES[style](model, width)).geometry();
    geometries.set(name, geometry);
    const leaf = material.mesh(geometry);
    const pivot = new Group().add(leaf);
    // In the opening's own frame, +z is the high side of its axis; `end` is the hinge's side of x there.
    const opening = new Group().add(pivot);
    opening.rotation.y = axis === 'x' ? TAU / 4 : 0;
    opening.position.y = -HEIGHT / 2;
    const end = axis === 'x' ? -hinge : hinge;
    leaf.position.x = (-end * width) / 2;
    leaf.rotation.y = end > 0 && style !== 'shelves' ? Math.PI : 0;
    const object = new Group().add(opening);
    return {
      object,
      update() {
        object.visible = sight.showsDoorway(doorway);
        const open = smoothstep(door.openness[entity]);
        pivot.position.x = (end * width) / 2;
        if (style === 'gate') pivot.scale.x = 1 - open * (1 - LEAF.gate.foldsTo);
        else if (style === 'shelves')
          pivot.position.set(
            end * (width / 2 + open * (width + LEAF.shelves.overlap)),
            0,
            LEAF.shelves.standOff - LEAF.shelves.halfThickness / 2,
          );
        else {
          pivot.rotation.y =
            end * door.swing[entity] * open * swingRadians(layout.doorways[doorway], door.swing[entity]);
          pivot.position.z = door.swing[entity] * Math.min(1, open * 3) * LEAF.swing.standOff;
        }
      },
    };
  });
}
