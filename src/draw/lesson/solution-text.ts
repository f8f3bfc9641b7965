import { clamp } from '../../geometry/angles.js';
import { distanceBetween } from '../../geometry/points.js';
import { compassPoint, degrees } from '../figures.js';
import type { Language } from '../frame.js';
import type { Solution } from './solution.js';

export const STEPS = ['distance', 'factor', 'bearing', 'collision'];

export const LESSON_WORDS = {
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

/** The values that the words of the solution are filled with. */
export function valuesOf(solution: Solution, language: Language) {
  const { p, a: start, b: end, near, foot, contact, collision, t } = solution;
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
      radius: solution.radius,
      hull: solution.hull,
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

/** The solution as sentences, one for each step. */
export function sentencesOf(
  solution: Solution | undefined,
  steps: string[],
  language: Language,
): string[] {
  if (!solution) return [language.word('nothing')];
  const { a, b, t, radius, collision } = solution;
  const values = valuesOf(solution, language);
  const word = (key: string) => language.word(key, values);
  const isLine = distanceBetween(a, b) > 0;
  const rim = radius ? ` ${word('lessRadius')}` : '';
  const contactWord = collision?.push ? 'collision' : 'touching';
  const sentences: Record<string, string> = {
    distance: isLine ? word('heron') : word('pythagoras') + rim,
    factor: isLine ? word(t < 0 || t > 1 ? 'footPast' : 'footOn') + rim : '',
    bearing: word('atan2'),
    collision: word(collision ? contactWord : 'clear'),
  };
  return steps.map((step) => sentences[step]).filter(Boolean);
}
