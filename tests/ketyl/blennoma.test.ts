import { Heading, Position } from 'nightloop';
import { describe, expect, it } from 'vitest';
import { fieldOf, wetWithin } from '../../components/ketyl/arc';
import { BODIES } from '../../components/ketyl/bestiary';
import { Dash } from '../../components/ketyl/controls';
import { KetylBody } from '../../components/ketyl/core';
import { Clog, COVERS, Crawler, Flesh, Gob, Heart, Pulse, Root, Shell, Wet } from '../../components/ketyl/creatures';
import { Burst, ChainEnded, DripLanded, RiserCleared, StageBroken, WoundUp } from '../../components/ketyl/events';
import { GIFTS, giftsOn } from '../../components/ketyl/gifts';
import { plateOf } from '../../components/ketyl/plates';
import { dischargeFalloff, hoverY } from '../../components/ketyl/rules';
import { cellAt, Slime } from '../../components/ketyl/slime';
import { Baffle, Bead, Drip, Gift, Husk, Puddle, Tally, Tide, Vent } from '../../components/ketyl/still';
import { ARC, BAFFLE, BEADS, STILL, WATER } from '../../components/ketyl/tuning';
import { start } from './harness';

const MIDDLE = { x: 0, z: 0 };

async function range(gifts = [], plate = 1) {
  const game = await start({ bare: true, gifts, plate });
  game.place(MIDDLE);
  return {
    ...game,
    puddle: (x, z, radius) => game.world.spawn(Position.with({ x, z }), Wet.with({ radius }), Puddle),
    gob: (x, z) => game.world.spawn(Position.with({ x, y: hoverY(1), z }), Gob),
  };
}

describe('a discharge', () => {
  it('wounds by dischargeFalloff, and spares what is behind or out of range', async () => {
    const game = await range();
    const [ahead, behind, far] = [game.dummy('root', 0, -3), game.dummy('root', 0, 3), game.dummy('root', 0, -9)];
    game.fire();
    expect(BODIES.root.health - game.health(ahead)).toBeCloseTo(dischargeFalloff(3 - BODIES.root.radius, 1));
    expect([game.health(behind), game.health(far)]).toEqual([BODIES.root.health, BODIES.root.health]);
  });

  it('jumps along a line of crawlers, scores the chain, and drops beads', async () => {
    const game = await range();
    const chains = game.hear(ChainEnded);
    for (let index = 0; index < 10; index++) game.dummy('crawler', 0, -4.5 - index);
    game.fire();
    expect(chains).toMatchObject([{ kills: 1 + ARC.jumps }]);
    expect(game.world.read(Tally)).toMatchObject({ longestChain: 7, score: 140 });
    expect(game.world.query(Bead)).toHaveLength(1);
  });

  it.each([
    ['from wet ground', [0, 0, 1], [0, -6.5]],
    ['through a puddle', [0, -6, 1.6], [0, -9.5]],
  ])('carries further %s', async (_, puddle, [x, z]) => {
    const game = await range();
    const crawler = game.dummy('crawler', x, z);
    game.fire();
    expect(game.world.alive(crawler)).toBe(true);
    game.puddle(...puddle);
    game.fire();
    expect(game.world.alive(crawler)).toBe(false);
  });

  it('burns the slime ahead and leaves the slime behind, which wets the ketyl', async () => {
    const game = await range();
    const { thickness } = game.world.write(Slime);
    thickness.fill(200);
    game.fire();
    expect([thickness[cellAt(0, -3)], thickness[cellAt(0, 3)]]).toEqual([0, 200]);
    expect(game.run.wetness).toBeGreaterThan(0);
  });

  it('is turned by the front of a cyst, and wounds its back', async () => {
    const game = await range();
    const cyst = game.dummy('cyst', 0, -3, 'front');
    game.fire();
    expect(game.health(cyst)).toBeCloseTo(BODIES.cyst.health);
    game.world.write(Heading).z[cyst] = -1;
    game.fire();
    expect(game.health(cyst)).toBeLessThan(BODIES.cyst.health - 0.5);
  });

  it('sets off peroxide, which bursts from crystal to crystal', async () => {
    const game = await range();
    const bursts = game.hear(Burst);
    for (const x of [0, 2.5, 5, 7.5]) game.dummy('crystal', x, -4.5);
    const crawler = game.dummy('crawler', 9.8, -4.5);
    game.fire();
    game.seconds(2.6);
    expect([bursts.length, game.world.alive(crawler), game.run.wetness]).toEqual([4, false, 0]);
  });
});

