import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync, zlibSync } from 'fflate';
import { createNavGraph, type Plan } from 'nightloop';
import { planFromGrid, readLevel } from 'nightloop/levels';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/cli';
import { HAS_REAL_LEVELS, NO_REAL_LEVELS, REAL_LEVELS } from '../support/meshes';

const file = scratch();
function saved(name: string, content: string | object) {
  mkdirSync(dirname(file(name)), { recursive: true });
  writeFileSync(
    file(name),
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  );
  return file(name);
}
const read = (name: string, content: string | object, options = {}) => readLevel(saved(name, content), options);

/** A plan's floor as rows of text. */
function drawn({ rooms }: Plan, columns = 5, rows = 3, [left, top] = [0, 0]) {
  const isFloor = (x: number, z: number) =>
    rooms.some((room) => x > room.x && x < room.x + room.width && z > room.z && z < room.z + room.depth);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (isFloor(left + column + 0.5, top + row + 0.5) ? '.' : '#')).join(
      '',
    ),
  );
}
const areaOf = ({ rooms }: Plan) => rooms.reduce((sum, { width, depth }) => sum + width * depth, 0);
const at = (x: number, z: number) => ({ x, y: 0, z });

const ROWS = ['..#..', '.....', '..#.#'];
const CELLS = [...ROWS.join('')].map((cell) => Number(cell === '#'));
const FLIPPED = CELLS.map((cell) => cell && 0xe000_0001);
const BYTES = new Uint8Array(Uint32Array.from(FLIPPED).buffer);
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
/** One frame with one raw block. */
const zstd = (bytes: Uint8Array) =>
  Uint8Array.of(
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0x20,
    bytes.length,
    ((bytes.length << 3) | 1) & 255,
    bytes.length >> 5,
    0,
    ...bytes,
  );

const TILESET =
  '<tileset firstgid="1" tilewidth="16" tileheight="16" columns="2"><image source="a.png" width="32" height="32"/></tileset>';
const tmx = (body: string, { tileset = TILESET, attributes = 'orientation="orthogonal" width="5" height="3"' } = {}) =>
  `<?xml version="1.0"?>\n<map ${attributes} tilewidth="16" tileheight="16">${tileset}${body}</map>`;
const layer = (name: string, inner = '', data = `<data encoding="csv">${CELLS}</data>`) =>
  `<layer name="${name}" width="5" height="3">${inner}${data}</layer>`;
const property = (name: string, value: unknown, type = 'bool') =>
  `<properties><property name="${name}" type="${type}" value="${value}"/></properties>`;
const tilesetWith = (tile: string) => TILESET.replace('</tileset>', `<tile id="0">${tile}</tile></tileset>`);
const objects = (inner: string, name = 'Things') => `<objectgroup name="${name}">${inner}</objectgroup>`;

