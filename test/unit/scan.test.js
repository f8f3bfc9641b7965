import { describe, expect, it } from 'vitest';
import { setScan } from '../../src/core.ts';
import { readTrack } from '../../src/feeds.ts';
import { seeded } from './support/seeded.js';
import { expectAt, record, run, types, world } from './support/worlds.js';

const robot = (options) => world('', { handling: 'external', radarRange: 50, ...options });

describe('a scan', () => {
  it.each(['down', 'up'])('gives the nearest echo of random scans, with y %s', (yAxis) => {
    const random = seeded(7);
    const sim = robot({ yAxis });
    for (let i = 0; i < 50; i++) {
      const [x, y, heading] = [random(-99, 99), random(-99, 99), random(0, 360)];
      const [angleMin, angleIncrement] = [random(-180, 180), random(-3, 3)];
      const ranges = Array.from({ length: 100 }, () => random(1, 400));
      sim.setPose({ x, y, heading });
      setScan(sim, { ranges, angleMin, angleIncrement });
      const distance = Math.min(...ranges);
      const angle =
        ((heading + angleMin + ranges.indexOf(distance) * angleIncrement) * Math.PI) / 180;
      const nearest = sim.nearest(x, y);
      expect(nearest.distance).toBeCloseTo(distance, 9);
      const north = yAxis === 'up' ? 1 : -1;
      expectAt(nearest, x + distance * Math.sin(angle), y + north * distance * Math.cos(angle));
      expect(sim.contacts).toEqual(distance <= 50 ? [nearest] : []);
    }
  });

  it('stays where it was taken, is no wall, and is seen by its own craft alone', () => {
    const sim = world('', { heading: 90, handling: 'drift', radarRange: 20 });
    sim.setPose({ vx: 60, vy: 0 });
    const other = sim.addCraft({ x: 30, y: 300 });
    const heard = record(sim, 'contact-enter', 'contact-leave', 'collision-start', 'touch');
    setScan(sim, { ranges: new Float32Array([30]) });
    expect([sim.cast(0, 0, 90), sim.timeToImpact(), sim.solidAt(30, 0)]).toEqual([
      null,
      null,
      null,
    ]);
    expect(other.nearest(30, 1).obstacle.kind).toBe('craft');
    run(sim, 60);
    expect(types(heard)).toEqual(['contact-enter', 'contact-leave']);
    expect(heard[0][1]).toMatchObject({ x: 30, obstacle: { kind: 'scan', id: 'main' } });
    expect(sim.craft.x).toBeCloseTo(60);
  });

  it('has no echo for what is no distance', () => {
    const sim = robot();
    sim.setPose({ x: 0, y: 0 });
    setScan(sim, { ranges: [null, 0, -1, NaN, Infinity, undefined, 1e300, true] });
    expect(sim.nearest(0, 0)).toBe(null);
  });

  it('goes stale while the poses go on, and does not come back with a lost position', () => {
    const sim = robot({ staleAfter: 1 });
    const heard = record(sim, 'contact-enter', 'contact-leave');
    const poses = (count) => {
      for (let i = 0; i < count; i++) {
        run(sim, 15);
        sim.setPose({ x: 0, y: 0 });
      }
    };
    poses(1);
    setScan(sim, { ranges: [9] });
    poses(3);
    expect(sim.contacts).toHaveLength(1);
    poses(1);
    expect([sim.stale, sim.contacts, types(heard)]).toEqual([
      false,
      [],
      ['contact-enter', 'contact-leave'],
    ]);
    setScan(sim, { ranges: [9] });
    run(sim, 61);
    poses(1);
    expect([sim.stale, sim.contacts]).toEqual([false, []]);
  });

  it.each([
    ['null', (sim) => setScan(sim, null)],
    ['a reset', (sim) => sim.reset()],
    ['a restore', (sim) => sim.restore(sim.snapshot())],
  ])('goes with %s', (_, act) => {
    const sim = world('');
    setScan(sim, { ranges: [9] });
    expect(sim.contacts).toHaveLength(1);
    act(sim);
    expect(sim.contacts).toEqual([]);
  });

  it('is refused by name if it is bad, and the last one stays', () => {
    const sim = world('');
    setScan(sim.fleet[0], { ranges: [9] });
    expect(() => setScan(sim, { ranges: Array(10_001).fill(1) })).toThrow(/limit of 10000/);
    expect(() => setScan(sim, { ranges: '1,2' })).toThrow(/scan.ranges/);
    expect(() => setScan(sim, { ranges: [1], angleMin: NaN })).toThrow(/scan.angleMin/);
    expect(() => setScan(sim)).toThrow(/scan/);
    expect(() => setScan('main', { ranges: [] })).toThrow(/craft/);
    expect(sim.contacts[0].distance).toBe(9);
  });
});

describe('a pose with a scan', () => {
  it('is read as Python writes it', async () => {
    const text =
      '{"x": 1, "y": 2, "time": 0, "ranges": [Infinity, 2.5, NaN,-Infinity, null, "3"], "angleIncrement": -1}';
    expect(await readTrack(text)).toMatchObject({
      fixes: [{ x: 1, y: 2, ranges: [0, 2.5, 0, 0, 0, 3], angleIncrement: -1 }],
      problems: [],
    });
  });

  it.each([
    [{ ranges: Array(10_001).fill(1) }, /10001 ranges pass the limit/],
    [{ ranges: 7 }, /no list/],
    [{ ranges: [1], angle_min: -1.57, angle_increment: 0.01 }, /radians/],
    [{ ranges: [1], angleIncrement: 0 }, /angles cannot be read/],
  ])('counts though the scan is refused (%#)', async (scan, cause) => {
    const { fixes, problems } = await readTrack(JSON.stringify({ x: 1, y: 2, time: 0, ...scan }));
    expect(fixes).toEqual([{ x: 1, y: 2, time: 0 }]);
    expect(problems.map(({ message }) => message).join()).toMatch(cause);
  });
});
