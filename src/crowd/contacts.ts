import type { ReadOf, WriteOf } from '../ecs/access';
import type { Position } from '../ecs/builtin';
import type { Entities } from '../ecs/component';
import type { Entity } from '../ecs/fields';
import { pointOf } from '../ecs/points';
import { hypot } from '../math/scalar';
import type { LivePlan } from '../nav/live-plan';
import { NO_CELL } from '../nav/nav-mesh';
import type { Solid } from './components';
import type { SpatialIndex } from './nearby';

interface Contacts {
  readonly crowd: { readonly plan: LivePlan };
  readonly nearby: SpatialIndex;
  readonly position: WriteOf<typeof Position>;
  readonly solid: ReadOf<typeof Solid>;
  readonly walkers: Entities;
  /** The walkers that have a `Solid`, and the other entities that do. */
  readonly sized: Entities;
  readonly solids: Entities;
}

/** Two on a slope touch though their feet are this far apart in height. */
const SLOPE = 1;
/** A shut door or a thin wall parts two at this height. */
const WAIST = 0.6;

/** A body that is beside a wall or on furniture keeps its place there, and is only moved as far as a walker would be. */
function nudge({ crowd: { plan }, position: { x, y, z } }: Contacts, body: Entity, stepX: number, stepZ: number): void {
  const { kernels, answer } = plan.mesh;
  const cell = kernels.nearestFloor(x[body], y[body], z[body]);
  if (cell === NO_CELL) return;
  const [fromX, fromY, fromZ] = answer;
  kernels.stepAlong(cell, fromX, fromZ, stepX, stepZ);
  x[body] += answer[0] - fromX;
  y[body] += answer[1] - fromY;
  z[body] += answer[2] - fromZ;
}

function part(contacts: Contacts, body: Entity, walker: Entity): void {
  const {
    solid,
    position: { x, y, z },
  } = contacts;
  const { kernels, layout } = contacts.crowd.plan.mesh;
  const metres = hypot(x[body] - x[walker], z[body] - z[walker]);
  const overlap = solid.radius[body] + (solid.radius[walker] || layout.sizes.clearance) - metres;
  const isLevel =
    y[body] < y[walker] + (solid.height[walker] || layout.sizes.headroom) && y[walker] < y[body] + solid.height[body];
  if (!(overlap > 0) || !isLevel || !kernels.seesEntity(body, WAIST, walker, WAIST)) return;
  const [towardX, towardZ] = metres > 0 ? [(x[body] - x[walker]) / metres, (z[body] - z[walker]) / metres] : [1, 0];
  const mass = Math.min(solid.mass[walker] || 1, Number.MAX_SAFE_INTEGER);
  const share = mass / (mass + solid.mass[body]);
  kernels.backOff(walker, towardX, towardZ, overlap * (1 - share));
  // What a wall keeps the walker from giving, the body must.
  const left = overlap + metres - hypot(x[body] - x[walker], z[body] - z[walker]);
  if (share > 0 && left > 0) nudge(contacts, body, towardX * left, towardZ * left);
}

/** Parts walkers from the solid bodies that are no walkers, such as players, on every tick and at once. */
export function partFromSolids(contacts: Contacts): void {
  const { nearby, position, solid, walkers, sized, solids } = contacts;
  let widest = contacts.crowd.plan.mesh.layout.sizes.clearance;
  for (let index = 0; index < sized.length; index++) widest = Math.max(widest, solid.radius[sized[index]]);
  for (let index = 0; index < solids.length; index++) {
    const body = solids[index];
    const count = nearby.within(walkers, pointOf(position, body), hypot(solid.radius[body] + widest, SLOPE));
    for (let near = 0; near < count; near++) part(contacts, body, nearby.found[near]);
  }
}
