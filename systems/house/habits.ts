import {
  defineSystem,
  distance,
  type Entity,
  FloorPlan,
  NO_ENTITY,
  not,
  Position,
  pointOf,
  randomAt,
  type SystemContext,
} from 'nightloop';
import { Commandeered, Goal, Mind, Monster, Percept, STATE, STATUS, walkTo } from 'nightloop/monsters';
import { PlaceChecked } from '../../components/house/events';
import { HouseLayout } from '../../components/house/layout/layout';
import { HouseMemory } from '../../components/house/memory';
import { spotInArea, standOf } from '../../components/house/places';
import { Tension } from '../../components/house/progress';
import { hunterOf, MEMORY, NOISE_IDS, type NoiseId } from '../../components/house/rules/hunters';
import { Errand, HidingPlace, TASK, TELL, type Tell, Usable } from '../../components/house/things';

/** Keeps each kind of draw apart from the others, and from the Director's. */
const DRAW = { place: 201, area: 202, spot: 203, idle: 204 } as const;
/** The noises that tell of someone inside, and how near to a place's mouth they must come from. */
const SOUNDS_OF_HIDING: readonly NoiseId[] = ['breath', 'pant', 'gasp', 'hide'];
const AT_THE_MOUTH = 0.1;

const declared = {
  reads: {
    plan: FloorPlan,
    layout: HouseLayout,
    memory: HouseMemory,
    tension: Tension,
    position: Position,
    usable: Usable,
    kinds: Monster,
    percept: Percept,
    mind: Mind,
  },
  writes: { errand: Errand, goal: Goal, hidingPlace: HidingPlace },
  queries: { monsters: [Errand, not(Commandeered)], places: [HidingPlace] },
  emits: [PlaceChecked],
};
type Context = SystemContext<typeof declared>;

function goAndCheck({ errand, goal, usable }: Context, monster: Entity, place: Entity, tell: Tell): void {
  errand.task[monster] = TASK.checking;
  errand.place[monster] = place;
  errand.tell[monster] = TELL[tell];
  walkTo(goal, monster, standOf(usable, place), goal.speed[monster]);
  goal.within[monster] = MEMORY.checkRange;
}

/** Carries a check through, unless Brain has since sent the monster elsewhere. */
function keepChecking({ errand, goal, mind, hidingPlace, emit, time, dt }: Context, monster: Entity): void {
  const { task, seconds, place } = errand;
  const arrived = goal.status[monster] === STATUS.arrived;
  if (mind.state[monster] === STATE.chase || !(arrived || goal.status[monster] === STATUS.walking)) {
    task[monster] = TASK.none;
  } else if (task[monster] === TASK.opening) {
    seconds[monster] -= dt;
    if (seconds[monster] > 0) return;
    task[monster] = TASK.none;
    hidingPlace.checkAfter[place[monster]] = time + MEMORY.recheckSeconds;
    if (!hidingPlace.occupant[place[monster]]) errand.tell[monster] = TELL.seen;
    emit(PlaceChecked, { monster, place: place[monster] });
  } else if (arrived) {
    task[monster] = TASK.opening;
    seconds[monster] = MEMORY.checkSeconds;
  }
}

function followBreathing(context: Context, monster: Entity): void {
  const { percept, usable, places } = context;
  const noise = NOISE_IDS[percept.noise[monster]];
  if (!SOUNDS_OF_HIDING.includes(noise)) return;
  const heardAt = { x: percept.heardX[monster], y: percept.heardY[monster], z: percept.heardZ[monster] };
  const place = [...places].find((each) => distance(standOf(usable, each), heardAt) < AT_THE_MOUTH);
  if (place) goAndCheck(context, monster, place, noise);
}

/** The best known place within a range of the monster that it has not just tried, if the draw allows. */
function knownPlace(context: Context, monster: Entity, range: number, pull: number): Entity {
  const { plan, position, usable, hidingPlace, places, seed, tick, time } = context;
  const { scratches, checkAfter } = hidingPlace;
  const here = pointOf(position, monster);
  const draw = randomAt(seed, monster, tick, DRAW.place);
  const known = [...places]
    .filter(
      (place) =>
        checkAfter[place] <= time && draw < scratches[place] * pull && distance(here, standOf(usable, place)) <= range,
    )
    .sort((a, b) => scratches[b] - scratches[a]);
  return known.find((place) => plan.route(here, standOf(usable, place)).status === 'ok') ?? NO_ENTITY;
}

function steerSearch(context: Context, monster: Entity): void {
  const { plan, layout, position, hidingPlace, places, seed, tick, time } = context;
  const known = knownPlace(context, monster, MEMORY.searchRange, MEMORY.searchPull);
  if (known) {
    goAndCheck(context, monster, known, 'habit');
    return;
  }
  if (randomAt(seed, monster, tick, DRAW.idle) >= MEMORY.idleCheck) return;
  const room = plan.roomAt(pointOf(position, monster));
  const handy = [...places].find(
    (place) => layout.furniture[hidingPlace.piece[place]].room === room && hidingPlace.checkAfter[place] <= time,
  );
  if (handy) goAndCheck(context, monster, handy, 'chance');
}

function steerPatrol(context: Context, monster: Entity): void {
  const { plan, layout, memory, position, goal, seed, tick } = context;
  const known = knownPlace(context, monster, Infinity, MEMORY.patrolPull);
  if (known) {
    goAndCheck(context, monster, known, 'habit');
    return;
  }
  const here = pointOf(position, monster);
  const areas = Object.keys(memory.areas).sort();
  const total = areas.reduce((sum, area) => sum + memory.areas[area], 0);
  let left = (randomAt(seed, monster, tick, DRAW.area) * Math.max(total, MEMORY.most)) / MEMORY.patrolPull;
  for (const area of areas) {
    left -= memory.areas[area];
    if (left >= 0) continue;
    const spot = spotInArea(plan, layout, here, area, randomAt(seed, monster, tick, DRAW.spot));
    if (spot) walkTo(goal, monster, spot, goal.speed[monster]);
    return;
  }
}

/** Sends a monster to look in hiding places, and sooner to the places and areas that the house has learned. */
export const Habits = defineSystem({
  name: 'Habits',
  ...declared,
  run(context) {
    const { errand, goal, mind, percept, kinds, tension, monsters } = context;
    for (const monster of monsters) {
      if (!hunterOf(kinds.kind[monster]).checksHidingPlaces) continue;
      if (errand.task[monster] !== TASK.none) keepChecking(context, monster);
      if (percept.heard[monster] && mind.state[monster] === STATE.investigate) followBreathing(context, monster);
      else if (goal.status[monster] === STATUS.search) steerSearch(context, monster);
      else if (goal.status[monster] === STATUS.wander && tension.phase !== 'lull') steerPatrol(context, monster);
    }
  },
});
