import { Noise, Prey } from 'nightloop/monsters';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../components/house';
import { Crouch, Heal, Light, Look, Sprint, Throw, Use, Walk } from '../../components/house/actions';
import { BatteryDied, SwarmBegan, SwarmEnded } from '../../components/house/events';
import { Battery, Hider, Pack, Survivor, Swarmed } from '../../components/house/player';
import { Item, Usable, Web } from '../../components/house/things';
import { promptFor } from '../../components/house/wording';
import { visit } from './support';

const { SURVIVAL, SPIDERS } = RULES;

function walkUnderFirstWeb(game) {
  game.put(game.player, { x: 6.6, z: 19 });
  game.face({ x: 8, z: 19 });
  game.controls.steer(Walk, 0, 1);
  const seconds = game.until(() => game.world.has(game.player, Swarmed), 1.5);
  game.controls.release();
  return seconds < Infinity;
}

describe('a swarm', () => {
  test('the first slows the world to a fifth, and lasts twelve real seconds, not sixty', async () => {
    const game = await visit();
    const ended = game.heard(SwarmEnded);
    walkUnderFirstWeb(game);
    const { time } = game.world;
    expect(game.world.timeScale).toBe(0.2);
    expect(game.until(() => ended.length > 0, 70)).toBe(12);
    expect(game.world.time - time).toBeCloseTo(12 / 5);
    expect([ended[0].cleared, game.world.timeScale]).toEqual([false, 1]);
    expect(game.world.read(Survivor).health[game.player]).toBeCloseTo(100 - (SPIDERS.damagePerSecond / 4) * 12, 1);
  });

  test('the first cannot kill', async () => {
    const game = await visit();
    game.world.write(Survivor).health[game.player] = 3;
    walkUnderFirstWeb(game);
    game.wait(13);
    expect([game.world.outcome, game.world.read(Survivor).health[game.player]]).toEqual(['running', 1]);
  });

  test('a later one runs at full speed for six seconds, and ends in a scream', async () => {
    const game = await visit();
    const noises = game.heard(Noise);
    game.progress.swarmsMet = 1;
    walkUnderFirstWeb(game);
    expect(game.world.timeScale).toBe(1);
    expect(game.until(() => !game.world.has(game.player, Swarmed), 20)).toBe(6);
    expect(noises.at(-1).id).toBe('scream');
  });

  test('a later one can kill', async () => {
    const game = await visit();
    game.progress.swarmsMet = 1;
    game.world.write(Survivor).health[game.player] = 3;
    walkUnderFirstWeb(game);
    game.wait(6);
    expect([game.world.outcome, game.progress.death.by]).toEqual(['lost', 'spiders']);
  });

  test('five presses clear it, a held key counts once, and no other drops until the cooldown is over', async () => {
    const game = await visit();
    const [began, ended] = [game.heard(SwarmBegan), game.heard(SwarmEnded)];
    walkUnderFirstWeb(game);
    game.controls.hold(Use, true);
    game.wait(1);
    game.controls.release();
    expect(game.world.read(Swarmed).presses[game.player]).toBe(1);
    for (let press = 0; press < 4; press++) game.tap(Use);
    expect(ended).toMatchObject([{ cleared: true }]);
    game.world.write(Web).burst.fill(0);
    expect(walkUnderFirstWeb(game)).toBe(false);
    game.wait(SPIDERS.cooldownSeconds);
    expect(walkUnderFirstWeb(game)).toBe(true);
    expect(began.map(({ tutorial }) => tutorial)).toEqual([true, false]);
  });

  test('a crouching player passes under a web', async () => {
    const game = await visit();
    game.tap(Crouch);
    expect(walkUnderFirstWeb(game)).toBe(false);
  });
});

