import { Checkpoint, defineSystem, Player, Position } from 'nightloop';
import { FloorCleared } from '../../components/house/events';
import { floorOf, HouseOptions } from '../../components/house/options';
import { HOUSE } from '../../components/house/rules/look';

/** In Endless Nightmare, the first player half way up the stairs takes everyone to the next floor. */
export const Climbing = defineSystem({
  name: 'Climbing',
  reads: { options: HouseOptions, position: Position },
  queries: { players: [Player] },
  emits: [FloorCleared, Checkpoint],
  run({ options, position, players, level, emit, changeLevel }) {
    if (options.mode !== 'endless') return;
    if (![...players].some((player) => position.y[player] > HOUSE.storeyHeight / 2)) return;
    emit(FloorCleared, { floor: floorOf(options, level) });
    changeLevel(level + 1);
    emit(Checkpoint, {});
  },
});
