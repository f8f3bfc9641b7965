import { describe, expect, it } from 'vitest';
import { Simulation } from '../../src/core.ts';
import { seeded } from './support/seeded.js';
import { expectAt, fieldOf, world } from './support/worlds.js';
import { SWEEP } from './support/sweep.js';

describe('nearest', () => {
  it('gives the height 2.4 over the long side of the 3-4-5 triangle', () => {
    expect(world('line 3,0 0,4').nearest(0, 0).distance).toBeCloseTo(2.4, 12);
  });

  it('gives 0, not NaN, for points on the line', () => {
    const sim = world('line 0,0 3,7', { walls: 'ghost' });
    for (let t = 0; t <= 1; t += 0.01)
      expect(sim.nearest(3 * t, 7 * t).distance).toBeCloseTo(0, 12);
  });

  it('takes the end when the foot falls before it', () => {
    expect(world('line 0,0 10,0').nearest(-3, 4)).toMatchObject({ x: 0, y: 0, distance: 5 });
  });

  it.each([
    ['0,-10', 0],
    ['10,0', 90],
    ['0,10', 180],
    ['-10,0', 270],
  ])('gives the point %s the bearing %d', (point, bearing) => {
    expect(world(`point ${point}`).nearest(0, 0).bearing).toBe(bearing);
  });

  it('treats a line of no length as a point', () => {
    expect(world('line 3,4 3,4').nearest(0, 0).distance).toBe(5);
  });

  it.each(['0,0 10,0 10,10 0,10', '0,0 0,10 10,10 10,0'])('reads the square %s alike', (ring) => {
    const sim = world(`polygon ${ring}`, { x: 20, y: 5 });
    expect(sim.nearest(20, 5).distance).toBe(10);
    expect(sim.craft.colliding).toBe(false);
    expect(sim.solidAt(5, 5)).not.toBeNull();
  });

  it('measures to the outline from inside, and finds a nearer thing in a big circle', () => {
    expect(world('circle 0,0 100').nearest(30, 0)).toMatchObject({
      distance: 70,
      x: 100,
      bearing: 90,
    });
    expect(world('circle 0,0 100; point 40,0').nearest(30, 0).distance).toBe(10);
  });

  it('is null in an empty world, and hands back the very shape otherwise', () => {
    const sim = new Simulation();
    expect(sim.nearest(0, 0)).toBeNull();
    const shape = { kind: 'polyline', points: new Float32Array([0, 0, 10, 0]), thickness: 4 };
    sim.addObstacles([shape]);
    shape.points[1] = 500;
    expect(sim.nearest(5, 10).obstacle).toBe(shape);
    expect(sim.nearest(5, 10).distance).toBe(8);
  });
});

describe('a wrapped world', () => {
  const wrapped = (text) => world(text, { edges: 'wrap', x: 400, y: 300 });

  it('has x=1 and x=799 two apart for every query', () => {
    const sim = wrapped('point 799,100');
    expect(sim.nearest(1, 100)).toMatchObject({ distance: 2, bearing: 270, x: 799 });
    expect(sim.within(1, 100, 3)).toHaveLength(1);
    expect(sim.cast(1, 100, 270, 10).distance).toBe(2);
    expect(sim.cast(1, 100, 90, 1000).distance).toBe(798);
  });

  it('folds a shape that straddles a corner', () => {
    const sim = wrapped('rect 790,440 30,30');
    expect(sim.solidAt(10, 10)).not.toBeNull();
    expect(sim.nearest(30, 10).distance).toBe(10);
  });

  it('sees asteroids across the edge', () => {
    const sim = wrapped('');
    fieldOf(sim, [{ x: 790, y: 100, size: 1 }]);
    expect(sim.nearest(20, 100)).toMatchObject({ distance: 14, obstacle: { kind: 'asteroid' } });
    expect(sim.within(20, 100, 14)).toHaveLength(1);
    expect(sim.cast(20, 100, 270, 50).distance).toBeCloseTo(14, 9);
    expect(sim.solidAt(2, 100).kind).toBe('asteroid');
  });
});

describe('within', () => {
  it('gives one contact for each obstacle, nearest first', () => {
    const sim = world('rect 20,-5 10,10; path M0 10h5M0 12h5; point 100,0');
    expect(sim.within(0, 0, 50).map(({ distance }) => distance)).toEqual([10, 20]);
  });
});

