import { FloorPlan, type Point } from 'nightloop';
import type { Model, View } from 'nightloop/browser';
import { STATE } from 'nightloop/monsters';
import { Mesh } from 'three';
import { KIND } from '../../../components/horde/rules';
import { beastMaterial } from './beast-material';
import { STANDING } from './beast-model';
import { STATE_COLOURS } from './palette';

const EXTRAS = 22;
const GOLDEN_ANGLE = 2.4;

/** The title's tableau: a ring of monsters, only drawn, closing on the lantern. A real start is kept clear of them. */
export function stageAmbush(view: View, models: readonly Model[], { x, y, z }: Point): void {
  const plan = view.world.read(FloorPlan);
  const materials = STATE_COLOURS.map(beastMaterial);
  for (let index = 0; index < EXTRAS; index++) {
    const [turn, metres] = [index * GOLDEN_ANGLE, 2.6 + index * 0.26];
    const place = plan.slide({ x: x - Math.sin(turn) * metres, y, z: z - Math.cos(turn) * metres }, 0, 0);
    if (plan.roomAt(place) < 0 || Math.hypot(place.x - x, place.z - z) <= 1.5) continue;
    const state = index < 4 ? STATE.chase : index < 9 ? STATE.investigate : STATE.patrol;
    const { object, update } = models[index % 3 === 2 ? KIND.crawler : KIND.ghoul].animated(() => STANDING[state]);
    object.traverse((part) => part instanceof Mesh && Object.assign(part, { material: materials[state] }));
    object.position.copy(place);
    object.rotation.y = turn;
    object.scale.setScalar(1.1 + (index % 5) * 0.02);
    // Out of step with the others.
    update?.({ dt: index, time: 0, alpha: 1 });
    view.root.add(object);
    view.onFrame((frame) => update?.(frame));
  }
}
