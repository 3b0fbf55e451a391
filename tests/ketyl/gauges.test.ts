import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Dash } from '../../components/ketyl/controls';
import { Run } from '../../components/ketyl/core';
import { Gauges } from '../../components/ketyl/still';
import scene from '../../scenes/ketyl/scene';
import { resumeSave, unpackSave } from '../../src/state/save';
import { start } from './harness';

test('only the Conductor, the Pilot and what spawns the ketyl import the core', () => {
  const importers = ['components', 'systems', 'scenes'].flatMap((layer) =>
    readdirSync(`${layer}/ketyl`, { recursive: true, encoding: 'utf8' }).filter(
      (file) => /\.tsx?$/.test(file) && /\/core'/.test(readFileSync(`${layer}/ketyl/${file}`, 'utf8')),
    ),
  );
  expect(importers.sort()).toEqual(['conductor.ts', 'pilot.ts', 'populate.ts']);
});

test('the gauges follow the core, to the last reading of a lost run', async () => {
  const game = await start();
  const gauges = game.world.read(Gauges);
  game.fire();
  game.controls.press(Dash);
  game.runtime.step();
  expect(gauges).toMatchObject({ hasFired: true, dashing: true, cooling: 1, charge: game.run.charge });
  game.until(() => game.run.phase === 'quenched', 20_000);
  const { runSeconds, lastWetBy } = game.run;
  expect(gauges).toMatchObject({ wetness: 1, phaseSeconds: 0, runSeconds, lastWetBy });
});

test('a save from before there were gauges opens, fills them and plays on', async () => {
  const runtime = await resumeSave(scene, unpackSave(readFileSync('tests/fixtures/ketyl-1.nlsave')));
  runtime.setBot('pilot');
  runtime.step(60);
  const { runSeconds } = runtime.world.read(Run);
  expect([runtime.world.level, runSeconds > 30, runtime.bus.error()]).toEqual([2, true, undefined]);
  expect(runtime.world.read(Gauges).runSeconds).toBe(runSeconds);
});
