import { buildMesh, type MeshBuilder } from 'nightloop/browser';
import { Group } from 'three';
import { STORY_HOUSE } from '../../../../components/house/layout/story-house';
import { gardenGeometry } from '../building/garden';
import { roomGeometry } from '../building/room';
import { BRASS, IRON, MAHOGANY } from '../craft/finishes';
import { SIGNS } from '../craft/spacing';
import { FRONT_DOORWAY } from '../furniture/fittings';
import { panel } from '../furniture/joinery';
import type { Stage } from '../stage';
import type { ItemShapes } from './item-shapes';

const HALL = STORY_HOUSE.rooms.findIndex(({ id }) => id === 'hall');
const { x, z, width, depth } = STORY_HOUSE.rooms[HALL];
/** The middle of the front door's sill, on the centre line of the hall's south wall. */
export const THRESHOLD = { x: x + width / 2, y: 0, z: z + depth } as const;

const OPEN_RADIANS = 1.75;
/** Where the torch lay when the player first came in. */
const ON_THE_TABLE = { x: THRESHOLD.x, y: 0.76, z: THRESHOLD.z - 4.3 } as const;

/** About its hinge, and running toward `side` of x. It is alike on both faces. */
function leaf(model: MeshBuilder, side: number): void {
  const wide = FRONT_DOORWAY.width / 2;
  model.within({ at: [(side * wide) / 2, 0, 0] }, () => {
    model.box(MAHOGANY, [wide - 0.004, FRONT_DOORWAY.height, 0.06], [0, 0, 0], 0);
    for (const face of SIGNS) {
      model.within({ turn: face < 0 ? Math.PI : 0 }, () => {
        panel(model, MAHOGANY, 0.52, 0.65, [0, 0.18, 0.03]);
        panel(model, MAHOGANY, 0.52, 0.85, [0, 1.12, 0.03]);
        model.ball(BRASS, 0.04, [face * side * 0.3, 0.98, 0.07]);
        for (const y of [0.08, 2]) model.box(IRON, [0.34, 0.05, 0.03], [face * side * 0.2, y, 0.04], 0.012);
      });
    }
  });
}

/** The front door's two leaves, and what an ending has put beyond them. */
export function showFrontDoor(stage: Stage, shapes: ItemShapes): void {
  const { view, layout, plan, material, sight } = stage;
  const leaves = SIGNS.map((side) => {
    const mesh = material.mesh(buildMesh((model) => leaf(model, -side)).geometry());
    mesh.position.copy(THRESHOLD).x += (side * FRONT_DOORWAY.width) / 2;
    return mesh;
  });
  const garden = material.mesh(gardenGeometry(layout, THRESHOLD), false);
  const twin = material.mesh(roomGeometry(layout, plan, HALL), false);
  twin.position.set(2 * THRESHOLD.x, 0, 2 * THRESHOLD.z);
  twin.rotation.y = Math.PI;
  const torch = material.mesh(shapes.torch, false).rotateY(1.8);
  torch.position.copy(ON_THE_TABLE);
  const door = new Group().add(...leaves);
  view.root.add(door, garden, twin, torch);

  view.onDispose(() => material.showOutside());
  view.onFrame(() => {
    const outside = stage.tableau?.outside;
    const loops = outside?.place === 'hall';
    door.visible = sight.rooms.has(HALL);
    garden.visible = outside?.place === 'garden';
    twin.visible = torch.visible = loops;
    // They swing away from the player, who in the twin is on their other side.
    SIGNS.forEach((side, index) => {
      leaves[index].rotation.y = side * (outside?.door ?? 0) * (loops ? -OPEN_RADIANS : OPEN_RADIANS);
    });
    material.showOutside(outside && { threshold: THRESHOLD, loops, dawn: outside.dawn });
  });
}
