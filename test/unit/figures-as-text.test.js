import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatShapes, parseShapes } from '../../src/core.ts';
import {
  cornersOf,
  shifted,
  withCorner,
  withNewCorner,
  withoutCorner,
} from '../../src/features/editor/written-shape.ts';

const shapesOf = (text) => parseShapes(text).shapes;

describe('formatShapes', () => {
  it.each([
    'point 1,2; line 0,0 3,4; polyline 0,0 3,4 5,0; circle -1.5,2 0.25',
    'rect 0.1,0.7 0.2,0.1; polygon 0,0 9,0 9,9; polygon 0,0 0,9 9,9 9,0',
    'path M0,0 9,0 9,9Z M2,1 8,1 8,7Z',
    'path M0,0 9,0 9,9Z M20,0 30,5',
    '',
  ])('gives back "%s"', (text) => expect(formatShapes(shapesOf(text))).toBe(text));

  it('is the inverse of parseShapes, to the last bit', () => {
    const number = fc.double({ min: -1e8, max: 1e8, noNaN: true }).map((value) => value + 0);
    const size = number.map(Math.abs);
    const list = (minLength) => fc.array(fc.tuple(number, number), { minLength, maxLength: 6 });
    const named = (name, numbers) => numbers.map((all) => `${name} ${all.flat().join(' ')}`);
    const whole = fc.integer({ min: -99, max: 99 });
    const shape = fc.oneof(
      named('polyline', list(2)),
      named('polygon', list(3)),
      named('circle', fc.tuple(number, number, size)),
      named('rect', fc.tuple(number, number, size, size)),
      fc.tuple(whole, whole).map(([x, y]) => `path M${x} ${y}q9 9 20 0z m40 0h5v5z m9 9l1 2`),
    );
    const roundTrips = (texts) => {
      const shapes = shapesOf(texts.join('; '));
      expect(shapes).toHaveLength(texts.length);
      expect(parseShapes(formatShapes(shapes))).toEqual({ shapes, problems: [] });
    };
    fc.assert(fc.property(fc.array(shape), roundTrips), { seed: 14, numRuns: 150 });
  });

  it('gives the parts of a compound that no path can hold, and refuses what is no shape', () => {
    const text = 'circle 0,0 5; rect 0,0 9,9; rect 5,5 9,9';
    expect(formatShapes([{ kind: 'compound', parts: shapesOf(text) }])).toBe(text);
    expect(() => formatShapes([{ kind: 'circle', x: NaN, y: 0, radius: 1 }])).toThrow(
      /shapes\[0\].x/,
    );
    expect(() => formatShapes('point 1,2')).toThrow(/shapes/);
  });
});

describe('an edit of a shape’s text', () => {
  it.each([
    ['rect', '0.1, 2.50   30,40', { x: 0.2, y: 0 }, '0.3, 2.50   30,40'],
    ['circle', '(10 20) 5.0', { x: 0, y: -25 }, '(10 -5) 5.0'],
    ['line', '10-5 20px,−5', { x: 0, y: 10 }, '10 5 20px,5'],
    ['polygon', '[0,0],\n[9,0],\n[9,9]', { x: 1, y: 1 }, '[1,1],\n[10,1],\n[10,10]'],
    ['path', 'M10 10q5 5 10 0', { x: 5, y: 0 }, 'M15 10q5 5 10 0'],
  ])('moves %s %j, and keeps what stays as it was written', (form, text, by, moved) =>
    expect(shifted({ form, text }, by)).toEqual({ form, text: moved }),
  );

  it.each([
    ['rect', '10,10 30,20', 2, '10,10 40,50'],
    ['rect', '10,10 30,20', 0, '40,30 10,30'],
    ['circle', '10,30 1.0', 0, '50,60 1.0'],
    ['circle', '10,30 1', 1, '10,30 50'],
    ['polyline', '0 0,  1e1 0,  2 2', 2, '0 0,  1e1 0,  50 60'],
    ['path', 'm0 0h9v9z', 1, 'M0 0 L50 60 L9 9 Z'],
  ])('puts a corner of %s %j elsewhere: %d', (form, text, index, changed) => {
    const figure = withCorner({ form, text }, index, { x: 50, y: 60 }, Math.round);
    expect(figure).toEqual({ form, text: changed });
    expect(parseShapes(figure.text, form).problems).toEqual([]);
  });

  it('adds and takes corners, down to the fewest that a shape needs', () => {
    const bent = withNewCorner({ form: 'line', text: '0,0 9,0' }, 0, { x: 4, y: 4 });
    expect(bent).toEqual({ form: 'polyline', text: '0,0 4,4 9,0' });
    expect([0, 1, 2].map((i) => withoutCorner(bent, i).text)).toEqual([
      '4,4 9,0',
      '0,0 9,0',
      '0,0 4,4',
    ]);
    expect(withoutCorner({ ...bent, form: 'polygon' }, 0)).toBeUndefined();
    expect(withNewCorner({ form: 'rect', text: '0,0 9,9' }, 0, { x: 4, y: 4 })).toBeUndefined();
    expect(
      cornersOf(withoutCorner({ form: 'polyline', text: '[0,0],[1,1],[2,2]' }, 1)),
    ).toHaveLength(2);
  });
});
