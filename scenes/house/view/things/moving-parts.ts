import type { Frame, Triple } from 'nightloop/browser';
import { type BufferGeometry, Group, type Mesh, type Object3D } from 'three';
import type { Piece } from '../../../../components/house/layout/layout';
import { SIDES } from '../../../../components/house/layout/sides';
import type { Stage } from '../stage';

export type Motion = (frame: Frame) => void;
/** Hangs a part on the piece, or on another part, in the frame of either. */
export type Hang = (geometry: BufferGeometry, at: Triple, how?: { on?: Object3D; shadow?: boolean }) => Mesh;

/** Gives a piece of furniture parts of its own, which move while its room is in sight. */
export function addMovingParts({ view, material, sight }: Stage, piece: Piece, build: (hang: Hang) => Motion): void {
  const group = new Group();
  group.position.copy(piece);
  group.rotation.y = SIDES[piece.facing].turn;
  view.root.add(group);
  const move = build((geometry, at, { on = group, shadow = false } = {}) => {
    const mesh = material.mesh(geometry, shadow);
    mesh.position.set(...at);
    on.add(mesh);
    return mesh;
  });
  view.onFrame((frame) => {
    group.visible = sight.rooms.has(piece.room);
    if (group.visible) move(frame);
  });
}
