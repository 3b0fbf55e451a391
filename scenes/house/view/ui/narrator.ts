import {
  BatteryDied,
  DialRefused,
  ItemTaken,
  ObjectiveDone,
  PlayerDowned,
  ResidentAppeared,
  RoomFound,
} from '../../../../components/house/events';
import { floorOf, HouseOptions } from '../../../../components/house/options';
import { Progress } from '../../../../components/house/progress';
import { AREA_BY_ID, ITEMS, OBJECTIVES } from '../../../../components/house/rules/story';
import { nameOf } from '../../../../components/house/wording';
import type { Stage } from '../stage';
import { watchesEntrance } from './attention';

/** What is being said just now. Each is empty when there is nothing. */
interface Narration {
  /** A thought, or a turn of the story. */
  line: string;
  /** A thing gained, or a place found. */
  aside: string;
}

const SECONDS = { line: 7, aside: 3.5 } as const;

export function narrate(stage: Stage): Narration {
  const { view, layout, endless } = stage;
  const { world } = view;
  const said: Narration = { line: '', aside: '' };
  const left = { line: 0, aside: 0 };
  const say = (kind: keyof Narration, text: string): void => {
    said[kind] = text;
    left[kind] = SECONDS[kind];
  };
  if (endless) say('line', `Floor ${floorOf(world.read(HouseOptions), world.level)}. There are always more stairs.`);
  else if (world.tick === 0) say('line', 'November 1926. The house is yours now. You were six when you left it.');
  view.on(ResidentAppeared, () => said.line === OBJECTIVES[0].after && say('line', ''));
  view.on(ObjectiveDone, ({ index }) => say('line', OBJECTIVES[index].after));
  view.on(
    DialRefused,
    ({ player }) => player === view.player && say('line', 'The handle will not turn. That is not the combination.'),
  );
  view.on(ItemTaken, ({ player, item }) => {
    const { use, name } = ITEMS[item];
    if (item !== 'power' && (use === 'needed' || player === view.player)) say('aside', `Taken: ${name}`);
  });
  view.on(
    BatteryDied,
    ({ player, replaced }) =>
      player === view.player && say('aside', replaced ? 'A fresh battery' : 'The battery is flat'),
  );
  view.on(
    PlayerDowned,
    ({ player }) => player !== view.player && say('line', `${nameOf(world, player)} is down, and cannot get up alone.`),
  );
  view.on(RoomFound, ({ player, room }) => {
    const { area } = layout.rooms[room];
    const known = world.read(Progress).roomsSeen.some((other) => other !== room && layout.rooms[other].area === area);
    if (player === view.player && !known && !endless) say('aside', `The ${AREA_BY_ID[area].name}`);
  });
  view.onFrame(({ dt }) => {
    // What is hidden for his entrance is still there to be read after it.
    if (watchesEntrance(stage)) return;
    for (const kind of ['line', 'aside'] as const) {
      left[kind] -= dt;
      if (left[kind] <= 0) said[kind] = '';
    }
  });
  return said;
}
