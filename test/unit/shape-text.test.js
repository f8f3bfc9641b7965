import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS, parseShapes, Simulation } from '../../src/core.ts';
import { world } from './support/worlds.js';
import { SWEEP } from './support/sweep.js';

const LINE = { kind: 'polyline', points: [0, 0, 10, -5] };
const DISC = { kind: 'circle', x: 5, y: 5, radius: 3 };

describe('shape text', () => {
  it('reads every shape', () => {
    const { shapes } = parseShapes(
      'point 1,2; polyline 0,0 1,1 2,0; polygon 0,0 4,0 0,3; rect 1,2 3,4; path M0 0h4v4z',
    );
    expect(shapes).toEqual([
      { kind: 'circle', x: 1, y: 2, radius: 0 },
      { kind: 'polyline', points: [0, 0, 1, 1, 2, 0] },
      { kind: 'polygon', rings: [[0, 0, 4, 0, 0, 3]] },
      { kind: 'polygon', rings: [[1, 2, 4, 2, 4, 6, 1, 6]] },
      { kind: 'polygon', rings: [[0, 0, 4, 0, 4, 4]] },
    ]);
  });

  it.each([
    'line 0,0 10,-5; circle 5,5 3;',
    'line 0,0 10,-5 circle 5,5 3',
    '\ufeff LINE 0 0\t10 -5\r\n  Circle 5 , 5\u00a03 ;;',
    'line 0.,-0.0e0 1E1-5, circle +5,.5e1 3px',
    'line: (0,0) (10,−5); circle(5,5,3)',
  ])('reads %j', (text) => {
    expect(JSON.stringify(parseShapes(text))).toBe(
      JSON.stringify({ shapes: [LINE, DISC], problems: [] }),
    );
  });

  it.each([
    [
      'rect 1,2 3',
      'rect',
      /rect at character 17: expected 4 numbers \(x,y width,height\), found 3/,
    ],
    ['rect 1,2 x,4', 'x,4', /expected a number, found "x"/],
    ['rect 1,2 1.2.3 4', '1.2.3', /expected a number/],
    ['point NaN,1', 'NaN', /expected a number, found "NaN"/],
    ['point 1e99,1', '1e99', /within/],
    ['rect 0,0 -1,5', 'rect', /size of 0 or more/],
    ['polygon 0,0 1,1', 'polygon', /3 or more pairs/],
    ['triangle 1,2 3,4', 'triangle', /expected point, line.*found "triangle"/],
    ['path M0 0 L5 x', 'x', /SVG path data/],
    ['path L5 5', 'path', /should start with/],
  ])('loses only %j', (bad, at, message) => {
    for (const separator of ['; ', '\n ']) {
      const text = ['line 0,0 10,-5', bad, 'circle 5,5 3'].join(separator);
      const { shapes, problems } = parseShapes(text);
      expect(shapes).toEqual([LINE, DISC]);
      expect(problems).toEqual([
        { index: text.indexOf(at), message: expect.stringMatching(message) },
      ]);
    }
  });

  it('takes square brackets as it takes round ones', () => {
    expect(parseShapes('rect [1,1] [5,5]')).toEqual(parseShapes('rect 1,1 5,5'));
  });

  it('makes one obstacle of a path, with holes and open parts', () => {
    const sim = world('path M0 0H90V90H0zM30 30h30v30h-30Zm100 0l9 0 circle 500,0 1');
    expect([10, 45].map((x) => !!sim.solidAt(x, 45))).toEqual([true, false]);
    expect(sim.within(100, 30, 100)).toHaveLength(1);
  });

  it('follows curves to a hundredth of a unit', () => {
    const arcs = world('path M-20 0a20 20 0 1040 0 20 20 0 10-40 0');
    const smooth = world('path M0 0Q50 100 100 0T200 0');
    for (let t = 0; t < 1; t += 0.013) {
      expect(arcs.nearest(20 * Math.cos(t * 6.3), 20 * Math.sin(t * 6.3)).distance).toBeLessThan(
        0.01,
      );
      expect(smooth.nearest(100 + 100 * t, -200 * t * (1 - t)).distance).toBeLessThan(0.01);
    }
  });

  it('reads a very long run of numbers after one command', () => {
    const { shapes } = parseShapes(`path m0,0 ${'1,0 0.5-1, '.repeat(5000)}1 1`);
    expect([shapes[0].points.length, ...shapes[0].points.slice(-2)]).toEqual([20_004, 7501, -4999]);
  });

  it('refuses text past the limit', () => {
    expect(parseShapes(' '.repeat(LIMITS.text + 1)).problems[0].message).toMatch(/limit/);
  });

  it.each([
    ['many paths', 'path M0 0C9e8 0 0 9e8 9 9;'.repeat(380_000)],
    ['paths that are each refused', 'path M0 0C9e9 0 0 9e9 9 9;'.repeat(380_000)],
    ['one path', `point 1,1; path M0 0${'C9e8 0 0 9e8 9 9'.repeat(6000)}`],
  ])('refuses %s with too many vertices as a whole', SWEEP, (_, text) => {
    const message = 'the text is past the limit of 5000000 vertices';
    expect(parseShapes(text)).toMatchObject({ shapes: [], problems: [{ message }] });
  });

  it.each([
    ['M10 10H90V90H05Z', [10, 10, 90, 10, 90, 90, 5, 90]],
    ['M10,10, L90,10, L90,90, Z', [10, 10, 90, 10, 90, 90]],
    ['m0 0-1-1-.5.5.5-1e1z', [0, 0, -1, -1, -1.5, -0.5, -1, -10.5]],
  ])('reads %s as browsers do', (data, ring) => {
    expect(parseShapes(data, 'path')).toEqual({
      shapes: [{ kind: 'polygon', rings: [ring] }],
      problems: [],
    });
  });

  it('never throws, and gives only shapes that the simulation takes', () => {
    const word = fc.constantFrom(
      ...'path rect circle polygon line M m a Z C t R 0 1 -2.5 1e9 1e400 , ; . e é'.split(' '),
    );
    const property = fc.property(
      fc.array(word, { maxLength: 30 }),
      fc.constantFrom(' ', ''),
      (words, gap) => {
        const text = words.join(gap);
        const { shapes, problems } = parseShapes(text);
        new Simulation().addObstacles(shapes);
        return problems.every(({ index }) => index >= 0 && index <= text.length);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});
