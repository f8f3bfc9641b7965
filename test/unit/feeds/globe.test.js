import { describe, expect, it } from 'vitest';
import { Simulation } from '../../../src/core.ts';
import { directionOf, shortest } from '../../../src/geometry/angles.ts';
import { Globe } from '../../../src/geometry/globe.ts';
import { createMercator, createProjection } from '../../../src/features/earth/rules/projection.ts';
import { useGlobe } from '../../../src/features/earth/rules/use-globe.ts';
import { placeFrom, sightBetween } from '../../support/earth.js';
import { seeded } from '../support/seeded.js';

const MILE = 1852;
const PROJECTIONS = {
  'placed by degrees': createMercator,
  'placed by a chart': (origin, yAxis) => createProjection(origin, origin, yAxis),
};

/** One's own boat, up to 500 miles from where its world was placed, and a ship within 20 of it. */
function encounter(seed, project) {
  const random = seeded(seed);
  const latitude = random(-80, 80);
  // Every other one is at the antimeridian.
  const here = { latitude, longitude: seed % 2 ? random(-180, 180) : 179.99 };
  const origin = placeFrom(here, random(0, 360), seed % 3 ? 500 * MILE : 0);
  const yAxis = seed % 5 ? 'down' : 'up';
  const globe = new Globe(project(origin, yAxis));
  const sim = new Simulation({ handling: 'external', edges: 'open', radarRange: 21 * MILE, yAxis });
  useGlobe(sim, globe);
  const launch = (craft, place) => {
    const [course, speed] = [random(0, 360), random(1, 12)];
    const [ux, uy] = directionOf(course, yAxis);
    craft.setPose({ ...globe.pointOf(place), vx: ux * speed, vy: uy * speed });
    return { place, course, speed };
  };
  const there = placeFrom(here, random(0, 360), random(200, 20 * MILE));
  const ship = sim.addCraft({ handling: 'external', radius: 0.001 });
  return { sim, globe, own: launch(sim, here), other: launch(ship, there) };
}

/** Sails both on their compass courses in short legs, and gives their range after each. */
function* rangesOf(own, other, leg) {
  let [a, b] = [own.place, other.place];
  for (;;) {
    yield sightBetween(a, b).distance;
    a = placeFrom(a, own.course, own.speed * leg);
    b = placeFrom(b, other.course, other.speed * leg);
  }
}

describe.each(Object.entries(PROJECTIONS))('a world that is %s', (_, project) => {
  const encounters = Array.from({ length: 150 }, (_, seed) => encounter(seed, project));

  it('has the range and bearing of the ellipsoid', () => {
    for (const { sim, own, other } of encounters) {
      const { distance, bearing } = sightBetween(own.place, other.place);
      const [contact] = sim.contacts;
      expect(Math.abs(contact.distance / distance - 1)).toBeLessThan(0.005);
      expect(Math.abs(shortest(contact.bearing - bearing, 360))).toBeLessThan(0.05);
    }
  });

  it('has its approaches', () => {
    const soon = encounters.filter(({ sim }) => sim.fleet[0].approaches()[0].tcpa < 3600);
    expect(soon.length).toBeGreaterThan(100);
    for (const { sim, own, other } of soon) {
      const [{ cpa, tcpa }] = sim.fleet[0].approaches();
      const legs = 500;
      const ranges = rangesOf(own, other, (tcpa || legs) / legs);
      const sailed = Array.from({ length: tcpa ? 2 * legs : 2 }, () => ranges.next().value);
      const least = Math.min(...sailed);
      expect(Math.abs(cpa - least)).toBeLessThan(Math.max(0.005 * least, 2));
      // Where the range hardly changes, any of many moments is the nearest.
      expect(sailed[tcpa ? legs : 0] - least).toBeLessThan(Math.max(0.001 * least, 2));
    }
  });

  it('works out a true speed from two positions', () => {
    for (const { sim, globe, own } of encounters) {
      const craft = sim.addCraft({ handling: 'external' });
      craft.setPose(globe.pointOf(own.place), { time: 0 });
      craft.setPose(globe.pointOf(placeFrom(own.place, own.course, own.speed)), { time: 1000 });
      expect(Math.abs(craft.craft.speed / own.speed - 1)).toBeLessThan(0.005);
      craft.remove();
    }
  });
});
