import { FloorPlan, type World } from 'nightloop';
import { doorBody, usableAt } from '../../../components/house/bodies';
import { FURNITURE } from '../../../components/house/layout/furniture';
import { HouseLayout, habitName, inFrontOf } from '../../../components/house/layout/layout';
import { HouseMemory } from '../../../components/house/memory';
import { MEMORY } from '../../../components/house/rules/hunters';
import { HOUSE } from '../../../components/house/rules/look';
import { FIXTURE_IDS } from '../../../components/house/rules/story';
import { Door, Fixture, HidingPlace } from '../../../components/house/things';

const STANDING_GAP = 0.4;
const HAND_HEIGHT = 1.2;

/** Hangs the doors, and makes the hiding places and fixtures of the furniture. */
export function buildFittings(world: World): void {
  const layout = world.read(HouseLayout);
  const plan = world.read(FloorPlan);
  layout.doorways.forEach(({ door }, doorway) => {
    if (!door) return;
    const opening = plan.opening(doorway);
    world.spawn(
      ...usableAt({ ...opening, y: opening.y + HOUSE.doorway.height / 2 }, opening),
      Door.with({ doorway, locked: door === 'locked' }),
      doorBody(opening.axis, opening.width),
    );
  });
  layout.furniture.forEach((each, piece) => {
    const id = FIXTURE_IDS.find((fixture) => fixture === each.kind);
    if (!id && FURNITURE[each.kind].hideAt === undefined) return;
    const handle = { ...inFrontOf(each, 0), y: each.y + Math.min(HAND_HEIGHT, each.height / 2) };
    const known = world.read(HouseMemory).places[habitName(layout, piece)] ?? 0;
    const usable = usableAt(handle, inFrontOf(each, STANDING_GAP));
    if (id === 'fuseBoard') world.spawn(...usable, Fixture.with({ id: 'mainSwitch', piece }));
    world.spawn(
      ...usable,
      id ? Fixture.with({ id, piece }) : HidingPlace.with({ piece, scratches: known / MEMORY.most }),
    );
  });
}
