import { compassPoint, degrees } from '../../draw/figures.js';
import type { Language } from '../../draw/frame.js';
import { distanceBetween } from '../../geometry/points.js';
import { exactly, figureOf, legsOf, remainderOf, sideOf, triangleOf } from './arithmetic.js';
import type { Rounded } from './arithmetic.js';
import { ROUTE_WORDS } from './route-step.js';
import type { Solution } from './solution.js';

export const LESSON_WORDS = {
  working: 'The working',
  resetFigure: 'Reset the figure',
  nothing: 'There is no obstacle to measure to.',
  pythagoras: 'Δx = {dx} and Δy = {dy}, so by Pythagoras d = √({across}² + {down}²) = {d}.',
  heron:
    'The sides are a = {a}, b = {b} and c = {c}, and s = (a + b + c) / 2 = {s}. By Heron’s formula the area is √(s(s − a)(s − b)(s − c)) = {area}, so the height h = 2 × area / c = {h}.',
  footOn:
    'The factor t = (b² + c² − a²) / (2c²) = {t} is between 0 and 1: the foot is on the line, and d = h = {d}.',
  footPast:
    'The factor t = (b² + c² − a²) / (2c²) = {t} puts the foot past {end}, where there is no wall. So {end} is nearest, and d = {d}.',
  pastEnd: 'But the height’s foot lies past {end}, so the wall is d = {d} away, at {end}.',
  lessRadius: 'Its radius is {radius}, so its outline is {distance} away.',
  atan2:
    'atan2(Δx, −Δy) = atan2({dx}, {up}) = {angle}°, which the compass reads as {bearing} {point}.',
  atan2Up:
    'θ = atan2(Δy, Δx) = atan2({dy}, {dx}) = {angle}°, anticlockwise from the x axis. A compass counts clockwise from north: 90° − θ = {fromNorth}°, which it reads as {bearing} {point}.',
  clear: 'No collision: the distance {distance} is more than the craft’s radius of {hull}.',
  barelyClear: 'No collision: the distance is a hair more than the craft’s radius of {hull}.',
  overlaps:
    'Collision: the dotted circle’s centre is {gap} from the wall, so it is pushed out by {hull} − {gap} = {push}.',
  crosses:
    'Collision: the dotted circle’s centre is {gap} beyond the wall, so it is pushed out by {hull} + {gap} = {push}.',
  wedged: 'Collision: the walls together push the dotted circle out by {push}.',
  collision:
    'The move is {move} long and goes {toward} towards the wall, which leaves a slide along it of √({move}² − {toward}²) = {slide}.',
  touching: 'Collision: the craft touches the wall, and needs no push.',
  outside:
    'Outlines that the ray crosses: {crossings}. That is even, so the craft’s centre is outside.',
  inside:
    'Times that the ray crosses this solid’s outline: {crossings}. That is odd, so the craft’s centre is inside.',
  enclosed:
    'Outlines that the ray crosses: {crossings}. That is odd, so the craft’s centre is inside.',
  ...ROUTE_WORDS,
  move: 'move {move}',
  push: 'push {push}',
  slide: 'slide {slide}',
};

/** Every figure of a solution. A length that has two names is one figure, so it is printed one way. */
function figuresOf({ p, a, b, near, foot, t, radius, hull, push, crossings, yAxis }: Solution) {
  const legs = legsOf(near.x - p.x, near.y - p.y, yAxis);
  const side = distanceBetween(a, b);
  const triangle = triangleOf(
    [distanceBetween(p, b), distanceBetween(p, a), side],
    distanceBetween(p, foot),
    t,
  );
  const d = side ? [triangle.b, triangle.h, triangle.a][sideOf(t) + 1] : legs.d;
  const rim = exactly(radius, 1);
  const craftRadius = exactly(hull, 1);
  const pushed = figureOf(push?.length ?? 0, craftRadius.digits);
  const move = push?.move;
  const { dx, dy, angle } = legs;
  const { s, area, h, c } = triangle;
  return {
    ...{ a: triangle.a, b: triangle.b, c, s, area, h, t: triangle.t, dx, dy, d, angle },
    across: { ...dx, value: Math.abs(dx.value) },
    down: { ...dy, value: Math.abs(dy.value) },
    up: { ...dy, value: -dy.value },
    fromNorth: yAxis === 'up' ? figureOf(90 - angle.value) : angle,
    radius: rim,
    distance: figureOf(Math.abs(d.value - rim.value), Math.max(d.digits, rim.digits)),
    hull: craftRadius,
    push: pushed,
    gap: figureOf(Math.abs(craftRadius.value - pushed.value), pushed.digits),
    ...remainderOf(move ? distanceBetween(move.from, push.to) : 0, move?.toward ?? 0),
    crossings: figureOf(crossings.length, 0),
  };
}

/** The values that the words of the solution are filled with. */
export function valuesOf(solution: Solution, language: Language) {
  const figures = figuresOf(solution);
  const print = ({ value, digits }: Rounded) => language.number(value, digits).replace('-', '−');
  const printed = Object.entries(figures).map(([name, figure]) => [name, print(figure)]);
  const bearing = (figures.fromNorth.value + 360) % 360;
  return {
    ...(Object.fromEntries(printed) as Record<keyof typeof figures, string>),
    end: solution.t < 0 ? 'A' : 'B',
    bearing: degrees(language, bearing, 1),
    point: compassPoint(language, bearing),
  };
}

/** The words that tell of the collision, or that there is none. */
function collisionWords(solution: Solution): string[] {
  const { p, push } = solution;
  const { distance, hull } = figuresOf(solution);
  if (!p.colliding && solution.gap > solution.hull)
    return [distance.value > hull.value ? 'clear' : 'barelyClear'];
  if (!push) return ['touching'];
  if (!push.isSquare) return ['wedged'];
  return [
    push.length > solution.hull ? 'crosses' : 'overlaps',
    ...(push.move ? ['collision'] : []),
  ];
}

/** The solution as sentences, one for each step. */
export function sentencesOf(
  solution: Solution | undefined,
  steps: string[],
  language: Language,
): string[] {
  if (!solution) return [language.word('nothing')];
  const { a, b, t, radius, within } = solution;
  const values = valuesOf(solution, language);
  const word = (key: string) => language.word(key, values);
  const isLine = distanceBetween(a, b) > 0;
  const rim = radius ? ` ${word('lessRadius')}` : '';
  const caveat = sideOf(t) && !steps.includes('factor') ? ` ${word('pastEnd')}` : '';
  const sentences: Record<string, string> = {
    distance: isLine ? word('heron') + caveat : word('pythagoras') + rim,
    factor: isLine ? word(sideOf(t) ? 'footPast' : 'footOn') + rim : '',
    bearing: word(solution.yAxis === 'up' ? 'atan2Up' : 'atan2'),
    collision: collisionWords(solution).map(word).join(' '),
    inside: word({ solid: 'inside', enclosure: 'enclosed', outside: 'outside' }[within]),
  };
  return steps.map((step) => sentences[step]).filter(Boolean);
}
