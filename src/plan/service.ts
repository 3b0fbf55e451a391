import { defineService } from '../loop/service';
import { LOCKED } from './doorways';
import { BuiltPlan, type NavGraph, type WritableNavGraph } from './nav-graph';
import type { Plan } from './plan';
import { sketchGraph } from './sketch';

/** The level's plan and the state of its doors. A scene supplies it with `FloorPlan.from(...)`. */
export const FloorPlan = defineService<NavGraph, WritableNavGraph, Plan>({
  name: 'FloorPlan',
  shared: true,
  create(host) {
    const built = new BuiltPlan(host.source());
    const doors = built.doorways.state;
    return {
      api: built,
      sketches: { graph: (pen) => sketchGraph(built, pen) },
      capture: () => doors.slice(),
      restore(saved) {
        if (saved instanceof Uint8Array && saved.length === doors.length)
          doors.set(saved.map((door) => Math.min(door, LOCKED)));
      },
    };
  },
});
