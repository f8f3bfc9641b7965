import type { Frame } from './frame.js';
import { circle, line, setFont, write } from './pen.js';
import { roundLength } from './viewport.js';

/** The gap between the hull and the nearest obstacle, at a moment of simulated time. */
export interface Sample {
  time: number;
  clearance: number;
}

export const STRIP_SECONDS = 10;

export function paintStripChart(frame: Frame, samples: readonly Sample[], title: string): void {
  const { context, width, height, theme, sim } = frame;
  const [left, right, top, bottom] = [12, width - 12, 18, height - 7];
  const { radarRange, radius } = sim.settings;
  const full = roundLength(
    Math.max(radarRange, radius, ...samples.map(({ clearance }) => clearance)),
  );
  const heightOf = (clearance: number) => bottom - (clearance / full) * (bottom - top);
  const rule = (y: number, dash?: number[]) =>
    line(
      context,
      { stroke: dash ? theme.muted : theme.grid, dash, alpha: dash ? 0.6 : 1 },
      { x: left, y },
      { x: right, y },
    );
  rule(bottom + 0.5);
  rule(Math.round(heightOf(Math.max(0, radarRange - radius))) + 0.5, [1, 4]);
  setFont(frame, 10);
  write(frame, title, { x: left, y: 9 }, theme.muted, 'left');
  write(
    frame,
    `${frame.number(0)}–${frame.number(full, full < 1 ? 3 : 0)}`,
    { x: right, y: 9 },
    theme.muted,
    'right',
  );

  const last = samples.at(-1);
  if (!last) return;
  const points = samples.map(({ time, clearance }) => ({
    x: Math.max(left, right - ((last.time - time) / STRIP_SECONDS) * (right - left)),
    y: heightOf(clearance),
  }));
  points.unshift({ x: left, y: points[0].y });
  line(context, { fill: theme.accent, alpha: 0.12 }, { x: left, y: bottom }, ...points, {
    x: right,
    y: bottom,
  });
  line(context, { stroke: theme.accent, width: 1.25 }, ...points);
  circle(
    context,
    { fill: sim.craft.colliding ? theme.alert : theme.accent },
    points[points.length - 1],
    2.5,
  );
}
