import { describe, expect, it } from 'vitest';
import { seeded } from './support/seeded.js';
import { expectAt, record, run, types, world } from './support/worlds.js';

/** Turns a scene about the origin and shifts it, so that one case stands for its whole kind. */
function frame(degrees, offset) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const turn = (x, y) => [x * cos - y * sin, x * sin + y * cos];
  const at = (x, y) => turn(x, y).map((value) => value + offset);
  const scene = (lines, start, options) => {
    const [x, y] = at(...start);
    const text = lines.map((line) => `polyline ${line.map((point) => at(...point)).join(' ')}`);
    return world(text.join(';'), { x, y, ...options });
  };
  return { turn, at, scene };
}

const FRAMES = [0, 17, 45, 133.3].flatMap((degrees) => [0, 1e6].map((offset) => [degrees, offset]));

describe.each(FRAMES)('turned %d° and %d from the origin', (degrees, offset) => {
  const { turn, at, scene } = frame(degrees, offset);

  it.each([95.01, 500, 100_000])('a move of %d stops at the wall', (length) => {
    const sim = scene(
      [
        [
          [100, -50],
          [100, 50],
        ],
      ],
      [0, 0],
    );
    sim.moveBy(...turn(length, 0));
    expectAt(sim.craft, ...at(95, 0), 4);
    expect(sim.craft.colliding).toBe(true);
  });

  it('slides over a seam', () => {
    const sim = scene(
      [
        [
          [0, 0],
          [10, 0],
        ],
        [
          [10, 0],
          [40, 0],
        ],
      ],
      [5, 5],
    );
    sim.moveBy(...turn(20, -5));
    expectAt(sim.craft, ...at(25, 5), 6);
  });

  it.each([0.01, 1, 7.3])('slides over many seams in moves of %d', (length) => {
    const sim = scene([Array.from({ length: 4000 }, (_, i) => [i, 0])], [0, 5]);
    for (let i = 0; i < 500; i++) sim.moveBy(...turn(length, -length));
    expectAt(sim.craft, ...at(500 * length, 5), 4);
  });

  it('slides 100,000 units along one wall', () => {
    const sim = scene(
      [
        [
          [-10, 0],
          [200_000, 0],
        ],
      ],
      [0, 5],
    );
    sim.moveBy(...turn(100_000, -1000));
    expectAt(sim.craft, ...at(100_000, 5), 4);
  });

  it.each([5, 20, 60, 120, 170])('rests in a %d° wedge without jitter', (angle) => {
    const half = (angle * Math.PI) / 360;
    const [x, y] = [1000 * Math.cos(half), 1000 * Math.sin(half)];
    const sim = scene(
      [
        [
          [x, -y],
          [0, 0],
          [x, y],
        ],
      ],
      [300, 2],
    );
    for (let i = 0; i < 60; i++) sim.moveBy(...turn(-100, 0));
    expectAt(sim.craft, ...at(5 / Math.sin(half), 0), 5);
    const rest = { ...sim.craft };
    for (let i = 0; i < 60; i++) {
      sim.moveBy(...turn(-(10 ** ((i % 8) - 2)), 0));
      expect(Math.hypot(sim.craft.x - rest.x, sim.craft.y - rest.y)).toBeLessThan(1e-6);
      expect(sim.craft.colliding).toBe(true);
    }
    sim.moveBy(...turn(50, 0));
    expectAt(sim.craft, ...at(5 / Math.sin(half) + 50, 0), 5);
  });

  it.each([
    [10.000001, true],
    [10, true],
    [9.999999, false],
  ])('a gap of %d lets the craft through: %s', (gap, passes) => {
    const side = (sign) => [
      [50, sign * 40],
      [100, (sign * gap) / 2],
      [200, (sign * gap) / 2],
    ];
    const sim = scene([side(1), side(-1)], [0, 1]);
    for (let i = 0; i < 20; i++) sim.moveBy(...turn(20, 0));
    const [startX, startY] = at(0, 0);
    expect(Math.hypot(sim.craft.x - startX, sim.craft.y - startY) > 200).toBe(passes);
  });
});

describe('walls', () => {
  const WALL = 'line 100,-500 100,500';

  it('give the plain cases their exact answers', () => {
    const sim = world(WALL);
    sim.moveBy(500, 0);
    expect(sim.craft).toMatchObject({ x: 95, y: 0 });
  });

  it('stop, bounce or only detect', () => {
    const after = (walls) => {
      const sim = world(WALL, { walls });
      const heard = record(sim, 'collision-start');
      sim.moveBy(190, 100);
      expect(heard).toHaveLength(1);
      expectAt(heard[0][1], 100, 50);
      return sim.craft;
    };
    expectAt(after('slide'), 95, 100);
    expectAt(after('stop'), 95, 50);
    expectAt(after('bounce'), 0, 100);
    expectAt(after('ghost'), 190, 100);
  });

  it('are not crossed by a step of 5 from contact', () => {
    const sim = world(WALL, { x: 95, heading: 90 });
    sim.setPose({ vx: 300, vy: 0 });
    sim.setControls({ thrust: 1 });
    run(sim, 10);
    expect(sim.craft.x).toBeCloseTo(95, 9);
  });

  it('stop a move short when it has too many bounces', () => {
    const sim = world('path M-10 -10h20v20h-20v-20', { walls: 'bounce' });
    sim.moveBy(100_000, 33_333);
    expect(Math.max(Math.abs(sim.craft.x), Math.abs(sim.craft.y))).toBeLessThan(5 + 1e-9);
  });

  it.each(['tank', 'drift'])('give a %s one collision while it leans on a curve', (handling) => {
    const sim = world('circle 0,-2010 2000', { handling, heading: 10 });
    const heard = record(sim, 'collision-start', 'collision-end');
    sim.setControls({ thrust: 1 });
    run(sim, 120);
    expect(sim.craft.x).toBeGreaterThan(50);
    expect(types(heard)).toEqual(['collision-start']);
  });

  it('keep a resting craft colliding until it backs off', () => {
    const sim = world(WALL, { heading: 90 });
    const heard = record(sim, 'collision-start', 'collision-end');
    sim.setControls({ thrust: 1 });
    run(sim, 90);
    sim.setControls({ thrust: 0 });
    run(sim, 90);
    expect(types(heard)).toEqual(['collision-start']);
    sim.setControls({ thrust: -1 });
    run(sim, 10);
    expect(types(heard)).toEqual(['collision-start', 'collision-end']);
  });
});

