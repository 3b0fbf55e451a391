import { distance, type Entity, FloorPlan, type Point } from 'nightloop';
import { Sprint, Use } from '../../../components/house/actions';
import { lengthOf, standOf } from '../../../components/house/places';
import { Hider } from '../../../components/house/player';
import { HidingPlace, Usable } from '../../../components/house/things';
import { pointsAlong } from './chart';
import type { Pace, Puppet } from './puppet';
import { type Threat, threatsAt } from './threats';

/** Metres, and ticks. */
const CAUTION = {
  thinkTicks: 10,
  /** It creeps when a monster is this near, and will not take a route that passes within its berth. */
  creep: { resident: 7, broodmother: 12 },
  berth: { resident: 5, broodmother: 1.9 },
  lookAhead: { resident: 10, broodmother: 2.5 },
  /** How far it will go to hide: at leisure, and with a hunter just out of sight. */
  toHide: { calm: 12, hunted: 5 },
  /** What a fully scratched hiding place counts as, in extra metres. */
  scratched: 15,
  holdBreath: 2.6,
  tooNear: 2,
  allClear: 8,
  leastHiddenTicks: 120,
  roomsToFleeTo: 9,
  shortestFlight: 2.5,
  marginAhead: 12,
  safeMargin: 0.75,
  /** What a safe route and keeping to its choice are worth, in metres from the monster. */
  flight: { margin: 20, steadiness: 6, farEnough: 15 },
} as const;

type Tactic =
  | { readonly kind: 'press on' | 'wait' }
  | { readonly kind: 'hide'; readonly place: Entity }
  | { readonly kind: 'flee'; readonly to: Point };

/** The solver's fear: it creeps, gives way, runs and hides, going only by what it can see and hear. */
export class Caution {
  #threats: Threat[] = [];
  #tactic: Tactic = { kind: 'press on' };
  #hiddenTicks = 0;

  constructor(private readonly puppet: Puppet) {}