describe('the torch', () => {
  test('does nothing until it is found, and then makes its holder easier to see', async () => {
    const game = await visit({ monsters: false });
    const visibility = () => game.world.read(Prey).visibility[game.player];
    game.tap(Light);
    const inTheDark = visibility();
    expect(game.world.read(Battery).lit[game.player]).toBe(0);
    game.use(game.item('torch'));
    game.runtime.step();
    expect(visibility()).toBeGreaterThan(inTheDark);
    game.tap(Light);
    expect(visibility()).toBe(inTheDark);
  });

  test('runs a battery down at its stated rate, takes a spare, and then goes out', async () => {
    const game = await visit({ monsters: false });
    const [battery, died] = [game.world.write(Battery), game.heard(BatteryDied)];
    game.use(game.item('torch'));
    game.use(game.item('battery'));
    battery.charge[game.player] = 2 / SURVIVAL.batterySeconds;
    expect(game.until(() => died.length === 1, 5)).toBeCloseTo(2, 1);
    expect([battery.charge[game.player], battery.lit[game.player]]).toEqual([1, 1]);
    battery.charge[game.player] = 0.001;
    game.wait(1);
    game.tap(Light);
    expect([died.map(({ replaced }) => replaced), battery.lit[game.player]]).toEqual([[true, false], 0]);
  });
});

describe('supplies', () => {
  test('medicine heals, and is not wasted on the healthy', async () => {
    const game = await visit({ monsters: false });
    game.use(game.item('medicine'));
    game.tap(Heal);
    expect(game.world.read(Pack).medicine[game.player]).toBe(1);
    game.world.write(Survivor).health[game.player] = 20;
    game.tap(Heal);
    expect(game.world.read(Survivor).health[game.player]).toBe(20 + SURVIVAL.medicineHeals);
  });

  test('a full pack leaves a supply where it lies', async () => {
    const game = await visit({ monsters: false });
    const battery = game.item('battery');
    game.world.write(Pack).battery[game.player] = SURVIVAL.carries.battery;
    game.use(battery);
    expect([game.world.alive(battery), promptFor(game.world, game.player).text]).toEqual([
      true,
      'No room for the battery',
    ]);
  });

  test('they are scarcer on nightmare than on easy', async () => {
    const [easy, nightmare] = [await visit({ difficulty: 'easy' }), await visit({ difficulty: 'nightmare' })];
    expect(nightmare.world.query(Item).length).toBeLessThan(easy.world.query(Item).length - 10);
  });

  test('a thrown bottle makes its noise where it lands, and can be picked up again', async () => {
    const game = await visit({ monsters: false });
    game.use(game.item('bottle'));
    game.put(game.player, { x: 12.25, z: 13 });
    game.controls.look(Look, 0, 0.1);
    const noises = game.heard(Noise);
    game.tap(Throw);
    game.wait(4);
    expect(noises).toMatchObject([{ id: 'clatter' }]);
    expect(noises[0].z).toBeLessThan(8);
    expect(game.world.has(noises[0].source, Usable)).toBe(true);
    const { x, z } = game.where(noises[0].source);
    game.use(noises[0].source, { x, y: 0, z: z + 0.8 });
    expect(game.world.read(Pack).holding[game.player]).toBe(Pack.fields.holding.is.bottle);
  });
});

describe('hiding', () => {
  test('a hider cannot walk, is hidden until they peek, and comes out with Use', async () => {
    const game = await visit({ monsters: false });
    const hidden = () => game.world.read(Prey).hidden[game.player];
    game.use(game.hidingPlace('hall.cupboard'));
    const mouth = game.where();
    game.controls.steer(Walk, 1, 0);
    game.wait(1);
    expect([game.where(), hidden()]).toEqual([mouth, 1]);
    game.controls.steer(Walk, 0, 1);
    game.runtime.step();
    expect(hidden()).toBe(0);
    game.tap(Use);
    expect(game.world.has(game.player, Hider)).toBe(false);
  });

  test('holding the breath is silent for as long as stamina lasts, and then there is a gasp', async () => {
    const game = await visit({ monsters: false });
    game.use(game.hidingPlace('hall.cupboard'));
    const noises = game.heard(Noise);
    game.wait(3);
    game.controls.hold(Sprint, true);
    expect(game.until(() => noises.length > 1, 20)).toBeCloseTo(SURVIVAL.stamina.breathSeconds, 1);
    expect(noises.map(({ id }) => id)).toEqual(['breath', 'gasp']);
  });
});
