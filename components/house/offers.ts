import { type Entity, Player, type SystemContext } from 'nightloop';
import { HouseLayout } from './layout/layout';
import { Pack, type Subject, Survivor, type Verb } from './player';
import { countOf, holds, Progress } from './progress';
import { FIXTURE_IDS, FIXTURES, ITEM_IDS, ITEMS, isSupply } from './rules/story';
import { SURVIVAL } from './rules/survival';
import { Door, Fixture, HidingPlace, Item, Note } from './things';

/** What Use would do to a thing, and for how many seconds it must be held. */
export interface Offer {
  readonly verb: Verb;
  readonly subject?: Subject;
  readonly seconds?: number;
}

export const OFFER_READS = {
  layout: HouseLayout,
  progress: Progress,
  door: Door,
  item: Item,
  note: Note,
  fixture: Fixture,
  place: HidingPlace,
  pack: Pack,
  survivor: Survivor,
};
type Facts = SystemContext<{ reads: typeof OFFER_READS }>;

function doorOffer({ layout, progress, door }: Facts, target: Entity): Offer | undefined {
  const { style, needs } = layout.doorways[door.doorway[target]];
  if (!needs || !door.locked[target]) {
    if (style === 'gate' || style === 'shelves') return undefined;
    return { verb: door.opening[target] ? 'shut' : 'open' };
  }
  if (style !== 'shelves') return { verb: holds(progress, needs) ? 'unlock' : 'locked', subject: needs };
  return holds(progress, needs) ? { verb: 'push', seconds: SURVIVAL.secretDoorSeconds } : undefined;
}

function itemOffer({ item, pack }: Facts, player: Entity, target: Entity): Offer {
  const subject = ITEM_IDS[item.id[target]];
  const full = isSupply(subject)
    ? pack[subject][player] >= SURVIVAL.carries[subject]
    : ITEMS[subject].use === 'throw' && pack.holding[player] !== Pack.fields.holding.is.nothing;
  return { verb: full ? 'full' : 'take', subject };
}

function fixtureOffer({ progress, fixture }: Facts, target: Entity): Offer | undefined {
  if (fixture.done[target]) return undefined;
  const subject = FIXTURE_IDS[fixture.id[target]];
  if (subject === 'mainSwitch' && !holds(progress, 'power')) return undefined;
  const { needs, count, seconds } = FIXTURES[subject];
  if (countOf(progress, needs) < count) return { verb: 'lacking', subject };
  return { verb: subject === 'safe' ? 'dial' : 'work', subject, seconds };
}

export function offerOf(facts: Facts, player: Entity, target: Entity): Offer | undefined {
  const { has, place, survivor } = facts;
  if (has(target, Door)) return doorOffer(facts, target);
  if (has(target, Item)) return itemOffer(facts, player, target);
  if (has(target, Fixture)) return fixtureOffer(facts, target);
  if (has(target, Note)) return { verb: 'read' };
  if (has(target, HidingPlace)) return place.occupant[target] ? undefined : { verb: 'hide' };
  return has(target, Player) && survivor.downed[target]
    ? { verb: 'revive', seconds: SURVIVAL.revive.seconds }
    : undefined;
}