describe('a Tiled map', () => {
  test.each([
    ['XML tiles', `<data>${FLIPPED.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`],
    ['CSV', `<data encoding="csv">\r\n${FLIPPED.join(',\r\n')}\r\n</data>`],
    ['base64', `<data encoding="base64">\n  ${base64(BYTES)}\n</data>`],
    ['gzip', `<data encoding="base64" compression="gzip">${base64(gzipSync(BYTES))}</data>`],
    ['zlib', `<data encoding="base64" compression="zlib">${base64(zlibSync(BYTES))}</data>`],
    ['zstd', `<data encoding="base64" compression="zstd">${base64(zstd(BYTES))}</data>`],
  ])('gives the same floor in %s, with flipped tiles', async (_, data) => {
    expect(drawn((await read('a.tmx', tmx(layer('Walls', '', data)))).plan)).toEqual(ROWS);
  });

  test('gives the same floor as JSON, as UTF-16, and under a wrong name', async () => {
    const json = {
      ...{ orientation: 'orthogonal', width: 5, height: 3, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 8 }],
      layers: [
        { type: 'tilelayer', name: 'A', data: CELLS, properties: [{ name: 'collides', type: 'bool', value: true }] },
      ],
    };
    for (const content of [json, Buffer.from(`\ufeff${tmx(layer('Walls'))}`, 'utf16le')])
      expect(drawn((await read('level.txt', content)).plan)).toEqual(ROWS);
  });

  test.each([
    ['a property of the layer', tmx(layer('Trees', property('Solid', true)))],
    ['a property typed as text', tmx(layer('Trees', property('collides', 'True', 'string')))],
    ['the name of a group', tmx(`<group name="Collision layers"><group name="B">${layer('Trees')}</group></group>`)],
    ['a property of the tile', tmx(layer('Trees'), { tileset: tilesetWith(property('collides', true)) })],
    [
      "a tile's collision shape",
      tmx(layer('Trees'), { tileset: tilesetWith(objects('<object width="9" height="9"/>')) }),
    ],
    [
      'shapes on a layer of collisions',
      tmx(
        objects(
          '<object x="31" y="0" width="18" height="17"/><object x="38" y="32" width="3" height="16"/><object x="64" y="32"><polygon points="0,0 16,0 16,16 0,16"/></object>',
          'Collisions',
        ),
      ),
    ],
  ])('takes as solid what is marked by %s', async (_, text) => {
    expect(drawn((await read('a.tmx', text)).plan)).toEqual(ROWS);
  });

  test('leaves open what a layer unmarks, or only decorates', async () => {
    const tileset = tilesetWith(objects('<object width="9" height="9"/>'));
    const empty = layer('Walls', '', `<data encoding="csv">${CELLS.map(() => 0)}</data>`);
    expect(areaOf((await read('a.tmx', tmx(empty + layer('Roof', property('solid', false)), { tileset }))).plan)).toBe(
      15,
    );
    expect(areaOf((await read('a.tmx', tmx(empty + layer('Wall tops') + layer('Wallpaper')))).plan)).toBe(15);
  });

  test('lets an option overrule the marks, and set the size of a tile', async () => {
    const text = tmx(layer('Trees') + layer('Walls', '', `<data encoding="csv">${CELLS.map(() => 1)}</data>`));
    expect(drawn((await read('a.tmx', text, { solid: 'trees' })).plan)).toEqual(ROWS);
    expect(areaOf((await read('a.tmx', text, { solid: [], tileSize: 2 })).plan)).toBe(60);
  });

  test('that is infinite keeps its origin, and ends with its tiles', async () => {
    const chunk = (x: number, cells: number[]) => `<chunk x="${x}" y="-2" width="2" height="2">${cells}</chunk>`;
    const data = `<data encoding="csv">${chunk(-2, [0, 1, 0, 0])}${chunk(0, [0, 0, 1, 0])}</data>`;
    const { plan } = await read(
      'a.tmx',
      tmx(layer('Walls', '', data), { attributes: 'orientation="orthogonal" width="9" height="9" infinite="1"' }),
    );
    expect(drawn(plan, 4, 2, [-2, -2])).toEqual(['##.#', '#.##']);
  });

  test('gives its objects, filled in from templates and tiles in other folders', async () => {
    saved(
      'parts/set.tsx',
      `<tileset tilewidth="16" tileheight="16"><tile id="2" type="Pickup">${property('worth', 3, 'int')}</tile></tileset>`,
    );
    saved(
      'parts/coin.tx',
      `<template><tileset firstgid="1" source="set.tsx"/><object name="Coin" gid="3" width="16" height="16">${property('spin', 0.5, 'float')}</object></template>`,
    );
    const things = `<object template="parts/coin.tx" x="16" y="32">${property('spin', 2, 'float')}</object>
      <object name="007" class="Zone" x="16" y="0" width="32" height="16" rotation="90"><ellipse/></object>
      <object name="beat" x="8" y="8"><polyline points="0,0 16,32"/></object><object name="start" x="8" y="24"><point/></object>`;
    const level = await read('a.tmx', tmx(`${layer('Walls')}<group offsetx="16">${objects(things)}</group>`));
    expect(level.objects).toMatchObject([
      { name: 'Coin', type: 'Pickup', place: at(2.5, 1.5), properties: { worth: 3, spin: 2 } },
      {
        name: '007',
        type: 'Zone',
        place: at(1.5, 1),
        heading: { x: -1, z: 0 },
        shape: { kind: 'ellipse', width: 2, depth: 1 },
      },
      { shape: { kind: 'polyline', points: [at(1.5, 0.5), at(2.5, 2.5)] } },
      { place: at(1.5, 1.5), shape: { kind: 'point' } },
    ]);
  });

  test.each([
    [
      'a property',
      `<object name="Gate" x="32" y="16" width="16" height="16">${property('door', 'locked', 'string')}</object>`,
      {},
    ],
    [
      'an option',
      `<object name="Gate" type="Door" x="38" y="16" width="4" height="16">${property('locked', true)}</object>`,
      { doors: 'Door' },
    ],
  ])('makes an object a door by %s', async (_, object, options) => {
    const { plan } = await read('a.tmx', tmx(layer('Walls') + objects(object)), options);
    const graph = createNavGraph(plan);
    const gate = plan.doorways.findIndex(({ id }) => id === 'Gate');
    expect(plan.doorways.filter(({ door }) => door)).toHaveLength(1);
    expect(graph.route(at(0.5, 0.5), at(4.5, 0.5)).status).not.toBe('ok');
    graph.setDoor(gate, 'open');
    expect(graph.route(at(0.5, 0.5), at(4.5, 0.5)).status).toBe('ok');
  });

  test.each([
    [
      'marks nothing',
      tmx(layer('Ground') + layer('Trees')),
      /nothing in it is marked solid. Its layers are: "Ground", "Trees"/,
    ],
    [
      'is isometric',
      tmx('', { attributes: 'orientation="isometric" width="5" height="3"' }),
      /"isometric", and only orthogonal/,
    ],
    ['is hexagonal', tmx('', { attributes: 'orientation="hexagonal" width="5" height="3"' }), /"hexagonal"/],
    [
      'is too large',
      tmx('', { attributes: 'orientation="orthogonal" width="90000" height="3"' }),
      /90000 by 3 tiles, past the limit of 2048/,
    ],
    [
      'lacks a tileset',
      tmx(layer('Walls'), { tileset: '<tileset firstgid="1" source="gone.tsx"/>' }),
      /its tileset "gone.tsx" is missing/,
    ],
    [
      'lacks a template',
      tmx(layer('Walls') + objects('<object template="gone.tx"/>')),
      /its template "gone.tx" is missing/,
    ],
    ['lacks its width', tmx('', { attributes: 'orientation="orthogonal" height="3"' }), /in the map, width is missing/],
    ['is cut short', tmx(layer('Walls')).slice(0, -20), /is not valid XML.*line 2/],
    ['has a short layer', tmx(layer('Walls', '', '<data encoding="csv">1,0</data>')), /"Walls" has too few tiles/],
    [
      'unpacks to too much',
      tmx(
        layer(
          'Walls',
          '',
          `<data encoding="base64" compression="zlib">${base64(zlibSync(new Uint8Array(1e6)))}</data>`,
        ),
      ),
      /"Walls" has too many tiles/,
    ],
    [
      'has damaged data',
      tmx(layer('Walls', '', '<data encoding="base64" compression="gzip">AAAA</data>')),
      /gzip data of the layer "Walls" is damaged/,
    ],
  ])('that %s is refused with the cause', async (_, text, cause) => {
    await expect(read('bad.tmx', text)).rejects.toThrow(cause);
  });
});