describe('the plates', () => {
  it('seal the clog while a root lives, and keep a burnt riser clear for good', async () => {
    const game = await start({ practice: true });
    const [clog] = game.world.query(Clog);
    const { riser } = plateOf(1);
    const cleared = game.hear(RiserCleared);
    game.world.write(Flesh).health[clog] = 0.1;
    game.place({ x: riser.x, z: riser.z + 3 });
    game.fire();
    expect(cleared).toEqual([]);
    for (const root of game.world.query(Root)) game.world.despawn(root);
    game.fire();
    expect(cleared).toEqual([riser]);
    game.place({ x: 8, z: 0 });
    game.world.write(Slime).thickness.fill(255, 0, cellAt(0, riser.z - 2.6));
    game.seconds(40);
    expect([game.run.riserClear, game.world.read(Slime).thickness[cellAt(riser.x, riser.z)]]).toEqual([true, 0]);
  });

  it('seal a half-burnt clog again behind new roots, once', async () => {
    const game = await start({ plate: 3, practice: true });
    const [clog] = game.world.query(Clog);
    const { health, full } = game.world.write(Flesh);
    const settle = () => {
      game.runtime.step(2);
      return [game.world.query(Root).length, game.world.read(Shell).covers[clog]];
    };
    const uproot = () => [...game.world.query(Root)].forEach((root) => game.world.despawn(root));
    uproot();
    health[clog] = full[clog] * 0.55;
    expect(settle()).toEqual([0, COVERS.nothing]);
    health[clog] = full[clog] * 0.45;
    expect(settle()).toEqual([plateOf(3).regrowth, COVERS.all]);
    expect(game.world.query(Bead).length).toBeGreaterThanOrEqual(BEADS.fromResealing);
    uproot();
    expect(settle()).toEqual([0, COVERS.nothing]);
  });

  it('show a drip before it lands, and it wets and leaves a puddle that dries', async () => {
    const game = await range();
    const landed = game.hear(DripLanded);
    game.world.spawn(Position, Drip);
    game.seconds(WATER.drip.fallSeconds - 0.1);
    expect([landed.length, game.run.wetness]).toEqual([0, 0]);
    game.seconds(0.2);
    expect(game.run.wetness).toBeGreaterThan(0.1);
    expect(game.world.query(Puddle)).toHaveLength(1);
    game.seconds(WATER.drip.puddleSeconds + 0.3);
    expect(game.world.query(Puddle)).toHaveLength(0);
  });

  it('dry the ketyl over a vent, only while it is hot, and until it is spent', async () => {
    const game = await range();
    game.world.spawn(Position, Vent);
    game.run.wetness = 0.5;
    game.seconds(WATER.vent.period - 0.1);
    expect(game.run.wetness).toBeCloseTo(0.5 - WATER.vent.dries * WATER.vent.hotSeconds);
    game.seconds(WATER.vent.period * 2);
    expect(game.run.wetness).toBeCloseTo(0.5 - WATER.vent.heat, 2);
  });

  it('flood from the rim, and draw back', async () => {
    const game = await range([], 4);
    game.place({ x: 0, z: 8 });
    game.until(() => game.run.wetness > 0);
    expect(game.world.read(Tide).edge).toBeCloseTo(8, 1);
    game.until(() => game.world.read(Tide).edge > STILL.radius - 0.1);
  });

  it('sweep a resting ketyl before the baffle, which never passes through it', async () => {
    const game = await range([], 6);
    game.run.safeUntil = 999;
    const [blade] = game.world.query(Baffle);
    game.world.write(Baffle).angle[blade] = 0;
    game.place({ x: 3, z: -2 });
    for (let tick = 0; tick < 130; tick++) {
      game.runtime.step();
      const angle = game.world.read(Baffle).angle[blade];
      expect(game.spot().x * Math.sin(angle) + game.spot().z * Math.cos(angle)).toBeLessThan(-BAFFLE.thickness);
    }
    expect(game.spot().z).toBeLessThan(-2.5);
  });

  it('bud spitters and cysts, which wind up before they strike, and crawlers in hundreds', async () => {
    const game = await start({ plate: 5, practice: true });
    const windUps = game.hear(WoundUp);
    game.until(() => new Set(windUps.map(({ kind }) => kind)).size === 2 && game.world.query(Crawler).length > 200);
    for (const crawler of game.world.query(Crawler)) {
      expect(Math.hypot(game.spot(crawler).x, game.spot(crawler).z)).toBeLessThan(STILL.radius);
    }
  });

  it('end in a heart of three stages, whose death kills all that it made', async () => {
    const game = await start({ plate: 8, bot: 'pilot', practice: true, gifts: ['fork', 'lance', 'reflux', 'wire'] });
    const [heart] = game.world.query(Heart);
    const { health, full } = game.world.write(Flesh);
    health[heart] = full[heart] = BODIES.heart.health / 2;
    const broken = game.hear(StageBroken);
    const covers = () => game.world.read(Shell).covers[heart];
    expect(covers()).toBe(COVERS.all);
    game.until(() => broken.length === 1, 20_000);
    expect(covers()).toBe(COVERS.front);
    game.until(() => broken.length === 2, 20_000);
    expect(covers()).toBe(COVERS.nothing);
    game.until(() => game.world.query(Pulse).length > 0);
    game.until(() => game.world.outcome === 'won', 20_000);
    expect(broken.map(({ stage }) => stage)).toEqual([1, 2, 3]);
    expect(game.world.query(Flesh)).toHaveLength(0);
  });
});

