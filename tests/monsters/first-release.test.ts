import { readFileSync } from 'node:fs';
import { distance, FloorPlan } from 'nightloop';
import { Mind, Monster } from 'nightloop/monsters';
import { expect, test } from 'vitest';
import horde from '../../scenes/horde/scene';
import house from '../../scenes/house/scene';
import { resumeSave, unpackSave } from '../../src/state/save';
import { pointOf } from '../support/scenes';

/** What ea52117 itself read from the runs that it saved. */
const SAVED = JSON.parse(readFileSync('tests/fixtures/crowds-1.json', 'utf8'));

test.each([horde, house])("the first release's save of $name has its doors and monsters in place", async (scene) => {
  const run = await resumeSave(scene, unpackSave(readFileSync(`tests/fixtures/${scene.name}-1.nlsave`)));
  const { world } = run;
  const plan = world.read(FloorPlan);
  const monsters = [...world.query(Monster)];
  const places = monsters.map((monster) => pointOf(world, monster));
  const rounded = ({ x, y, z }) => [x, y, z].map((value) => Math.round(value * 1000) / 1000);
  expect({
    doors: plan.plan.doorways.map((_, doorway) => plan.door(doorway)[0]).join(''),
    monsters: monsters.map((monster, at) =>
      [monster, ...rounded(places[at]), world.read(Mind).state[monster]].join(' '),
    ),
  }).toEqual(SAVED[scene.name]);

  const moved = () => monsters.map((monster, at) => distance(pointOf(world, monster), places[at]));
  run.step();
  expect(Math.max(...moved())).toBeLessThan(0.2);
  run.step(300);
  expect(moved().filter((metres) => metres > 0.5).length).toBeGreaterThanOrEqual(monsters.length / 2);
});
