import { describe, expect, it } from 'vitest';
import { findingsOf } from '../../src/features/lesson/findings.ts';
import {
  byHeron,
  byKahan,
  byOneFormula,
  compareDigits,
  exactArea,
} from '../../src/features/lesson/rules/needle.ts';
import { caseOf, linesOf } from '../../src/features/lesson/steps.ts';
import { parseNumber } from '../../src/text/typed-number.ts';
import { seeded } from './support/seeded.js';
import { world } from './support/worlds.js';

const SIGNS = { '×': '*', '·': '*', '−': '-', π: 'Math.PI', atan2: 'Math.atan2' };

/** What a calculator makes of a formula, with the printed numbers in it. */
function calculate(formula, figures) {
  const write = (part) => {
    if (Array.isArray(part)) return part.map(write).join(' ');
    if (part.root) return `Math.sqrt(Math.max(0, ${write(part.root)}))`;
    if (part.top) return `((${write(part.top)}) / (${write(part.bottom)}))`;
    const tokens = part.split(' ').map((token) => {
      const figure = figures[token.replace('²', '')];
      return figure
        ? `(${figure.value})${token.endsWith('²') ? '**2' : ''}`
        : (SIGNS[token] ?? token.replace('°', ''));
    });
    return tokens.join(' ').replace(/\|(.*)\|/, 'Math.abs($1)');
  };
  return new Function(`return ${write(formula)}`)();
}

/** Checks every equation of some steps, and gives the findings with the names that were worked out. */
function worked(sim, steps, intent) {
  const findings = findingsOf(sim, steps, { intent });
  const { figures } = findings;
  const now = caseOf(findings, sim.settings);
  const lines = steps.flatMap((step) => linesOf(step, now, steps, new Set()));
  const equations = lines.filter(({ result }) => result);
  for (const { result, formula, numbers } of equations) {
    const { value, digits } = figures[result];
    const about = `${result} at ${sim.craft.x},${sim.craft.y}`;
    // A last digit of exactly 5 may go either way.
    expect(Math.abs(value - calculate(numbers || formula, figures)), about).toBeLessThanOrEqual(
      0.5 / 10 ** digits + 1e-9,
    );
  }
  return { ...findings, now, results: equations.map(({ result }) => result) };
}

const at = (shape, x, y, settings) => world(shape, { x, y, walls: 'ghost', ...settings });
const expectTrue = ({ value }, truth, within = 0.0501) =>
  expect(Math.abs(value - truth)).toBeLessThan(within);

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

describe('every printed line checks by calculator, and is true', () => {
  it('for a wall: its area, its height, its factor and its distance', () => {
    for (const [x, y] of positions()) {
      const sim = at('line 55,150 275,115', x, y);
      const { figures, results, now } = worked(sim, ['distance', 'factor']);
      const t = ((x - 55) * 220 - (y - 150) * 35) / (220 ** 2 + 35 ** 2);
      expect(results).toEqual(['s', 'area', 'h', 'p', 'q', 't', 'd']);
      expectTrue(figures.d, sim.nearest(x, y).distance);
      expectTrue(figures.t, t, 0.00501);
      expect([figures.t.value < 0, figures.t.value > 1]).toEqual([now.side < 0, now.side > 0]);
    }
  });

  it('for three heights, each of which is the distance from a corner to the side opposite', () => {
    const fromLine = (p, a, b) =>
      Math.abs((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])) /
      Math.hypot(b[0] - a[0], b[1] - a[1]);
    const [a, b] = [
      [55, 150],
      [275, 115],
    ];
    for (const p of positions()) {
      const { figures, results } = worked(at('line 55,150 275,115', ...p), ['heights']);
      expect(results).toEqual(['s', 'area', 'ha', 'hb', 'h']);
      expectTrue(figures.ha, fromLine(a, p, b));
      expectTrue(figures.hb, fromLine(b, p, a));
      expectTrue(figures.h, fromLine(p, a, b));
    }
  });

  it.each(['down', 'up'])('for a circle and its bearing, through radians, with y %s', (yAxis) => {
    for (const [x, y] of [[220, 1], [220, 170], [1, 45], ...positions()]) {
      const sim = at('circle 220,45 12.25', x, y, { yAxis });
      const { figures, results } = worked(sim, ['distance', 'bearing']);
      expect(results).toEqual(['d', 'distance', 'radians', 'angle', 'bearing']);
      const [east, north] = [220 - x, yAxis === 'up' ? 45 - y : y - 45];
      const bearing = (Math.atan2(east, north) * 180) / Math.PI;
      expect(Math.abs(((figures.bearing.value - bearing + 540) % 360) - 180)).toBeLessThan(0.0501);
      expectTrue(figures.distance, sim.nearest(x, y).distance);
    }
  });

  it('for a move into a wall, whose slide lies along the wall', () => {
    const random = seeded(2);
    for (let i = 0; i < 200; i++) {
      const from = { x: random(60, 260), y: random(20, 60) };
      const to = { x: random(60, 260), y: random(96, 170) };
      const sim = world('line 20,110 300,82', { ...from, radius: 12 });
      sim.moveBy(to.x - from.x, to.y - from.y);
      const { figures, results, solution } = worked(sim, ['collision'], { from, to });
      expect(results).toEqual(['push', 'slide']);
      expectTrue(figures.push, 12 + ((to.y - 110) * 280 + (to.x - 20) * 28) / Math.hypot(280, 28));
      expectTrue(figures.move, Math.hypot(to.x - from.x, to.y - from.y));
      const { end, move } = solution.push;
      expect((end.y - move.slideFrom.y) * 280 + (end.x - move.slideFrom.x) * 28).toBeCloseTo(0);
    }
  });
});

