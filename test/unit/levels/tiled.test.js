import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { readTiled } from '../../../src/levels.ts';
import {
  boxOf,
  fixture,
  ids,
  loadFile,
  messages,
  pairs,
  strayFromEllipse,
} from './level-helpers.js';

const tmx = (body, attributes = '') =>
  `<map width="2" height="2" tilewidth="10" tileheight="20" ${attributes}>${body}</map>`;
const json = (layers, rest) =>
  JSON.stringify({ width: 2, height: 2, tilewidth: 10, tileheight: 20, layers, ...rest });
const objects = (body) => `<objectgroup>${body}</objectgroup>`;
const layer = (data) => `<layer name="walls" width="2" height="2">${data}</layer>`;
const walls = { select: 'walls' };

describe('objects', () => {
  it.each(['yard.tmx', 'yard.tmj'])(
    'of %s are placed through groups, templates and tilesets',
    async (name) => {
      const level = await readTiled(fixture(name), { loadFile, exclude: 'Walls' });
      expect(level).toMatchObject({
        bounds: { x: 0, y: 0, width: 192, height: 128 },
        problems: [],
      });
      expect(
        level.shapes.map((shape) => [shape.id, shape.kind, shape.label, boxOf(shape)]),
      ).toEqual([
        [1, 'polygon', 'Gate', [100, 4, 110, 24]],
        [2, 'polygon', undefined, [120, 4, 150, 20]],
        [3, 'polygon', undefined, [160, 4, 180, 19]],
        [4, 'polyline', undefined, [100, 34, 140, 39]],
        [5, 'circle', 'Start', [170, 34, 170, 34]],
        [6, 'polygon', undefined, [107.61, 57.61, 143.32, 87.46]],
        [7, 'polygon', 'Barrel', [166, 54, 178, 78]],
      ]);
    },
  );

  it('are picked by class, by the class of their tile, and by id', async () => {
    expect(ids(await readTiled(fixture('yard.tmx'), { loadFile, select: 'door,cask,#3' }))).toEqual(
      [1, 3, 7],
    );
  });

  it('keep ellipses within a quarter of a pixel, and circles exact', async () => {
    const { shapes } = await readTiled(
      tmx(
        objects(`
      <object x="-5000" y="-900" width="10000" height="1800"><ellipse/></object>
      <object width="8" height="8"><ellipse/></object><object x="3" y="4"/>`),
      ),
    );
    expect(strayFromEllipse(shapes[0].rings[0], 5000, 900)).toBeLessThan(0.25);
    expect(shapes.slice(1)).toEqual([
      { kind: 'circle', x: 4, y: 4, radius: 4 },
      { kind: 'circle', x: 3, y: 4, radius: 0 },
    ]);
  });

  it('make a capsule of two half circles', async () => {
    const { shapes } = await readTiled(
      tmx(objects('<object width="10" height="30"><capsule/></object>')),
    );
    expect(boxOf(shapes[0])).toEqual([0, 0, 10, 30]);
    for (const [x, y] of pairs(shapes[0].rings[0]))
      expect(Math.hypot(x - 5, y - (y < 15 ? 5 : 25))).toBeCloseTo(5);
  });

  it.each([
    ['unspecified', [0, -6, 4, 0]],
    ['topleft', [0, 0, 4, 6]],
    ['center', [-2, -3, 2, 3]],
    ['right', [-4, -3, 0, 3]],
  ])('of tiles aligned %s fill %j', async (objectalignment, box) => {
    const tilesets = [
      { firstgid: 1, tilewidth: 1, tileheight: 1 },
      { firstgid: 9, tilewidth: 4, tileheight: 6, objectalignment, tiles: { 0: { type: 'rock' } } },
    ];
    const text = json([{ objects: [{ gid: 0xe0000009, x: 0, y: 0, width: 0, height: 0 }] }], {
      tilesets,
    });
    expect((await readTiled(text, { select: 'rock' })).shapes.map(boxOf)).toEqual([box]);
  });

  it('give nothing as text or when hidden, unless their layer is named', async () => {
    const text =
      tmx(`<objectgroup name="spare" visible="0"><object id="1"/><object id="2" visible="0"/></objectgroup>
      ${objects('<object id="3"/><object id="4"><text>Hi</text></object>')}`);
    expect([ids(await readTiled(text)), ids(await readTiled(text, { select: 'spare' }))]).toEqual([
      [3],
      [1],
    ]);
  });

  it('are reported one by one when malformed', async () => {
    const level = await readTiled(
      tmx(
        objects(
          '<object id="1" x="left"/><object id="2"><polygon points=""/></object><object id="3"/>',
        ),
      ),
    );
    expect([ids(level), level.problems.length]).toEqual([[3], 2]);
  });
});

