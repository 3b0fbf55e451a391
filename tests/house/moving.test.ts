import { Body, FloorPlan } from 'nightloop';
import { Noise } from 'nightloop/monsters';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../components/house';
import { Crouch, Look, Sprint, Use, Walk } from '../../components/house/actions';
import { DoorRattled, DoorShut } from '../../components/house/events';
import { Mover } from '../../components/house/player';
import { Door } from '../../components/house/things';
import { promptFor } from '../../components/house/wording';
import { UPSTAIRS, visit } from './support';

const { speed, stamina } = RULES.SURVIVAL;

describe('the player', () => {
  test.each([
    ['main', { x: 9.75, z: 13.55, y: 0.3 }, { x: 9.75, z: 7, y: UPSTAIRS }],
    ['back', { x: 25, z: 6, y: 0 }, { x: 25, z: 14, y: UPSTAIRS }],
  ])('climbs and descends the %s stairs from rest, in every gait, straight and aslant', async (_, foot, head) => {
    const game = await visit({ monsters: false });
    const start = game.runtime.snapshot();
    for (const [from, to] of [
      [foot, head],
      [head, foot],
    ]) {
      for (const gait of ['crouch', 'walk', 'sprint']) {
        for (const slant of [0, 0.2, -0.2]) {
          game.runtime.restore(start);
          game.put(game.player, from);
          const way = Math.sign(to.z - from.z);
          game.controls.look(Look, (way > 0 ? Math.PI : 0) + slant, 0);
          if (gait === 'crouch') game.tap(Crouch);
          game.controls.hold(Sprint, gait === 'sprint');
          game.controls.steer(Walk, 0, 1);
          const seconds = game.until(() => (game.where().z - to.z) * way > 0, 15);
          expect(seconds, `${gait} toward ${to.y} at ${slant}`).toBeLessThan(
            (Math.abs(to.z - from.z) / speed[gait]) * 1.6,
          );
          expect(game.where().y).toBeCloseTo(to.y, 0.6);
        }
      }
    }
  });

  test.each([15, 45, 75])('slides along a wall with seams at %i degrees, and no tick stalls', async (degrees) => {
    const game = await visit({ monsters: false });
    // The passage's west wall has a shut door in it, from z = 3.35 to 4.65.
    game.put(game.player, { x: 11.39, z: 5.2 });
    game.controls.look(Look, (degrees * Math.PI) / 180, 0);
    game.controls.steer(Walk, 0, 1);
    game.wait(0.4);
    const stride = (speed.walk * Math.cos((degrees * Math.PI) / 180)) / 60;
    while (game.where().z > 2.8) {
      const before = game.where().z;
      game.runtime.step();
      expect(before - game.where().z).toBeGreaterThan(stride / 2);
    }
  });

  test('runs until stamina is spent, pants, and can run again after a rest', async () => {
    const game = await visit({ monsters: false });
    const noises = game.heard(Noise);
    const mover = game.world.read(Mover);
    game.put(game.player, { x: 12.25, z: 15 });
    game.controls.hold(Sprint, true);
    game.controls.steer(Walk, 0, 1);
    expect(game.until(() => mover.winded[game.player], 20)).toBeCloseTo(stamina.sprintSeconds, 1);
    expect(game.until(() => !mover.winded[game.player], 20)).toBeCloseTo(
      stamina.recoverSeconds * stamina.secondWind,
      1,
    );
    expect(noises.map(({ id }) => id)).toEqual(expect.arrayContaining(['sprint', 'pant']));
  });

  test.each(['crouch', 'walk', 'sprint'])('covers ground at the speed of a %s, and makes that noise', async (gait) => {
    const game = await visit({ monsters: false });
    const noises = game.heard(Noise);
    game.put(game.player, { x: 12.25, z: 15 });
    if (gait === 'crouch') game.tap(Crouch);
    game.controls.hold(Sprint, gait === 'sprint');
    game.controls.steer(Walk, 0, 1);
    game.wait(1);
    const { z } = game.where();
    game.wait(1);
    expect(z - game.where().z).toBeCloseTo(speed[gait], 1);
    expect(new Set(noises.map(({ id }) => id))).toEqual(new Set([gait]));
  });
});

describe('a door', () => {
  const outside = { x: 9.5, y: 0, z: 19 };

  test('stops a player until it is opened, swings away, and toggles once for a held key', async () => {
    const game = await visit({ monsters: false });
    const door = game.door('parlourDoor');
    game.approach(door, 0, outside);
    game.controls.steer(Walk, 0, 1);
    game.wait(1.5);
    expect(game.where().x).toBeGreaterThan(8.8);
    game.controls.hold(Use, true);
    game.wait(2);
    expect(game.where().x).toBeLessThan(7);
    expect([game.world.read(Door).openness[door], game.world.read(Door).swing[door]]).toEqual([1, -1]);
  });

  test('does not shut on someone who stands in it, and does once they step out', async () => {
    const game = await visit({ monsters: false });
    const door = game.door('parlourDoor');
    const shut = game.heard(DoorShut);
    game.use(door, outside);
    game.wait(1);
    game.use(door, { x: 8.7, y: 0, z: 19 });
    game.wait(2);
    expect([shut.length, game.world.has(door, Body)]).toEqual([0, false]);
    expect(game.where().x).toBeCloseTo(8.7);
    game.use(door, outside);
    game.wait(1);
    expect([shut.length, game.world.read(FloorPlan).door(game.world.read(Door).doorway[door])]).toEqual([1, 'shut']);
  });

  test('that is locked names what it needs, rattles, and is on the map', async () => {
    const game = await visit({ monsters: false });
    const door = game.door('studyDoor');
    const rattles = game.heard(DoorRattled);
    game.use(door, { x: 4, y: 0, z: 15 });
    expect(promptFor(game.world, game.player).text).toBe('Locked. It needs the study key');
    expect(rattles).toHaveLength(1);
    expect(game.progress.locksSeen).toContain(game.world.read(Door).doorway[door]);
    game.use(game.item('studyKey'));
    game.use(door, { x: 4, y: 0, z: 15 });
    expect(game.world.read(Door).opening[door]).toBe(1);
  });

  test.each([-0.4, 0, 0.4])('is offered to one who walks up against it %f m off its middle', async (aside) => {
    const game = await visit({ monsters: false });
    const { x, z } = game.where(game.door('parlourDoor'));
    game.put(game.player, { x: x + 0.38, z: z + aside });
    game.face({ x: x - 1, z: z + aside });
    game.wait(0.1);
    expect(promptFor(game.world, game.player).text).toBe('Open');
  });

  test('that is shut keeps hands from what is behind it', async () => {
    const game = await visit({ monsters: false });
    const key = game.item('studyKey');
    game.put(key, { x: 8.2, y: 0.8, z: 19 });
    game.use(key, { x: 9, y: 0, z: 19 });
    expect(game.world.alive(key)).toBe(true);
  });
});
