import { distance, FloorPlan, Join, Leave, NO_ENTITY, Player } from 'nightloop';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../components/house';
import { PointOut, Use, Walk } from '../../components/house/actions';
import { ItemTaken, SwarmBegan } from '../../components/house/events';
import { Battery, Pack, Survivor } from '../../components/house/player';
import { holds } from '../../components/house/progress';
import { Item, Mark, Note } from '../../components/house/things';
import { nameOf, promptFor } from '../../components/house/wording';
import { party } from '../support/party';
import { visit } from './support';

async function visitTogether(options = {}, players = 2) {
  const game = await visit(options);
  for (let slot = 1; slot < players; slot++) game.runtime.cmd(Join, { name: `Guest ${slot}` }, slot);
  game.runtime.step(2);
  return { game, friend: game.world.player(1) };
}

describe('a team', () => {
  test('a slot gets one body, however often it joins', async () => {
    const game = await visit();
    for (const slot of [0, 2, 2]) game.runtime.cmd(Join, { name: `Guest ${slot}` }, slot);
    game.runtime.step();
    game.runtime.cmd(Join, { name: 'Guest 2' }, 2);
    game.runtime.step();
    expect(game.world.query(Player)).toHaveLength(2);
    expect(game.progress.names).toEqual(['Guest 0', '', 'Guest 2']);
  });

  test.each(['story', 'endless'])('in %s, four arrive apart and in sight, with torches alike', async (mode) => {
    const { game } = await visitTogether({ mode, monsters: false }, 4);
    const team = [...game.world.query(Player)];
    for (const [index, player] of team.entries()) {
      expect(game.world.read(Battery).lit[player]).toBe(Number(mode === 'endless'));
      expect(game.world.read(FloorPlan).sees(game.where(), game.where(player))).toBe(true);
      for (const other of team.slice(0, index))
        expect(distance(game.where(player), game.where(other))).toBeGreaterThan(0.5);
    }
  });

  test('two hands on one item give it to one', async () => {
    const { game, friend } = await visitTogether();
    const taken = game.heard(ItemTaken);
    for (const slot of [0, 1]) {
      game.approach(game.item('medicine'), slot);
      game.runtime.controls(slot).press(Use);
    }
    game.runtime.step();
    expect(taken).toHaveLength(1);
    expect(game.world.read(Pack).medicine[game.player] + game.world.read(Pack).medicine[friend]).toBe(1);
  });

  test('needed items are everyone’s, and one who leaves takes nothing away', async () => {
    const { game, friend } = await visitTogether();
    const items = game.world.query(Item).length;
    for (const id of ['torch', 'studyKey', 'battery']) game.use(game.item(id));
    game.runtime.cmd(Leave, {}, 0);
    game.runtime.step(2);
    expect(game.world.player(0)).toBe(NO_ENTITY);
    expect([holds(game.progress, 'studyKey'), game.world.read(Battery).lit[friend]]).toEqual([true, 1]);
    expect(game.world.query(Item)).toHaveLength(items - 2);
  });

  test('a downed friend can be revived, and the run is lost when all are down', async () => {
    const { game, friend } = await visitTogether();
    const { downed, health } = game.world.write(Survivor);
    game.put(friend, { x: 15, z: 16 });
    game.put(game.player, { x: 3, z: 20 });
    health[friend] = health[game.player] = 1;
    const resident = game.resident({ x: 13, z: 16 }, { x: 1, z: 0 });
    game.until(() => downed[friend], 5);
    game.put(resident, { x: 24, z: 3 });
    game.wait(3);
    expect([downed[friend], game.world.outcome]).toEqual([1, 'running']);

    game.approach(friend, 0, { x: 15, y: 0, z: 17 });
    game.runtime.step();
    expect(promptFor(game.world, game.player)).toEqual({ text: 'Help Guest 1 up', input: 'hold' });
    game.controls.hold(Use, true);
    expect(game.until(() => !downed[friend], 5)).toBeCloseTo(RULES.SURVIVAL.revive.seconds, 0);
    game.resident({ x: 13.5, z: 16 }, { x: 1, z: 0 });
    game.wait(15);
    expect(game.world.outcome).toBe('lost');
  });

  test('the first swarm slows the world for all, and no longer once its victim has left', async () => {
    const { game, friend } = await visitTogether();
    const began = game.heard(SwarmBegan);
    game.put(friend, { x: 7.7, z: 19.5 });
    game.runtime.controls(1).steer(Walk, 0, 1);
    game.runtime.step(2);
    expect([began[0].player, game.world.timeScale]).toEqual([friend, 0.2]);
    game.runtime.cmd(Leave, {}, 1);
    game.runtime.step(2);
    expect(game.world.timeScale).toBe(1);
  });

  test('pointing marks the place looked at, once a player, for a while', async () => {
    const { game, friend } = await visitTogether();
    game.put(friend, { x: 12.25, z: 10 });
    game.tap(PointOut, 1);
    game.tap(PointOut, 1);
    const marks = [...game.world.query(Mark)];
    expect(marks.map((mark) => game.world.read(Mark).by[mark])).toEqual([friend]);
    expect(game.where(marks[0]).z).toBeCloseTo(0.1);
    game.wait(RULES.SURVIVAL.pointing.seconds + 0.1);
    expect(game.world.query(Mark)).toHaveLength(0);
  });

  test('a mark reaches the other peer, with who made it, and leaves it again', async () => {
    const room = await party({ options: { monsters: false } });
    const [{ world }, friend] = [await room.join(0), await room.join(1)];
    room.step(30);
    friend.controls.press(PointOut);
    room.step(30);
    expect([...world.query(Mark)].map((mark) => nameOf(world, world.read(Mark).by[mark]))).toEqual(['Guest 1']);
    room.step(RULES.SURVIVAL.pointing.seconds * 60);
    expect(world.query(Mark)).toHaveLength(0);
  });

  test('solvers in other slots finish the story together, with the first player gone', async () => {
    const { game } = await visitTogether({ monsters: false }, 3);
    game.runtime.cmd(Leave, {}, 0);
    game.skipTo(9);
    for (const note of game.world.query(Note)) game.world.despawn(note);
    for (const slot of [1, 2]) game.runtime.setBot('solver', slot);
    game.wait(600);
    expect(game.world.outcome).toBe('won');
  });
});
