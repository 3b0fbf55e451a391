// A game for three in which objectives, wipes and wins happen on command, for the tests of what rooms keep.
import {
  Checkpoint,
  defineCommand,
  defineOptions,
  defineResource,
  defineScene,
  defineSystem,
  Join,
  Leave,
  option,
  Player,
  Resume,
} from 'nightloop';

export const [Reach, Stroll, Wipe, Win] = ['reach', 'stroll', 'wipe', 'win'].map((name) => defineCommand(name));
export const Journey = defineResource('Journey', () => ({ objectives: 0, strolls: 0, resumes: 0 }), { shared: true });
export const TeamOptions = defineOptions({
  mode: option.choice('How it goes', ['story', 'endless']),
  losses: option.data("How often the host's teams have lost", 0, Number),
});

const Rules = defineSystem({
  name: 'Rules',
  writes: { journey: Journey },
  spawns: [Player],
  emits: [Checkpoint],
  listen(on) {
    on(Join, ({ spawn }, { player, slot }) => player || spawn(Player.with({ slot })));
    on(Leave, ({ despawn }, { player }) => despawn(player));
    on(Reach, ({ journey, emit }) => [journey.objectives++, emit(Checkpoint, {})]);
    on(Stroll, ({ journey }) => journey.strolls++);
    on(Resume, ({ journey }) => journey.resumes++);
    on(Wipe, ({ endRun }) => endRun('lost'));
    on(Win, ({ endRun }) => endRun('won'));
  },
});

export default defineScene({ name: 'team', options: TeamOptions, maxPlayers: 3, systems: [Rules] });
