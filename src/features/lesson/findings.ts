// All that a lesson has found of a world at one moment, and the numbers that it prints for that.

import type { Viewpoint } from '../../api/viewpoint.js';
import type { Language } from '../../draw/frame.js';
import { distanceBetween } from '../../geometry/points.js';
import { STEPS_PER_SECOND } from '../../sim/settings.js';
import { exactly, figureOf, legsOf, remainderOf, sideOf, triangleOf } from './arithmetic.js';
import type { Rounded } from './arithmetic.js';
import type { Intent } from './push.js';
import { figuresOfRoute } from './route-step.js';
import type { RouteStep } from './route-step.js';
import { tunnellingOf } from './rules/tunnelling.js';
import type { Tunnelling } from './rules/tunnelling.js';
import { wayOutOf } from './rules/way-out.js';
import type { WayOut } from './rules/way-out.js';
import { solve } from './solution.js';
import type { Solution } from './solution.js';

export interface Findings {
  steps: readonly string[];
  solution: Solution | undefined;
  route: RouteStep | undefined;
  tunnelling: Tunnelling | undefined;
  wayOut: WayOut | undefined;
  figures: Figures;
}

/** By their names in the formulas. */
export type Figures = Record<string, Rounded>;

/** A length that has two names is one figure, so it is printed one way. */
export function figuresOf(solution: Solution, steps: readonly string[]): Figures {
  const { p, a, b, near, foot, t, radius, hull, push, crossings, yAxis } = solution;
  const legs = legsOf(near.x - p.x, near.y - p.y, yAxis);
  const side = distanceBetween(a, b);
  const triangle =
    side > 0 &&
    triangleOf({
      sides: [distanceBetween(p, b), distanceBetween(p, a), side],
      height: distanceBetween(p, foot),
      factor: t,
      steps,
    });
  const d = triangle ? [triangle.b, triangle.h, triangle.a][sideOf(t) + 1] : legs.d;
  const rim = exactly(radius, 1);
  const craftRadius = exactly(hull, 1);
  const pushed = figureOf(push?.length ?? 0, craftRadius.digits);
  const move = push?.move;
  const fromNorth = yAxis === 'up' ? figureOf(90 - legs.angle.value) : legs.angle;
  return {
    ...legs,
    ...triangle,
    d,
    up: { ...legs.dy, value: -legs.dy.value },
    fromNorth,
    bearing: figureOf((fromNorth.value + 360) % 360),
    radius: rim,
    distance: figureOf(Math.abs(d.value - rim.value), Math.max(d.digits, rim.digits)),
    hull: craftRadius,
    push: pushed,
    gap: figureOf(Math.abs(craftRadius.value - pushed.value), pushed.digits),
    ...remainderOf(move ? distanceBetween(move.from, push.to) : 0, move?.toward ?? 0),
    crossings: figureOf(crossings.length, 0),
  };
}

function figuresOfStep({ speed: trueSpeed, touch }: Tunnelling, radius: number): Figures {
  const [speed, hull] = [exactly(trueSpeed, 1), exactly(radius, 1)];
  return {
    speed,
    hull,
    stride: exactly(speed.value / STEPS_PER_SECOND, 1),
    width: figureOf(2 * hull.value, hull.digits),
    test: figureOf((touch?.next ?? 0) + 1, 0),
  };
}

function figuresOfWayOut({ from, to = from }: WayOut): Figures {
  const { dx, dy, d } = legsOf(to.x - from.x, to.y - from.y, 'down');
  return { outX: dx, outY: dy, out: d };
}

export function findingsOf(
  sim: Viewpoint,
  steps: readonly string[],
  given: { intent?: Intent; route?: RouteStep } = {},
): Findings {
  const { intent, route } = given;
  const solution = solve(sim, steps, intent);
  const tunnelling = steps.includes('tunnelling') ? tunnellingOf(sim) : undefined;
  const wayOut = steps.includes('put-back') ? wayOutOf(sim) : undefined;
  const figures = {
    ...(solution && figuresOf(solution, steps)),
    ...(route && figuresOfRoute(route)),
    ...(tunnelling && figuresOfStep(tunnelling, sim.settings.radius)),
    ...(wayOut && figuresOfWayOut(wayOut)),
  };
  return { steps, solution, route, tunnelling, wayOut, figures };
}

export const printed = ({ number }: Language, { value, digits }: Rounded) =>
  number(value, digits).replace('-', '−');
