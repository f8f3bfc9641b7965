import { clamp, directionOf } from '../geometry/angles.js';
import type { Point } from '../geometry/space.js';
import type { Simulation } from '../sim/simulation.js';
import { bodiesOf } from '../sim/walls.js';
import { compassPoint, degrees } from './figures.js';
import type { Language } from './frame.js';
import { towards } from './pen.js';

export const STEPS = ['distance', 'factor', 'bearing', 'collision'];

export const WORKING_WORDS = {
  nothing: 'There is no obstacle to measure to.',
  pythagoras: 'Δx = {dx} and Δy = {dy}, so by Pythagoras d = √({across}² + {down}²) = {d}.',
  heron:
    'The sides are a = {a}, b = {b} and c = {c}, and s = (a + b + c) / 2 = {s}. By Heron’s formula the area is √(s(s − a)(s − b)(s − c)) = {area}, so the height h = 2 × area / c = {h}.',
  footOn:
    'The factor t = (b² + c² − a²) / 2c² = {t} is between 0 and 1: the foot is on the line, and d = h = {d}.',
  footPast:
    'The factor t = (b² + c² − a²) / 2c² = {t} puts the foot past {end}, where there is no wall. So {end} is nearest, and d = {d}.',
  lessRadius: 'Its radius is {radius}, so its outline is {distance} away.',
  atan2:
    'atan2(Δx, −Δy) = atan2({dx}, {up}) = {angle}°, which the compass reads as {bearing} {point}.',
  clear: 'No collision: the distance {distance} is not under the craft’s radius of {hull}.',
  collision:
    'Collision: the wall pushes the craft out by {push}, and what is left of the move is a slide of {slide}.',
  touching: 'Collision: the craft touches the wall, and needs no push.',
  push: 'push {push}',
  slide: 'slide {slide}',
};

/** A move that the visitor asked for, whatever came of it. */
export interface Intent {
  from: Point;
  to: Point;
}

/** The shown move of a craft that is steered into a wall, as a share of the radar range. */
const SAMPLE_MOVE = 0.9;

export const distanceBetween = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
const pointAlong = (a: Point, b: Point, t: number) => ({
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
});

function factorAlong(a: Point, b: Point, p: Point): number {
  return ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / distanceBetween(a, b) ** 2 || 0;
}

/** The figures behind the distance to the nearest obstacle. P is the craft, and A–B the segment. */
export function workOut(sim: Simulation, intent?: Intent) {
  const { craft, settings, model } = sim;
  const contact = sim.nearest(craft.x, craft.y);
  if (!contact) return undefined;
  // Across a wrapped edge, the obstacle is brought beside the craft.
  const surface = towards(craft, contact.bearing, contact.distance);
  const beside = (x: number, y: number) => ({
    x: x + surface.x - contact.x,
    y: y + surface.y - contact.y,
  });
  const asteroid = model.asteroids.list.find(({ obstacle }) => obstacle === contact.obstacle);
  const parts = asteroid
    ? [{ lines: [[asteroid.x, asteroid.y]], radius: asteroid.radius, fill: undefined }]
    : (bodiesOf(sim.model.walls).find(([part]) => part?.obstacle === contact.obstacle) ?? []);
  let best = { a: surface, b: surface, near: surface, radius: 0, gap: Infinity };
  for (const { lines, radius, fill } of parts) {
    for (const line of lines) {
      for (let i = 0; i < (fill ? line.length : Math.max(2, line.length - 2)); i += 2) {
        const a = beside(line[i], line[i + 1]);
        const b = beside(line[(i + 2) % line.length], line[(i + 3) % line.length]);
        const near = pointAlong(a, b, clamp(factorAlong(a, b, craft), 0, 1));
        const gap = distanceBetween(near, craft) - radius;
        if (gap < best.gap - 1e-9) best = { a, b, near, radius, gap };
      }
    }
  }
  const t = factorAlong(best.a, best.b, craft);
  const foot = pointAlong(best.a, best.b, t);

  let collision;
  if (craft.colliding) {
    const buried = model.lookout.buried;
    const [nx, ny] = directionOf(contact.bearing + (buried ? 0 : 180));
    const overlap = settings.radius + (buried ? contact.distance : -contact.distance);
    const ahead = towards(
      craft,
      craft.heading,
      settings.radarRange * SAMPLE_MOVE * (sim.controls.thrust < 0 ? -1 : 1),
    );
    const { from, to } = model.blocked
      ? (intent ?? { from: craft, to: ahead })
      : { from: craft, to: craft };
    const push = Math.max(0, overlap - (to.x - craft.x) * nx - (to.y - craft.y) * ny);
    const end = { x: to.x + nx * push, y: to.y + ny * push };
    // A move that leads away from the wall is neither pushed nor turned.
    collision =
      push > 1e-6
        ? { from, to, end, push, slide: model.blocked ? distanceBetween(from, end) : 0 }
        : { from: craft, to: craft, end: craft, push: 0, slide: 0 };
  }
  return { ...best, p: { ...craft }, hull: settings.radius, contact, surface, t, foot, collision };
}