  get pace(): Pace {
    if (this.#threats.some(({ hunting }) => hunting)) return 'sprint';
    return this.#threats.some(({ id, range }) => range < CAUTION.creep[id]) ? 'crouch' : 'walk';
  }

  /** Deals with any danger on the way to a goal. False when the way is clear. */
  evade(goal: Point): boolean {
    const { puppet } = this;
    const { world } = puppet.seat;
    const hidden = world.has(puppet.player, Hider);
    if (world.tick % CAUTION.thinkTicks === 0) {
      this.#threats = threatsAt(world, puppet.here);
      this.#tactic = hidden ? this.#fromHiding(goal) : this.#inTheOpen(goal);
    }
    this.#hiddenTicks = hidden ? this.#hiddenTicks + 1 : 0;
    const tactic = this.#tactic;
    if (hidden) {
      if (tactic.kind === 'press on') puppet.tap(Use);
      if (this.#threats.some(({ range }) => range < CAUTION.holdBreath)) puppet.hold(Sprint);
      return true;
    }
    puppet.shutsDoors = this.#threats.some(({ hunting, alert, id }) => hunting || (alert && id === 'broodmother'));
    puppet.light(this.#threats.length === 0);
    if (tactic.kind === 'hide') puppet.reachFor(tactic.place, this.pace);
    if (tactic.kind === 'flee') puppet.goTo(tactic.to, this.pace);
    return tactic.kind !== 'press on';
  }

  #fromHiding(goal: Point): Tactic {
    const threats = this.#threats;
    if (threats.some(({ hunting, inSight }) => hunting && inSight && this.#hiddenTicks > CAUTION.leastHiddenTicks))
      return { kind: 'press on' };
    const near = threats.some(({ id, range }) => id === 'resident' && range < CAUTION.allClear);
    return { kind: near || this.#hiddenTicks < CAUTION.leastHiddenTicks || this.#blocked(goal) ? 'wait' : 'press on' };
  }

  #inTheOpen(goal: Point): Tactic {
    const hunter = this.#threats.find(
      ({ hunting, id, range }) => hunting || (id === 'resident' && range < CAUTION.tooNear),
    );
    if (hunter) return (hunter.inSight ? undefined : this.#hidingPlace(CAUTION.toHide.hunted)) ?? this.#flight();
    const [nearest] = this.#threats;
    if (!nearest) return { kind: 'press on' };
    if (nearest.id === 'broodmother') {
      if (!this.#blocked(goal)) return { kind: 'press on' };
      return nearest.range < CAUTION.berth.broodmother ? this.#flight() : { kind: 'wait' };
    }
    const committed = this.#tactic.kind === 'hide' && nearest.range < CAUTION.allClear;
    if (!committed && !this.#blocked(goal)) return { kind: 'press on' };
    return this.#hidingPlace(CAUTION.toHide.calm) ?? this.#flight();
  }

  #blocked(goal: Point): boolean {
    const { chart, here, seat } = this.puppet;
    if (this.#threats.length === 0) return false;
    const plan = seat.world.read(FloorPlan);
    const route = chart.route(here, goal) ?? [];
    return this.#threats.some(({ id, point, range }) => {
      const berth = CAUTION.berth[id];
      const ahead = pointsAlong(route, CAUTION.lookAhead[id], 0.7).slice(1);
      const exposed = (step: Point): boolean => {
        const walk = distance(step, point) < berth ? plan.route(step, point).points : [];
        return walk.length > 0 && lengthOf(walk) < berth;
      };
      // Walking away from it is never the wrong way.
      return (
        (ahead.length === 0 && range < berth) || ahead.some((step) => exposed(step) && distance(step, point) < range)
      );
    });
  }

  /** How near a route comes to a monster, as a share of how near the bot is already. */
  #margin(route: readonly Point[]): number {
    const plan = this.puppet.seat.world.read(FloorPlan);
    let least = 1;
    for (const step of pointsAlong(route, CAUTION.marginAhead, 0.5)) {
      for (const { id, point, range } of this.#threats) {
        const gap = distance(step, point) / Math.min(range, CAUTION.berth[id]);
        if (gap < least && plan.sees(step, point)) least = gap;
      }
    }
    return least;
  }

  #hidingPlace(within: number): Tactic | undefined {
    const { seat, chart, here } = this.puppet;
    const [usable, { occupant, scratches }] = [seat.world.read(Usable), seat.world.read(HidingPlace)];
    let [best, lowest]: [Tactic | undefined, number] = [undefined, within];
    for (const place of seat.world.query(HidingPlace)) {
      const route =
        !occupant[place] &&
        distance(here, standOf(usable, place)) < within &&
        chart.route(here, standOf(usable, place));
      const cost = route ? lengthOf(route) + scratches[place] * CAUTION.scratched : Infinity;
      if (route && cost < lowest && this.#margin(route) > CAUTION.safeMargin)
        [best, lowest] = [{ kind: 'hide', place }, cost];
    }
    return best;
  }

  #flight(): Tactic {
    const { seat, chart, here } = this.puppet;
    const [{ point: threat }] = this.#threats;
    const current = this.#tactic.kind === 'flee' ? this.#tactic.to : undefined;
    let [best, highest]: [Tactic, number] = [{ kind: 'wait' }, -Infinity];
    for (const to of seat.world.read(FloorPlan).roomsNear(here, CAUTION.roomsToFleeTo)) {
      const route = chart.route(here, to);
      if (!route || lengthOf(route) < CAUTION.shortestFlight) continue;
      const steadiness = current && distance(current, to) < 0.1 ? CAUTION.flight.steadiness : 0;
      const { margin, farEnough } = CAUTION.flight;
      const score = this.#margin(route) * margin + Math.min(farEnough, distance(to, threat)) + steadiness;
      if (score > highest) [best, highest] = [{ kind: 'flee', to }, score];
    }
    return best;
  }
}
