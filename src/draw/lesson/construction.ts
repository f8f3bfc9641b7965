import { clamp, RADIANS } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, pointAlong, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { craftPixels } from '../chart.js';
import type { Frame } from '../frame.js';
import type { Labels } from '../labels.js';
import { ARROWHEAD, circle, glyph, ink, line } from '../pen.js';
import { toScreen } from '../viewport.js';
import type { Viewport } from '../viewport.js';
import { valuesOf } from './solution-text.js';
import type { Solution } from './solution.js';

const LABEL_RINGS = 5;
const DASH = [4, 4];

/** A figure whose place has left the canvas is still needed, and is written at the edge. */
const ontoCanvas = ({ width, height }: Frame, { x, y }: Point) => ({
  x: clamp(x, 0, width),
  y: clamp(y, 0, height),
});

/** Draws the solution on the map, and gives the function that labels it, over all else. */
export function paintConstruction(
  frame: Frame,
  viewport: Viewport,
  solution: Solution,
  steps: string[],
) {
  const { context, theme } = frame;
  const { t, push } = solution;
  const values = valuesOf(solution, frame);
  const [p, a, b, near, foot] = (['p', 'a', 'b', 'near', 'foot'] as const).map((key) =>
    toScreen(viewport, solution[key]),
  );
  const notes: [string, Point, string, number][] = [];
  const shows = (step: string) => steps.includes(step);

  /** A line with a label at its middle, on the side away from a third point. */
  const side = (
    from: Point,
    to: Point,
    text: string,
    color: string,
    away: Point,
    width = 1.25,
    dash?: number[],
  ) => {
    line(context, { stroke: color, width, dash }, from, to);
    const across = bearingFrom(from, to) + 90;
    const isBehind = Math.cos((bearingFrom(from, away) - across) * RADIANS) < 0;
    notes.push([text, pointAlong(from, to, 0.5), color, across + (isBehind ? 0 : 180)]);
  };
  const rightAngle = (corner: Point, first: Point, second: Point) => {
    if (Math.min(distanceBetween(corner, first), distanceBetween(corner, second)) < 9) return;
    const [one, other] = [bearingFrom(corner, first), bearingFrom(corner, second)];
    const start = towards(corner, one, 7);
    line(
      context,
      { stroke: theme.muted },
      start,
      towards(start, other, 7),
      towards(corner, other, 7),
    );
  };
  const arrow = (
    from: Point,
    to: Point,
    text: string,
    color: string,
    away: Point,
    dash?: number[],
  ) => {
    if (distanceBetween(from, to) < 1) return;
    side(from, to, text, color, away, 2, dash);
    glyph(
      context,
      { fill: color },
      towards(to, bearingFrom(from, to), -4),
      bearingFrom(from, to),
      5.5,
      ARROWHEAD,
    );
  };
  const tint = (...corners: Point[]) =>
    line(context, { fill: theme.accent, alpha: 0.1 }, ...corners);

  if (shows('inside')) {
    line(context, { stroke: theme.foreground, dash: [1, 4] }, p, { x: frame.width, y: p.y });
    solution.crossings.forEach((crossing, i) => {
      const at = toScreen(viewport, crossing);
      circle(context, { fill: theme.foreground }, at, 2.5);
      notes.push([frame.number(i + 1), at, theme.foreground, 45]);
    });
  }

  const showsPush = push && shows('collision');
  if (showsPush) {
    const [to, end] = [toScreen(viewport, push.to), toScreen(viewport, push.end)];
    const radius = craftPixels(frame, viewport);
    circle(context, { stroke: theme.muted, dash: [2, 3] }, to, radius);
    circle(context, { stroke: theme.accent }, end, radius);
    const from = push.move ? toScreen(viewport, push.move.from) : to;
    arrow(to, end, frame.word('push', values), theme.alert, from);
    if (push.move) {
      const slideFrom = toScreen(viewport, push.move.slideFrom);
      circle(context, { fill: theme.muted }, from, 2.5);
      line(context, { stroke: theme.muted, dash: [1, 3] }, from, slideFrom);
      arrow(slideFrom, end, frame.word('slide', values), theme.accent, to);
      arrow(from, to, frame.word('move', values), theme.muted, end, DASH);
    }
  } else if (distanceBetween(a, b) > 0 && (shows('distance') || shows('factor'))) {
    const isPast = t < 0 || t > 1;
    const [close, far] = t < 0.5 ? [a, b] : [b, a];
    tint(p, a, b);
    if (isPast) {
      line(context, { stroke: theme.muted, dash: DASH }, near, foot);
      side(p, near, `d = ${t < 0 ? 'b' : 'a'} = ${values.d}`, theme.alert, foot, 2);
    }
    side(
      p,
      foot,
      `h = ${values.h}`,
      isPast ? theme.muted : theme.alert,
      isPast ? far : close,
      isPast ? 1.25 : 2,
      isPast ? DASH : [],
    );
    rightAngle(foot, p, far);
    circle(
      context,
      { fill: isPast ? theme.background : theme.alert, stroke: isPast ? theme.muted : theme.alert },
      foot,
      3,
    );
    notes.push(
      ['A', a, theme.foreground, bearingFrom(b, a)],
      ['B', b, theme.foreground, bearingFrom(a, b)],
    );
    if (shows('factor'))
      notes.push([`t = ${values.t}`, foot, theme.foreground, bearingFrom(p, foot)]);
    if (t <= 1) side(p, b, `a = ${values.a}`, theme.accent, a);
    if (t >= 0) side(p, a, `b = ${values.b}`, theme.accent, b);
    // Labelled on its longer part, away from the foot's own label.
    line(context, { stroke: theme.foreground, width: 2 }, a, b);
    side(near, far, `c = ${values.c}`, theme.foreground, p);
  } else {
    const corner = { x: near.x, y: p.y };
    const hasLegs = shows('distance') || shows('bearing');
    if (hasLegs) tint(p, corner, near);
    side(p, near, `d = ${values.d}`, theme.alert, corner, 2);
    if (hasLegs) {
      side(p, corner, `Δx = ${values.dx}`, theme.accent, near);
      side(corner, near, `Δy = ${values.dy}`, theme.accent, p);
      rightAngle(corner, p, near);
    }
  }

  if (shows('bearing') && !showsPush) {
    const bearing = bearingFrom(p, near);
    const radius = solution.hull * viewport.scale + 18;
    line(context, { stroke: theme.muted, dash: [2, 3] }, p, towards(p, 0, radius + 12));
    context.arc(p.x, p.y, radius, -90 * RADIANS, (bearing - 90) * RADIANS);
    ink(context, { stroke: theme.foreground });
    notes.push([values.bearing, towards(p, bearing / 2, radius), theme.foreground, bearing / 2]);
  }

  return (labels: Labels) => {
    for (const [text, at, color, bearing] of notes)
      labels.place(text, ontoCanvas(frame, at), color, bearing, LABEL_RINGS);
  };
}
