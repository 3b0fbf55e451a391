import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  bool,
  checkSync,
  defineComponent,
  defineResource,
  defineScene,
  defineSystem,
  enumOf,
  f32,
  f64,
  InputError,
  Position,
} from 'nightloop';
import { describe, expect, test } from 'vitest';
import { settingsFrom } from '../../src/browser/storage/settings';
import { hashOf } from '../../src/ecs/hash';
import { startRuntime } from '../../src/loop/runtime';
import { decode, encode } from '../../src/state/codec';
import { FORMAT_VERSIONS, packFile } from '../../src/state/file';
import { unpackProfile } from '../../src/state/profile';
import { openRecording, unpackRecording } from '../../src/state/recording';
import { verify } from '../../src/state/replay';
import { packSave, resumeSave, saveOf, unpackSave } from '../../src/state/save';
import { Bank, Coin, ledger } from '../support/ledger';

const fixture = (name) => new Uint8Array(readFileSync(`tests/fixtures/${name}`));
const versions = (kind) => Array.from({ length: FORMAT_VERSIONS[kind] }, (_, index) => index + 1);
const SAVE = fixture('format-1.nlsave');
const RECORDING = fixture('format-1.nlrec');
const loadWith = async (...uses) => (await resumeSave({ name: 'ledger', systems: [], uses }, unpackSave(SAVE))).world;

test.each(versions('save'))('a save of format %i opens whole', async (version) => {
  const loaded = await resumeSave(ledger, unpackSave(fixture(`format-${version}.nlsave`)));
  const played = await startRuntime(ledger, { seed: 5, bot: 'clerk' });
  played.step(300);
  expect([loaded.hash(), loaded.world.read(Bank).log]).toEqual([played.hash(), ['opened', 'deposit 7']]);
});

test.each(versions('recording'))('a recording of format %i replays with every hash equal', async (version) => {
  const timeline = await openRecording(ledger, unpackRecording(fixture(`format-${version}.nlrec`)));
  expect([verify(timeline), timeline.runtime.tick, timeline.hashes.has(300)]).toEqual([undefined, 300, true]);
});

test.each(versions('profile'))('a profile of format %i opens whole', (version) => {
  const { settings, records } = unpackProfile(fixture(`format-${version}.nlprofile`));
  expect([settingsFrom(settings), records]).toMatchObject([
    { masterVolume: 0.25, quality: 'medium', bindings: { 'ledger/mint': ['KeyX'] } },
    { 'ledger/best': 12 },
  ]);
});

test('save, gain a component, load twice: the hash is the saved one', async () => {
  const run = await startRuntime({ ...ledger, uses: [Position] }, { bot: 'clerk' });
  run.step(120);
  const [hash, file] = [run.hash(), packSave(saveOf(run.simulation))];
  run.world.add(2, Position);
  for (let count = 0; count < 2; count++)
    expect((await resumeSave(run.simulation.scene, unpackSave(file))).hash()).toBe(hash);
});

describe('an old save opens', () => {
  test('when a component gains, loses and retypes fields, and an enum is reordered', async () => {
    const Changed = defineComponent('Coin', {
      worth: f64(),
      metal: enumOf(['tin', 'gold', 'silver']),
      shiny: bool(true),
    });
    const [before, after] = [(await loadWith(Coin)).read(Coin), (await loadWith(Changed)).read(Changed)];
    expect([after.worth[2], after.metal[2], after.shiny[2]]).toEqual([before.worth[2], 2, 1]);
  });

  test('when a component and a field are renamed, by a declared migration', async () => {
    const Token = defineComponent(
      'Token',
      { pence: f32() },
      { formerly: ['Coin'], migrations: [({ worth }) => ({ pence: worth * 100 })] },
    );
    expect((await loadWith(Token)).read(Token).pence[3]).toBe((await loadWith(Coin)).read(Coin).worth[3] * 100);
  });

  test('when a resource gains, loses and renames keys', async () => {
    const Changed = defineResource('Bank', () => ({ sum: 0, rates: { day: 5, night: 2 } }), {
      migrations: [(saved) => ({ ...saved, sum: saved.total })],
    });
    expect((await loadWith(Changed)).read(Changed)).toEqual({
      sum: (await loadWith(Bank)).read(Bank).total,
      rates: { day: 1, night: 2 },
    });
  });
});

test('any plain data comes back from its bytes as it was', () => {
  const data = fc
    .anything({ withTypedArray: true, withBigInt: false, key: fc.constantFrom('a', '$', 'é', 'length') })
    .filter((value) => !fc.stringify(value).includes('Clamped'));
  fc.assert(
    fc.property(data, (value) => void expect(decode(encode(value))).toEqual(value)),
    { seed: 1, numRuns: 300 },
  );
});