describe('edges', () => {
  it.each(['slide', 'stop', 'ghost'])('clamp the centre under %s, with no collision', (walls) => {
    const sim = world('', { edges: 'clamp', walls, x: 400, y: 200 });
    sim.moveBy(5000, 100);
    expectAt(sim.craft, 800, 300);
    sim.moveBy(-5000, -5000);
    expectAt(sim.craft, 0, 0);
    expect(sim.craft.colliding).toBe(false);
  });

  it('do not squeeze the craft through a wall', () => {
    const sim = world('line 700,100 900,300', { edges: 'clamp', x: 790, y: 20 });
    for (let i = 0; i < 20; i++) sim.moveBy(50, 50);
    expectAt(sim.craft, 800, 200 - 5 * Math.SQRT2);
  });

  it('wrap, lap after lap, up to a wall beyond the edge', () => {
    const sim = world('line 2,0 2,200', { edges: 'wrap', x: 700, y: 100 });
    sim.moveBy(100_000, 0);
    expectAt(sim.craft, 797, 100);
    sim.setPose({ y: 300 });
    sim.moveBy(100_010, 0);
    expectAt(sim.craft, 7, 300);
  });
});

describe('a craft placed in a solid', () => {
  it.each([
    ['rect 0,0 100,100', [50, 40], [50, -5]],
    ['circle 0,0 50', [10, 0], [55, 0]],
    ['line -50,0 50,0', [0, 2], [0, 5]],
    ['rect 0,0 100,100; rect 100,0 100,100', [98, 30], [98, -5]],
    ['line 0,0 100,0; line 0,0 0,100', [1, 2], [5, 5]],
  ])('in %s goes from %j to %j', (text, [x, y], place) => {
    const sim = world(text, { x: -500 });
    sim.setPose({ x, y });
    expectAt(sim.craft, ...place, 5);
    expectAt(world(text, { x, y }).craft, ...place, 5);
  });

  it.each([1e-4, 4e-6, 1e-6, 1e-8])('leaves an overlap of only %d', (overlap) => {
    const sim = world('line -50,0 50,0', { x: 0, y: 5 - overlap });
    expect(sim.craft.y).toBeCloseTo(5, 9);
  });

  it.each([100, 1e6, 5e8])('stays in a tilted passage of its own width and %d long', (far) => {
    const side = (x, y) =>
      `line ${x - 0.6 * far},${y - 0.8 * far} ${x + 0.6 * far},${y + 0.8 * far}`;
    const sim = world(`${side(4, -3)}; ${side(-4, 3)}`, { x: 0.3, y: 0.4 });
    expect(sim.craft).toMatchObject({ x: 0.3, y: 0.4 });
  });

  it('stays inside clamped edges', () => {
    expectAt(world('rect -50,-50 100,200', { edges: 'clamp', x: 2, y: 2 }).craft, 55, 2, 5);
  });

  it('finds a small room from far away', () => {
    const sim = world('', { x: -90_000, y: -40 });
    sim.addObstacles([{ kind: 'polygon', as: 'free', rings: [[0, 0, 30, 0, 30, 30, 0, 30]] }]);
    expectAt(sim.craft, 5, 5, 3);
  });

  it('ends up clear wherever it is dropped in clutter', () => {
    const random = seeded(4);
    const boxes = Array.from(
      { length: 40 },
      () => `rect ${random(0, 300)},${random(0, 300)} ${random(5, 90)},${random(5, 90)}`,
    );
    const sim = world(boxes.join(';'));
    for (let i = 0; i < 200; i++) {
      sim.setPose({ x: random(0, 350), y: random(0, 350) });
      expect(sim.solidAt(sim.craft.x, sim.craft.y)).toBeNull();
      expect(sim.nearest(sim.craft.x, sim.craft.y).distance).toBeGreaterThan(5 - 1e-8);
    }
  });

  it('stays and collides when nothing is free', () => {
    const sim = world('rect -100,-100 2000,2000', { edges: 'clamp', x: 9, y: 9 });
    expect(sim.craft).toMatchObject({ x: 9, y: 9, colliding: true });
  });
});