describe('templates', () => {
  const withTemplate = (object, instance) =>
    readTiled(json([{ objects: [{ template: 'a.tj', x: 0, y: 0, ...instance }] }]), {
      loadFile: async () => ({ type: 'template', object }),
    });
  const corners = [
    { x: 0, y: 0 },
    { x: 9, y: 0 },
    { x: 9, y: 9 },
  ];

  it('give way to the shape of an instance', async () => {
    const { shapes } = await withTemplate({ polygon: corners }, { polyline: corners.slice(1) });
    expect(shapes).toEqual([{ kind: 'polyline', points: [9, 0, 9, 9] }]);
  });

  it('keep their size in an instance of size 0', async () => {
    const { shapes } = await withTemplate({ width: 4, height: 6 }, { width: 0, height: 0 });
    expect(shapes.map(boxOf)).toEqual([[0, 0, 4, 6]]);
  });

  it.each(['x', 'y', 'width', 'rotation'])('do not hide a null %s', async (key) => {
    const level = await withTemplate({ width: 4, height: 6 }, { id: 5, [key]: null });
    expect(messages(level)[0]).toBe('object "5" has a number that is malformed or out of range');
  });
});

describe('tiles', () => {
  const RAMP = '<objectgroup><object><polygon points="0,32 32,32 32,0"/></object></objectgroup>';
  const map = (tileset, body, size = 16) =>
    `<map width="3" height="3" tilewidth="${size}" tileheight="${size}">
      <tileset firstgid="1" ${tileset}</tileset>${body}</map>`;
  const cells = (...gids) =>
    `<layer name="walls" width="3" height="3"><data encoding="csv">${gids}</data></layer>`;
  const inCell = (gid) => cells(0, 0, 0, 0, 0, 0, 0, gid, 0);
  const cornersOf = ({ shapes }) => pairs(shapes[0].rings[0]).map(String).sort().join(' ');
  const ramp = `tilewidth="32" tileheight="32"><tile id="0">${RAMP}</tile>`;

  it.each([
    [1, '32,96 64,64 64,96'],
    [0x80000001, '32,64 32,96 64,96'],
    [0x40000001, '32,64 64,64 64,96'],
    [0xa0000001, '32,64 32,96 64,96'],
    [0x60000001, '32,64 64,64 64,96'],
    [0xe0000001, '32,64 32,96 64,64'],
  ])('give their collision shapes, flipped as the id %d says', async (gid, corners) => {
    expect(cornersOf(await readTiled(map(ramp, inCell(gid), 32), walls))).toBe(corners);
  });

  it('give them as objects too, stretched with the picture', async () => {
    const object = objects('<object gid="2147483649" x="0" y="32" width="64" height="32"/>');
    expect(cornersOf(await readTiled(map(ramp, object)))).toBe('0,0 0,32 64,32');
  });

  it.each([
    ['tilewidth="32" tileheight="48">', 1, [16, 0, 48, 48]],
    ['tilewidth="32" tileheight="48">', 0x20000001, [16, 16, 64, 48]],
    ['tilewidth="16" tileheight="16"><tileoffset x="-8" y="8"/>', 1, [8, 40, 24, 56]],
    ['tilewidth="32" tileheight="64" tilerendersize="grid">', 1, [16, 32, 32, 48]],
    [
      'tilewidth="32" tileheight="64" tilerendersize="grid" fillmode="preserve-aspect-fit">',
      1,
      [20, 32, 28, 48],
    ],
  ])('of a tileset with %s cover their picture', async (tileset, gid, box) => {
    expect((await readTiled(map(tileset, inCell(gid)), walls)).shapes.map(boxOf)).toEqual([box]);
  });

  it.each([
    [{ select: 'collides' }, [16, 0, 32, 16]],
    [{ select: 'collides=false' }, [32, 0, 48, 16]],
    [{ select: 'lava' }, [32, 0, 48, 16]],
    [{ select: 'walls', exclude: 'lava' }, [0, 0, 32, 16]],
  ])('are picked by class or property: %j', async (options, box) => {
    const tile = (id, type, value) =>
      `<tile id="${id}" type="${type}"><properties><property name="collides" type="bool" value="${value}"/></properties></tile>`;
    const tileset = `tilewidth="16" tileheight="16">${tile(1, '', true)}${tile(2, 'lava', false)}`;
    const level = await readTiled(map(tileset, cells(1, 2, 3, 0, 0, 0, 0, 0, 0)), options);
    expect([level.shapes.map(boxOf), level.problems]).toEqual([[box], []]);
  });
});

