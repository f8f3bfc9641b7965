import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LIMITS } from '../../../src/geometry/limits.ts';
import { partsOf } from '../../../src/geometry/shapes.ts';
import { readLevel } from '../../../src/levels.ts';
import { parseXml } from '../../../src/text/xml.ts';
import { fixture } from './level-helpers.js';

// @module-tag sweep

const RUNS = { seed: 20, numRuns: 600 };
const inRange = (value) => typeof value === 'number' && Math.abs(value) <= LIMITS.coordinate;
const isSize = (value) => inRange(value) && value >= 0;
const isPointList = (list) => list.length >= 2 && list.length % 2 === 0 && list.every(inRange);
const isSound = ({ kind, x, y, radius, points, rings, thickness = 0 }) =>
  isSize(thickness) &&
  (kind === 'circle'
    ? inRange(x) && inRange(y) && isSize(radius)
    : (rings ?? [points]).every(isPointList));

/** A damaged file gives sound shapes or a deliberate error, never a crash. True if it loaded. */
async function check(text, select) {
  let level;
  try {
    level = await readLevel(text, { select, loadFile: async (path) => fixture(path) });
  } catch (error) {
    expect(error.name, error.stack).not.toBe('TypeError');
    expect(error.message).not.toMatch(/call stack|Invalid (array|string)/);
    return false;
  }
  expect(level.shapes.flatMap(partsOf).filter((part) => !isSound(part))).toEqual([]);
  expect(Object.values(level.bounds).every(inRange)).toBe(true);
  expect(Math.min(level.bounds.width, level.bounds.height)).toBeGreaterThan(0);
  return true;
}

const ODD_WORDS = [
  '',
  '0',
  '-7',
  '0.5',
  '1e9',
  '1e999',
  '1e-320',
  'NaN',
  '50%',
  'none',
  'constructor',
  '__proto__',
  'use',
  'svg',
  'layer',
  'data',
  'objects',
  'x',
  'width',
  ...'<>&"{}();,#!/ ',
];
const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  -3,
  0.5,
  1e300,
  '',
  'text',
  '5',
  [],
  [null],
  [[]],
  {},
  [1, 2],
];
const edits = (values) =>
  fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...values)), {
    minLength: 1,
    maxLength: 3,
  });

async function fuzz(values, damage, select) {
  let loaded = 0;
  const property = fc.asyncProperty(edits(values), async (changes) => {
    if (await check(damage(changes), select)) loaded++;
  });
  await fc.assert(property, RUNS);
  // Otherwise only the first syntax check would be under test.
  expect(loaded).toBeGreaterThan(RUNS.numRuns / 20);
}

it.each([['features.svg'], ['yard.tmx', 'walls,props'], ['harbour.geojson']])(
  'survives changed words in %s',
  (name, select) =>
    fuzz(
      ODD_WORDS,
      (changes) => {
        const pieces = fixture(name).split(/([\w.-]+)/);
        for (const [at, word] of changes) pieces[(at % (pieces.length - 1)) | 1] = word;
        return pieces.join('');
      },
      select,
    ),
);

it.each([['yard.tmj', 'walls,props'], ['harbour.geojson']])(
  'survives changed values in %s',
  (name, select) =>
    fuzz(
      ODD_VALUES,
      (changes) => {
        const places = [];
        const root = JSON.parse(fixture(name), function (key, value) {
          places.push([this, key]);
          return value;
        });
        for (const [at, value] of changes) {
          const [holder, key] = places[at % places.length];
          holder[key] = value;
        }
        return JSON.stringify(root);
      },
      select,
    ),
);

it('reads back any text that is escaped into XML', () => {
  const escape = (text) =>
    text.replace(/[<&"]|[^ -~]/gu, (character) => `&#x${character.codePointAt(0).toString(16)};`);
  const property = fc.property(fc.string({ unit: 'binary' }), fc.string(), (value, text) => {
    const root = parseXml(
      `<a b="${escape(value)}"><!-- <c> -->${escape(text)}<![CDATA[<&]]>&amp;lt;</a>`,
    );
    expect([root.attributes.b, root.text, root.children]).toEqual([value, `${text}<&&lt;`, []]);
  });
  fc.assert(property, RUNS);
});
