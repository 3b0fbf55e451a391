import { distance, FloorPlan, Position, Resume } from 'nightloop';
import { Commandeered, Goal, Mind, Monster, Noise, Percept, Spotted, Struck } from 'nightloop/monsters';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../components/house';
import { Crouch, Look, Remember, Sprint, Throw, Use, Walk } from '../../components/house/actions';
import {
  DoorOpened,
  LeftHiding,
  PlaceChecked,
  PlayerCaught,
  ResidentAppeared,
  TensionChanged,
} from '../../components/house/events';
import { HouseLayout } from '../../components/house/layout/layout';
import { HouseMemory, habitsOf } from '../../components/house/memory';
import { Battery, Survivor } from '../../components/house/player';
import { TENSION } from '../../components/house/rules/hunters';
import { Door, HidingPlace } from '../../components/house/things';
import { epitaph } from '../../components/house/wording';
import { UPSTAIRS, visit } from './support';

const SECRET_ROOM = { x: 2.5, y: UPSTAIRS, z: 18 };
const EAST = { x: 1, z: 0 };

/** The Resident, across the hall from a player at its cupboard, and looking at them. */
async function encounter(options = {}, settings = {}) {
  const game = await visit(options, settings);
  const cupboard = game.hidingPlace('hall.cupboard');
  game.approach(cupboard);
  return { game, cupboard, resident: game.resident({ x: 11, z: 15.6 }, EAST) };
}

function unlockEverything({ world }) {
  for (const door of world.query(Door)) {
    const doorway = world.read(Door).doorway[door];
    if (world.read(HouseLayout).doorways[doorway].style === 'shelves') continue;
    world.write(Door).locked[door] = 0;
    world.write(FloorPlan).setDoor(doorway, 'shut');
  }
}

