import { defineService, FloorPlan, hypot, type NavGraph, type Point } from 'nightloop';
import { RULES } from './rules';
import { NO_DOOR } from './state';

export interface DoorwayIndex {
  of(room: number): readonly number[];
}

function listByRoom(plan: NavGraph): number[][] {
  const lists = plan.plan.rooms.map((): number[] => []);
  plan.plan.doorways.forEach((_, doorway) => {
    for (const room of plan.opening(doorway).rooms) lists[room].push(doorway);
  });
  return lists;
}

/** Each room's doorways. It is built when first asked, so the benchmarks never pay for it. */
export const RoomDoorways = defineService<DoorwayIndex>({
  name: 'RoomDoorways',
  uses: [FloorPlan],
  create({ world }) {
    let lists: number[][] | undefined;
    const of = (room: number): readonly number[] => {
      lists ??= listByRoom(world.read(FloorPlan));
      return lists[room] ?? [];
    };
    return { api: { of } };
  },
});

/** The nearest door that someone standing here can work, or `NO_DOOR`. */
export function doorInReach(plan: NavGraph, doorways: DoorwayIndex, at: Point): number {
  let nearest = NO_DOOR;
  let least: number = RULES.door.reach;
  for (const doorway of doorways.of(plan.roomAt(at))) {
    const { x, z, door } = plan.plan.doorways[doorway];
    const metres = hypot(x - at.x, z - at.z);
    if (door === undefined || metres > least) continue;
    nearest = doorway;
    least = metres;
  }
  return nearest;
}