describe('cast', () => {
  it('stops at the first thing, within range', () => {
    const sim = world('line 100,-50 100,50; circle 50,0 10');
    expect(sim.cast(0, 0, 90, 200)).toMatchObject({ distance: 40, x: 40, y: 0, bearing: 90 });
    expect(sim.cast(0, 0, 90, 39)).toBeNull();
    expect(sim.cast(0, 0, 270)).toBeNull();
  });

  it('does not slip through a vertex or along a line', () => {
    expectAt(world('polyline 10,0 10,10 0,10').cast(0, 0, 135, 100), 10, 10);
    expect(world('line 10,0 20,0').cast(0, 0, 90, 100).distance).toBe(10);
  });

  it('meets the outline on its way out of a solid', () => {
    expect(world('circle 0,0 10').cast(4, 0, 90, 100).distance).toBeCloseTo(6, 9);
    expect(world('rect 0,0 10,10').cast(4, 5, 90, 100).distance).toBeCloseTo(6, 9);
  });
});

describe('solids', () => {
  it('collides at the centre of a solid square', () => {
    expect(world('rect 0,0 100,100', { walls: 'ghost', x: 50, y: 50 }).craft.colliding).toBe(true);
    const sim = world('rect 0,0 100,100', { walls: 'ghost', x: 50, y: 40 });
    expect(sim.craft).toMatchObject({ x: 50, y: 40, colliding: true });
    expect(sim.nearest(50, 40).distance).toBe(40);
  });

  it('has holes by the even-odd rule, or by winding if asked', () => {
    const rings = [
      [0, 0, 90, 0, 90, 90, 0, 90],
      [30, 30, 60, 30, 60, 60, 30, 60],
    ];
    const holds = (fillRule) => {
      const sim = new Simulation();
      sim.addObstacles([{ kind: 'polygon', rings, fillRule }]);
      return [!!sim.solidAt(10, 30), !!sim.solidAt(45, 45)];
    };
    expect(holds()).toEqual([true, false]);
    expect(holds('nonzero')).toEqual([true, true]);
  });

  it('keeps only the walls of an outline, and opens every free shape', () => {
    const sim = new Simulation({ x: 100, y: 100 });
    const group = sim.addObstacles([{ kind: 'circle', x: 100, y: 100, radius: 50, as: 'outline' }]);
    expect(sim.solidAt(100, 100)).toBeNull();
    expect(sim.nearest(110, 100).distance).toBeCloseTo(40, 3);
    group.replace([100, 300].map((x) => ({ kind: 'circle', x, y: 100, radius: 50, as: 'free' })));
    expect([100, 200, 300].map((x) => !!sim.solidAt(x, 100))).toEqual([false, true, false]);
  });
});

describe('obstacle groups', () => {
  const point = (x) => ({ kind: 'circle', x, y: (x * 37) % 400, radius: 0 });
  const points = (count) => Array.from({ length: count }, (_, i) => point(i));
  const indexed = (sim) => (sim.nearest(0, 0), sim.model.walls.index.indexed);

  it('are replaced and removed', () => {
    const sim = world('');
    const group = sim.addObstacles([point(20)]);
    group.replace([{ ...point(30), label: 'moved' }]);
    expect(sim.nearest(0, 0).obstacle.label).toBe('moved');
    group.replace([{ ...point(30), label: 'renamed' }]);
    expect(sim.nearest(0, 0).obstacle.label).toBe('renamed');
    group.remove();
    expect(sim.nearest(0, 0)).toBeNull();
  });

  it('cost one build for a thousand added together', () => {
    const sim = world('');
    for (const shape of points(1000)) sim.addObstacles([shape]);
    expect(indexed(sim)).toBe(1000);
  });

  it('leave 100,000 others alone when one changes, in its own group or among them', SWEEP, () => {
    const sim = world('', { y: -1000 });
    const shapes = points(100_000);
    const many = sim.addObstacles(shapes);
    const one = sim.addObstacles([point(-5)]);
    sim.step();
    const before = indexed(sim);
    one.replace([point(-7)]);
    many.replace(shapes.with(500, point(-9)));
    expect(indexed(sim) - before).toBe(2);
    expect(sim.nearest(500, point(500).y).distance).toBeGreaterThan(0);
  });
});

