import { describe, expect, it } from 'vitest';
import { Traffic } from '../../../src/features/feeds/readers/traffic.ts';
import { Vessel } from '../../../src/features/feeds/readers/vessel.ts';
import { placeFrom } from '../../support/earth.js';
import { seeded } from '../support/seeded.js';

const HERE = { latitude: 52, longitude: 4 };

describe('a vessel', () => {
  it('points along its heading and has no course at rest, however noisy that is', () => {
    const [vessel, random] = [new Vessel(), seeded(1)];
    for (let time = 0; time < 60_000; time += 1000) {
      const place = placeFrom(HERE, random(0, 360), random(0, 1.5));
      vessel.take({ ...place, heading: 40, course: random(0, 360), speed: random(0, 0.2) }, time);
      expect(vessel.way()).toMatchObject({ course: undefined, facing: 40 });
    }
  });

  it('keeps facing its last course when it stops with no compass', () => {
    const vessel = new Vessel();
    vessel.take({ ...HERE, course: 200, speed: 3 }, 0);
    vessel.way();
    vessel.take({ ...HERE, course: 17, speed: 0.1 }, 1000);
    expect(vessel.way()).toEqual({ speed: 0.1, facing: 200, isAtRest: true });
  });

  it('works out speed and course from positions alone, by their own times', () => {
    const vessel = new Vessel();
    for (let second = 0; second < 20; second++)
      vessel.take({ ...placeFrom(HERE, 120, 2 * second), time: 1000 * second }, 7 * second);
    expect(vessel.way()).toMatchObject({ speed: expect.closeTo(2), course: expect.closeTo(120) });
  });

  it('works out no speed from a leap', () => {
    const vessel = new Vessel();
    vessel.take(HERE, 0);
    vessel.take(placeFrom(HERE, 90, 5e6), 1000);
    expect(vessel.way().speed).toBeUndefined();
  });

  it('forgets a heading that has stopped coming', () => {
    const vessel = new Vessel();
    vessel.take({ ...HERE, heading: 40 }, 0);
    vessel.take(HERE, 6000);
    expect(vessel.way().heading).toBeUndefined();
  });
});

describe('traffic', () => {
  const idsOf = (ships) => ships.map(([id]) => id);

  it('remembers a bounded number, and keeps one that goes on reporting', () => {
    const traffic = new Traffic();
    for (let i = 0; i < 30_000; i++) traffic.take(i % 1000 ? `${i}` : 'steady', HERE, i);
    const ids = idsOf(traffic.nearest(Infinity, HERE, 30_000));
    expect(ids.length).toBeLessThanOrEqual(10_000);
    expect(ids).toContain('steady');
  });

  it('gives the nearest, and none that has only a name or is long silent', () => {
    const traffic = new Traffic();
    for (const range of [900, 100, 500]) traffic.take(`${range}`, placeFrom(HERE, 0, range), 0);
    traffic.take('named', { label: 'TERN' }, 0);
    expect(idsOf(traffic.nearest(2, HERE, 14 * 60_000))).toEqual(['100', '500']);
    expect(traffic.nearest(2, HERE, 16 * 60_000)).toEqual([]);
  });
});
