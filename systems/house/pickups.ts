import { defineSystem, Position } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { ClueRead, ItemTaken, Used } from '../../components/house/events';
import { noiseFrom } from '../../components/house/noise';
import { Pack } from '../../components/house/player';
import { Progress, record } from '../../components/house/progress';
import { CLUE_IDS } from '../../components/house/rules/clues';
import { ITEM_IDS, ITEMS, isSupply } from '../../components/house/rules/story';
import { Item, Note } from '../../components/house/things';

/** Takes items, and copies notes into the journal. */
export const Pickups = defineSystem({
  name: 'Pickups',
  reads: { items: Item, position: Position },
  writes: { note: Note, pack: Pack, progress: Progress },
  emits: [Noise, ItemTaken, ClueRead],
  listen(on) {
    on(Used, ({ items, position, pack, progress, alive, despawn, emit }, { player, target, verb }) => {
      // Of two hands on one item, the second finds it gone.
      if (verb !== 'take' || !alive(target)) return;
      const item = ITEM_IDS[items.id[target]];
      if (isSupply(item)) pack[item][player]++;
      else if (ITEMS[item].use === 'throw') pack.holding[player] = Pack.fields.holding.is[item];
      else record(progress, item);
      despawn(target);
      emit(ItemTaken, { player, item });
      emit(Noise, noiseFrom(position, player, 'pickUp'));
    });
    on(Used, ({ note, position, progress, emit }, { player, target, verb }) => {
      if (verb !== 'read') return;
      const clue = CLUE_IDS[note.clue[target]];
      const first = !note.read[target];
      note.read[target] = 1;
      if (first) {
        progress.clues.push(clue);
        record(progress, clue);
      }
      emit(ClueRead, { player, clue, first });
      emit(Noise, noiseFrom(position, player, 'pickUp'));
    });
  },
});