describe.each(['open', 'wrap', 'clamp'])('among many asteroids, with edges %s', (edges) => {
  it('queries give what each asteroid alone would', () => {
    const random = seeded(1);
    const size = { edges, width: 3000, height: 2000 };
    const place = () => ({ x: random(0, 3000), y: random(0, 2000) });
    const asteroids = Array.from({ length: 120 }, (_, i) => ({ ...place(), size: 1 + (i % 2) }));
    const [many, ...singles] = [asteroids, ...asteroids.map((one) => [one])].map((some) => {
      const sim = world('', size);
      fieldOf(sim, some, { max: 200 });
      return sim;
    });
    const distanceOf = (contact) => contact?.distance ?? 1e9;
    for (let i = 0; i < 150; i++) {
      const [x, y] = [random(-500, 3500), random(-500, 2500)];
      const [heading, range] = [i % 5 ? random(0, 360) : i * 18, i % 3 ? 20_000 : 300];
      for (const ask of [(sim) => sim.cast(x, y, heading, range), (sim) => sim.nearest(x, y)]) {
        const expected = Math.min(...singles.map((sim) => distanceOf(ask(sim))));
        expect(distanceOf(ask(many))).toBeCloseTo(expected, 6);
      }
      const inRange = singles.filter((sim) => sim.within(x, y, 200).length);
      expect(many.within(x, y, 200)).toHaveLength(inRange.length);
    }
  });
});

describe('the view', () => {
  it('lists the walls, in the same list until one changes', () => {
    const sim = world('rect 10,10 5,5; circle 50,0 3');
    const { walls, revision } = sim.view;
    expect(walls).toMatchObject([
      { lines: [[10, 10, 15, 10, 15, 15, 10, 15]], radius: 0, fill: 'solid' },
      { lines: [[50, 0]], radius: 3, obstacle: { kind: 'circle' } },
    ]);
    sim.step();
    expect([sim.view.walls === walls, sim.view.revision > revision]).toEqual([true, true]);
    sim.addObstacles([{ kind: 'polyline', points: [0, 9, 9, 9], thickness: 2, label: 'Mole' }]);
    expect(sim.view.walls[2]).toMatchObject({ label: 'Mole', radius: 1 });
    expect([12, 20].map((x) => sim.view.clearanceAt(x, 12))).toEqual([-2, 5]);
  });

  it('cannot be used to change the world', () => {
    const sim = world('point 90,0');
    fieldOf(sim, [{ x: 200, y: 0 }]);
    const before = sim.snapshot();
    const { view } = sim;
    expect(() => view.walls.pop()).toThrow(TypeError);
    expect(() => (view.space.width = 1)).toThrow(TypeError);
    view.asteroids[0].x = view.craft.start.x = view.craft.previous.x = 7;
    expect(sim.snapshot()).toEqual(before);
  });
});

describe('time to impact', () => {
  it('counts to the wall ahead, and is null at rest or on a clear course', () => {
    const sim = world('line 105,-50 105,50');
    expect(sim.timeToImpact()).toBeNull();
    sim.setPose({ vx: 50, vy: 0 });
    expect(sim.timeToImpact()).toMatchObject({ time: 2, x: 100, y: 0 });
    expect(sim.timeToImpact(1)).toBeNull();
    sim.setPose({ vx: -50 });
    expect(sim.timeToImpact()).toBeNull();
  });

  it('counts a moving asteroid across the wrap, and agrees with the steps', () => {
    const sim = world('', { edges: 'wrap', x: 10, y: 100 });
    fieldOf(sim, [{ x: 653, y: 100, vx: 60, vy: 0, size: 2 }]);
    expect(sim.timeToImpact().time).toBeCloseTo(2, 9);
    while (sim.craft.state === 'alive') sim.step();
    expect(Math.abs(sim.time - 2)).toBeLessThan(0.02);
  });

  it('leaves out an asteroid that a wall will turn away', () => {
    const sim = world('line 100,-200 100,200');
    fieldOf(sim, [{ x: 300, y: 0, vx: -60, vy: 0, size: 2 }]);
    expect(sim.timeToImpact()).toBeNull();
  });
});
