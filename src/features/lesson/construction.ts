import { ownColor } from '../../draw/colors.js';
import { craftPixels } from '../../draw/craft.js';
import type { CraftFrame } from '../../draw/frame.js';
import type { Labels } from '../../draw/labels.js';
import { ARROWHEAD, circle, glyph, ink, line } from '../../draw/pen.js';
import { toScreen } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { clamp, RADIANS, shortest } from '../../geometry/angles.js';
import { bearingFrom, distanceBetween, pointAlong, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { valuesOf } from './solution-text.js';
import type { Solution } from './solution.js';

/** A hull whose radius is more than this share of the canvas has the figure drawn inside it. */
const LARGE_HULL = 1 / 5;
const DASH = [4, 4];

/** A figure whose place has left the canvas is still needed, and is written at the edge. */
const ontoCanvas = ({ width, height }: CraftFrame, { x, y }: Point) => ({
  x: clamp(x, 0, width),
  y: clamp(y, 0, height),
});

/** Draws the solution on the map, and then labels it. */
export function paintConstruction(
  frame: CraftFrame,
  viewport: Viewport,
  labels: Labels,
  solution: Solution,
  steps: string[],
): void {
  const { context, theme } = frame;
  const { unit, construction, measure } = theme;
  const { t, push } = solution;
  const values = valuesOf(solution, frame);
  const [p, a, b, near, foot] = (['p', 'a', 'b', 'near', 'foot'] as const).map((key) =>
    toScreen(viewport, solution[key]),
  );
  const hull = solution.hull * viewport.scale;
  const isHullLarge = hull > LARGE_HULL * Math.min(frame.width, frame.height);
  const notes: [string, Point, string, number][] = [];
  const shows = (step: string) => steps.includes(step);

  /** Labels the middle of a line, on the side away from a third point. */
  const label = (from: Point, to: Point, text: string, color: string, away: Point) => {
    const across = bearingFrom(from, to) + 90;
    const isBehind = Math.cos((bearingFrom(from, away) - across) * RADIANS) < 0;
    notes.push([text, pointAlong(from, to, 0.5), color, across + (isBehind ? 0 : 180)]);
  };
  const side = (
    from: Point,
    to: Point,
    text: string,
    color: string,
    away: Point,
    width = 1.25,
    dash?: number[],
  ) => {
    line(frame, { stroke: color, width, dash }, from, to);
    label(from, to, text, color, away);
  };
  const rightAngle = (corner: Point, first: Point, second: Point) => {
    if (Math.min(distanceBetween(corner, first), distanceBetween(corner, second)) < 9 * unit)
      return;
    const [one, other] = [bearingFrom(corner, first), bearingFrom(corner, second)];
    const start = towards(corner, one, 7 * unit);
    line(
      frame,
      { stroke: theme.muted },
      start,
      towards(start, other, 7 * unit),
      towards(corner, other, 7 * unit),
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
      frame,
      { fill: color },
      towards(to, bearingFrom(from, to), -4 * unit),
      bearingFrom(from, to),
      5.5 * unit,
      ARROWHEAD,
    );
  };
  const tint = (...corners: Point[]) => line(frame, { fill: construction, alpha: 0.1 }, ...corners);

  if (shows('inside')) {
    line(frame, { stroke: theme.foreground, dash: [1, 4] }, p, { x: frame.width, y: p.y });
    solution.crossings.forEach((crossing, i) => {
      const at = toScreen(viewport, crossing);
      circle(frame, { fill: theme.foreground }, at, 2.5 * unit);
      notes.push([frame.number(i + 1), at, theme.foreground, 45]);
    });
  }

  const showsPush = push && shows('collision');
  if (showsPush) {
    const [to, end] = [toScreen(viewport, push.to), toScreen(viewport, push.end)];
    const radius = craftPixels(frame, viewport);
    circle(frame, { stroke: theme.muted, dash: [2, 3] }, to, radius);
    circle(frame, { stroke: theme.craft }, end, radius);
    const from = push.move ? toScreen(viewport, push.move.from) : to;
    arrow(to, end, frame.word('push', values), measure, from);
    if (push.move) {
      const slideFrom = toScreen(viewport, push.move.slideFrom);
      circle(frame, { fill: theme.muted }, from, 2.5 * unit);
      line(frame, { stroke: theme.muted, dash: [1, 3] }, from, slideFrom);
      arrow(slideFrom, end, frame.word('slide', values), construction, to);
      arrow(from, to, frame.word('move', values), theme.muted, end, DASH);
    }
  } else if (distanceBetween(a, b) > 0 && (shows('distance') || shows('factor'))) {
    const isPast = t < 0 || t > 1;
    const [close, far] = t < 0.5 ? [a, b] : [b, a];
    tint(p, a, b);
    if (isPast) {
      line(frame, { stroke: theme.muted, dash: DASH }, near, foot);
      side(p, near, `d = ${t < 0 ? 'b' : 'a'} = ${values.d}`, measure, foot, 2);
    }
    side(
      p,
      foot,
      `h = ${values.h}`,
      isPast ? theme.muted : measure,
      isPast ? far : close,
      isPast ? 1.25 : 2,
      isPast ? DASH : [],
    );
    rightAngle(foot, p, far);
    circle(
      frame,
      { fill: isPast ? theme.background : measure, stroke: isPast ? theme.muted : measure },
      foot,
      3 * unit,
    );
    notes.push(
      ['A', a, theme.foreground, bearingFrom(b, a)],
      ['B', b, theme.foreground, bearingFrom(a, b)],
    );
    if (shows('factor'))
      notes.push([`t = ${values.t}`, foot, theme.foreground, bearingFrom(p, foot)]);
    if (t <= 1) side(p, b, `a = ${values.a}`, construction, a);
    if (t >= 0) side(p, a, `b = ${values.b}`, construction, b);
    line(frame, { stroke: ownColor(frame, solution.color) ?? theme.foreground, width: 2 }, a, b);
    // Labelled on its longer part, away from the foot's own label.
    label(near, far, `c = ${values.c}`, theme.foreground, p);
  } else {
    const corner = { x: near.x, y: p.y };
    const hasLegs = shows('distance') || shows('bearing');
    if (hasLegs) tint(p, corner, near);
    side(p, near, `d = ${values.d}`, measure, corner, 2);
    if (hasLegs) {
      side(p, corner, `Δx = ${values.dx}`, construction, near);
      side(corner, near, `Δy = ${values.dy}`, construction, p);
      rightAngle(corner, p, near);
    }
  }

  /** An arc round the craft from one bearing, clockwise by some degrees, and its label. */
  const angle = (from: number, turn: number, radius: number, text: string, color: string) => {
    line(frame, { stroke: theme.muted, dash: [2, 3] }, p, towards(p, from, radius + 12 * unit));
    context.arc(p.x, p.y, radius, (from - 90) * RADIANS, (from + turn - 90) * RADIANS, turn < 0);
    ink(frame, { stroke: color });
    notes.push([text, towards(p, from + turn / 2, radius), color, from + turn / 2]);
  };
  if (shows('bearing') && !showsPush) {
    const bearing = bearingFrom(p, near);
    const radius = (isHullLarge ? 6 * unit : hull) + 18 * unit;
    if (solution.yAxis === 'up') {
      angle(90, shortest(bearing - 90, 360), radius, `θ = ${values.angle}°`, theme.foreground);
      angle(0, bearing, radius + 26 * unit, values.bearing, theme.muted);
    } else angle(0, bearing, radius, values.bearing, theme.foreground);
  }

  if (isHullLarge) labels.shrink(p, 12 * unit);
  for (const [text, at, color, bearing] of notes)
    labels.insist(text, ontoCanvas(frame, at), color, bearing);
}
