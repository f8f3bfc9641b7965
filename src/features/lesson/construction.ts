// The drawing of the steps that measure to the nearest obstacle.

import type { Quantity } from '../../draw/look.js';
import { circle, line } from '../../draw/pen.js';
import { shortest } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, pointAlong, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { sideOf } from './arithmetic.js';
import type { Findings } from './findings.js';
import type { Push } from './push.js';
import { DASH } from './sketch.js';
import type { Sketch, Stroke } from './sketch.js';
import { factorAlong } from './solution.js';
import type { Solution } from './solution.js';
import { valuesOf } from './working.js';

/** The solution's points on the canvas, and what is printed for it. */
interface Drawing extends Record<'p' | 'a' | 'b' | 'near' | 'foot', Point> {
  solution: Solution;
  values: Record<string, string>;
  steps: readonly string[];
}

function paintRay(sketch: Sketch, { p, solution }: Drawing): void {
  const { frame } = sketch;
  const { foreground, unit } = frame.theme;
  line(frame, { stroke: foreground, dash: [1, 4] }, p, { x: frame.width, y: p.y });
  solution.crossings.map(sketch.onScreen).forEach((at, i) => {
    circle(frame, { fill: foreground }, at, 2.5 * unit);
    sketch.note(frame.number(i + 1), at, foreground, 45);
  });
}

function paintPush(sketch: Sketch, push: Push, { solution, values }: Drawing): void {
  const { frame, onScreen } = sketch;
  const { muted, craft, measure, construction, unit } = frame.theme;
  const [to, end] = [onScreen(push.to), onScreen(push.end)];
  const radius = Math.max(4 * unit, sketch.pixels(solution.hull));
  circle(frame, { stroke: muted, dash: [2, 3] }, to, radius);
  circle(frame, { stroke: craft }, end, radius);
  const from = push.move ? onScreen(push.move.from) : to;
  sketch.arrow([to, end], frame.word('push', values), measure, from);
  if (!push.move) return;
  const slideFrom = onScreen(push.move.slideFrom);
  circle(frame, { fill: muted }, from, 2.5 * unit);
  line(frame, { stroke: muted, dash: [1, 3] }, from, slideFrom);
  sketch.arrow([slideFrom, end], frame.word('slide', values), construction, to);
  sketch.arrow([from, to], frame.word('move', values), muted, end, DASH);
}

/** The height from a corner to the line through a base, which is drawn on as far as its foot. Gives the foot. */
function paintHeight(
  sketch: Sketch,
  quantity: Quantity,
  [top, a, b]: Point[],
  text: string,
  stroke: Stroke,
): Point {
  const { frame } = sketch;
  const t = factorAlong(a, b, top);
  const foot = pointAlong(a, b, t);
  const [close, far] = t < 0.5 ? [a, b] : [b, a];
  if (!sketch.shows('height') || !sketch.shows(quantity)) return foot;
  if (sideOf(t)) line(frame, { stroke: frame.theme.muted, dash: [1, 3] }, close, foot);
  sketch.trace(quantity, [top, foot], stroke);
  // Three heights cross near their middles, so the other two are labelled near their corners.
  const labelled = quantity === 'height' ? foot : pointAlong(top, foot, 0.6);
  sketch.label([top, labelled], text, sketch.colors[quantity], sideOf(t) ? far : close);
  sketch.rightAngle(foot, top, far);
  return foot;
}

