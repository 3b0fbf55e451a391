import { type Entity, FloorPlan, Nearby, type Point, type Position, type SystemContext } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { type Capsule, clearanceFrom, leafOf } from '../../components/house/door-leaf';
import { HouseLayout } from '../../components/house/layout/layout';
import type { Place } from '../../components/house/layout/sides';
import { hunterOf } from '../../components/house/rules/hunters';
import { HOUSE } from '../../components/house/rules/look';
import { SURVIVAL } from '../../components/house/rules/survival';
import { Door } from '../../components/house/things';

// Monsters and the leaves of open doors have no colliders. They shape a player's step before the physics takes it,
// so neither can ever push anyone through a wall.

export const OBSTACLE_READS = { layout: HouseLayout, plan: FloorPlan, door: Door, kinds: Monster, nearby: Nearby };
export const OBSTACLE_QUERIES = { doors: [Door], monsters: [Monster] };
type Context = SystemContext<{
  reads: typeof OBSTACLE_READS & { position: typeof Position };
  queries: typeof OBSTACLE_QUERIES;
}>;

/** Nothing whose `Position` is further off than this can be touched in one step. */
const NEAR = { door: 3, monster: 1 } as const;

export interface Obstacle extends Capsule {
  /** How fast it moves a player out of itself, in metres a second. */
  readonly shove: number;
}

/** While a leaf is swinging toward a player, they give way to the whole arc that it will sweep. */
function arcOver({ layout, plan, door }: Context, leaf: Entity, here: Place): Obstacle | undefined {
  const doorway = door.doorway[leaf];
  const { style, width } = layout.doorways[doorway];
  if (door.openness[leaf] === door.opening[leaf] || style === 'gate' || style === 'shelves') return undefined;
  const opening = plan.opening(doorway);
  const { from, to } = leafOf(layout.doorways[doorway], opening, door.swing[leaf], door.openness[leaf]);
  const shut = leafOf(layout.doorways[doorway], opening, door.swing[leaf], 0).to;
  const sideOf = ({ x, z }: Place): number => (to.x - from.x) * (z - from.z) - (to.z - from.z) * (x - from.x);
  const onSwingSide = (here[opening.axis] - opening[opening.axis]) * door.swing[leaf] > 0;
  const behindIt = sideOf(here) * sideOf(shut) > 0;
  const inThePath = onSwingSide && behindIt !== Boolean(door.opening[leaf]);
  return inThePath ? { from, to: from, radius: width + SURVIVAL.doorGap, shove: SURVIVAL.shove.door } : undefined;
}

export function obstaclesNear(context: Context, here: Point): Obstacle[] {
  const { layout, plan, door, kinds, nearby, position, doors, monsters } = context;
  const near = (entities: typeof doors, metres: number): Entity[] =>
    Array.from({ length: nearby.within(entities, here, metres) }, (_, index) => nearby.found[index]);
  const obstacles: Obstacle[] = [];
  for (const leaf of near(doors, NEAR.door)) {
    if (Math.abs(position.y[leaf] - here.y) > HOUSE.player.height) continue;
    const doorway = door.doorway[leaf];
    const arc = arcOver(context, leaf, here);
    if (arc) obstacles.push(arc);
    const capsule = leafOf(layout.doorways[doorway], plan.opening(doorway), door.swing[leaf], door.openness[leaf]);
    obstacles.push({ ...capsule, shove: SURVIVAL.shove.door });
  }
  for (const monster of near(monsters, NEAR.monster)) {
    const at = { x: position.x[monster], z: position.z[monster] };
    const { girth } = hunterOf(kinds.kind[monster]);
    if (plan.sees(here, { ...at, y: position.y[monster] }))
      obstacles.push({ from: at, to: at, radius: girth, shove: SURVIVAL.shove.monster });
  }
  return obstacles;
}

/** A step from `here`, turned aside so that it slides round each obstacle, and leads out of any that it is in. */
export function stepAround(obstacles: readonly Obstacle[], here: Place, step: Place, dt: number): Place {
  let { x, z } = step;
  for (const obstacle of obstacles) {
    const away = clearanceFrom(obstacle, here);
    const leastAway = Math.min(HOUSE.player.radius - away.gap, obstacle.shove * dt);
    const lacking = Math.max(0, leastAway - (x * away.x + z * away.z));
    x += away.x * lacking;
    z += away.z * lacking;
  }
  return { x, z };
}