export type Working = NonNullable<ReturnType<typeof workOut>>;

/** The values that the words of the working are filled with. */
export function valuesOf(working: Working, language: Language) {
  const { p, a: start, b: end, near, foot, contact, collision, t } = working;
  const [a, b, c] = [
    distanceBetween(p, end),
    distanceBetween(p, start),
    distanceBetween(start, end),
  ];
  // The same area as Heron's formula gives, by a way that is sound for a flat triangle.
  const h = distanceBetween(p, foot);
  const s = (a + b + c) / 2;
  // Three figures of the formula's smallest factor, so that a calculator agrees with the area.
  const sideDigits = clamp(2 - Math.floor(Math.log10(Math.abs(s - Math.max(a, b, c)))), 1, 5);
  const number = (value: number, digits = 1) => language.number(value, digits).replace('-', '−');
  const [dx, dy] = [near.x - p.x, near.y - p.y];
  const numbers = {
    ...{ a, b, c, s, h, dx, dy, area: (h * c) / 2, d: Math.hypot(dx, dy) },
    ...{
      across: Math.abs(dx),
      down: Math.abs(dy),
      up: -dy,
      radius: working.radius,
      hull: working.hull,
    },
    ...{ distance: contact.distance, push: collision?.push ?? 0, slide: collision?.slide ?? 0 },
  };
  const angle = (Math.atan2(dx, 0 - dy) * 180) / Math.PI;
  const bearing = (angle + 360) % 360;
  return {
    ...(Object.fromEntries(
      Object.entries(numbers).map(([name, value]) => [
        name,
        number(value, /^[abcs]$/.test(name) ? sideDigits : 1),
      ]),
    ) as Record<keyof typeof numbers, string>),
    t: number(t, 2),
    end: t < 0 ? 'A' : 'B',
    angle: number(angle),
    bearing: degrees(language, bearing, 1),
    point: compassPoint(language, bearing),
  };
}

/** The working as sentences, one for each step. */
export function sentencesOf(
  working: Working | undefined,
  steps: string[],
  language: Language,
): string[] {
  if (!working) return [language.word('nothing')];
  const { a, b, t, radius, collision } = working;
  const values = valuesOf(working, language);
  const word = (key: string) => language.word(key, values);
  const isLine = distanceBetween(a, b) > 0;
  const rim = radius ? ` ${word('lessRadius')}` : '';
  const sentences: Record<string, string> = {
    distance: isLine ? word('heron') : word('pythagoras') + rim,
    factor: isLine ? word(t < 0 || t > 1 ? 'footPast' : 'footOn') + rim : '',
    bearing: word('atan2'),
    collision: word(collision?.push ? 'collision' : collision ? 'touching' : 'clear'),
  };
  return steps.map((step) => sentences[step]).filter(Boolean);
}