describe('an LDtk project', () => {
  const common = {
    __cWid: 5,
    __gridSize: 16,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    layerDefUid: 1,
    intGridCsv: [],
  };
  const door = {
    ...{ __identifier: 'Door', __pivot: [0.5, 1], px: [40, 32], width: 16, height: 16 },
    fieldInstances: [{ __identifier: 'switch', __type: 'Point', __value: { cx: 0, cy: 2 } }],
  };
  const level = (identifier: string, worldX: number, more = {}) => ({
    ...{ identifier, worldX, worldY: 0, pxWid: 80, pxHei: 48 },
    layerInstances: [
      { ...common, __identifier: 'Entities', __type: 'Entities', entityInstances: [door] },
      { ...common, __identifier: 'Walls', __type: 'Tiles', gridTiles: [{ px: [0, 0], src: [0, 0], f: 0 }] },
      { ...common, __identifier: 'Terrain', __type: 'IntGrid', intGridCsv: CELLS.map((cell) => (cell ? 1 : 2)) },
    ],
    ...more,
  });
  const defs = {
    layers: [
      {
        uid: 1,
        intGridValues: [
          { value: 1, identifier: 'wall' },
          { value: 2, identifier: 'grass' },
        ],
      },
    ],
  };
  const project = { defs, worldLayout: 'GridVania', levels: [level('West', 0), level('East', 80)] };

  test('joins its levels where they touch, and gives its entities', async () => {
    const { plan, objects } = await read('a.ldtk', project, { doors: ['Door'] });
    expect(drawn(plan, 10)).toEqual(ROWS.map((row) => row + row));
    expect(createNavGraph(plan).route(at(0.5, 0.5), at(9.5, 0.5)).status).toBe('ok');
    expect(plan.doorways.flatMap(({ id }) => id ?? [])).toEqual(['Door', 'Door#2']);
    expect(objects[1]).toMatchObject({ type: 'Door', place: at(7.5, 1.5), properties: { switch: at(5.5, 2.5) } });
  });

  test('sets worlds apart, puts depths on storeys, and can give one level', async () => {
    const worlds = [
      { identifier: 'A', worldLayout: 'Free', levels: [level('West', 0), level('Loft', 0, { worldDepth: 1 })] },
      { identifier: 'B', worldLayout: 'LinearHorizontal', levels: [level('East', -1)] },
    ];
    const { plan } = await read('a.ldtk', { defs, levels: [], worlds });
    expect(drawn(plan, 11)).toEqual(ROWS.map((row) => `${row}#${row}`));
    expect(areaOf({ ...plan, rooms: plan.rooms.filter(({ storey }) => storey === 1) })).toBe(12);
    expect(areaOf((await readLevel(file('a.ldtk'), { only: 'East' })).plan)).toBe(12);
    await expect(readLevel(file('a.ldtk'), { only: 'North' })).rejects.toThrow(
      /no world or level "North", only "A", "West"/,
    );
  });

  test('reads levels from their own files, and names one that is missing', async () => {
    const outside = {
      ...project,
      levels: [level('West', 0, { layerInstances: null, externalRelPath: 'a/West.ldtkl' })],
    };
    await expect(read('a.ldtk', outside)).rejects.toThrow(/its level "a\/West.ldtkl" is missing/);
    await expect(read('a/West.ldtkl', level('West', 0))).rejects.toThrow(/Give the .ldtk file/);
    expect(drawn((await readLevel(file('a.ldtk'))).plan)).toEqual(ROWS);
  });
});

