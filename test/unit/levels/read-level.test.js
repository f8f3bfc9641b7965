import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import {
  FILE_LIMITS,
  readGeoJson,
  readLevel,
  readSvg,
  readTiled,
} from '../../../src/levels/index.ts';
import { fixture, ids, loadFile, messages } from './level-helpers.js';

const drawing = fixture('features.svg');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = {
  'an ArrayBuffer': (text) => new TextEncoder().encode(text).buffer,
  'text with a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-8 with a byte-order mark and CRLF': (text) =>
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16LE without a mark': utf16,
  'UTF-16BE without a mark': (text) => utf16(text).swap16(),
  'Latin-1': (text) => Buffer.from(text.replace('UTF-8', 'ISO-8859-1'), 'latin1'),
  gzip: gzipSync,
};

describe.each([
  ['features.svg', 'svg', readSvg],
  ['yard.tmx', 'tiled', readTiled],
  ['yard.tmj', 'tiled', readTiled],
  ['harbour.geojson', 'geojson', readGeoJson],
])('%s', (name, format, readFormat) => {
  const text = fixture(name);

  it.each(Object.keys(SAVED_AS))('reads the same as %s', async (form) => {
    const level = await readLevel(SAVED_AS[form](text), { loadFile });
    expect(level).toMatchObject({ format, problems: [] });
    expect(level.shapes).toEqual((await readFormat(text, { loadFile })).shapes);
  });

  it('is refused, with the line, wherever it is cut short', async () => {
    for (let end = 1; end < text.trimEnd().length; end += 7) {
      await expect(readLevel(text.slice(0, end))).rejects.toThrow(/^line \d+: /);
    }
  });
});

describe('a file that cannot be used', () => {
  it.each([
    ['', /is empty/],
    ['<!DOCTYPE html><p>Not found<br>', /not SVG.*DOCTYPE html/],
    ['<kml/>', /root element is "kml"/],
    ['{"type":"Topology"}', /type is "Topology"/],
    ['{"type":"Point",\n"coordinates":\n[NaN,1]\n}', /^line 3: /],
    ['{"type":"Point",\n"coordinates":[1,2,]\n}', /^line 2: /],
    ['{"type":"Point"\n"coordinates":[1,2]\n}', /^line 2: /],
    ['<svg>\n<g>\n</svg>', /^line 3: unexpected end tag "svg"/],
    ['<svg>\n<g id=a/></svg>', /^line 2: the tag "g"/],
    ['<svg/>\n<svg/>', /^line 2: a second root/],
    ['<svg>&nbsp;</svg>', /entity "&nbsp;"/],
    ['<svg>&#x110000;</svg>', /entity/],
    ['<!DOCTYPE svg [<!ENTITY a SYSTEM "a.xml">]><svg>&a;</svg>', /entity "&a;"/],
    ['<!DOCTYPE svg [<!ENTITY a "&a;">]><svg>&a;</svg>', /levels of nesting/],
    ['<svg viewBox="0 0 1e99 1"/>', /size/],
  ])('%j is refused by its cause', async (text, cause) => {
    await expect(readLevel(text)).rejects.toThrow(cause);
  });

  it('is refused by the reader of another format', async () => {
    await expect(readTiled(drawing)).rejects.toThrow('expected the format tiled, found svg');
  });

  it('is refused past the limits on size, nesting and entities', async () => {
    await expect(readLevel(new Uint8Array(FILE_LIMITS.size + 1))).rejects.toThrow(/limit.*bytes/);
    await expect(readLevel(`<svg>${'<g>'.repeat(1e4)}`)).rejects.toThrow(/levels of nesting/);
    const entities = Array.from(
      { length: 9 },
      (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`,
    );
    const laughs = `<!DOCTYPE svg [<!ENTITY e0 "${'ha'.repeat(99)}">${entities.join('')}]><svg>&e9;</svg>`;
    await expect(readLevel(laughs)).rejects.toThrow(/characters from entities/);
  });
});

describe('select and exclude', () => {
  it.each([
    [{ select: 'outer  WALLS' }, ['room', 'fence']],
    [{ select: 'Outer_walls' }, ['room', 'fence']],
    [{ select: ' .wall , #door,' }, ['room', 'fence', 'door']],
    [{ select: 'CAFE\u0301 table' }, ['desk']],
    [{ select: 'layer2', exclude: 'desk,rug' }, ['shelf', 'door']],
    [{ select: 'desk,room', exclude: 'Furniture' }, ['room']],
  ])('%j picks %j', async (options, expected) => {
    const level = await readLevel(drawing, options);
    expect([ids(level), level.problems]).toEqual([expected, []]);
  });

  it('refuses a select that matches nothing, and lists layers before their content', async () => {
    await expect(readLevel(drawing, { select: 'roof' })).rejects.toThrow(
      /select "roof" matches nothing; the file has .*"Furniture".*"desk"/,
    );
  });

  it('reports the other choices that match nothing', async () => {
    const level = await readLevel(drawing, { select: 'desk,roof', exclude: 'lawn' });
    expect(ids(level)).toEqual(['desk']);
    expect(messages(level)).toEqual([
      expect.stringMatching(/^select "roof"/),
      expect.stringMatching(/^exclude "lawn"/),
    ]);
  });
});

describe('as and thickness', () => {
  const fills = async (options) => (await readLevel(drawing, options)).shapes.map(({ as }) => as);

  it('spare the background unless it is singled out', async () => {
    expect((await fills({ as: 'free' })).slice(0, 2)).toEqual(['outline', 'free']);
    expect(await fills({ as: 'solid', select: 'paper,desk' })).toEqual(['solid', 'solid']);
  });

  it('set the width of walls', async () => {
    const { shapes } = await readLevel(drawing, { select: 'fence,paper', thickness: 2 });
    expect(shapes.map(({ thickness }) => thickness)).toEqual([2, 2]);
  });

  it('are checked', async () => {
    await expect(readLevel(drawing, { as: 'wet' })).rejects.toThrow(/^as must/);
    await expect(readLevel(drawing, { thickness: -1 })).rejects.toThrow(/^thickness must/);
    await expect(readLevel(drawing, { thickness: '2' })).rejects.toThrow(TypeError);
  });
});