it('a ray crosses an odd number of outlines from inside a solid, and from nowhere else', () => {
  const shapes = 'polygon 30,60 95,110 30,155; rect 60,30 170,95; circle 215,125 38';
  for (const [x, y] of positions()) {
    const sim = at(shapes, x, y);
    const { figures, now } = worked(sim, ['inside']);
    expect([figures.crossings.value % 2, now.ray]).toEqual(
      sim.solidAt(x, y) ? [1, 'inside'] : [0, 'outside'],
    );
  }
});

it('a distance that prints as the radius is not called more than it', () => {
  const verdicts = [5, 5.02, 5.2].map(
    (x) => worked(at('point 0,50', x, 50), ['collision']).now.hit,
  );
  expect(verdicts).toEqual(['touching', 'barelyClear', 'clear']);
});

it('the height alone is not passed off as the distance when its foot is past an end', () => {
  const { figures, results } = worked(at('line 0,0 100,0', 130, 40), ['distance']);
  expect([results.at(-1), figures.d.value, figures.h.value]).toEqual(['d', 50, 40]);
});

describe('sampled detection', () => {
  const flying = (shapes, speed, settings) => {
    const sim = world(shapes, {
      width: 400,
      height: 160,
      x: 40,
      y: 80,
      heading: 90,
      handling: 'drift',
      edges: 'clamp',
      maxSpeed: 6000,
      ...settings,
    });
    sim.setPose({ vx: speed, vy: 0 });
    return sim;
  };
  const run = (sim, steps) => {
    for (let i = 0; i < steps; i++) sim.step();
    return sim;
  };

  it('skips a wall that a sweep meets, and is never the default', () => {
    const wall = 'line 200,20 200,140';
    expect(run(flying(wall, 1500), 10).craft.x).toBeCloseTo(195);
    const sim = flying(wall, 1500, { detection: 'sampled' });
    const hits = [];
    sim.on('collision-start', (hit) => hits.push(hit));
    expect([run(sim, 10).craft.x, hits]).toEqual([290, []]);
    expect(run(sim, 20).craft.x).toBeLessThanOrEqual(400);
  });

  it('pushes straight out from where a slow step ends, which makes a slide', () => {
    const sim = flying('line 100,0 100,160', 120, { detection: 'sampled' });
    sim.setPose({ vy: 30 });
    expect(run(sim, 60).craft).toMatchObject({ x: 95, y: 110, vx: 0, vy: 30, colliding: true });
  });

  it('does what the step `tunnelling` foretells, at any speed', () => {
    const seen = new Set();
    for (const [shapes, near, far] of [
      ['line 200,20 200,140', 200, 200],
      ['rect 200,20 30,120', 200, 230],
    ]) {
      for (let speed = 190; speed < 4000; speed += 37) {
        const sim = flying(shapes, speed, { detection: 'sampled' });
        const { outcome, touch } = worked(sim, ['tunnelling']).tunnelling;
        const { x, colliding } = run(sim, touch.next + 1).craft;
        const past = colliding ? 'Through' : 'Skips';
        const within = x < far ? 'Lands' : past;
        expect(outcome, `${shapes} at ${speed}`).toBe(x < near ? 'Caught' : within);
        seen.add(outcome);
      }
    }
    expect(seen.size).toBe(4);
  });

  it('is kept by a snapshot, and one without it is swept', () => {
    const [swept, sampled] = [
      flying('point 1,1', 0),
      flying('point 1,1', 0, { detection: 'sampled' }),
    ];
    const plain = swept.snapshot();
    expect(plain.settings).not.toHaveProperty('detection');
    swept.restore(sampled.snapshot());
    sampled.restore(plain);
    expect([swept.settings.detection, sampled.settings.detection]).toEqual(['sampled', 'swept']);
  });
});

