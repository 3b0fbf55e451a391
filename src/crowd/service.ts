import { Position } from '../ecs/builtin';
import { isPlainObject } from '../ecs/plain';
import { defineService } from '../loop/service';
import type { LivePlan } from '../nav/live-plan';
import { FloorPlan, livePlanOf } from '../nav/service';
import { Goal, Solid, WalkerState } from './components';
import { drawRoutes } from './debug-draw';
import { bindCrowd, layOut } from './memory';
import { BRIEF_BYTES, Mover } from './mover';
import { Planner } from './planner';
import { Reports } from './reports';
import { endOf, Workspace } from './workspace';

export interface CrowdParts {
  readonly plan: LivePlan;
  readonly planner: Planner;
  readonly mover: Mover;
  readonly reports: Reports;
}

/** What Navigation and Movement share. Between ticks it moves walkers out of the way of new obstacles. */
export const Crowd = defineService<CrowdParts>({
  name: 'Crowd',
  uses: [FloorPlan, Workspace, Position, Goal, Solid, WalkerState],
  threadSafe: true,
  scratchBytes: (capacity, { threads }) => layOut(0, capacity, threads).end + BRIEF_BYTES,
  create(host) {
    const { world, memory, thread } = host;
    const plan = livePlanOf(world);
    const { kernels, selected } = world.read(Workspace);
    const layout = bindCrowd(host);
    const reports = new Reports(world, memory, layout.threads[thread].variables.reports);
    const planner = new Planner(plan, host, layout);
    const mover = new Mover(kernels, host, layout);

    // Cells and routes mean nothing on another mesh: the last level's, or the one that an old save was made on.
    const forgetPlaces = (): void => {
      for (const walker of world.query(WalkerState)) kernels.forgetPlace(walker);
    };
    plan.onCarve = (slots) => {
      kernels.beginVisits();
      for (const slot of slots) kernels.visit(slot, 1);
      const displaced = kernels.vacate(endOf(world.query(WalkerState)), selected.byteOffset);
      return () => {
        for (let index = 0; index < displaced; index++) if (!kernels.place(selected[index])) reports.deliver();
      };
    };
    return {
      api: { plan, planner, mover, reports },
      tasks: { band: mover.serveBand },
      sketches: { routes: (pen) => drawRoutes(world, plan, pen) },
      settle() {
        forgetPlaces();
        for (const walker of world.query(WalkerState)) if (!kernels.place(walker)) reports.deliver();
      },
      capture: () => ({ mesh: plan.fingerprint, fields: planner.fields.capture() }),
      restore(saved) {
        const isSameMesh = isPlainObject(saved) && saved.mesh === plan.fingerprint;
        planner.fields.restore(isSameMesh ? saved.fields : undefined);
        if (!isSameMesh) forgetPlaces();
      },
    };
  },
});
