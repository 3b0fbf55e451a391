import type { NavGraph } from '../../nav/nav-graph';
import { PLAN_DEFAULTS } from '../../nav/plan';
import { roomWalls } from '../../nav/room-walls';
import type { Paint } from './finish';
import { MeshBuilder } from './mesh-builder';

/** One finish, or one for each room. `null` leaves the part out. */
type RoomPaint = Paint | null | ((room: number) => Paint | null);

interface PlanStyle {
  readonly floor?: RoomPaint;
  readonly wall?: RoomPaint;
  /** There is none unless given. */
  readonly ceiling?: RoomPaint;
  /** Of the walls, in metres. A storey unless given; a low one suits a camera above. */
  readonly height?: number;
  /** Above this, the wall goes on over a doorway. 2.1 unless given. */
  readonly doorHeight?: number;
}

const DEFAULT = { floor: '#8a8378', wall: '#b5aa98', doorHeight: 2.1 } as const;
/** A map drawn on a grid has walls of no thickness, which could not be seen from above. */
const THINNEST_METRES = 0.05;
const STEP_METRES = 0.2;
/** Keeps the sides of a flight of stairs off the outer faces of its walls, where the two would flicker. */
const INSET = 0.01;

function layFloor(model: MeshBuilder, graph: NavGraph, room: number, paint: Paint, storeyHeight: number): void {
  const { x, z, width, depth, storey = 0, stairs } = graph.plan.rooms[room];
  const y = storey * storeyHeight;
  if (!stairs) {
    model.within({ tilt: -Math.PI / 2 }, () => model.sheet(paint, width, depth, [x + width / 2, -z - depth, y]));
    return;
  }
  const steps = Math.ceil(storeyHeight / STEP_METRES);
  const alongX = stairs.endsWith('x');
  const up = stairs.startsWith('+') ? 1 : -1;
  for (let step = 0; step < steps; step++) {
    const share = (step + 0.5) / steps;
    const [atX, atZ] = alongX
      ? [x + share * width - up * INSET, z + depth / 2]
      : [x + width / 2, z + share * depth - up * INSET];
    const rise = graph.heightAt(room, atX, atZ) - y;
    model.box(
      paint,
      alongX ? [width / steps, rise, depth - INSET] : [width - INSET, rise, depth / steps],
      [atX, y, atZ],
      0,
    );
  }
}

/**
 * The floors, stairs and walls of a plan of rooms, with gaps for the doorways. Add to the builder, or take its `mesh()`.
 * Doors and furniture are yours to draw. Throws for the plan of a baked level, which has its own meshes.
 * @example view.root.add(buildPlan(view.world.read(FloorPlan), { wall: '#b5613f', height: 1 }).mesh());
 */
export function buildPlan(graph: NavGraph, style: PlanStyle = {}): MeshBuilder {
  if (graph.plan.mesh) throw new Error('buildPlan draws a plan of rectangles. Draw a level file with loader.level.');
  const { rooms, wall: thick = PLAN_DEFAULTS.wall, storeyHeight = PLAN_DEFAULTS.storeyHeight } = graph.plan;
  const { floor = DEFAULT.floor, wall = DEFAULT.wall, ceiling = null } = style;
  const { height = storeyHeight, doorHeight = DEFAULT.doorHeight } = style;
  const lining = Math.max(THINNEST_METRES, thick / 2);
  const model = new MeshBuilder();
  rooms.forEach(({ x, z, width, depth, storey = 0, stairs }, room) => {
    const [under, round, over] = [floor, wall, ceiling].map((each) => (typeof each === 'function' ? each(room) : each));
    const bottom = storey * storeyHeight;
    const top = bottom + height + (stairs ? storeyHeight : 0);
    if (under) layFloor(model, graph, room, under, storeyHeight);
    if (over) model.within({ tilt: Math.PI / 2 }, () => model.sheet(over, width, depth, [x + width / 2, z, -top]));
    if (!round) return;
    // Each room lines its own side of a wall, so each side can have its own finish.
    for (const { axis, outward, plane, doorways, stretches } of roomWalls(graph, room)) {
      const middle = plane - (outward * lining) / 2;
      const lay = (along: number, length: number, low: number, high: number): void => {
        if (high <= low) return;
        if (axis === 'x') model.box(round, [lining, high - low, length], [middle, low, along], 0);
        else model.box(round, [length, high - low, lining], [along, low, middle], 0);
      };
      for (const [from, to] of stretches) lay((from + to) / 2, to - from, bottom, top);
      for (const gap of doorways) {
        const along = axis === 'x' ? gap.z : gap.x;
        lay(along, gap.width, bottom, gap.y);
        // Where rooms are only cuts through open ground, nothing stands over the cut.
        if (thick > 0) lay(along, gap.width, gap.y + doorHeight, top);
      }
    }
  });
  return model;
}
