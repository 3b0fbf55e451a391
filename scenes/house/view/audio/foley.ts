import type { Entity, GameEvent, Point } from 'nightloop';
import { Attack, Noise } from 'nightloop/monsters';
import { EVENTS } from '../../../../components/house/event-table';
import { Focus } from '../../../../components/house/player';
import { Door, Fixture } from '../../../../components/house/things';
import type { Stage } from '../stage';
import { footstepOn } from './footsteps';
import type { SoundName } from './sounds';

const FOOTFALLS: Readonly<Record<string, number>> = { crouch: 0.3, walk: 0.8, sprint: 1.5 };
/** The noises that no event of their own already sounds. */
const NOISES: Readonly<Record<string, SoundName>> = {
  gasp: 'gasp',
  cry: 'cry',
  scream: 'cry',
  tear: 'tear',
  chime: 'chime',
  tune: 'tune',
  power: 'power',
  slam: 'doorShuts',
};
const RATCHET_EVERY_SECONDS = 0.33;

/** Gives each thing that happens its sound, from where it happened. */
export function playFoley({ view, layout, plan }: Stage): void {
  const { world, sounds } = view;
  const from = (entity: Entity): Point | undefined =>
    entity && entity !== view.player ? view.positionOf(entity) : undefined;
  const byPlayer = <Payload extends { player: Entity }>(event: GameEvent<string, Payload>, name: SoundName): void =>
    view.on(event, ({ player }) => sounds.play(name, { at: from(player) }));
  const atDoor = (
    event: typeof EVENTS.doorShut | typeof EVENTS.doorRattled | typeof EVENTS.doorUnlocked,
    name: SoundName,
  ): void => view.on<{ door: Entity }>(event, ({ door }) => sounds.play(name, { at: from(door) }));

  view.on(Noise, ({ id, x, y, z, source }) => {
    const point = { x, y, z };
    const at = source === view.player ? undefined : point;
    if (id in FOOTFALLS) sounds.play(footstepOn(layout, plan.roomAt(point), point), { at, volume: FOOTFALLS[id] });
    else if (id in NOISES) sounds.play(NOISES[id], { at });
  });
  view.on(EVENTS.doorOpened, ({ door }) => {
    const { style } = layout.doorways[world.read(Door).doorway[door]];
    sounds.play(style === 'gate' || style === 'shelves' ? 'gate' : 'doorOpens', { at: from(door) });
  });
  atDoor(EVENTS.doorShut, 'doorShuts');
  atDoor(EVENTS.doorRattled, 'rattle');
  atDoor(EVENTS.doorUnlocked, 'unlock');
  byPlayer(EVENTS.itemTaken, 'take');
  byPlayer(EVENTS.itemThrown, 'swish');
  byPlayer(EVENTS.clueRead, 'paper');
  byPlayer(EVENTS.dialRefused, 'rattle');
  byPlayer(EVENTS.torchSwitched, 'click');
  byPlayer(EVENTS.batteryDied, 'ratchet');
  byPlayer(EVENTS.healed, 'swallow');
  byPlayer(EVENTS.playerCaught, 'blow');
  byPlayer(EVENTS.playerRevived, 'gasp');
  byPlayer(EVENTS.pointed, 'tick');
  byPlayer(EVENTS.hid, 'closet');
  byPlayer(EVENTS.leftHiding, 'closet');
  byPlayer(EVENTS.swarmBrushed, 'swish');
  view.on(Attack, ({ monster }) => sounds.play('swish', { at: from(monster), rate: 0.6, volume: 2 }));
  view.on(EVENTS.placeChecked, ({ place }) => sounds.play('doorShuts', { at: from(place), rate: 1.3 }));
  view.on(EVENTS.itemLanded, ({ thing, speed }) =>
    sounds.play('clatter', { at: from(thing), volume: Math.min(1, speed / 4) }),
  );
  view.on(EVENTS.fixtureWorked, ({ fixture, id }) =>
    sounds.play(id === 'littleChair' ? 'knocks' : 'unlock', { at: from(fixture) }),
  );

  let [second, ratchetAt] = [0, 0];
  view.onFrame(({ time }) => {
    if (world.read(Focus).progress[view.player] > 0 && world.outcome === 'running' && time > ratchetAt) {
      sounds.play('ratchet');
      ratchetAt = time + RATCHET_EVERY_SECONDS;
    }
    if (Math.floor(time) === second) return;
    second = Math.floor(time);
    const { id, done } = world.read(Fixture);
    for (const clock of world.query(Fixture)) {
      if (done[clock] && id[clock] === Fixture.fields.id.is.clock)
        sounds.play('tick', { at: from(clock), rate: second % 2 ? 1 : 0.85 });
    }
  });
}
