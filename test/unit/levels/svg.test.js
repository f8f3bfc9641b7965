import { describe, expect, it } from 'vitest';
import { Simulation } from '../../../src/core.ts';
import { readSvg } from '../../../src/levels.ts';
import { boxOf, fixture, ids, messages, pairs, strayFromEllipse } from './level-helpers.js';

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
    expect(boxOf(fence)).toEqual([137.32, 18.66, 202.68, 86.71]);
    expect([desk.fillRule, shelf.fillRule]).toEqual(['evenodd', 'nonzero']);
    expect(boxOf(door)).toEqual([318.5, 108.5, 381.5, 170]);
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
      '@charset "x"; /* } */ svg .a { stroke-width: 3 } @media print { .a { stroke-width: 4 } }',
      '',
      3,
    ],
    ['', 'stroke-width="inherit" transform="scale(2)"', 18],
    ['', 'vector-effect="non-scaling-stroke" transform="scale(2)"', 9],
  ])('the sheet %j and %j give a wall of %d', async (css, attributes, thickness) => {
    const line = `<line id="b" class="a c" x2="5" ${attributes}/>`;
    const shape = await only(
      `<g stroke="red" stroke-width="9" stroke-linecap="round">${line}</g><style>${css}</style>`,
    );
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

  it('keeps a stroke that is round all over as a wall, open or closed', async () => {
    const { parts } = await only(
      '<path d="M0 0h5v5zM9 9h5v5" fill="none" stroke="red" stroke-linecap="round" stroke-linejoin="round"/>',
    );
    expect(parts).toMatchObject([
      { kind: 'polygon', as: 'outline', thickness: 1 },
      { kind: 'polyline', thickness: 1 },
    ]);
  });

  it('makes one solid of a filled box and its stroke', async () => {
    const { rings } = await only(square('stroke="red" stroke-width="2"'));
    expect(rings.map((ring) => pairs(ring).map((point) => point.map(Math.round)))).toEqual([
      [
        [-1, -1],
        [11, -1],
        [11, 11],
        [-1, 11],
      ],
    ]);
  });

  it.each([{}, { thickness: 2 }])(
    'closes a stroke that comes back to its start (%j)',
    async (options) => {
      const room = '<path d="m10.1 10.1h30.3v30.3h-30.3v-30.3" fill="none" stroke="red"/>';
      const sim = new Simulation();
      sim.addObstacles((await read(room, { as: 'solid', ...options })).shapes);
      expect(sim.solidAt(25, 25)).not.toBeNull();
    },
  );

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

describe('names', () => {
  const group = (id, attributes = '') =>
    `<g id="${id}" ${attributes}>${square(`id="in-${id}"`)}</g>`;

  it.each([
    ['Wall', ['Wall', 'Wall_2'], 'Wallpaper'],
    ['walls', ['Walls', 'Walls_1_', 'Walls_00000123_'], 'Walls_x5F_old'],
    ['Wall_2', ['Wall_2'], 'Wall'],
    ['outer_walls', ['outer_x5F_walls', 'outer_x5F_walls_1_'], 'outer'],
    ['1st floor', ['_x31_st_floor'], '_x32_nd_floor'],
  ])('select=%j takes %j and not %j', async (select, taken, other) => {
    const level = await read([...taken, other].map((id) => group(id)).join(''), { select });
    expect(ids(level)).toEqual(taken.map((id) => `in-${id}`));
  });

  it.each([
    group('a', 'visibility="hidden"'),
    `<g display="none">${group('a')}</g>`,
    `<g visibility="hidden" opacity="0">${group('a')}</g>`,
  ])('show the selected group in %s', async (body) => {
    expect(ids(await read(body, { select: 'a' }))).toEqual(['in-a']);
  });

  it('pick a fill or a stroke by its colour', async () => {
    const room = square('fill="#FFF" stroke="black" stroke-linejoin="round"');
    for (const options of [
      { exclude: 'fill=#ffffff' },
      { exclude: 'fill=white' },
      { select: 'stroke=#000' },
    ]) {
      expect(await read(room, options)).toMatchObject({
        shapes: [{ as: 'outline' }],
        problems: [],
      });
    }
  });

  it('come from the title of a group round one shape, and not round several', async () => {
    const titled = (body) => `<g><title>Desk</title><g>${square('fill="none"')}${body}</g></g>`;
    const outline = square('fill="none" stroke="red"');
    const bodies = [square(), square() + outline, square() + square()];
    const { shapes } = await read(bodies.map(titled).join(''));
    expect(shapes.map(({ label }) => label)).toEqual([
      'Desk',
      'Desk',
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe('clips', () => {
  const clipped = (clip, body) =>
    `<clipPath id="c">${clip}</clipPath><g clip-path="url(#c)">${body}</g>`;

  it('leave what they do not cut as it is', async () => {
    const body = clipped('<rect width="200" height="100"/>', '<circle cy="9" r="5"/>');
    expect(await only(body)).toEqual({ kind: 'circle', x: 0, y: 9, radius: 5 });
  });

  it('cut a wall of no thickness', async () => {
    const body = clipped('<rect width="50" height="100"/>', '<path d="M10 50H90" stroke="red"/>');
    expect((await read(body, { thickness: 0 })).shapes.map(boxOf)).toEqual([[10, 50, 50, 50]]);
  });

  it('make a solid of a background that they cut', async () => {
    const disc = await only(
      clipped('<circle cx="50" cy="50" r="20"/>', '<rect width="200" height="100"/>'),
    );
    expect([disc.as, boxOf(disc)]).toEqual([undefined, [30, 30, 70, 70]]);
  });
});

describe('faults', () => {
  it.each([
    ['<rect id="x" width="wide" height="5"/>', /^rect "x": ignored the width "wide"$/, 1],
    ['<circle r="1e30"/>', /out of range/, 1],
    ['<path d="M0 0h5v5 oops"/>', /path stops early/, 2],
    [square('transform="constructor(1)"'), /ignored the transform/, 2],
    [square('transform="rotate(30 40)"'), /ignored the transform/, 2],
    [square('style="x:calc(1px + 2%)"'), /ignored the x "calc/, 2],
    [square('id="a" stroke="red" stroke-dasharray="2"'), /^rect "a": the dash pattern is not/, 2],
    ['<g id="a"><path d="M0 0h5v5" marker-end="url(#m)"/></g>', /^path in "a": the marker/, 2],
    [`<g id="a" filter="url(#f)">${square()}</g>`, /^g "a": the filter/, 2],
    [square('clip-path="circle(40%)"'), /the clip-path "circle\(40%\)" is not applied/, 2],
    [`<clipPath id="c"><text>A</text></clipPath>${square('clip-path="url(#c)"')}`, /holds text/, 2],
    [`<pattern id="p"/>${square('fill="url(#p)"')}`, /taken to have no gaps/, 2],
    [
      `<linearGradient id="p"><stop/><stop stop-opacity="0"/></linearGradient>${square('fill="url(#p)"')}`,
      /taken to have no gaps/,
      2,
    ],
    [
      `<filter id="f"><feFlood/></filter><mask id="m"><circle r="4" filter="url(#f)"/></mask>${square('mask="url(#m)"')}`,
      /or a filter, is not applied/,
      2,
    ],
    ['<circle r="5"><animate attributeName="r" to="9"/></circle>', /the animation/, 2],
    ['<style>g:has(rect){fill:none} a:has(b){cursor:help}</style>', /"g:has\(rect\)" is not/, 1],
    ['<style>@media (min-width:9px){rect{fill:none}}</style>', /"@media \(min-width/, 1],
    ['<style>@import "plan.css";</style>', /@import "plan.css" is not applied/, 1],
    [square('id="a" fill="white"'), /^rect "a": .*paper's colour.*exclude "fill=#ffffff"/, 2],
    ['<use href="other.svg#a"/>', /not in this file/, 1],
    ['<g id="a"><use href="#a"/></g>', /contains itself/, 1],
  ])('%s is reported, and the rest loads', async (body, cause, count) => {
    const level = await read(body + square());
    expect(messages(level)).toEqual([expect.stringMatching(cause)]);
    expect(level.shapes).toHaveLength(count);
  });

  it('does not take white walls on a dark page for paper', async () => {
    const walls = `<g id="walls">${square('fill="none" stroke="#fff"')}${square()}</g>`;
    const level = await read(`<rect width="200" height="100" fill="#036"/>${walls}`, {
      select: 'walls',
    });
    const styled = await readSvg(`<svg style="background-color:#123">${walls}</svg>`);
    expect([level.problems, styled.problems]).toEqual([[], []]);
  });

  it('says when a drawing is only a picture', async () => {
    expect(messages(await read('<image href="a.png"/>'))).toEqual([
      expect.stringMatching(/^no shapes were found; it holds a picture/),
    ]);
  });

  it('stops variables from multiplying without end', async () => {
    const steps = Array.from({ length: 40 }, (_, i) => `--v${i + 1}:var(--v${i}) var(--v${i});`);
    const body = square(`style="--v0:a;${steps.join('')}fill:var(--v40)"`);
    await expect(read(body)).rejects.toThrow(/style steps/);
  });

  it('loads a shape whole when it is too tangled to clip, and says so', async () => {
    const points = Array.from(
      { length: 2e4 },
      (_, i) => `${(i * 37) % 200},${(i * i * 0.618) % 100}`,
    );
    const level = await read(
      `<clipPath id="c"><circle r="50"/></clipPath><polygon clip-path="url(#c)" points="${points}"/>`,
    );
    expect(level.shapes).toHaveLength(1);
    expect(messages(level)).toEqual([expect.stringMatching(/not clipped.*clipping steps/)]);
  });

  it('refuses an endless style attribute', async () => {
    await expect(read(square(`style="${'a '.repeat(2e5)}"`))).rejects.toThrow(/words in one CSS/);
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
