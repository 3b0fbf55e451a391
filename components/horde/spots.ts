import { defineService, FloorPlan, type NavGraph, type Spot } from 'nightloop';

/** A room's floor up to its walls, where the plan has those; 0 if nobody can be put there. */
export function floorAreaOf(graph: NavGraph, room: number): number {
  const { width, depth } = graph.plan.rooms[room];
  return graph.plan.mesh || graph.areaOf(room) === 0 ? graph.areaOf(room) : width * depth;
}

export interface SpotPicker {
  /** Anywhere on the plan, each square metre as likely as the next. */
  anywhere(random: () => number): Spot;
}

export const Spots = defineService<SpotPicker>({
  name: 'Spots',
  uses: [FloorPlan],
  create({ world }) {
    const graph = world.read(FloorPlan);
    const areaUpTo = new Float64Array(graph.plan.rooms.length);
    for (let room = 0; room < areaUpTo.length; room++)
      areaUpTo[room] = (areaUpTo[room - 1] ?? 0) + floorAreaOf(graph, room);
    const anywhere = (random: () => number): Spot => {
      const area = random() * areaUpTo[areaUpTo.length - 1];
      let low = 0;
      for (let high = areaUpTo.length - 1; low < high; ) {
        const middle = (low + high) >> 1;
        if (areaUpTo[middle] > area) high = middle;
        else low = middle + 1;
      }
      return graph.spotIn(low, random) ?? graph.randomRoom(random);
    };
    return { api: { anywhere } };
  },
});
