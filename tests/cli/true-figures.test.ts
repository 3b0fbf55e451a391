import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { packageNameOf } from '../../src/cli/project/create';
import { nightloop, scratch } from '../support/cli';

const file = scratch();
const write = (path: string, text: string) => {
  mkdirSync(dirname(file(path)), { recursive: true });
  writeFileSync(file(path), text);
};

/** The scene spends time by moving the process's clock on, so that a busy machine changes little. */
write(
  'garden/scenes/garden/scene.ts',
  `import { defineEvent, defineOptions, defineScene, defineSystem, option } from 'nightloop';
  const real = performance.now.bind(performance);
  let spent = 0;
  performance.now = () => real() + spent;
  const spend = (ms) => { spent += ms; };
  const Sown = defineEvent('sown');
  export default defineScene({
    name: 'garden',
    options: defineOptions({ map: option.file('Any text') }),
    bots: { idle: () => () => {} },
    systems: [
      defineSystem({ name: 'Sow', emits: [Sown], run({ emit, inSpan, tick }) {
        spend(100);
        inSpan('dig', spend, 200);
        if (tick % 4 === 0) emit(Sown, {});
      } }),
      defineSystem({ name: 'Water', listen: (on) => on(Sown, () => spend(1600)) }),
    ],
  });`,
);
const inGarden = (words: string) => nightloop(words, file('garden'));
const hundreds = (ms: number) => Math.round(ms / 10) / 10;

test('bench and replay --trace read a cost in a run, a span and a listener under its own name', async () => {
  const { systems } = JSON.parse((await inGarden('bench --ticks 200 --json')).stdout).runs[0];
  const timings = [systems.Sow, systems.Sow.parts.run.parts.dig, systems.Water.parts['on sown'], systems['(drain)']];
  expect(timings.map(({ mean }) => hundreds(mean))).toEqual([3, 2, 4, 0]);

  await inGarden('run --ticks 200 --record run.nlrec');
  await inGarden('replay run.nlrec --trace trace.json');
  const { traceEvents } = JSON.parse(readFileSync(file('garden/trace.json'), 'utf8'));
  const meanOf = (wanted) => traceEvents.reduce((sum, { name, dur }) => sum + (name === wanted ? dur : 0), 0) / 200e3;
  expect(['Sow', 'dig', 'Water', 'on sown', '(drain)'].map(meanOf).map(hundreds)).toEqual([3, 2, 4, 4, 0]);
});

test('a budget holds a listener that works on few ticks, and a span', async () => {
  const { code, stderr } = await inGarden('bench --ticks 40 --budget Water=300,Sow/run/dig=150,Sow=400,Sow/run/dog=1');
  expect([code, stderr.match(/^.*budget.*$/gm)]).toEqual([
    1,
    [/^Water took 40\d ms on average/, /^Sow.run.dig took 20\d/, /^Sow.run.dog .* never timed/].map((line) =>
      expect.stringMatching(line),
    ),
  ]);
});

test('a baseline of other work is refused with the difference', async () => {
  write('garden/beds.txt', 'one');
  write('garden/base.json', (await inGarden('bench --ticks 8 --map beds.txt --json')).stdout);
  const gate = 'bench --map beds.txt --baseline base.json';
  expect((await inGarden(`${gate} --ticks 8 --tolerance 10000`)).stderr).not.toMatch(/other work/);
  write('garden/beds.txt', 'two');
  expect(await inGarden(`${gate} --ticks 9 --seed 2 --bot idle`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('seed 1, not 2; bot none, not idle; 8 ticks, not 9; a map of other content.'),
  });
});

test("in a checkout, a change to the runtime is built before it is timed, and is in the rules' fingerprint", async () => {
  for (const path of [
    'bin',
    'scripts',
    'src',
    'systems',
    'components',
    'package.json',
    'esbuild.config.mjs',
    'tsconfig.json',
  ])
    cpSync(path, file('checkout', path), { recursive: true });
  symlinkSync(resolve('node_modules'), file('checkout/node_modules'), 'junction');
  const inCopy = (words: string) => nightloop(words, file('garden'), file('checkout/bin/nightloop.mjs'));
  const edit = (text: string) =>
    write(
      'checkout/src/loop/runtime.ts',
      readFileSync('src/loop/runtime.ts', 'utf8').replace('  step(ticks = 1): void {', `$& ${text}`),
    );
  expect((await inCopy('run --ticks 5 --record before.nlrec')).code).toBe(0);
  edit("throw new Error('planted');");
  expect(await inCopy('bench')).toMatchObject({ code: 1, stderr: expect.stringContaining('planted') });
  expect((await inCopy('replay before.nlrec')).stderr).toMatch(
    /^This recording may not replay exactly.*runtime has changed/,
  );
});

test('build refuses wrong types, and a file as its folder', async () => {
  write('typed/scenes/pond/scene.ts', 'export const depth: number = "deep";');
  write('typed/tsconfig.json', '{ "compilerOptions": { "types": [] } }');
  symlinkSync(resolve('node_modules'), file('typed/node_modules'), 'junction');
  expect(await nightloop('build', file('typed'))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/pond.scene.ts.*not assignable/),
  });
  expect(existsSync(file('typed/dist'))).toBe(false);
  expect(await nightloop('build --skip-types --out tsconfig.json', file('typed'))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^.*tsconfig.json is a file; --out takes a folder.\n$/),
  });
});

test('folders whose names npm cannot spell get package names of their own', () => {
  const names = ['игра', '游戏', 'игра 2', '游戏 2', 'café', 'cafè', 'My Game'].map(packageNameOf);
  expect([new Set(names).size, names[6]]).toEqual([7, 'my-game']);
  for (const name of names) expect(name).toMatch(/^[a-z0-9][a-z0-9-]*$/);
});
