import { checkSync, createRuntime, defineSystem, Heading, Position } from 'nightloop';
import { describe, expect, it, vi } from 'vitest';
import { Aim, Dash, Discharge, Move } from '../../components/ketyl/controls';
import { KetylBody, Placement, Run } from '../../components/ketyl/core';
import { Crawler, Flesh, Gob, Wet } from '../../components/ketyl/creatures';
import { ChargeLow, Dashed, Discharged, Fizzled, Hurt, PhaseChanged, WetnessHigh } from '../../components/ketyl/events';
import { plateOf } from '../../components/ketyl/plates';
import { arrivalPoint, hoverY } from '../../components/ketyl/rules';
import { Slime } from '../../components/ketyl/slime';
import { Bead, Cap, Puddle } from '../../components/ketyl/still';
import * as T from '../../components/ketyl/tuning';
import scene from '../../scenes/ketyl/scene';
import { saveOf } from '../../src/state/save';
import { start } from './harness';

const spitOn = (game) => game.world.spawn(Position.with({ ...game.spot(), y: hoverY(game.world.level) }), Gob);
const puddleUnder = (game) => game.world.spawn(Position.with(game.spot()), Wet.with({ radius: 6 }), Puddle);

async function onClearRiser(plate) {
  const game = await start({ plate, bare: true });
  const { riser } = plateOf(plate);
  const clog = game.dummy('clog', riser.x, riser.z);
  game.world.write(Flesh).health[clog] = 0.1;
  game.place({ x: riser.x, z: riser.z + 3 });
  game.fire();
  game.place(riser);
  return game;
}

describe('who writes what', () => {
  const declaring = (access, how) =>
    scene.systems
      .filter((system) => how.some((key) => Object.values(system[key] ?? {}).includes(access)))
      .map(({ name }) => name);

  it('is the table: the run is the Conductor’s, the body the Pilot’s, and nobody else reads either', () => {
    expect(declaring(Run, ['reads', 'writes'])).toEqual(['Conductor']);
    expect(declaring(KetylBody, ['writes'])).toEqual(['Pilot']);
    expect(declaring(KetylBody, ['reads'])).toEqual(['Conductor']);
    expect(declaring(Placement, ['reads', 'writes'])).toEqual(['Conductor', 'Pilot']);
    for (const control of [Move, Aim, Dash]) expect(declaring(control, ['reads'])).toEqual(['Pilot']);
    expect(declaring(Discharge, ['reads'])).toEqual(['Conductor']);
  });

  it.each([Run, KetylBody, Move, Slime])('is enforced at start-up for $name', async (owned) => {
    const systems = [...scene.systems, defineSystem({ name: 'Meddler', writes: { owned } })];
    await expect(createRuntime({ ...scene, systems })).rejects.toThrow(/Meddler writes .*only writer/);
  });
});