function paintTriangle(
  sketch: Sketch,
  { p, a, b, near, foot, solution, values, steps }: Drawing,
): void {
  const { frame, colors } = sketch;
  const { foreground, background, unit } = frame.theme;
  const hasHeights = steps.includes('heights');
  const side = hasHeights && !steps.includes('factor') ? 0 : sideOf(solution.t);
  // The side that is the distance has one label for both.
  const shared = sketch.shows('distance') ? side : 0;
  sketch.tint(p, a, b);
  if (shared) {
    const [name, quantity] = shared < 0 ? (['b', 'side-b'] as const) : (['a', 'side-a'] as const);
    const text = `d = ${sketch.shows(quantity) ? `${name} = ` : ''}${values.d}`;
    sketch.trace(quantity, [p, near]);
    sketch.side('distance', [p, near], text, foot, { width: 2 });
  }
  if (!side && !sketch.shows('height'))
    sketch.side('distance', [p, foot], `d = ${values.d}`, a, { width: 2 });
  paintHeight(sketch, 'height', [p, a, b], `h = ${values.h}`, side ? { dash: DASH } : { width: 2 });
  if (!side && sketch.shows('height') && solution.t >= 0 && solution.t <= 1)
    sketch.underlie('distance', [p, foot]);
  if (hasHeights && distanceBetween(p, a) > 1 && distanceBetween(p, b) > 1) {
    paintHeight(sketch, 'side-a', [a, p, b], `h(a) = ${values.ha}`, { dash: DASH });
    paintHeight(sketch, 'side-b', [b, p, a], `h(b) = ${values.hb}`, { dash: DASH });
  }
  sketch.note('A', a, foreground, bearingFrom(b, a));
  sketch.note('B', b, foreground, bearingFrom(a, b));
  const hasFactor = steps.includes('factor') && sketch.shows('factor');
  const outwards = distanceBetween(p, foot) > 0.01 ? bearingFrom(p, foot) : bearingFrom(a, b) + 90;
  if (hasFactor) {
    const offset = sketch.pixels(solution.radius) + 9 * unit;
    sketch.trace('factor', sketch.dimension([a, foot], outwards, offset));
    const middle = towards(pointAlong(a, foot, 0.5), outwards, offset);
    sketch.note(`t = ${values.t}`, middle, colors.factor, outwards);
  }
  if (shared <= 0) sketch.side('side-a', [p, b], `a = ${values.a}`, a);
  if (shared >= 0) sketch.side('side-b', [p, a], `b = ${values.b}`, b);
  sketch.trace('side-c', [a, b], { width: 2 });
  // It is labelled on a part that the factor's own label leaves free.
  const isLongerToB = solution.t < (hasFactor ? 0.75 : 0.5);
  const away = hasFactor && !isLongerToB ? towards(foot, outwards, 1) : towards(foot, outwards, -1);
  if (sketch.shows('side-c'))
    sketch.label([near, isLongerToB ? b : a], `c = ${values.c}`, colors['side-c'], away);
  if (sketch.shows('height'))
    circle(
      frame,
      { fill: sideOf(solution.t) ? background : colors.height, stroke: colors.height },
      foot,
      3 * unit,
    );
}

function paintLegs(sketch: Sketch, { p, near, values, steps }: Drawing): void {
  const corner = { x: near.x, y: p.y };
  sketch.side('distance', [p, near], `d = ${values.d}`, corner, { width: 2 });
  if (!steps.includes('distance') && !steps.includes('bearing')) return;
  sketch.side('dx', [p, corner], `Δx = ${values.dx}`, near);
  sketch.side('dy', [corner, near], `Δy = ${values.dy}`, p);
  if (!sketch.shows('dx') || !sketch.shows('dy')) return;
  line(sketch.frame, { fill: sketch.colors.dx, alpha: 0.1 }, p, corner, near);
  sketch.rightAngle(corner, p, near);
}

function paintBearing(sketch: Sketch, { p, near, solution, values }: Drawing, inner: number): void {
  const { frame } = sketch;
  const { unit, muted } = frame.theme;
  /** An arc round the craft from one bearing, clockwise by some degrees, and its label. */
  const arc = (from: number, turn: number, radius: number, text: string, dash?: number[]) => {
    line(frame, { stroke: muted, dash: [2, 3] }, p, towards(p, from, radius + 12 * unit));
    const points = Array.from({ length: 61 }, (_, i) => towards(p, from + (turn * i) / 60, radius));
    sketch.trace('bearing', points, { dash });
    sketch.note(text, points[30], sketch.colors.bearing, from + turn / 2);
  };
  const bearing = bearingFrom(p, near);
  const radius = inner + 18 * unit;
  if (solution.yAxis === 'down') return arc(0, bearing, radius, `${values.bearing}°`);
  arc(90, shortest(bearing - 90, 360), radius, `θ = ${values.angle}°`);
  arc(0, bearing, radius + 26 * unit, `${values.bearing}°`, [5, 3]);
}

/** `inner` is the pixels round the craft's centre that an arc keeps clear of. */
export function paintConstruction(sketch: Sketch, findings: Findings, inner: number): void {
  const { solution, steps } = findings;
  if (!solution) return;
  const { frame, onScreen } = sketch;
  const [p, a, b, near, foot] = [
    solution.p,
    solution.a,
    solution.b,
    solution.near,
    solution.foot,
  ].map(onScreen);
  const values = valuesOf(findings, frame, frame.without);
  const drawing = { p, a, b, near, foot, solution, values, steps };
  const has = (...names: string[]) => names.some((name) => steps.includes(name));

  if (has('inside')) paintRay(sketch, drawing);
  if (solution.push && has('collision')) return paintPush(sketch, solution.push, drawing);
  if (findings.figures.c && has('distance', 'factor', 'heights')) paintTriangle(sketch, drawing);
  else if (has('distance', 'factor', 'heights', 'bearing', 'collision', 'inside'))
    paintLegs(sketch, drawing);
  if (has('bearing') && sketch.shows('bearing')) paintBearing(sketch, drawing, inner);
}
