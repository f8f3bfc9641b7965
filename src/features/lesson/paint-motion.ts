// The drawing of the steps `tunnelling` and `put-back`.

import { addCircle, circle, ink, line } from '../../draw/pen.js';
import { bearingFrom, pointAlong, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import type { Tunnelling } from './rules/tunnelling.js';
import type { WayOut } from './rules/way-out.js';
import type { Sketch } from './sketch.js';

export function paintTunnelling(
  sketch: Sketch,
  tunnelling: Tunnelling,
  values: Record<string, string>,
): void {
  const { frame, onScreen } = sketch;
  const { construction, measure, muted, unit } = frame.theme;
  const { radius: hull, detection } = frame.sim.settings;
  const { touch, outcome } = tunnelling;
  const from = onScreen(tunnelling.from);
  const radius = sketch.pixels(hull);
  const goesOn = !touch || (detection === 'sampled' && outcome !== 'Caught');
  const count = goesOn ? undefined : touch.next + Number(detection === 'sampled');
  const samples = tunnelling.samples.slice(0, count).map(onScreen);
  const [first] = tunnelling.samples.map(onScreen);
  const end = touch && detection === 'swept' ? onScreen(touch) : samples.at(-1);
  if (!first || !end) return;

  // A sweep tests the whole band, and samples only the circles.
  if (detection === 'swept')
    line(frame, { stroke: construction, pixels: 2 * radius, alpha: 0.16 }, from, end);
  else line(frame, { stroke: muted, dash: [1, 3] }, from, end);
  for (const at of samples) addCircle(frame.context, at, radius);
  ink(frame, {
    stroke: construction,
    fill: detection === 'sampled' ? frame.theme.background : undefined,
  });

  const course = bearingFrom(from, first);
  const clear = Math.max(radius, 4 * unit) + 8 * unit;
  if (touch) {
    const at = detection === 'swept' ? end : onScreen(touch.tested);
    circle(frame, { fill: measure, alpha: 0.25 }, at, radius);
    circle(frame, { stroke: measure, width: 2 }, at, radius);
    sketch.note(values.test, towards(at, course - 90, radius), measure, course - 90);
  }
  const measureOff = (ends: Point[], side: number, text: string, color: string) => {
    line(frame, { stroke: color }, ...sketch.dimension(ends, side, clear));
    sketch.note(
      text,
      towards(pointAlong(ends[0], ends[1], 0.5), side, clear + 3 * unit),
      color,
      side,
    );
  };
  const hullEnds = [towards(from, course, -radius), towards(from, course, radius)];
  measureOff(
    [from, first],
    course - 90,
    `${frame.word('termStep')} ${values.stride}`,
    construction,
  );
  measureOff(
    hullEnds,
    course + 90,
    `${frame.word('termWidth')} ${values.width}`,
    frame.theme.foreground,
  );
}

export function paintWayOut(
  sketch: Sketch,
  { from, to }: WayOut,
  values: Record<string, string>,
): void {
  const { frame, onScreen } = sketch;
  const { measure, muted, unit } = frame.theme;
  const { left, top, width, height, radius } = frame.sim.settings;
  if (frame.sim.view.space.edges === 'open') {
    const [right, bottom] = [left + width, top + height];
    const corners = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
      [left, top],
    ];
    line(frame, { stroke: muted, dash: [6, 3] }, ...corners.map(([x, y]) => onScreen({ x, y })));
  }
  if (!to) return;
  const [start, end] = [onScreen(from), onScreen(to)];
  circle(frame, { stroke: measure, dash: [2, 3] }, end, Math.max(4 * unit, sketch.pixels(radius)));
  sketch.arrow([start, end], '', measure, start);
  sketch.note(`${frame.word('termBack')} ${values.out}`, start, measure, bearingFrom(end, start));
}