describe('the Conductor', () => {
  it('goes from the title through an intro of INTRO_SECONDS, in which the controls do nothing', async () => {
    const runtime = await createRuntime(scene);
    const run = runtime.world.read(Run);
    expect(run.phase).toBe('title');
    runtime.controls().steer(Move, 1, 0);
    runtime.controls().hold(Discharge, true);
    runtime.step(T.INTRO_SECONDS * 60 - 1);
    expect([run.phase, run.charge, runtime.world.read(Position).x[runtime.world.player()]]).toEqual([
      'intro',
      T.CHARGE.full,
      0,
    ]);
    runtime.step(3);
    expect(run.phase).toBe('play');
  });

  it('lets nothing grow during the grace, and the slime spread and bud after it', async () => {
    const game = await start({ plate: 5, practice: true });
    const slime = () => [...game.world.read(Slime).thickness];
    const living = () => game.world.query(Flesh).length;
    const [before, born] = [slime(), living()];
    game.until(() => {
      expect(living()).toBeLessThanOrEqual(born);
      return game.run.plateSeconds > T.GROWTH_GRACE - 0.05;
    });
    expect(slime().filter((thickness, cell) => thickness > before[cell])).toEqual([]);
    const herd = game.world.query(Crawler).length;
    game.seconds(10);
    expect(slime().filter(Boolean).length).toBeGreaterThan(before.filter(Boolean).length * 1.1);
    expect(game.world.query(Crawler).length).toBeGreaterThan(herd);
  });

  it('does not lift a ketyl that waits on a clogged riser', async () => {
    const game = await start({ bare: true });
    game.place(plateOf(1).riser);
    game.seconds(T.ASCEND_TIME * 2);
    expect([game.run.phase, game.run.held]).toEqual(['play', 0]);
  });

  it('starts the hold again when the ketyl leaves ASCEND_RADIUS', async () => {
    const game = await onClearRiser(1);
    game.seconds(T.ASCEND_TIME - 0.2);
    game.place({ x: T.ASCEND_RADIUS + 0.1, z: plateOf(1).riser.z });
    game.place({ x: T.ASCEND_RADIUS - 0.1, z: plateOf(1).riser.z });
    game.seconds(T.ASCEND_TIME - 0.2);
    expect(game.run.phase).toBe('play');
    game.seconds(0.3);
    expect(game.run.phase).toBe('ascending');
  });

  it('lifts the ketyl to the next plate’s arrival point, with a new grace and a clogged riser', async () => {
    const game = await onClearRiser(3);
    game.until(() => game.world.level === 4);
    expect(game.spot()).toEqual({ x: arrivalPoint(4).x, z: arrivalPoint(4).z });
    expect(game.position.y[game.ketyl]).toBeCloseTo(hoverY(4));
    expect(game.run).toMatchObject({ phase: 'play', plateSeconds: 0, riserClear: false });
  });

  it.each([
    ['distilled', 'won', () => onClearRiser(8)],
    [
      'quenched',
      'lost',
      async () => {
        const game = await start({ bare: true });
        game.run.wetness = 0.99;
        spitOn(game);
        return game;
      },
    ],
  ])('ignores input for ENDING_LOCKOUT once %s, and then the run is %s', async (phase, outcome, arrange) => {
    const game = await arrange();
    game.until(() => game.run.phase === phase);
    const [acts, phases, spot] = [[game.hear(Discharged), game.hear(Dashed)], game.hear(PhaseChanged), game.spot()];
    game.controls.steer(Move, 1, 0);
    game.controls.hold(Discharge, true);
    game.controls.press(Dash);
    game.seconds(T.ENDING_LOCKOUT - 0.05);
    expect([acts.flat(), phases, game.spot(), game.world.outcome]).toEqual([[], [], spot, 'running']);
    game.seconds(0.1);
    expect(game.world.outcome).toBe(outcome);
  });

  it('spends charge, fizzles when there is none, and trickles back to one discharge', async () => {
    const game = await start({ bare: true });
    const [fired, fizzled] = [game.hear(Discharged), game.hear(Fizzled)];
    game.run.charge = 1.2;
    game.fire();
    game.fire();
    expect([fired.length, fizzled.length]).toEqual([1, 1]);
    game.seconds(1.2);
    expect(game.run.charge).toBe(1);
  });

  it('warns of low charge once for each crossing', async () => {
    const game = await start({ bare: true });
    const warnings = game.hear(ChargeLow);
    const drain = () => {
      game.controls.hold(Discharge, true);
      game.seconds(5);
      game.controls.release();
    };
    drain();
    expect(warnings).toHaveLength(1);
    for (let bead = 0; bead < 5; bead++) game.world.spawn(Position.with(game.spot()), Bead);
    game.seconds(0.1);
    expect(game.run.charge).toBeGreaterThan(5);
    drain();
    expect(warnings).toHaveLength(2);
  });

  it('warns of high wetness once for each crossing', async () => {
    const game = await start({ bare: true });
    const warnings = game.hear(WetnessHigh);
    puddleUnder(game);
    for (const [from, count] of [
      [T.HIGH_WETNESS - 0.02, 1],
      [T.HIGH_WETNESS - 0.01, 1],
      [0.1, 1],
      [T.HIGH_WETNESS - 0.02, 2],
    ]) {
      game.run.wetness = from;
      game.seconds(1);
      expect(warnings).toHaveLength(count);
    }
  });

  it('gives a moment of invulnerability after a hit', async () => {
    const game = await start({ bare: true });
    const hits = game.hear(Hurt);
    for (const wait of [0.5, T.KETYL.hitSafeSeconds, 0.1]) {
      spitOn(game);
      game.seconds(wait);
    }
    expect(hits).toHaveLength(2);
    expect(game.run.wetness).toBeCloseTo(T.WETTING.hits.gob * 2);
  });
});

