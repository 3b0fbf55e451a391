import { DoorPushed, defineSystem, FloorPlan } from 'nightloop';

/**
 * Opens a pushed door at once. A game whose doors swing answers `DoorPushed` itself.
 *
 * @example
 * systems: [Navigation, Movement, OpenDoors]
 */
export const OpenDoors = defineSystem({
  name: 'OpenDoors',
  writes: { plan: FloorPlan },
  listen(on) {
    on(DoorPushed, ({ plan }, { doorway }) => {
      if (plan.door(doorway) === 'shut') plan.setDoor(doorway, 'open');
    });
  },
});
