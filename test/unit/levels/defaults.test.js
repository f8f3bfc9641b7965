import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../src/levels.ts';
import { boxOf, ids, messages } from './level-helpers.js';

describe('a tile layer', () => {
  const property = (name, value) =>
    `<properties><property name="${name}" value="${value}"/></properties>`;
  const tileset = (tile = '') =>
    `<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="1">${tile}</tile></tileset>`;
  const layer = (attributes, content = '') =>
    `<layer ${attributes} width="2" height="1">${content}<data encoding="csv">1,2</data></layer>`;
  const SPAWN =
    '<objectgroup><object id="9" name="Spawn" x="5" y="15"><point/></object></objectgroup>';
  const read = (content, options) =>
    readLevel(
      `<map width="2" height="2" tilewidth="10" tileheight="10">${content}${SPAWN}</map>`,
      options,
    );
  const [BOTH, FIRST, SECOND] = [
    [0, 0, 20, 10],
    [0, 0, 10, 10],
    [10, 0, 20, 10],
  ];
  const SHAPED = tileset('<objectgroup><object width="10" height="10"/></objectgroup>');

  it.each([
    ['its name', layer('name="Walls"'), BOTH],
    ['a word of its name', layer('name="outerWall_2"'), BOTH],
    ['its class', layer('name="A" class="solid"'), BOTH],
    ['its group', `<group name="Obstacles">${layer('name="A"')}</group>`, BOTH],
    ['its name, though it is hidden', layer('name="Collision" visible="0"'), BOTH],
    ['a property', layer('name="A"', property('collides', true)), BOTH],
    ['the opposite property', layer('name="A"', property('walkable', false)), BOTH],
    ['a tile’s collision shapes', SHAPED + layer('name="Ground"'), SECOND],
    ['a tile’s property', tileset(property('isSolid', true)) + layer('name="Ground"'), SECOND],
    ['its name, but for a door', tileset(property('solid', false)) + layer('name="Walls"'), FIRST],
  ])('loads by default when it is solid by %s', async (_, content, box) => {
    const level = await read(content);
    expect([level.shapes.length, boxOf(level.shapes[0]), level.problems]).toEqual([2, box, []]);
  });

  it.each([
    layer('name="Floor"'),
    layer('name="Wallpaper"'),
    layer('name="Wall shadows"'),
    layer('name="No collision"'),
    SHAPED + layer('name="Walls"', property('collides', false)),
  ])('stays out, and the map says that it has no walls: %s', async (content) => {
    const level = await read(content);
    expect([ids(level), messages(level)]).toEqual([
      [9],
      [expect.stringMatching(/^no walls were found.*select="/)],
    ]);
  });

  it('follows select and exclude', async () => {
    const content = ['Floor', 'Water', 'Walls'].map((name) => layer(`name="${name}"`)).join('');
    const idsWith = async (options) => ids(await read(content, options));
    expect(await idsWith({ select: 'Spawn' })).toEqual([9]);
    expect(await idsWith({ exclude: 'Walls' })).toEqual([9]);
    expect(await idsWith({ select: '*, Water' })).toEqual(['Water', 'Walls', 9]);
  });

  it('that was not asked for and cannot be read is reported, and the rest loads', async () => {
    const level = await read(
      layer('name="Walls"').replace('"csv">1,2', '"base64" compression="zstd">AA'),
    );
    expect([ids(level), messages(level)]).toEqual([[9], [expect.stringMatching(/"Walls".*zstd/)]]);
  });
});

describe('a coordinate system', () => {
  const point = { type: 'Point', coordinates: [4, 52] };
  const named = (name) => ({ type: 'name', properties: { name } });

  it.each([
    [named('EPSG:4230'), '4230'],
    [named('urn:ogc:def:crs:EPSG::4277'), '4277'],
    [named('urn:ogc:def:crs:OGC:1.3:CRS27'), 'CRS27'],
    [named('EPSG:4807'), '4807'],
    [{ type: 'EPSG', properties: { code: 4267 } }, '4267'],
    ['EPSG:4230', '4230'],
  ])('of an older datum is refused by name: %j', async (crs, name) => {
    const inner = { type: 'GeometryCollection', geometries: [{ ...point, crs }] };
    for (const file of [{ ...point, crs }, inner])
      await expect(readLevel(file)).rejects.toThrow(`${name}" is not supported`);
  });

  it.each(['EPSG:4258', 'EPSG:7844', 'WGS84'])('%s is as good as WGS 84', async (name) => {
    expect((await readLevel({ ...point, crs: named(name) })).shapes).toHaveLength(1);
  });
});

describe('the bounds of a drawing', () => {
  const boundsOf = async (content, options) =>
    (await readLevel(`<svg viewBox="0 0 100 100">${content}</svg>`, options)).bounds;
  const rect = (x, y, size) => `<rect x="${x}" y="${y}" width="${size}" height="${size}"/>`;

  it('go round shapes that lie off its page', async () => {
    const round = { x: -510, y: 290, width: 220, height: 220 };
    expect(await boundsOf(rect(-500, 300, 200))).toEqual(round);
    expect(await boundsOf(rect(-500, 300, 200), { yAxis: 'up' })).toEqual({ ...round, y: -410 });
    expect((await boundsOf(rect(0, 0, 100) + rect(-500, 300, 200))).x).toBeLessThan(-500);
  });

  it.each([
    ['has a stray shape', rect(10, 10, 20) + rect(50, 50, 20) + rect(900, 900, 5)],
    ['crops a larger one', rect(-90, -90, 20) + rect(50, 50, 20) + rect(200, 200, 5)],
    ['has a background that bleeds', rect(-10, -10, 120)],
  ])('stay its page if it %s', async (_, content) => {
    expect(await boundsOf(content)).toEqual({ x: 0, y: 0, width: 100, height: 100 });
  });
});