describe('a bad file is refused with its cause', () => {
  const resealed = (change) => {
    const file = SAVE.slice();
    change(new DataView(file.buffer));
    file.set(new TextEncoder().encode(hashOf(file.subarray(24))), 8);
    return file;
  };

  test.each([
    [new Uint8Array(0), /the file is empty/],
    [new TextEncoder().encode('{"a": 1}'), /not a Nightloop file/],
    [SAVE.subarray(0, 200), /cut short/],
    [SAVE.with(100, SAVE[100] ^ 1), /damaged or altered/],
    [RECORDING, /the file is a recording/],
    [resealed((header) => header.setUint16(26, 9, true)), /newer release \(format 9/],
    [resealed((header) => header.setUint32(32, 2 ** 31, true)), /past the limit of 1024 MB/],
    [resealed((header) => header.setUint32(32, 10, true)), /unpacks to more than it says/],
    [packFile('save', { scene: 'ledger', seed: 1, options: {}, state: {} }), /its state.clock is not valid/],
  ])('%#', (file, cause) => {
    expect(() => unpackSave(file)).toThrow(cause);
  });

  test('of another scene, or of a newer version of the game', async () => {
    const save = unpackSave(SAVE);
    await expect(resumeSave({ ...ledger, name: 'other' }, save)).rejects.toThrow(/belongs to the scene ledger/);
    save.state.components.Coin.version = 1;
    await expect(resumeSave(ledger, save)).rejects.toThrow(/newer version of the game, in which Coin/);
  });

  test('whichever byte is changed or wherever it is cut', () => {
    fc.assert(
      fc.property(
        fc.constantFrom([SAVE, unpackSave], [RECORDING, unpackRecording]),
        fc.nat(),
        fc.integer({ min: 0, max: 255 }),
        ([file, unpack], place, flip) => {
          const at = place % file.length;
          expect(() => unpack(flip ? file.with(at, file[at] ^ flip) : file.subarray(0, at))).toThrow(InputError);
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  });

  test('or opens, when any value in it is replaced and the checksum made good', async () => {
    const pathsIn = (value, path = []) => [
      path,
      ...(Array.isArray(value) || value?.constructor === Object
        ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
        : []),
    ];
    const kinds = fc.constantFrom(
      ['save', SAVE, unpackSave, resumeSave],
      ['recording', RECORDING, unpackRecording, openRecording],
    );
    const junk = fc.constantFrom(undefined, null, -1, 2 ** 40, 0.5, Number.NaN, '<b>', [], {}, Uint8Array.of(9));
    await fc.assert(
      fc.asyncProperty(kinds, fc.nat(), junk, async ([kind, file, unpack, open], place, value) => {
        const content = unpack(file);
        const paths = pathsIn(content).slice(1);
        const path = paths[place % paths.length];
        path.slice(0, -1).reduce((holder, key) => holder[key], content)[path.at(-1)] = value;
        const attempt = async () => open(ledger, unpack(packFile(kind, content)));
        await attempt().catch((error) => expect(error).toBeInstanceOf(InputError));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('the sync check', () => {
  const sceneWith = (system) =>
    defineScene({ ...ledger, systems: [...ledger.systems, defineSystem({ name: 'Suspect', ...system })] });

  test('passes an honest scene', async () => {
    await expect(checkSync(ledger, { bot: 'clerk' })).resolves.toBeUndefined();
  });

  test('catches hidden state', async () => {
    let calls = 0;
    const scene = sceneWith({ writes: { coin: Coin }, run: ({ coin }) => Reflect.set(coin.worth, 2, calls++) });
    await expect(checkSync(scene, { bot: 'clerk' })).rejects.toThrow(
      /After a rollback, the run differs from tick 121 on.*Coin.worth of entity 2/,
    );
  });

  test('catches state that only a fresh runtime loses', async () => {
    const firstTick = new WeakMap();
    const run = ({ bank, tick }) => {
      if (!firstTick.has(bank)) firstTick.set(bank, tick);
      bank.rates.day = firstTick.get(bank);
    };
    await expect(checkSync(sceneWith({ writes: { bank: Bank }, run }))).rejects.toThrow(
      /Loaded from a save.*Bank.rates.day is 120, not 0/,
    );
  });

  test.each([
    [
      { reads: { coin: Coin }, run: ({ coin }) => coin.worth[2]++ },
      /Suspect changed what it does not declare.*Coin.worth of entity 2/,
    ],
    [
      { reads: { bank: Bank }, run: ({ bank }) => bank.total++ },
      /Suspect changed what it does not declare.*Bank.total/,
    ],
  ])('catches a write to what was declared as read (%#)', async (system, message) => {
    await expect(checkSync(sceneWith(system), { bot: 'clerk' })).rejects.toThrow(message);
  });
});
