import { type Entity, FloorPlan, Position, pointOf, type ReadWorld, roomDoorways } from 'nightloop';
import { HouseLayout } from './layout/layout';
import { holds, Progress } from './progress';
import { CLUE_IDS, NUMBERED_CLUES } from './rules/clues';
import { FIXTURE_IDS, ITEM_IDS, OBJECTIVES } from './rules/story';
import { Fixture, Item, Note } from './things';

export function unreadNotes(world: ReadWorld): Entity[] {
  return [...world.query(Note)].filter((note) => !world.read(Note).read[note]);
}

/** The things that would count toward a deed. */
export function sourcesOf(world: ReadWorld, deed: string): Entity[] {
  const [item, note, fixture] = [world.read(Item), world.read(Note), world.read(Fixture)];
  return [
    ...[...world.query(Item)].filter((each) => ITEM_IDS[item.id[each]] === deed),
    ...unreadNotes(world).filter((each) => CLUE_IDS[note.clue[each]] === deed),
    ...[...world.query(Fixture)].filter((each) => FIXTURE_IDS[fixture.id[each]] === deed && !fixture.done[each]),
  ];
}

/** The things that the story's current objective is still waiting for. */
export function leadsOf(world: ReadWorld): Entity[] {
  const progress = world.read(Progress);
  const objective = OBJECTIVES.at(progress.objective);
  if (!objective) return [];
  const { deed, needs } = objective;
  if (needs && !holds(progress, needs)) return sourcesOf(world, needs);
  const numbers = deed === 'safe' ? NUMBERED_CLUES.flatMap((clue) => sourcesOf(world, clue)) : [];
  return numbers.length > 0 ? numbers : sourcesOf(world, deed);
}

/** The rooms that they are in. */
export function roomsToTry(world: ReadWorld): number[] {
  const [plan, position] = [world.read(FloorPlan), world.read(Position)];
  return [...new Set(leadsOf(world).map((lead) => plan.roomAt(pointOf(position, lead))))].sort((a, b) => a - b);
}

/** The rooms on a shortest way from one room to each of those to try, by doors that the team can open. */
export function roomsOnTheWay(world: ReadWorld, start: number): number[] {
  const [plan, { doorways }, progress] = [world.read(FloorPlan), world.read(HouseLayout), world.read(Progress)];
  const cameFrom = new Map([[start, start]]);
  for (const room of cameFrom.keys()) {
    for (const { doorway, rooms } of roomDoorways(plan, room)) {
      const { needs } = doorways[doorway];
      const next = rooms[0] === room ? rooms[1] : rooms[0];
      const barred = plan.door(doorway) === 'locked' && needs && !holds(progress, needs);
      if (!barred && !cameFrom.has(next)) cameFrom.set(next, room);
    }
  }
  const wayTo = (room: number): number[] => {
    const before = cameFrom.get(room) ?? start;
    return before === start ? [] : [...wayTo(before), before];
  };
  return [...new Set(roomsToTry(world).flatMap(wayTo))];
}
