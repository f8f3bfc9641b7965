import { describe, expect, it } from 'vitest';
import { readSvg } from '../../../src/levels/index.ts';
import { boxOf, fixture, ids, messages, strayFromEllipse } from './level-helpers.js';

const read = (body, options) => readSvg(`<svg viewBox="0 0 200 100">${body}</svg>`, options);
const only = async (body) => {
  const { shapes, problems } = await read(body);
  expect([shapes.length, problems]).toEqual([1, []]);
  return shapes[0];
};
const square = (attributes = '') => `<rect width="10" height="10" ${attributes}/>`;

describe('a drawing', () => {
  it('gives one shape for each painted element, from the corner of its viewBox', async () => {
    const level = await readSvg(fixture('features.svg'));
    expect(level.bounds).toEqual({ x: 0, y: 0, width: 400, height: 300 });
    expect(ids(level).join(' ')).toBe('paper room fence desk shelf rug door left wedge crate pond');
    const [paper, room, fence, desk, shelf, , door, post] = level.shapes;
    expect(paper.as).toBe('outline');
    expect(room).toMatchObject({ kind: 'polygon', as: 'outline', thickness: 6 });
    expect(fence).toEqual({
      kind: 'polyline',
      id: 'fence',
      points: [140, 20, 170, 80, 200, 20],
      thickness: 6,
    });
    expect([desk.fillRule, shelf.fillRule, door.thickness]).toEqual(['evenodd', 'nonzero', 3]);
    expect(post).toEqual({ kind: 'circle', id: 'left', x: 260, y: 40, radius: 20 });
    expect(level.shapes.flatMap(({ label }) => label ?? [])).toEqual(['Café table']);
  });

  it.each([
    ['width="2in" height="72pt"', 192, 96],
    ['width="210mm" height="297mm" viewBox="0,0,210,297"', 210, 297],
    ['width="100%"', 15, 10],
  ])('with %s has its size', async (size, width, height) => {
    const { bounds } = await readSvg(`<svg ${size}>${square('x="5"')}</svg>`);
    expect(bounds).toEqual({ x: 0, y: 0, width, height });
  });

  it('reads any prefix for its namespace, and nothing from another', async () => {
    const level =
      await readSvg(`<s:svg xmlns:s="http://www.w3.org/2000/svg" xmlns:o="urn:other" xmlns:l="http://www.w3.org/1999/xlink">
      <s:circle id="a" r="1"/><o:circle r="2"/><circle xmlns="urn:other" r="3"/><s:use id="b" l:href="#a"/></s:svg>`);
    expect(ids(level)).toEqual(['a', 'b']);
  });
});

describe('placement', () => {
  const inViewport = (aspect) =>
    `<svg x="5" width="40" height="20" viewBox="0 0 10 10" preserveAspectRatio="${aspect}">${square()}</svg>`;

  it.each([
    [square('transform="translate(5) scale(2,3)"'), [5, 0, 25, 30]],
    [square('transform="rotate(90 10 10)"'), [10, 0, 20, 10]],
    [square('transform="skewY(45),matrix(1 0 0 1 1-2)"'), [1, -1, 11, 19]],
    [
      square('transform="scale(5)" style="transform: translateX(4px) rotate(0.25turn)"'),
      [-6, 0, 4, 10],
    ],
    ['<rect x="10%" y="10%" width="1em" height="1pc"/>', [20, 10, 36, 26]],
    ['<ellipse cx="9" cy="9" ry="4"/>', [5, 5, 13, 13]],
    ['<polygon points="0,0 1e1-5.5.5,8 3"/>', [0, -5.5, 10, 8]],
    [inViewport(''), [15, 0, 35, 20]],
    [inViewport('none'), [5, 0, 45, 20]],
    [inViewport('xMinYMax slice'), [5, -20, 45, 20]],
    [`<defs>${square('id="a"')}</defs><use href="#a" x="1" transform="scale(2)"/>`, [2, 0, 22, 20]],
    [
      `<symbol id="a" viewBox="0 0 10 10" width="4" height="4">${square()}</symbol><use href="#a"/>`,
      [0, 0, 4, 4],
    ],
  ])('%s lands at %j', async (body, box) => {
    expect(boxOf(await only(body))).toEqual(box);
  });

  it('keeps a circle exact unless it is stretched', async () => {
    expect((await only('<circle r="5" transform="rotate(33) scale(-2 2)"/>')).radius).toBeCloseTo(
      10,
    );
    expect((await only('<circle r="5" transform="scale(1 1.01)"/>')).kind).toBe('polygon');
  });

  it.each([
    '<ellipse rx="1" ry="1" transform="scale(100 30)"/>',
    '<path d="M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0z" transform="scale(100 30)"/>',
  ])('keeps %s within 1/2000 of the diagonal', async (body) => {
    const { rings } = await only(body);
    expect(strayFromEllipse(rings[0], 100, 30)).toBeLessThan(Math.hypot(200, 100) / 2000);
  });
});