describe('the Resident', () => {
  test('is first seen from safety, through the stair gate, and then goes back up', async () => {
    const game = await visit();
    const [appeared, spotted] = [game.heard(ResidentAppeared), game.heard(Spotted)];
    game.wait(2);
    game.use(game.item('torch'));
    game.put(game.player, { x: 9.75, z: 14.5 });
    expect(game.until(() => appeared.length > 0, 10)).toBeLessThan(5 + TENSION.entranceSeconds);
    expect(game.where(appeared[0].monster).z).toBeGreaterThan(12.8);
    expect(game.until(() => !game.world.has(appeared[0].monster, Commandeered), 20)).toBeLessThan(20);
    expect(game.where(appeared[0].monster).y).toBeCloseTo(UPSTAIRS);
    expect(spotted).toEqual([]);
  });

  test('chases, winds up, strikes and recovers, and a death names what gave the player away', async () => {
    const { game, resident } = await encounter();
    const caught = game.heard(PlayerCaught);
    game.progress.deeds.torch = game.world.write(Battery).lit[game.player] = 1;
    const states = [];
    while (game.world.outcome === 'running' && game.world.time < 20) {
      if (states.at(-1) !== game.stateOf(resident)) states.push(game.stateOf(resident));
      game.runtime.step();
    }
    expect(states.slice(0, 4)).toEqual(['patrol', 'chase', 'attack', 'recover']);
    expect(caught.map(({ monster }) => monster)).toEqual(['resident', 'resident']);
    expect(game.world.outcome).toBe('lost');
    expect(epitaph(game.progress.death)).toEqual({
      title: 'THE RESIDENT found you',
      cause: 'Your torch gave you away.',
    });
  });

  test('misses a player who runs during the wind-up', async () => {
    const game = await visit();
    const struck = game.heard(Struck);
    game.sweepWebs();
    game.put(game.player, { x: 12.25, z: 11 });
    const resident = game.resident({ x: 12.25, z: 15 }, { x: 0, z: -1 });
    game.until(() => game.stateOf(resident) === 'attack', 5);
    game.controls.hold(Sprint, true);
    game.controls.steer(Walk, 0, 1);
    game.wait(1);
    expect([game.stateOf(resident), struck]).toEqual(['recover', []]);
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('with a sofa between them and the player crouching (%s), sees %i', async (crouching, sees) => {
    const game = await visit();
    game.put(game.player, { x: 2.9, z: 18 });
    if (crouching) game.tap(Crouch);
    game.wait(0.5);
    const resident = game.resident({ x: 6.5, z: 18 }, { x: -1, z: 0 });
    game.wait(0.2);
    expect(game.world.read(Percept).canSee[resident]).toBe(sees);
  });

  test.each([
    ['walk', 'patrol'],
    ['sprint', 'investigate'],
  ])('behind a shut door, answers a %s with %s', async (gait, state) => {
    const game = await visit();
    const resident = game.resident({ x: 6, z: 19 });
    game.put(game.player, { x: 10.5, z: 20.5 });
    game.controls.hold(Sprint, gait === 'sprint');
    game.controls.steer(Walk, 0, 1);
    game.wait(1.2);
    expect(game.stateOf(resident)).toBe(state);
    if (state === 'patrol') return;
    game.controls.release();
    const opened = game.heard(DoorOpened);
    game.wait(4);
    expect(opened).toMatchObject([{ door: game.door('parlourDoor'), by: resident }]);
  });

  test('goes to where a thrown bottle lands, while its thrower gets away', async () => {
    const game = await visit();
    const [noises, spotted] = [game.heard(Noise), game.heard(Spotted)];
    game.use(game.item('bottle'));
    game.put(game.player, { x: 12.25, z: 13 });
    game.tap(Crouch);
    game.controls.look(Look, 0, 0.2);
    game.wait(0.5);
    const resident = game.resident({ x: 12.25, z: 1.5 }, { x: 0, z: -1 });
    game.tap(Throw);
    game.put(game.player, { x: 15, z: 20 });
    expect(game.until(() => game.stateOf(resident) === 'investigate', 3)).toBeLessThan(3);
    const clatter = noises.find(({ id }) => id === 'clatter');
    expect(distance(game.where(resident), clatter)).toBeGreaterThan(3);
    expect(game.until(() => distance(game.where(resident), clatter) < 1.5, 6)).toBeLessThan(6);
    expect(spotted).toEqual([]);
  });

  test('pulls out a player whom he saw hide, and the house learns the place', async () => {
    const { game, cupboard, resident } = await encounter();
    const left = game.heard(LeftHiding);
    game.until(() => game.stateOf(resident) === 'chase', 3);
    game.tap(Use);
    game.until(() => left.length > 0, 8);
    expect(left).toMatchObject([{ by: resident }]);
    expect(game.world.read(HouseMemory).places['hall.cupboard']).toBeGreaterThan(2);
    expect(game.world.read(HidingPlace).scratches[cupboard]).toBeGreaterThan(0.5);
  });

  test.each([
    [true, 0],
    [false, 1],
  ])('beside a hider who holds their breath (%s), finds %i', async (holding, found) => {
    const game = await visit();
    const left = game.heard(LeftHiding);
    game.use(game.hidingPlace('hall.cupboard'));
    game.controls.hold(Sprint, holding);
    game.wait(1);
    game.resident({ x: 14.6, z: 15.6 }, EAST);
    game.wait(6);
    expect(left).toHaveLength(found);
  });
});

describe('it never knows where you are', () => {
  test('even on nightmare, where an unperceived player stands changes nothing', async () => {
    const memory = { places: { 'kitchen.cupboard': 3 }, areas: { boiler: 2 } };
    const lives = [];
    for (const hideout of [SECRET_ROOM, { x: 15, y: UPSTAIRS, z: 20 }, { x: 15, z: 20 }]) {
      const game = await visit({ difficulty: 'nightmare', memory });
      game.resident({ x: 11, y: UPSTAIRS, z: 5 });
      game.put(game.player, hideout);
      const [{ x, z }, { state }, goal] = [Position, Mind, Goal].map((component) => game.world.read(component));
      const life = [];
      for (let second = 0; second < 110; second++) {
        game.wait(1);
        for (const each of game.world.query(Monster))
          life.push([x[each], z[each], state[each], goal.x[each], goal.z[each]]);
      }
      lives.push({ life, memory: game.world.read(HouseMemory) });
    }
    expect(new Set(lives[0].life.map(String)).size).toBeGreaterThan(50);
    expect(lives[1]).toEqual(lives[0]);
    expect(lives[2]).toEqual(lives[0]);
  });

  test('the house learns nothing from a hider whom nothing perceived', async () => {
    const game = await visit();
    game.use(game.hidingPlace('hall.cupboard'));
    game.wait(10);
    expect(game.world.read(HouseMemory)).toEqual({ places: {}, areas: {} });
  });
});

describe('the house learns', () => {
  async function memoryOfBeingFound() {
    const { game, resident } = await encounter();
    game.until(() => game.stateOf(resident) === 'chase', 3);
    game.tap(Use);
    game.wait(5);
    return structuredClone(game.world.read(HouseMemory));
  }

  test('a hiding place found in one run is searched sooner in the next', async () => {
    const patience = 60;
    async function secondsUntilChecked(options, seed) {
      const game = await visit(options, { seed });
      const checks = game.heard(PlaceChecked);
      game.put(game.player, SECRET_ROOM);
      game.resident({ x: 21, z: 20.5 });
      const cupboard = game.hidingPlace('hall.cupboard');
      return Math.min(
        patience,
        game.until(() => checks.at(-1)?.place === cupboard, patience),
      );
    }
    const memory = await memoryOfBeingFound();
    let [knowing, blank] = [0, 0];
    for (const seed of [1, 2, 3]) {
      knowing += await secondsUntilChecked({ memory }, seed);
      blank += await secondsUntilChecked({}, seed);
    }
    expect(knowing).toBeLessThan(blank * 0.8);
  });

  test('a continued run can be told what was learned after its checkpoint, and nothing else', async () => {
    const memory = await memoryOfBeingFound();
    const game = await visit();
    const nonsense = [
      { of: 'places', name: 'attic.sack', strength: 2 },
      { of: 'areas', name: 'constructor', strength: 2 },
    ];
    for (const habit of [...habitsOf(memory), ...nonsense]) game.runtime.cmd(Remember, habit);
    game.runtime.step();
    expect(game.world.read(HouseMemory)).toEqual(memory);
  });
});

describe('tension', () => {
  test('a peak is followed by a lull of 30 to 45 seconds, and 90 quiet ones by a build-up', async () => {
    const { game, resident } = await encounter();
    const changes = game.heard(TensionChanged);
    unlockEverything(game);
    game.until(() => game.stateOf(resident) === 'chase', 3);
    game.put(game.player, SECRET_ROOM);
    game.until(() => changes.length === 3, 120);
    const { x, y, z } = game.where(resident);
    expect(Math.hypot(x - 15.8, y, z - 15.6)).toBeGreaterThan(10);
    game.until(() => changes.length === 4, 100);
    const [, lull, quiet, buildUp] = changes.map(({ seconds }) => seconds);
    expect(changes.map(({ phase }) => phase)).toEqual(['peak', 'lull', 'quiet', 'buildUp']);
    expect(quiet - lull).toSatisfy((seconds) => seconds >= 30 && seconds <= 45.1);
    expect(buildUp - quiet).toBeCloseTo(90, 0);

    const areaOf = (point) => game.world.read(HouseLayout).rooms[game.world.read(FloorPlan).roomAt(point)].area;
    let nearTheObjective = 0;
    for (let second = 0; second < 80; second++) {
      game.wait(1);
      nearTheObjective += Number(areaOf(game.where(resident)) === RULES.OBJECTIVES[0].area);
    }
    expect(nearTheObjective).toBeGreaterThan(30);
  });

  test('a continued run starts unhunted, with enough health and battery', async () => {
    const { game, resident } = await encounter();
    unlockEverything(game);
    game.until(() => game.stateOf(resident) === 'attack', 5);
    game.world.write(Survivor).health[game.player] = 5;
    game.world.write(Battery).charge[game.player] = 0;
    game.runtime.cmd(Resume, {});
    const spotted = game.heard(Spotted);
    game.wait(25);
    expect(spotted).toEqual([]);
    expect(game.world.read(Survivor).health[game.player]).toBe(RULES.SURVIVAL.resume.health);
    expect(game.world.read(Battery).charge[game.player]).toBe(RULES.SURVIVAL.resume.battery);
  });

  test.each([1, 2, 3, 4])('continued from the study, seed %i keeps him out of the kitchen for 30 s', async (seed) => {
    const game = await visit({}, { seed });
    const resident = game.resident({ x: 23.5, z: 3 });
    const areaOf = (entity) =>
      game.world.read(HouseLayout).rooms[game.world.read(FloorPlan).roomAt(game.where(entity))].area;
    game.skipTo(2);
    game.put(game.player, { x: 4.5, z: 12 });
    game.runtime.step(3);
    game.runtime.cmd(Resume, {});
    game.runtime.step();
    expect(game.until(() => areaOf(resident) === 'kitchen', 30)).toBe(Infinity);
  });
});

describe('the Broodmother', () => {
  test('keeps near her nest, cannot open a door, and comes to a footstep that the Resident would miss', async () => {
    const game = await visit();
    const mother = [...game.world.query(Monster)].at(-1);
    game.sweepWebs();
    for (let second = 0; second < 30; second++) {
      game.wait(1);
      expect(game.where(mother).z).toBeLessThan(7);
    }
    game.put(mother, { x: 5.5, z: -2.4 });
    game.put(game.player, { x: 8.5, z: 5.5 });
    game.controls.steer(Walk, 1, 0);
    expect(game.until(() => game.stateOf(mother) === 'investigate', 2)).toBeLessThan(2);
    game.put(game.player, { x: 12.25, z: 4 });
    game.controls.hold(Sprint, true);
    game.controls.steer(Walk, 0, 1);
    game.wait(8);
    expect(game.where(mother).x).toBeLessThan(11);
  });
});
