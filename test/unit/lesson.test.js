import { expect, it } from 'vitest';
import { LESSON_WORDS, sentencesOf } from '../../src/features/lesson/solution-text.ts';
import { solve } from '../../src/features/lesson/solution.ts';
import { COMMON_WORDS, createLanguage } from '../../src/runtime/speech/language.ts';
import { seeded } from './support/seeded.js';
import { world } from './support/worlds.js';

const STEPS = ['distance', 'factor', 'bearing', 'collision', 'inside'];

const language = createLanguage(
  () => 'en',
  (key) => LESSON_WORDS[key] ?? COMMON_WORDS[key],
);

function textAt(shape, x, y, steps = STEPS) {
  const sim = world(shape, { x, y, walls: 'ghost' });
  return sentencesOf(solve(sim, steps), steps, language).join(' ').replaceAll('−', '-');
}

/** The numbers of the text that stand where the pattern has #. */
const read = (text, pattern) =>
  new RegExp(pattern.replaceAll('#', '(-?\\d+\\.\\d+)')).exec(text)?.slice(1);

/** A calculator's answer, to the printed decimals. A last digit of exactly 5 may go either way. */
function expectToCheck(printed, calculated, text) {
  const half = 0.5 / 10 ** printed.split('.')[1].length;
  expect(Math.abs(printed - calculated), text).toBeLessThanOrEqual(half + 1e-12);
}

it('a move into a wall gives a push and a slide that check, and the slide lies along the wall', () => {
  const random = seeded(2);
  for (let i = 0; i < 200; i++) {
    const from = { x: random(60, 260), y: random(20, 60) };
    const to = { x: random(60, 260), y: random(96, 170) };
    const sim = world('line 20,110 300,82', { ...from, radius: 12 });
    sim.moveBy(to.x - from.x, to.y - from.y);
    const solution = solve(sim, ['collision'], { from, to });
    const [text] = sentencesOf(solution, ['collision'], language);
    const [, hull, sign, gap, push] = /by (\S+) (.) (\S+) = (\S+)\./.exec(text);
    const [move, toward, slide] = read(text, '√\\(#² − #²\\) = #');
    const beyond = ((to.y - 110) * 280 + (to.x - 20) * 28) / Math.hypot(280, 28);
    expectToCheck(push, Number(hull) + (sign === '+' ? 1 : -1) * gap, text);
    expectToCheck(push, 12 + beyond, text);
    expectToCheck(move, Math.hypot(to.x - from.x, to.y - from.y), text);
    expectToCheck(slide, Math.sqrt(move ** 2 - toward ** 2), text);
    const {
      end,
      move: { slideFrom },
    } = solution.push;
    expect((end.y - slideFrom.y) * 280 + (end.x - slideFrom.x) * 28).toBeCloseTo(0);
  }
});

it('a ray crosses an odd number of outlines from inside a solid, and from nowhere else', () => {
  const shapes = 'polygon 30,60 95,110 30,155; rect 60,30 170,95; circle 215,125 38';
  const sim = world(shapes);
  for (const [x, y] of positions()) {
    const text = textAt(shapes, x, y, ['inside']);
    expect(text).toMatch(
      sim.solidAt(x, y) ? /[135]\. That is odd.*inside/ : /[0246]\. That is even.*outside/,
    );
  }
});

it('a distance that prints as the radius is not called more than it', () => {
  const at = (x) => textAt('point 0,50', x, 50, ['collision']);
  expect([at(5), at(5.02), at(5.2)]).toEqual([
    expect.stringContaining('touches the wall'),
    expect.stringContaining('a hair more'),
    expect.stringContaining('5.2 is more than'),
  ]);
});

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

it('with y up, the angle is atan2(Δy, Δx), and its conversion gives the true bearing', () => {
  for (const [x, y] of [[1, 1], [4, 9], [9, 5], ...positions()]) {
    const sim = world('point 4,5', { x, y, yAxis: 'up', walls: 'ghost' });
    const [said] = sentencesOf(solve(sim, ['bearing']), ['bearing'], language);
    const text = said.replaceAll('−', '-');
    const [dy, dx, angle] = read(text, 'atan2\\(#, #\\) = #');
    const [turned, bearing] = read(text, '90° - θ = #°, which it reads as #');
    expectToCheck(dy, 5 - y, text);
    expectToCheck(angle, (Math.atan2(Number(dy), Number(dx)) * 180) / Math.PI, text);
    expectToCheck(turned, 90 - angle, text);
    expect(Math.abs(((bearing - sim.nearest(x, y).bearing + 540) % 360) - 180)).toBeLessThan(
      0.0501,
    );
  }
});
