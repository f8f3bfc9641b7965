import { expect, it } from 'vitest';
import { LESSON_WORDS, sentencesOf, STEPS } from '../../src/draw/lesson/solution-text.ts';
import { solve } from '../../src/draw/lesson/solution.ts';
import { COMMON_WORDS, createLanguage } from '../../src/runtime/speech/language.ts';
import { seeded } from './support/seeded.js';
import { world } from './support/worlds.js';

const language = createLanguage(
  () => 'en',
  (key) => LESSON_WORDS[key] ?? COMMON_WORDS[key],
);

function textAt(shape, x, y, steps = STEPS) {
  const sim = world(shape, { x, y, walls: 'ghost' });
  return sentencesOf(solve(sim, []), steps, language).join(' ').replaceAll('−', '-');
}

/** The numbers of the text that stand where the pattern has #. */
const read = (text, pattern) =>
  new RegExp(pattern.replaceAll('#', '(-?\\d+\\.\\d+)')).exec(text)?.slice(1);

/** A calculator's answer, to the printed decimals. A last digit of exactly 5 may go either way. */
function expectToCheck(printed, calculated, text) {
  const half = 0.5 / 10 ** printed.split('.')[1].length;
  expect(Math.abs(printed - calculated), text).toBeLessThanOrEqual(half + 1e-12);
}

function* positions() {
  const random = seeded(1);
  for (let i = 0; i < 300; i++) yield [random(0, 320), random(0, 180)];
  // The opening figure, on the line, and a hair to either side of each end.
  yield* [
    [140, 45],
    [165, 132.5],
    [99, 143],
    [275.01, 115],
    [274.99, 115],
    [54.99, 150],
    [276.4, 123.7],
  ];
}

it('a line’s printed sides give its printed area, height and factor, and the true distance', () => {
  for (const [x, y] of positions()) {
    const text = textAt('line 55,150 275,115', x, y);
    const sides = read(text, 'a = #, b = # and c = #, and s = .*? = #\\. .*? = #, so .*? = #\\.');
    const [a, b, c, s, area] = sides.map(Number);
    const [t, d] = read(text, '/ \\(2c²\\) = # .*? d = (?:h = )?#');
    expectToCheck(sides[3], (a + b + c) / 2, text);
    expectToCheck(sides[4], Math.sqrt(s * (s - a) * (s - b) * (s - c)), text);
    expectToCheck(sides[5], (2 * area) / c, text);
    expectToCheck(t, (b ** 2 + c ** 2 - a ** 2) / (2 * c ** 2), text);
    expectToCheck(d, world('line 55,150 275,115').nearest(x, y).distance, text);

    const end = /foot past (.)/.exec(text)?.[1];
    expect([t < 0, t > 1], text).toEqual([end === 'A', end === 'B']);
    expect(d, text).toBe({ A: sides[1], B: sides[0] }[end] ?? sides[5]);
    expect(read(text, 'the distance #')?.[0] ?? d, text).toBe(d);
  }
});

it('a circle’s printed offsets give its printed distance and angle', () => {
  for (const [x, y] of positions()) {
    const text = textAt('circle 220,45 12.25', x, y);
    const [across, down, d, radius, distance] = read(
      text,
      '√\\(#² \\+ #²\\) = #\\. Its radius is #, so .*? # away',
    );
    const [dx, up, angle] = read(text, 'atan2\\(#, #\\) = #');
    expectToCheck(d, Math.hypot(across, down), text);
    expectToCheck(distance, Math.abs(d - radius), text);
    expectToCheck(angle, (Math.atan2(dx, up) * 180) / Math.PI, text);
  }
});

it('the height alone is not passed off as the distance when its foot is past an end', () => {
  expect(textAt('line 0,0 100,0', 130, 40, ['distance'])).toContain(
    'past B, so the wall is d = 50.0',
  );
});