it('says which hidden layer holds a selected object', async () => {
  const text = tmx('<objectgroup name="solids" visible="0"><object name="gate"/></objectgroup>');
  expect(messages(await readTiled(text, { select: 'gate' }))).toEqual([
    'no shapes were found; the layer "solids" is hidden, so select it by its name',
  ]);
});

describe('linked files', () => {
  it('are each loaded once, by their path from the map', async () => {
    const spy = vi.fn(loadFile);
    await readTiled(fixture('yard.tmx'), { loadFile: spy });
    expect(spy.mock.calls).toEqual([['tiles/props.tsx'], ['templates/barrel.tx']]);
  });

  it('may be JSON, and an instance overrides its template', async () => {
    const template = JSON.stringify({
      type: 'template',
      object: { name: 'Pool', ellipse: true, width: 4, height: 9 },
    });
    const spy = vi.fn(async () => template);
    const { shapes } = await readTiled(
      tmx(objects('<object template="..\\a\\.\\b.tj" x="1" height="4"/>')),
      { loadFile: spy },
    );
    expect(shapes).toEqual([{ kind: 'circle', label: 'Pool', x: 3, y: 2, radius: 2 }]);
    expect(spy.mock.calls).toEqual([['../a/b.tj']]);
  });

  it('are reported when missing, and the rest loads', async () => {
    const level = await readTiled(fixture('yard.tmx'), {
      loadFile: () => Promise.reject(new Error('404')),
    });
    expect(ids(level)).toEqual(['Walls', 1, 2, 3, 4, 5, 6]);
    expect(messages(level)).toEqual([
      'cannot load the tileset "tiles/props.tsx": 404',
      'cannot load the template "templates/barrel.tx": 404',
    ]);
  });

  it.each([
    'https://example.invalid/a.tsx',
    '//example.invalid/a.tsx',
    '\\\\host\\a.tsx',
    '/a.tsx',
    'C:/a.tsx',
    './\t/\t/a',
  ])('are not asked for at %j', async (source) => {
    const spy = vi.fn();
    const level = await readTiled(json([], { tilesets: [{ source }] }), { loadFile: spy });
    expect(spy).not.toHaveBeenCalled();
    expect(messages(level)[0]).toMatch(/only relative paths/);
  });
});

