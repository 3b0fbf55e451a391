import { createRuntime, Heading, Position, pointOf, putAt } from 'nightloop';
import { Commandeered, Goal, Mind, MONSTER_STATES, Monster, STATUS } from 'nightloop/monsters';
import { onTestFinished } from 'vitest';
import { Look, Use } from '../../components/house/actions';
import { standingOn } from '../../components/house/bodies';
import { HouseLayout, habitName } from '../../components/house/layout/layout';
import { standOf } from '../../components/house/places';
import { Progress } from '../../components/house/progress';
import { FIXTURE_IDS, ITEM_IDS, OBJECTIVES } from '../../components/house/rules/story';
import { Door, Errand, Fixture, HidingPlace, Item, Usable, Web } from '../../components/house/things';
import house from '../../scenes/house/scene';

export const UPSTAIRS = 3.4;

/** A run of the House, with short ways to arrange it and to play it. */
export async function visit(options = {}, settings = {}) {
  const runtime = await createRuntime(house, { options, ...settings });
  const { world } = runtime;
  onTestFinished(() => {
    const failure = runtime.bus.error();
    runtime.dispose();
    if (failure) throw new Error(failure.message);
  });
  const find = (component, matches) => [...world.query(component)].find(matches);

  const game = {
    runtime,
    world,
    player: world.player(),
    controls: runtime.controls(),
    progress: world.write(Progress),
    wait: (seconds) => runtime.step(Math.round(seconds * 60)),
    /** The seconds until something is so, or Infinity. */
    until(isSo, seconds) {
      const start = world.tick;
      while (!isSo() && world.tick - start < seconds * 60 && world.outcome === 'running') runtime.step();
      return isSo() ? (world.tick - start) / 60 : Infinity;
    },
    heard(event) {
      const payloads = [];
      runtime.bus.on(event, (payload) => payloads.push({ ...payload, seconds: world.tick / 60 }));
      return payloads;
    },
    where: (entity = game.player) => pointOf(world.read(Position), entity),
    put(entity, { x, y = 0, z }) {
      putAt(world.write(Position), entity, world.has(entity, Monster) ? { x, y, z } : standingOn({ x, y, z }));
    },
    face({ x, y, z }, slot = 0) {
      const from = game.where(world.player(slot));
      const pitch = y === undefined ? 0 : Math.atan2(y - from.y - 1.6, Math.hypot(x - from.x, z - from.z));
      runtime.controls(slot).look(Look, Math.atan2(from.x - x, from.z - z), pitch);
    },
    approach(thing, slot = 0, from = standOf(world.read(Usable), thing)) {
      game.put(world.player(slot), from);
      game.face(game.where(thing), slot);
    },
    tap(button, slot = 0) {
      runtime.controls(slot).press(button);
      runtime.step();
    },
    use(thing, from?) {
      game.approach(thing, 0, from);
      game.tap(Use);
    },
    item: (id) => find(Item, (each) => ITEM_IDS[world.read(Item).id[each]] === id),
    fixture: (id) => find(Fixture, (each) => FIXTURE_IDS[world.read(Fixture).id[each]] === id),
    door: (id) => find(Door, (each) => world.read(HouseLayout).doorways[world.read(Door).doorway[each]].id === id),
    hidingPlace: (name) =>
      find(HidingPlace, (each) => habitName(world.read(HouseLayout), world.read(HidingPlace).piece[each]) === name),
    stateOf: (monster) => MONSTER_STATES[world.read(Mind).state[monster]],
    /** Counts the first objectives as done, with the doors that they open left to be unlocked. */
    skipTo(objective) {
      for (const { deed, count, needs = deed } of OBJECTIVES.slice(0, objective)) {
        game.progress.deeds[needs] ??= 1;
        game.progress.deeds[deed] = count;
      }
    },
    sweepWebs() {
      for (const web of world.query(Web)) world.despawn(web);
    },
    /** Skips the Resident's first appearance, and stands him somewhere, looking one way. */
    resident(point, heading = { x: 0, z: 1 }) {
      const monster = find(Monster, (each) => world.read(Monster).kind[each] === 0);
      world.remove(monster, Commandeered);
      world.write(Errand).task[monster] = 0;
      world.write(Goal).status[monster] = STATUS.arrived;
      world.write(Heading).x[monster] = heading.x;
      world.write(Heading).z[monster] = heading.z;
      game.put(monster, point);
      return monster;
    },
  };
  return game;
}
