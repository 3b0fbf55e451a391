import { type Entity, Player, type ReadWorld } from 'nightloop';
import { Focus } from '../../../components/house/player';
import type { Stage } from './stage';

/** By slot: the colour of a player's scarf, name, marks and arrow on the map. */
export const TEAM_COLOURS = ['#f0c060', '#78b8f0', '#e890c8', '#88d898'] as const;

export const colourOf = (world: ReadWorld, player: Entity): string => TEAM_COLOURS[world.read(Player).slot[player]];

export function friendsOf({ view }: Stage): Entity[] {
  return [...view.world.query(Player)].filter((player) => player !== view.player);
}

export function isHelping(world: ReadWorld, player: Entity): boolean {
  const { verb, progress } = world.read(Focus);
  return verb[player] === Focus.fields.verb.is.revive && progress[player] > 0;
}
