import { clamp } from '../geometry/angles.js';
import { bearingFrom, nearestCopy, towards } from '../geometry/points.js';
import { ROUNDING } from '../geometry/tolerances.js';
import type { Contact } from '../sim/index.js';
import { compassPoint, degrees } from './figures.js';
import type { Frame } from './frame.js';
import {
  addCircle,
  addLine,
  ARROWHEAD,
  circle,
  DIAMOND,
  glyph,
  ink,
  setFont,
  write,
} from './pen.js';

export interface CompassState {
  /** The bearing at the top of the dial. */
  up: number;
  contacts: Contact[];
  /** Whether blinking contacts are in the lit half of their beat. */
  lit: boolean;
}

/** From 0 at the edge of radar range to 1 at the hull. */
export function nearness({ sim: { settings } }: Frame, { distance }: Contact): number {
  return clamp(
    (settings.radarRange - distance) / Math.max(settings.radarRange - settings.radius, ROUNDING),
    0,
    1,
  );
}

/** The degrees between the finest ticks of a dial with this radius. */
function tickStep(pixels: number): number {
  if (pixels > 150) return 2;
  return pixels > 60 ? 5 : 10;
}

const NEEDLE = [0, -1, 0.055, 0, -0.055, 0];

export function paintCompass(frame: Frame, { up, contacts, lit }: CompassState): void {
  const { context, width, height, theme, sim, pose } = frame;
  const { colliding, state } = sim.craft;
  const centre = { x: width / 2, y: height / 2 };
  const size = Math.min(width, height) * 0.43;
  const at = (bearing: number, share: number) => towards(centre, bearing - up, share * size);
  const scope = 0.66;

  circle(context, { fill: theme.grid, alpha: theme.forced ? 0 : 0.3 }, centre, size * scope);
  for (const ring of [1, 2, 3]) addCircle(context, centre, (size * scope * ring) / 3);
  for (const bearing of [0, 90]) addLine(context, at(bearing, scope), at(bearing, -scope));
  ink(context, { stroke: theme.grid });
  circle(
    context,
    colliding ? { stroke: theme.alert, width: 4 } : { stroke: theme.muted },
    centre,
    size,
  );

  for (let bearing = 0; bearing < 360; bearing += tickStep(size)) {
    if (bearing % 30) addLine(context, at(bearing, 1), at(bearing, bearing % 10 ? 0.965 : 0.94));
  }
  ink(context, { stroke: theme.muted, width: 0.75 });
  for (let bearing = 0; bearing < 360; bearing += 30)
    addLine(context, at(bearing, 1), at(bearing, 0.915));
  ink(context, { stroke: theme.foreground, width: 1.5 });
  setFont(frame, Math.max(9, size * 0.082));
  for (let bearing = 30; bearing < 360 && size > 75; bearing += 30) {
    if (bearing % 90) write(frame, frame.number(bearing), at(bearing, 0.795), theme.muted);
  }
  setFont(frame, Math.max(9, size * 0.135), 650);
  for (let bearing = 0; bearing < 360; bearing += 90) {
    write(
      frame,
      compassPoint(frame, bearing),
      at(bearing, 0.795),
      bearing ? theme.foreground : theme.accent,
    );
  }

  const next = sim.waypoints.find(({ reached }) => !reached);
  if (next && sim.view.craft.located) {
    const bearing = bearingFrom(pose, nearestCopy(sim.view.space, pose, next));
    glyph(
      context,
      { fill: theme.background, stroke: theme.accent, width: 2 },
      at(bearing, 1),
      bearing - up,
      size * 0.06,
      DIAMOND,
    );
  }

  const alpha = state === 'alive' && !sim.stale ? 1 : 0.35;
  const heading = pose.heading - up;
  glyph(
    context,
    { fill: theme.muted, alpha },
    centre,
    heading + 180,
    size * 0.3,
    [0, -1, 0.12, 0, -0.12, 0],
  );
  glyph(context, { fill: theme.accent, alpha }, centre, heading, size * 0.68, NEEDLE);
  glyph(
    context,
    { fill: theme.accent, alpha },
    at(pose.heading, 1.075),
    heading + 180,
    size * 0.048,
    ARROWHEAD,
  );
  circle(
    context,
    { fill: theme.background, stroke: theme.accent, width: 1.5 },
    centre,
    size * 0.04,
  );

  for (const contact of contacts) {
    const strength = nearness(frame, contact);
    const dot = at(contact.bearing, scope * (1 - 0.62 * strength));
    const radius = size * (0.026 + 0.03 * strength);
    if (lit) circle(context, { fill: theme.alert, alpha: 0.2 * strength }, dot, radius * 2);
    circle(
      context,
      { fill: lit ? theme.alert : undefined, stroke: theme.alert, alpha: 0.45 + 0.55 * strength },
      dot,
      radius,
    );
  }

  if (size < 75) return;
  setFont(frame, Math.max(12, size * 0.12), 600);
  write(
    frame,
    degrees(frame, pose.heading),
    { x: 11, y: 10 + size * 0.07 },
    theme.foreground,
    'left',
  );
}
