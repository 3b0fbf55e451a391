import { Color, Group, Matrix4, Mesh, Object3D } from 'three';
import type { Entities } from '../../ecs/component';
import type { Entity } from '../../ecs/fields';
import type { Frame } from '../view/api';
import type { Poses } from '../view/poses';
import { Instances } from './instances';

/** One entity's copy, already placed. Change its `position`, `rotation`, `scale`, `tint` or `visible`; do not keep it. */
export type Copy = Pick<Object3D, 'position' | 'rotation' | 'quaternion' | 'scale' | 'visible'> & {
  readonly tint: Color;
};

/** A model drawn for every match of a query, at a draw call for each of its meshes. */
export class QueryInstances {
  readonly group = new Group();
  readonly #parts: { readonly instances: Instances; readonly offset: Matrix4 | undefined }[] = [];
  readonly #copy = Object.assign(new Object3D(), { tint: new Color() });
  readonly #matrix = new Matrix4();

  constructor(
    model: Object3D,
    private readonly adjust?: (entity: Entity, copy: Copy, frame: Frame) => void,
  ) {
    model.updateMatrixWorld(true);
    model.traverseVisible((part) => {
      if (!(part instanceof Mesh)) return;
      if ('isSkinnedMesh' in part)
        throw new Error('view.instances draws rigid models. For one with bones, use view.crowd.');
      const { castShadow, receiveShadow, renderOrder, matrixWorld } = part;
      const instances = new Instances(part.geometry, part.material);
      this.group.add(Object.assign(instances.mesh, { castShadow, receiveShadow, renderOrder }));
      this.#parts.push({ instances, offset: matrixWorld.equals(new Matrix4()) ? undefined : matrixWorld.clone() });
    });
    if (this.#parts.length === 0) throw new Error('view.instances was given a model with no mesh in it.');
  }

  update(matches: Entities, poses: Pick<Poses, 'place'>, frame: Frame): void {
    const copy = this.#copy;
    for (const entity of matches) {
      copy.position.set(0, 0, 0);
      copy.rotation.set(0, 0, 0);
      copy.scale.set(1, 1, 1);
      copy.tint.setRGB(1, 1, 1);
      copy.visible = true;
      poses.place(entity, copy);
      this.adjust?.(entity, copy, frame);
      if (!copy.visible) continue;
      copy.updateMatrix();
      for (const { instances, offset } of this.#parts) {
        instances.addMatrix(offset ? this.#matrix.multiplyMatrices(copy.matrix, offset) : copy.matrix, copy.tint);
      }
    }
    for (const { instances } of this.#parts) instances.flush();
  }
}
