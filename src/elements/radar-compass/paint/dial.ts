import { compassPoint, degrees } from '../../../draw/figures.js';
import { USUAL_FONT_SIZE } from '../../../draw/frame.js';
import type { CraftFrame } from '../../../draw/frame.js';
import { MANNERS, SCOPE } from '../../../draw/look.js';
import { addGlyph, addLine, circle, ink, setFont, write } from '../../../draw/pen.js';
import { clamp } from '../../../geometry/angles.js';
import { towards } from '../../../geometry/points.js';
import type { Point } from '../../../geometry/space.js';

/** A dial with a smaller radius than this, in pixels, has no room for numbers. */
const LEAST_NUMBERED = 75;

/** Where a compass lies on its canvas. */
export interface Dial {
  centre: Point;
  radius: number;
  /** The bearing at its top. */
  up: number;
  /** The point at a bearing, and at a share of the radius. */
  at(bearing: number, share: number): Point;
}

export function dialOf({ width, height }: CraftFrame, up: number): Dial {
  const centre = { x: width / 2, y: height / 2 };
  const radius = Math.min(width, height) * 0.43;
  return {
    centre,
    radius,
    up,
    at: (bearing, share) => towards(centre, bearing - up, share * radius),
  };
}

/** The degrees between the finest ticks of a dial with this radius. */
function tickStep(pixels: number): number {
  if (pixels > 150) return 2;
  return pixels > 60 ? 5 : 10;
}

/** A dial's text goes by its radius. The page's font size changes that as far as there is room. */
function setDialFont(frame: CraftFrame, pixels: number, weight?: number): void {
  const { fontSize, unit } = frame.theme;
  const factor = clamp(fontSize / (USUAL_FONT_SIZE * unit), 0.5, 1.3);
  setFont(frame, Math.max(9, pixels) * factor, weight);
}

/** A star whose points are each half inked, as on a printed chart. */
export function paintRose(frame: CraftFrame, { centre, radius, up }: Dial): void {
  const { context, theme } = frame;
  for (const [first, length] of [
    [45, 0.42],
    [0, SCOPE],
  ]) {
    for (const [side, fill] of [
      [-1, theme.background],
      [1, theme.solid],
    ] as const) {
      const half = [0, 0, 0, -1, side * 0.14, -0.14];
      for (let bearing = first; bearing < 360; bearing += 90)
        addGlyph(context, centre, bearing - up, radius * length, half);
      ink(frame, { fill, stroke: theme.muted, width: 0.5 });
    }
  }
}

function paintTicks(frame: CraftFrame, { radius, centre, at }: Dial): void {
  const { context, theme } = frame;
  for (let bearing = 0; bearing < 360; bearing += tickStep(radius)) {
    if (bearing % 30) addLine(context, at(bearing, 1), at(bearing, bearing % 10 ? 0.965 : 0.94));
  }
  ink(frame, { stroke: theme.muted, width: 0.75 });
  for (let bearing = 0; bearing < 360; bearing += 30)
    addLine(context, at(bearing, 1), at(bearing, 0.915));
  ink(frame, { stroke: theme.foreground, width: 1.5, glows: true });
  if (MANNERS[theme.name].rose)
    circle(frame, { stroke: theme.foreground, width: 1.5 }, centre, radius * 1.022);
}

/** The rim, with its ticks, numbers and points. */
export function paintCard(frame: CraftFrame, dial: Dial): void {
  const { theme, sim, without } = frame;
  const { centre, radius, at } = dial;
  const rim = sim.craft.colliding ? { stroke: theme.alert, width: 4 } : { stroke: theme.muted };
  circle(frame, { ...rim, glows: true }, centre, radius);
  if (!without.has('scale')) paintTicks(frame, dial);
  if (without.has('labels')) return;

  if (radius > LEAST_NUMBERED && !without.has('scale')) {
    setDialFont(frame, radius * 0.082);
    for (let bearing = 30; bearing < 360; bearing += 30)
      if (bearing % 90) write(frame, frame.number(bearing), at(bearing, 0.795), theme.muted);
  }
  setDialFont(frame, radius * 0.135, 650);
  for (let bearing = 0; bearing < 360; bearing += 90) {
    const color = bearing ? theme.foreground : theme.accent;
    write(frame, compassPoint(frame, bearing), at(bearing, 0.795), color);
  }
}

/** The heading in figures, in the corner. */
export function paintHeading(frame: CraftFrame, { radius }: Dial): void {
  if (radius < LEAST_NUMBERED || frame.without.has('labels')) return;
  setDialFont(frame, Math.max(12, radius * 0.12), 600);
  const at = { x: radius * 0.095, y: radius * 0.155 };
  const { unknown } = frame.sim.view.craft;
  const text = unknown.heading ? frame.word('none') : degrees(frame, frame.pose.heading);
  write(frame, text, at, frame.theme.foreground, 'left');
}