it.each([
  [[150, 80], 'Shape', { x: 150, y: 45 }],
  [[-30, 80], 'Bounds', { x: 5, y: 80 }],
  [[20, 20], 'Free', undefined],
])('a craft at %j is put back: %s', ([x, y], cause, to) => {
  const { wayOut } = worked(at('rect 100,50 120,90', x, y, { edges: 'open' }), ['put-back']);
  expect(wayOut.cause).toBe(cause);
  expect(wayOut.to).toEqual(to && { x: expect.closeTo(to.x), y: expect.closeTo(to.y) });
});

describe('a needle', () => {
  it.each([
    [[10, 10, 10], '4.33012701892219e+1'],
    [[100000, 99999.99979, 0.00029], /^(9\.99999|1\.00000)/],
    [[3, 4, 5], '6.00000000000000e+0'],
    [[1, 2, 3], '0.00000000000000e+0'],
    [[2 ** -29, 8, 8], (2 ** -27).toExponential(14)],
  ])('%j has an exact area', (sides, area) => expect(exactArea(sides)).toMatch(area));

  it('has none if its sides do not meet', () => expect(exactArea([1, 2, 3.001])).toBeUndefined());

  it('costs Heron’s two forms their digits, and not the stable one', () => {
    const random = seeded(3);
    const errors = Array.from({ length: 200 }, () => {
      const [short, long] = [random(1, 9) * 1e-9, random(1, 100)];
      const sides = [short, long, long + short * random(0, 0.9)];
      return [byHeron, byOneFormula, byKahan].map((form) =>
        Math.abs(form(sides) / exactArea(sides) - 1),
      );
    });
    const worst = (form) => Math.max(...errors.map((each) => each[form]));
    expect(Math.min(worst(0), worst(1))).toBeGreaterThan(1e-7);
    expect(worst(2)).toBeLessThan(1e-14);
  });

  it('has its digits marked from the first that is wrong', () => {
    expect(compareDigits('4.3312e-7', '4.3302e-7')).toEqual({
      right: '4.33',
      wrong: '12',
      exponent: '-7',
    });
    expect(compareDigits('4.33e-6', '4.33e-7').right).toBe('');
    expect(compareDigits('NaN', '4.33e-7').wrong).toBe('NaN');
  });
});

it.each([
  ['3.6', 3.6, ''],
  [' 3,6 ', 3.6, ''],
  ['3,6 m', 3.6, 'm'],
  ['−0,3', -0.3, ''],
  ['37°', 37, '°'],
  [',5', 0.5, ''],
  ['12 km/h', 12, 'km/h'],
  ['1e-9', 1e-9, ''],
  ['３．６', 3.6, ''],
  ['6 m²', 6, 'm²'],
  ['4 Units', 4, 'units'],
])('%j is a typed number', (text, value, unit) =>
  expect(parseNumber(text)).toEqual({ value, unit }),
);

it.each([
  '',
  ' ',
  'abc',
  '-',
  '1.2.3',
  '1,2,3',
  '2 or 3',
  '1/2',
  '3 4',
  '1e999',
  'Infinity',
  '0x10',
  '2+2',
])('%j is no number', (text) => expect(parseNumber(text)).toBeUndefined());
