import { defineSystem, FloorPlan, Player, Position, pointOf, roomDoorways } from 'nightloop';
import { RoomFound } from '../../components/house/events';
import { HouseLayout } from '../../components/house/layout/layout';
import { Progress } from '../../components/house/progress';

/** Puts the rooms that the team has been in, and their locked doors, on the journal's map. */
export const Exploring = defineSystem({
  name: 'Exploring',
  reads: { plan: FloorPlan, layout: HouseLayout, position: Position },
  writes: { progress: Progress },
  queries: { players: [Player] },
  emits: [RoomFound],
  run({ plan, layout, position, progress: { roomsSeen, locksSeen }, players, emit }) {
    for (const player of players) {
      const room = plan.roomAt(pointOf(position, player));
      if (room < 0 || roomsSeen.includes(room)) continue;
      roomsSeen.push(room);
      for (const { doorway } of roomDoorways(plan, room)) {
        const showsALock = plan.door(doorway) === 'locked' && layout.doorways[doorway].style !== 'shelves';
        if (showsALock && !locksSeen.includes(doorway)) locksSeen.push(doorway);
      }
      emit(RoomFound, { player, room });
    }
  },
});
