import { type Entity, Rotation, randomAt, TAU } from 'nightloop';
import { Instances } from 'nightloop/browser';
import { AdditiveBlending, Color, Group, Matrix4, MeshBasicMaterial, PlaneGeometry, Vector3 } from 'three';
import { Progress } from '../../../../components/house/progress';
import { FIXTURE_IDS, ITEM_IDS, ITEMS, type ItemId, OBJECTIVES } from '../../../../components/house/rules/story';
import { SURVIVAL } from '../../../../components/house/rules/survival';
import { Fixture, Item, Note } from '../../../../components/house/things';
import { dot, smudge } from '../../../common/easel';
import { picture } from '../craft/brushes';
import { bindInSight, onTitle, type Stage } from '../stage';
import type { ItemShapes } from './item-shapes';

const GLINTS = {
  needed: { colour: new Color('#ffd890').multiplyScalar(2.4), size: 0.2 },
  supply: { colour: new Color('#a8c8ff'), size: 0.13 },
  note: { colour: new Color('#ffffff').multiplyScalar(1.3), size: 0.15 },
} as const;
const DRAWN_WITHIN_METRES = 16;

function glintInstances(): Instances {
  const star = picture(64, (brush) => {
    smudge(brush, '#ffffff', 0.5, 0.5, 0.25, 0.6);
    dot(brush, '#fff', 0.5, 0.5, 0.48, 0.016);
    dot(brush, '#fff', 0.5, 0.5, 0.016, 0.48);
  });
  const material = new MeshBasicMaterial({
    map: star,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
    fog: false,
  });
  return new Instances(new PlaneGeometry(), material);
}

/** Items and notes. What is worth having glints. */
export function showItems(stage: Stage, shapes: ItemShapes): void {
  const { view, material, sight } = stage;
  const { world, camera } = view;
  const glints = glintInstances();
  const [matrix, at, scale] = [new Matrix4(), new Vector3(), new Vector3()];
  view.root.add(glints.mesh);
  const glint = (kind: keyof typeof GLINTS, position: Vector3, time: number): void => {
    if (onTitle(stage) || stage.tableau) return;
    const { colour, size } = GLINTS[kind];
    scale.setScalar(
      size *
        (0.75 + 0.25 * Math.sin(time * 2.2 + position.x * 5)) *
        Math.sqrt(position.distanceTo(camera.position) / 3),
    );
    at.subVectors(camera.position, position).setLength(0.12).add(position).y += 0.07;
    glints.addMatrix(matrix.compose(at, camera.quaternion, scale), colour);
  };

  const lay = (
    query: Parameters<typeof bindInSight>[1],
    shapeOf: (entity: Entity) => keyof ItemShapes,
    glintOf: (entity: Entity) => keyof typeof GLINTS | undefined,
  ): void =>
    bindInSight(stage, query, (entity) => {
      const mesh = material.mesh(shapes[shapeOf(entity)], false);
      const object = new Group().add(mesh);
      mesh.rotation.y = (randomAt(world.seed, entity) - 0.5) * (TAU / 4);
      return {
        object,
        update({ time }) {
          object.visible =
            object.position.distanceTo(camera.position) < DRAWN_WITHIN_METRES && sight.shows(object.position);
          mesh.position.y = world.has(entity, Rotation) ? -SURVIVAL.throwing.size / 2 : 0;
          const kind = object.visible && glintOf(entity);
          if (kind) glint(kind, object.position, time);
        },
      };
    });
  const idOf = (item: Entity): ItemId => ITEM_IDS[world.read(Item).id[item]];
  lay([Item], idOf, (item) => {
    const { use } = ITEMS[idOf(item)];
    return use === 'throw' ? undefined : use;
  });
  lay(
    [Note],
    () => 'note',
    (note) => (world.read(Note).read[note] ? undefined : 'note'),
  );
  view.onFrame(({ time }) => {
    const deed = OBJECTIVES.at(world.read(Progress).objective)?.deed;
    const { id, done } = world.read(Fixture);
    for (const fixture of world.query(Fixture)) {
      const handle = view.positionOf(fixture);
      if (!done[fixture] && FIXTURE_IDS[id[fixture]] === deed && sight.shows(handle)) glint('needed', handle, time);
    }
    glints.flush();
  });
}
