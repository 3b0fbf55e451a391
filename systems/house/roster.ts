import { defineSystem, FloorPlan, Join, Leave, NO_ENTITY, Player, Position, pointOf } from 'nightloop';
import { FOOT_GAP, itemAt, PLAYER_PARTS, playerAt } from '../../components/house/bodies';
import { HouseLayout } from '../../components/house/layout/layout';
import { arrivalOf } from '../../components/house/places';
import { Pack, Survivor } from '../../components/house/player';
import { holds, Progress } from '../../components/house/progress';
import { SUPPLY_IDS } from '../../components/house/rules/story';
import { Item, Usable } from '../../components/house/things';

/** Gives a joining player a body beside a friend. Needed items are the team's, so only supplies are left behind. */
export const Roster = defineSystem({
  name: 'Roster',
  reads: { plan: FloorPlan, layout: HouseLayout, position: Position, pack: Pack, survivor: Survivor, seat: Player },
  writes: { progress: Progress },
  spawns: [...PLAYER_PARTS, Item, Usable],
  queries: { players: [Survivor] },
  listen(on) {
    on(Join, (context, { player, slot, name }) => {
      const { plan, layout, position, survivor, seat, progress, players, spawn } = context;
      const { names } = progress;
      // Two joins for one slot in one tick both arrive without a body.
      const hasBody = player !== NO_ENTITY || [...players].some((each) => seat.slot[each] === slot);
      while (names.length < slot) names.push('');
      names[slot] = name;
      if (hasBody) return;
      const friend = [...players].find((each) => !survivor.downed[each]);
      const beside = friend ? { ...pointOf(position, friend), y: position.y[friend] - FOOT_GAP } : layout.start;
      spawn(...playerAt(arrivalOf(plan, beside, slot), slot, holds(progress, 'torch')));
    });
    on(Leave, ({ position, pack, spawn, despawn, alive }, { player }) => {
      if (!alive(player)) return;
      for (const supply of SUPPLY_IDS) {
        for (let left = pack[supply][player]; left > 0; left--) spawn(...itemAt(supply, pointOf(position, player)));
      }
      despawn(player);
    });
  },
});