describe('the Pilot', () => {
  it('performs placeAt once, and clears it', async () => {
    const game = await start({ bare: true });
    game.controls.steer(Move, 1, 0);
    game.place({ x: -3, z: 2 });
    expect([game.spot(), game.world.read(Placement).placeAt]).toEqual([{ x: -3, z: 2 }, null]);
    game.seconds(0.5);
    expect(game.spot().x).toBeGreaterThan(-1);
  });

  it('has weight, bobs, and stops PLATE_MARGIN inside the rim', async () => {
    const game = await start({ bare: true });
    const speed = () => game.world.read(KetylBody).velocityX[game.ketyl];
    game.controls.steer(Move, 1, 0);
    game.runtime.step();
    expect(speed()).toBeCloseTo(T.KETYL.acceleration / 60, 2);
    const heights = Array.from({ length: 180 }, () => {
      game.runtime.step();
      return game.position.y[game.ketyl] - hoverY(1);
    });
    expect(speed()).toBeCloseTo(T.KETYL.speed, 2);
    expect(Math.max(...heights)).toBeCloseTo(T.HOVER_BOB.height);
    expect(Math.min(...heights)).toBeCloseTo(-T.HOVER_BOB.height);
    expect(Math.hypot(game.spot().x, game.spot().z)).toBeCloseTo(T.STILL.radius - T.PLATE_MARGIN, 3);
  });

  it('turns at FACE_TURN toward the aim, whichever way it moves', async () => {
    const game = await start({ bare: true });
    game.controls.steer(Move, -1, 0);
    game.controls.steer(Aim, 1, 0);
    game.runtime.step();
    expect(game.world.read(KetylBody).facing[game.ketyl]).toBeCloseTo(Math.PI - T.FACE_TURN / 60);
    game.seconds(0.3);
    expect(game.world.read(Heading).x[game.ketyl]).toBeCloseTo(1);
    expect(game.spot().x).toBeLessThan(-1);
  });

  it('dashes dry and unhurt over a puddle, and not again until it has cooled', async () => {
    const game = await start({ bare: true });
    const dashes = game.hear(Dashed);
    puddleUnder(game);
    game.controls.press(Dash);
    game.runtime.step();
    spitOn(game);
    game.seconds(T.KETYL.dash.seconds - 0.03);
    expect(game.run.wetness).toBe(0);
    expect(game.spot().z).toBeLessThan(arrivalPoint(1).z - 3);
    for (const count of [1, 2]) {
      game.controls.press(Dash);
      game.seconds(T.KETYL.dash.cooldown);
      expect(dashes).toHaveLength(count);
    }
  });

  it('never gets inside a bubble cap, even by dashing', async () => {
    const game = await start({ plate: 3, practice: true });
    const cap = game.spot(game.world.query(Cap)[0]);
    game.place({ x: cap.x - 2, z: cap.z });
    game.controls.steer(Move, 1, 0);
    game.controls.press(Dash);
    const gaps = Array.from({ length: 30 }, () => {
      game.runtime.step();
      return Math.hypot(game.spot().x - cap.x, game.spot().z - cap.z);
    });
    expect(Math.min(...gaps)).toBeCloseTo(T.STILL.capRadius + T.KETYL.radius, 1);
  });
});

describe('a run', () => {
  it.each([1, 6, 8])('keeps all of its state in the runtime, on plate %i', async (plate) => {
    await checkSync(scene, { bot: 'pilot', options: { plate }, after: 700, ticks: 120 });
  });

  it('keeps it across a change of plate', async () => {
    const game = await start({ bot: 'pilot' });
    game.until(() => game.world.level === 2);
    await checkSync(scene, { bot: 'pilot', after: game.runtime.tick - 40, ticks: 90 });
  });

  it('keeps its clocks and body through a hot reload, and doubles no handler or control', async () => {
    const game = await start({ plate: 2, bot: 'pilot' });
    game.seconds(8);
    game.runtime.setBot(undefined);
    // Every module is run afresh: the Conductor, the Pilot and all that they share.
    vi.resetModules();
    const rebuilt = (await import('../../scenes/ketyl/scene')).default;
    const fresh = {
      ...(await import('../../components/ketyl/controls')),
      ...(await import('../../components/ketyl/events')),
      ...(await import('../../components/ketyl/core')),
    };
    expect(fresh.Run).not.toBe(Run);
    const { resumeSave } = await import('../../src/state/save');
    const reloaded = await resumeSave(rebuilt, saveOf(game.runtime.simulation));
    expect(reloaded.world.read(fresh.Run)).toEqual(game.run);
    expect(reloaded.hash()).toBe(game.runtime.hash());

    let discharges = 0;
    reloaded.bus.on(fresh.Discharged, () => discharges++);
    for (const [runtime, controls] of [
      [game.runtime, { Discharge, Dash }],
      [reloaded, fresh],
    ]) {
      runtime.step(80);
      runtime.controls().press(controls.Discharge);
      runtime.controls().press(controls.Dash);
      runtime.step(120);
    }
    expect(discharges).toBe(1);
    expect(reloaded.hash()).toBe(game.runtime.hash());
  });
});
