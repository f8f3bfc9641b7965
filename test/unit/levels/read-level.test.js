import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { FILE_LIMITS, readGeoJson, readLevel, readSvg, readTiled } from '../../../src/levels.ts';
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
  'a Blob': (text) => new Blob([text]),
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

  it('is refused wherever it is cut short', async () => {
    for (let end = 1; end < text.trimEnd().length; end += 7) {
      await expect(readLevel(text.slice(0, end))).rejects.toThrow(
        format === 'svg' || name.endsWith('tmx') ? /^line \d+: / : /cut short/,
      );
    }
  });
});

describe('text', () => {
  const named = (encoding) =>
    `<?xml version="1.0" encoding="${encoding}"?><svg><circle r="1"><title>Café</title></circle></svg>`;
  const point = { type: 'Feature', geometry: { type: 'Point', coordinates: [1, 2] } };

  it.each([
    ['Latin-1', Buffer.from(named('ISO-8859-1'), 'latin1')],
    ['UTF-16LE', utf16(named('UTF-16LE'))],
    ['UTF-16BE', utf16(named('UTF-16BE')).swap16()],
    ['UTF-16 but saved as UTF-8', Buffer.from(named('utf-16'))],
    ['Latin-1 under a UTF-8 mark', Buffer.from(`\ufeff${named('ISO-8859-1')}`)],
  ])('that is declared %s loads', async (_, bytes) => {
    expect(await readLevel(bytes)).toMatchObject({ shapes: [{ label: 'Café' }], problems: [] });
  });

  it('loses only its bad byte, and says where', async () => {
    const text = JSON.stringify({ ...point, properties: { name: 'Café', note: '~' } }, null, 1);
    const level = await readLevel(Buffer.from(text).map((byte) => (byte === 0x7e ? 0xe9 : byte)));
    expect(level.shapes[0].label).toBe('Café');
    expect(messages(level)).toEqual([expect.stringMatching(/^line 12: .*save the file as UTF-8/)]);
  });

  it.each([
    ['parsed JSON', { type: 'FeatureCollection', features: [point, point] }],
    ['a list', JSON.stringify([point, point])],
    ['lines', `${JSON.stringify(point)}\r\n\r\n`.repeat(2)],
    ['records', `\x1e${JSON.stringify(point, null, 1)}\n`.repeat(2)],
  ])('may give features as %s', async (_, input) => {
    expect((await readLevel(input)).shapes).toHaveLength(2);
  });
});

describe('a file that cannot be used', () => {
  it.each([
    ['', /is empty/],
    ['<!DOCTYPE html><p>Not found<br>', /not SVG.*HTML page/],
    ['<kml/>', /root element is "kml"/],
    ['{"type":"Topology"}', /type is "Topology"/],
    ['{"name":"navdeck"}', /ordinary JSON/],
    ['[1,2]', /ordinary JSON/],
    ['{"type":"Point",\n"coordinates":\n[NaN,1]\n}', /JSON is malformed.*NaN/],
    ['{"type":"Point","coordinates":[1,2]}\n\n{"type":"Point","coordinates":[1,]}', /^line 3: /],
    [Buffer.from('ffd8ffe000104a464946', 'hex'), /it is a picture/],
    [Buffer.from('89504e470d0a1a0a', 'hex'), /it is a picture/],
    [Buffer.from('%PDF-1.7'), /a PDF/],
    [Buffer.from('7f454c46020101', 'hex'), /it is binary$/],
    [utf16('{"type":"Point"}'), /UTF-16 with no byte-order mark/],
    [undefined, /must be text, bytes/],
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
    [{ select: ['desk', 'door'], exclude: [] }, ['desk', 'door']],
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

  it('are offered the layers, with whether each gave shapes', async () => {
    const text = `<svg><g id="all"><g id="a"><circle id="c" r="1"/></g>
      <g><g id="b" display="none"><circle r="1"/></g></g></g></svg>`;
    expect((await readLevel(text)).layers).toEqual([
      { name: 'a', loaded: true },
      { name: 'b', loaded: false },
    ]);
  });

  it('must be names', async () => {
    await expect(readLevel(drawing, { select: {} })).rejects.toThrow(/^select must be text/);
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
