import { type Bot, type BotSeat, type Entity, NO_ENTITY } from 'nightloop';
import { Dial, Heal, Use } from '../../../components/house/actions';
import { standOf } from '../../../components/house/places';
import { Focus, Pack, Survivor, Swarmed, VERBS } from '../../../components/house/player';
import { Usable } from '../../../components/house/things';
import { isPending, nextErrand, readCombination, wayOut } from './agenda';
import { Caution } from './caution';
import { Puppet } from './puppet';

const RETHINK_TICKS = 30;
const HEAL_AT = 65;

function play(seat: BotSeat, careful: boolean): (player: Entity) => void {
  const { world } = seat;
  const puppet = new Puppet(seat);
  const caution = careful ? new Caution(puppet) : undefined;
  let remembered = world.ref(NO_ENTITY);

  function currentErrand(): Entity {
    const errand = world.deref(remembered);
    if (errand !== NO_ENTITY && isPending(world, errand) && world.tick % RETHINK_TICKS !== 0) return errand;
    const next = nextErrand(puppet);
    remembered = world.ref(next);
    return next;
  }

  function think(): void {
    const { player } = puppet;
    if (world.has(player, Swarmed)) puppet.tap(Use);
    const hurt = world.read(Survivor).health[player] <= HEAL_AT;
    if (hurt && world.read(Pack).medicine[player] > 0) puppet.tap(Heal);

    const errand = currentErrand();
    const goal = errand ? standOf(world.read(Usable), errand) : (wayOut(world) ?? puppet.here);
    if (caution?.evade(goal)) return;
    if (!caution) puppet.light(true);
    const pace = caution?.pace ?? 'sprint';
    if (!errand) puppet.goTo(goal, pace);
    else if (
      puppet.reachFor(errand, pace) &&
      VERBS[world.read(Focus).verb[player]] === 'dial' &&
      world.tick % RETHINK_TICKS === 0
    ) {
      seat.cmd(Dial, { code: readCombination(world) });
    }
  }

  return (player) => {
    if (player !== NO_ENTITY) puppet.act(player, think);
  };
}

/** Follows the chain, reads every note, and evades and hides. It knows the plan and where things lie. */
export const solver: Bot = (seat) => play(seat, true);

/** The same route at a sprint, torch on, never hiding. */
export const reckless: Bot = (seat) => play(seat, false);