test('a grid of booleans makes a plan, or is refused with its row', () => {
  expect(drawn(planFromGrid(ROWS.map((row) => [...row].map((cell) => cell === '.'))))).toEqual(ROWS);
  expect(() => planFromGrid([[true, true], [true]])).toThrow(/Row 1 .* has 1 cells/);
  expect(() => planFromGrid([[false]])).toThrow(/no floor/);
});

test.each([
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13)],
  ['prose', 'Dear reader,\nthis is no level.'],
  ['other JSON', { name: 'package' }],
  ['other XML', '<svg></svg>'],
])('%s is told which kinds are read', async (_, content) => {
  await expect(read('other.map', content)).rejects.toThrow(
    /^[ -~]*other.map is not a level.*glTF.*OBJ.*Tiled.*LDtk[ -~]*$/,
  );
});

test.each([
  [{ tilesize: 2 }, /option tilesize is not one of/],
  [{ tileSize: Number.NaN }, /tileSize must be a number/],
  [{ scale: 2 }, /takes no "scale" option/],
  [{ solid: 'Wals' }, /nothing in it is called "Wals".*"Walls"/],
  [{ doors: 'Gate' }, /no object has the name or type "Gate"/],
])('the option %o is refused', async (options, cause) => {
  await expect(read('a.tmx', tmx(layer('Walls')), options)).rejects.toThrow(cause);
});

describe.skipIf(!HAS_REAL_LEVELS)(`maps from real tools${HAS_REAL_LEVELS ? '' : `: ${NO_REAL_LEVELS}`}`, () => {
  const real = (path: string, options = {}) => readLevel(`${REAL_LEVELS}/${path}`, options);

  test('one city is the same in every encoding', async () => {
    const [first, ...others] = await Promise.all(
      ['gzip', 'zlib', 'infinite-base64-compressed'].map((form) => real(`tiled/example-city-${form}.tmx`)),
    );
    expect([areaOf(first.plan), first.objects.length]).toEqual([10_000 - 851, 6]);
    for (const other of others) expect([other.plan, other.objects]).toEqual([first.plan, first.objects]);
    expect(areaOf((await real('tiled/example-city-zstd.tmx')).plan) / areaOf(first.plan)).toBeCloseTo(1, 1);
    await expect(real('tiled/example-city.tmj')).rejects.toThrow(/tileset "external-collection.tsx" is missing/);
  });

  test('templates, typed properties and unmarked maps', async () => {
    const { plan, objects } = await real('tiled/orthogonal.tmx');
    expect(areaOf(plan)).toBe(100 - 23);
    expect(objects[1]).toMatchObject({ name: 'Coin', type: 'Collectable', properties: { item: 'coin', zindex: 100 } });
    await expect(real('tiled/example-isometric.tmx')).rejects.toThrow(/isometric/);
    await expect(real('tiled/orthogonal-outside.tmx')).rejects.toThrow(/"Ground", "Fringe", "Objects"/);
    expect((await real('tiled/orthogonal-outside.tmx', { solid: 'Fringe' })).objects[0].properties.spawncount).toBe(5);
  });

  test("LDtk's samples, with their doors", async () => {
    const { plan, objects } = await real('ldtk/Typical_TopDown_example.ldtk', { doors: 'Door' });
    const [player, ...items] = ['Player', 'Item'].flatMap((wanted) => objects.filter(({ type }) => type === wanted));
    const graph = createNavGraph(plan);
    const reached = () => items.filter(({ place }) => graph.route(player.place, place).status === 'ok').length;
    const before = reached();
    plan.doorways.forEach(({ door }, doorway) => door && graph.setDoor(doorway, 'locked'));
    expect(plan.doorways.filter(({ door }) => door)).toHaveLength(8);
    expect(reached()).toBeLessThan(before);
    expect(areaOf((await real('ldtk/SeparateLevelFiles.ldtk')).plan)).toBeGreaterThan(600);
  });
});
