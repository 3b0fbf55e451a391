import type { Mesh } from 'three';
import { MathUtils } from 'three';
import { holds, Progress } from '../../../../components/house/progress';
import type { Stage } from '../stage';
import { roomGeometry } from './room';

/** A level with more rooms than this builds each as it comes into sight, and forgets the longest unseen. */
const ROOMS_KEPT = 48;
const LAMPS = { story: 1, endless: 0.6, sagSeconds: 11 } as const;

/** Shows the rooms that are in sight, and runs the lamps. */
export function showBuilding({ view, layout, plan, material, sight, endless }: Stage): void {
  const built = new Map<number, Mesh>();
  const meshOf = (room: number): Mesh => {
    const mesh = built.get(room) ?? material.mesh(roomGeometry(layout, plan, room));
    if (!built.delete(room)) view.root.add(mesh);
    built.set(room, mesh);
    return mesh;
  };
  if (layout.rooms.length <= ROOMS_KEPT) layout.rooms.forEach((_, room) => meshOf(room));

  const wanted = (): number => (endless ? LAMPS.endless : holds(view.world.read(Progress), 'power') ? LAMPS.story : 0);
  let supply = wanted();
  view.onFrame(({ dt, time }) => {
    for (const mesh of built.values()) mesh.visible = false;
    for (const room of sight.rooms) meshOf(room).visible = true;
    for (const [room, mesh] of built) {
      if (built.size <= ROOMS_KEPT || mesh.visible) break;
      built.delete(room);
      mesh.removeFromParent();
      mesh.geometry.dispose();
    }
    supply = MathUtils.damp(supply, wanted(), 1.5, dt);
    material.light.power.value = supply * (0.85 + 0.15 * Math.sin((time * 2 * Math.PI) / LAMPS.sagSeconds));
  });
}