describe('paint', () => {
  it.each([
    ['', 'stroke-width="2"', 2],
    ['* { stroke-width: 3 }', 'stroke-width="2"', 3],
    ['.a { stroke-width: 3 } line { stroke-width: 4 }', '', 3],
    ['#b { stroke-width: 3 } g line.a.c { stroke-width: 4 }', '', 3],
    ['.c { stroke-width: 3 } .a { stroke-width: 4 }', '', 4],
    ['#b { stroke-width: 3 }', 'style="STROKE-WIDTH:4"', 4],
    ['line { stroke-width: 3 ! important }', 'style="stroke-width:4"', 3],
    ['#b { stroke-width: 3 !important }', 'style="stroke-width:4!important"', 4],
    ['svg > line, .a:hover, .A, .a.d { stroke-width: 3 }', '', 9],
    [
      '@import "x"; /* } */ svg .a { stroke-width: 3 } @media print { .a { stroke-width: 4 } }',
      '',
      3,
    ],
    ['', 'stroke-width="inherit" transform="scale(2)"', 18],
    ['', 'vector-effect="non-scaling-stroke" transform="scale(2)"', 9],
  ])('the sheet %j and %j give a wall of %d', async (css, attributes, thickness) => {
    const line = `<line id="b" class="a c" x2="5" ${attributes}/>`;
    const shape = await only(`<g stroke="red" stroke-width="9">${line}</g><style>${css}</style>`);
    expect(shape.thickness).toBe(thickness);
  });

  it.each([
    ...[
      'fill="none"',
      'fill="transparent"',
      'fill="rgba(1, 2, 3, 0)"',
      'fill="#1230"',
      'fill-opacity="0"',
      'opacity="0%"',
      'visibility="hidden"',
      'fill="none" stroke="red" stroke-width="0"',
      'transform="scale(0)"',
      'systemLanguage="fr"',
    ].map(square),
    ...['defs', 'symbol', 'clipPath', 'mask', 'pattern', 'marker', 'text', 'foreignObject'].map(
      (tag) => `<${tag}>${square()}</${tag}>`,
    ),
    `<g display="none">${square('display="inline"')}</g>`,
    '<line x2="5"/><path d="M0 0h5h5"/><circle r="0"/><rect width="-1" height="1"/><image width="5" height="5"/>',
  ])('%s gives nothing', async (body) => {
    expect((await read(body)).shapes).toEqual([]);
  });

  it('takes opaque colours that end in 0 as paint', async () => {
    const { shapes } = await read(
      ['#000', '#ff0000', 'rgb(0,0,0)'].map((fill) => square(`fill="${fill}"`)).join(''),
    );
    expect(shapes).toHaveLength(3);
  });

  it('shows a visible child of a hidden parent, and a hidden layer that is selected', async () => {
    expect(
      (await only(`<g visibility="hidden">${square('id="a" visibility="visible"')}</g>`)).id,
    ).toBe('a');
    const layer = `<g id="walls" display="none">${square('id="a"')}</g>`;
    expect(ids(await read(layer, { select: 'walls' }))).toEqual(['a']);
  });

  it('closes a filled path, and keeps the open and closed parts of a stroked one', async () => {
    expect(await only('<path d="M0 0h5v5" stroke="red"/>')).toEqual({
      kind: 'polygon',
      rings: [[0, 0, 5, 0, 5, 5]],
      fillRule: 'nonzero',
      thickness: 1,
    });
    const { parts } = await only('<path d="M0 0h5v5zM9 9h5v5" fill="none" stroke="red"/>');
    expect(parts).toMatchObject([{ kind: 'polygon', as: 'outline' }, { kind: 'polyline' }]);
  });

  it.each([
    ['<path d="M-5-5H205V105H-5z"/>', 'outline'],
    ['<rect width="200" height="100" rx="8"/>', 'outline'],
    ['<rect width="200" height="90"/>', undefined],
    ['<path d="M0 0H200V100z"/>', undefined],
    ['<path d="M0 0H200V100H0zM5 5V95H195V5z"/>', undefined],
  ])('%s is %s', async (body, fill) => {
    expect((await only(body)).as).toBe(fill);
  });
});

describe('faults', () => {
  it.each([
    ['<rect id="x" width="wide" height="5"/>', /rect "x" has a number/, 1],
    ['<circle r="1e30"/>', /out of range/, 1],
    ['<path d="M0 0h5v5 oops"/>', /path stops early/, 2],
    [square('transform="constructor(1)"'), /ignored the transform/, 2],
    ['<use href="other.svg#a"/>', /not in this file/, 1],
    ['<g id="a"><use href="#a"/></g>', /contains itself/, 1],
  ])('%s is reported, and the rest loads', async (body, cause, count) => {
    const level = await read(body + square());
    expect(messages(level)).toEqual([expect.stringMatching(cause)]);
    expect(level.shapes).toHaveLength(count);
  });

  it('stops use from multiplying without end', async () => {
    const groups = Array.from(
      { length: 9 },
      (_, i) => `<g id="g${i + 1}">${`<use href="#g${i}"/>`.repeat(9)}</g>`,
    );
    const body = `<defs><g id="g0">${'<desc/>'.repeat(99)}</g>${groups.join('')}</defs><use href="#g9"/>`;
    await expect(read(body)).rejects.toThrow(/limit of \d+ elements/);
  });

  it('stops a selector that backtracks without end', async () => {
    const body = `<style>.no ${'g '.repeat(20)}{fill:none}</style>${'<g>'.repeat(60)}${'</g>'.repeat(60)}`;
    await expect(read(body)).rejects.toThrow(/style steps/);
  });
});