describe('tile layers', () => {
  const gids = [1, 0, 0x80000002, 3];
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  const base64 = (data, compression) =>
    `<data encoding="base64" compression="${compression}">\n ${data.toString('base64')}\n</data>`;

  it.each([
    tmx(layer(`<data encoding="csv">${gids}</data>`)),
    tmx(layer('<data><tile gid="1"/><tile/><tile gid="2"/><tile gid="3"/></data>')),
    tmx(layer(base64(bytes, ''))),
    tmx(layer(base64(deflateSync(bytes), 'zlib'))),
    tmx(layer(base64(gzipSync(bytes), 'gzip'))),
    json([{ name: 'walls', width: 2, height: 2, data: gids }]),
    json([{ name: 'walls', width: '2', height: '2', data: gids.map(String) }]),
    json([
      { name: 'walls', width: 2, height: 2, encoding: 'base64', data: bytes.toString('base64') },
    ]),
  ])('merge into one outline when selected: %s', async (text) => {
    const ring = [10, 0, 10, 20, 20, 20, 20, 40, 0, 40, 0, 0];
    expect((await readTiled(text, walls)).shapes).toEqual([
      { kind: 'polygon', id: 'walls', rings: [ring] },
    ]);
    expect(messages(await readTiled(text.replace('walls', 'rocks')))).toEqual([
      'no shapes were found; a tile layer that is not marked as solid loads when selected, as in select="rocks"',
    ]);
  });

  it('join across the chunks of an infinite map', async () => {
    const chunk = (x) => `<chunk x="${x}" y="-1" width="2" height="1">1,1</chunk>`;
    const text = tmx(layer(`<data encoding="csv">${chunk(-2)}${chunk(0)}</data>`), 'infinite="1"');
    const { shapes, bounds } = await readTiled(text, walls);
    expect(shapes[0].rings).toEqual([[20, -20, 20, 0, -20, 0, -20, -20]]);
    expect(bounds).toEqual({ x: -20, y: -20, width: 40, height: 20 });
  });

  it('hold exactly their cells, with walls only between solid and empty', async () => {
    const grids = fc.array(fc.integer({ min: 0, max: 1 }), { minLength: 36, maxLength: 36 });
    const property = fc.asyncProperty(grids, async (data) => {
      const text = json([{ name: 'walls', width: 6, height: 6, data }], {
        tilewidth: 1,
        tileheight: 1,
      });
      const rings = ((await readTiled(text, walls)).shapes[0]?.rings ?? []).map(pairs);
      const edges = rings.flatMap((ring) =>
        ring.map((from, i) => [...from, ...ring[(i + 1) % ring.length]]),
      );
      let exposed = 0;
      data.forEach((solid, i) => {
        const [x, y] = [i % 6, Math.floor(i / 6)];
        const crossed = edges.filter(([x0, y0, , y1]) => x0 > x && y0 > y !== y1 > y);
        expect(crossed.length % 2).toBe(solid);
        const around = [x > 0 && data[i - 1], x < 5 && data[i + 1], data[i - 6], data[i + 6]];
        exposed += solid * around.filter((cell) => !cell).length;
      });
      expect(edges.reduce((sum, [x0, y0, x1, y1]) => sum + Math.hypot(x1 - x0, y1 - y0), 0)).toBe(
        exposed,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it.each([
    [tmx('', 'orientation="hexagonal"'), /orientation "hexagonal"/],
    [tmx(layer(base64(bytes, 'zstd'))), /layer "walls": the compression "zstd"/],
    [tmx(layer(base64(bytes, 'zlib'))), /damaged/],
    [tmx(layer(base64(deflateSync(Buffer.alloc(1e6)), 'zlib'))), /bytes after decompression/],
    [tmx(layer('<data encoding="csv">1,1,1</data>')), /expected 2 by 2/],
    [json([{ name: 'walls', width: 1e5, height: 1e5, data: [] }]), /limit of \d+ cells/],
  ])('are refused by cause (%#)', async (text, cause) => {
    await expect(readTiled(text, walls)).rejects.toThrow(cause);
  });
});
