import { clamp, defineSystem, type Entity, FloorPlan, type SystemContext } from 'nightloop';
import { Mind, Percept, Spotted, STATE } from 'nightloop/monsters';
import { Forget, Remember } from '../../components/house/actions';
import { Hid, LeftHiding } from '../../components/house/events';
import { HouseLayout, habitName } from '../../components/house/layout/layout';
import { HouseMemory, learn } from '../../components/house/memory';
import { HouseOptions } from '../../components/house/options';
import { Battery, Hider } from '../../components/house/player';
import { MEMORY, NOISE_IDS } from '../../components/house/rules/hunters';
import { AREA_IDS } from '../../components/house/rules/story';
import { Errand, HidingPlace, TASK, TELL } from '../../components/house/things';

const declared = {
  reads: {
    options: HouseOptions,
    plan: FloorPlan,
    layout: HouseLayout,
    percept: Percept,
    mind: Mind,
    battery: Battery,
    hider: Hider,
  },
  writes: { memory: HouseMemory, hidingPlace: HidingPlace, errand: Errand },
  queries: { monsters: [Errand, Percept], places: [HidingPlace] },
};
type Context = SystemContext<typeof declared>;

/** Endless floors are never seen again, so what is learned there stays in their scratches. */
function learnPlace({ options, layout, memory, hidingPlace }: Context, place: Entity, lesson: number): void {
  hidingPlace.scratches[place] = Math.min(1, hidingPlace.scratches[place] + lesson / MEMORY.most);
  hidingPlace.checkAfter[place] = 0;
  if (options.mode === 'story') learn(memory.places, habitName(layout, hidingPlace.piece[place]), lesson);
}

function learnFromNoise({ options, plan, layout, percept, mind, memory, errand }: Context, monster: Entity): void {
  if (mind.state[monster] === STATE.investigate) errand.tell[monster] = TELL[NOISE_IDS[percept.noise[monster]]];
  const room = plan.roomAt({ x: percept.heardX[monster], y: percept.heardY[monster], z: percept.heardZ[monster] });
  if (options.mode === 'story' && room >= 0) learn(memory.areas, layout.rooms[room].area, MEMORY.lesson.heard);
}

/** Learns from what the monsters perceived, and from nothing else. It also notes what put each on the trail. */
export const Learning = defineSystem({
  name: 'Learning',
  ...declared,
  listen(on) {
    on(Spotted, (context, { monster, prey }) => {
      const { errand, battery, hider, has } = context;
      if (has(prey, Hider)) learnPlace(context, hider.place[prey], MEMORY.lesson.seen);
      if (errand.tell[monster] === TELL.seen && battery.lit[prey]) errand.tell[monster] = TELL.torch;
    });
    on(Hid, (context, { player, place }) => {
      const { percept, errand, monsters } = context;
      const witnesses = [...monsters].filter((monster) => percept.canSee[monster] && percept.prey[monster] === player);
      for (const witness of witnesses) errand.tell[witness] = TELL.seenHiding;
      if (witnesses.length > 0) learnPlace(context, place, MEMORY.lesson.seen);
    });
    on(LeftHiding, (context, { place, by }) => {
      if (by) learnPlace(context, place, MEMORY.lesson.found);
    });
    on(Forget, ({ memory, hidingPlace, places }) => {
      memory.places = {};
      memory.areas = {};
      for (const place of places) hidingPlace.scratches[place] = 0;
    });
    on(Remember, (context, { of, name, strength }) => {
      const { layout, memory, hidingPlace, places } = context;
      const isArea = AREA_IDS.some((area) => area === name);
      const place = [...places].find((each) => habitName(layout, hidingPlace.piece[each]) === name);
      const lesson = (): number => clamp(strength - (memory[of][name] ?? 0), 0, MEMORY.most);
      if (of === 'areas' && isArea) learn(memory.areas, name, lesson());
      if (of === 'places' && place) learnPlace(context, place, lesson());
    });
  },
  run(context) {
    const { percept, mind, errand, monsters } = context;
    for (const monster of monsters) {
      const offTheTrail =
        mind.state[monster] === STATE.patrol && errand.task[monster] === TASK.none && !percept.canSee[monster];
      if (offTheTrail && mind.paused[monster] === 0) errand.tell[monster] = TELL.seen;
      if (percept.heard[monster]) learnFromNoise(context, monster);
    }
  },
});
