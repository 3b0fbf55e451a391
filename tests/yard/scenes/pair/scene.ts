// The yard for two, in runs of two seconds, for the tests of co-op rooms.
import { defineScene, defineSystem, Join, Player, Position } from 'nightloop';
import yard from '../yard/scene';

const Rounds = defineSystem({
  name: 'Rounds',
  spawns: [Player, Position],
  listen: (on) => on(Join, ({ spawn }, { player, slot }) => player || spawn(Player.with({ slot }), Position)),
  run: ({ tick, endRun }) => tick === 120 && endRun('won'),
});

export default defineScene({ ...yard, name: 'pair', maxPlayers: 2, systems: [Rounds, ...yard.systems] });