describe('a husk', () => {
  it('offers two gifts, and gives only the one that is touched', async () => {
    const game = await start();
    game.place(game.spot(game.world.query(Husk)[0]));
    game.runtime.step();
    expect(game.world.timeScale).toBeLessThan(1);
    const [left, right] = [...game.world.query(Gift)].map((gift) => game.spot(gift)).sort((a, b) => a.x - b.x);
    game.place(right);
    game.place(left);
    expect([game.run.gifts, game.world.query(Gift).length, game.world.timeScale]).toEqual([[giftsOn(1, 1)[1]], 0, 1]);
  });

  const killed = (x, z, act) => (game) => {
    const crawler = game.dummy('crawler', x, z);
    act(game);
    return Number(!game.world.alive(crawler));
  };
  const fire = (game) => game.fire();
  const line = (game) => {
    for (let index = 0; index < 14; index++) game.dummy('crawler', 0, -4.5 - index / 2);
    game.fire();
  };
  const damage = (game) => {
    const root = game.dummy('root', 0, -2);
    game.run.wetness = 0.5;
    game.fire();
    return -game.health(root);
  };
  const once = (arrange, measure) => (game) => {
    arrange(game);
    game.seconds(0.6);
    return measure(game);
  };
  const dryness = (game) => -game.run.wetness;
  const charge = (game) => game.run.charge;
  /** For each gift, something that it should make greater. */
  const MEASURES = {
    lance: killed(0, -6, fire),
    fork: once(line, (game) => game.world.read(Tally).kills),
    backlash: killed(0, 3, fire),
    liveWire: killed(
      1,
      -2,
      once((game) => game.controls.press(Dash), charge),
    ),
    affinity: once(
      (game) => game.world.spawn(Position.with({ x: 4 }), Bead),
      (game) => -game.world.query(Bead).length,
    ),
    sieve: once((game) => Object.assign(game.run, { wetness: 0.5 }) && game.world.spawn(Position, Bead), dryness),
    reflux: (game) => line(game) ?? charge(game),
    mirror: once(
      (game) => game.gob(0, -4) && game.fire(),
      (game) => -game.world.query(Gob).length,
    ),
    brink: damage,
    wax: once((game) => game.puddle(0, 0, 2), dryness),
    flash: killed(
      0,
      3.5,
      once((game) => game.gob(0, 0), charge),
    ),
    leyden: damage,
    wire: once((game) => Object.assign(game.run, { charge: 1 }), charge),
  };

  it.each(Object.entries(MEASURES))('changes play with %s', async (name, measure) => {
    expect(measure(await range([name]))).toBeGreaterThan(measure(await range()));
  });

  it('changes play with volatile', async () => {
    const game = await range();
    const before = game.world.read(KetylBody).cooldown[game.ketyl];
    game.world.spawn(Position, Gift.with({ name: 'volatile', ripe: true }));
    game.runtime.step();
    expect(game.world.read(KetylBody).cooldown[game.ketyl]).toBeCloseTo(before * GIFTS.volatile.cooldown);
  });
});

it('the index finds just what measuring to every wet thing finds, on a high plate', async () => {
  const { world, position, seconds, spot } = await start({ plate: 5, practice: true });
  seconds(3);
  const { radius } = world.read(Wet);
  let found = 0;
  for (const from of world.query(Wet).filter((entity) => entity % 5 === 0)) {
    const gap = (other) => Math.hypot(position.x[other] - position.x[from], position.z[other] - position.z[from]);
    const measured = [...world.query(Wet)].filter((other) => gap(other) - radius[other] < 2.6);
    expect(wetWithin(fieldOf(world), spot(from), 2.6)).toEqual(measured);
    found += measured.length;
  }
  expect(found).toBeGreaterThan(300);
});
