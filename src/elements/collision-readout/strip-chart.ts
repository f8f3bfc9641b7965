import type { CraftFrame } from '../../draw/frame.js';
import { circle, line, setFont, withText, write } from '../../draw/pen.js';
import { roundIn, scaleFigure } from '../../draw/units.js';

/** The gap between the hull and the nearest obstacle, at a moment of simulated time. */
export interface Sample {
  time: number;
  clearance: number;
}

export const STRIP_SECONDS = 10;

export function paintStripChart(
  frame: CraftFrame,
  samples: readonly Sample[],
  title: string,
): void {
  const { width, height, theme, sim, without } = frame;
  const inset = withText(frame, 12);
  const [left, right, top, bottom] = [
    inset,
    width - inset,
    1.5 * inset,
    height - withText(frame, 7),
  ];
  const { radarRange, radius } = sim.settings;
  const full = roundIn(
    frame,
    Math.max(radarRange, radius, ...samples.map(({ clearance }) => clearance)),
  );
  const heightOf = (clearance: number) => bottom - (clearance / full) * (bottom - top);
  const rule = (y: number, dash?: number[]) =>
    line(
      frame,
      { stroke: dash ? theme.muted : theme.grid, dash, alpha: dash ? 0.6 : 1 },
      { x: left, y },
      { x: right, y },
    );
  rule(bottom + 0.5);
  if (!without.has('grid'))
    rule(Math.round(heightOf(Math.max(0, radarRange - radius))) + 0.5, [1, 4]);

  const range = `${frame.number(0)}–${scaleFigure(frame, full, false)}`;
  const y = top / 2;
  setFont(frame, withText(frame, 10));
  const hasRoomForBoth = frame.context.measureText(`${title} ${range}`).width < right - left;
  if (!without.has('labels')) write(frame, title, { x: left, y }, theme.muted, 'left');
  if (!without.has('scale') && hasRoomForBoth)
    write(frame, range, { x: right, y }, theme.muted, 'right');

  const last = samples.at(-1);
  if (!last) return;
  const points = samples.map(({ time, clearance }) => ({
    x: Math.max(left, right - ((last.time - time) / STRIP_SECONDS) * (right - left)),
    y: heightOf(clearance),
  }));
  points.unshift({ x: left, y: points[0].y });
  line(frame, { fill: theme.accent, alpha: 0.12 }, { x: left, y: bottom }, ...points, {
    x: right,
    y: bottom,
  });
  line(frame, { stroke: theme.accent, width: 1.25, glows: true }, ...points);
  circle(
    frame,
    { fill: sim.craft.colliding ? theme.alert : theme.accent },
    points[points.length - 1],
    2.5 * theme.unit,
  );
}
