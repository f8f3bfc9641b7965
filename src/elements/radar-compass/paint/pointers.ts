import type { Viewpoint } from '../../../api/viewpoint.js';
import { craftColor } from '../../../draw/colors.js';
import type { CraftFrame } from '../../../draw/frame.js';
import { MANNERS, SCOPE } from '../../../draw/look.js';
import { ARROWHEAD, circle, glyph, line } from '../../../draw/pen.js';
import { bearingOf, shortest } from '../../../geometry/angles.js';
import type { Dial } from './dial.js';

const NEEDLE = [0, -1, 0.055, 0, -0.055, 0];
const TAIL = [0, -1, 0.12, 0, -0.12, 0];
/** A course this many degrees from the heading is worth a marker of its own. */
const LEAST_DRIFT = 2;
/** Slower than this many radii a second, a craft has no course to speak of. */
const LEAST_WAY = 0.02;

/** The direction in which the craft moves, if that is not the one that it faces. */
export function courseApart({ craft, settings, view }: Viewpoint): number | undefined {
  const { unknown } = view.craft;
  if (unknown.course || craft.speed <= LEAST_WAY * settings.radius) return undefined;
  const course = bearingOf(craft.vx, craft.vy, settings.yAxis);
  if (unknown.heading) return course;
  return Math.abs(shortest(course - craft.heading, 360)) > LEAST_DRIFT ? course : undefined;
}

/** A dashed line, and a hollow arrow outside the rim. */
export function paintCourseMarker(frame: CraftFrame, { centre, at, up, radius }: Dial): void {
  const { theme, sim } = frame;
  const course = courseApart(sim);
  if (course === undefined) return;
  line(frame, { stroke: craftColor(frame), dash: [2, 4] }, centre, at(course, SCOPE));
  const style = { fill: theme.background, stroke: craftColor(frame), width: 1.25, glows: true };
  glyph(frame, style, at(course, 1.075), course - up, radius * 0.048, ARROWHEAD);
}

/** Over a radar's picture the needle is `slim`: a line that hides nothing. */
export function paintNeedle(
  frame: CraftFrame,
  { centre, at, up, radius }: Dial,
  slim: boolean,
): void {
  const { theme, sim, pose } = frame;
  const alpha = sim.craft.state === 'alive' && !sim.stale ? 1 : 0.35;
  const heading = pose.heading - up;
  const inked = (color: string) =>
    MANNERS[theme.name].hollow ? { stroke: color, width: 1.25, alpha } : { fill: color, alpha };
  const bright = { ...inked(craftColor(frame)), glows: true };
  const stroke = { stroke: craftColor(frame), width: 1.5, glows: true };
  if (slim) line(frame, { ...stroke, alpha }, centre, at(pose.heading, SCOPE));
  else {
    glyph(frame, inked(theme.muted), centre, heading + 180, radius * 0.3, TAIL);
    glyph(frame, bright, centre, heading, radius * 0.68, NEEDLE);
  }
  const marker = at(pose.heading, 1.075);
  glyph(
    frame,
    { fill: craftColor(frame), alpha, glows: true },
    marker,
    heading + 180,
    radius * 0.048,
    ARROWHEAD,
  );
  circle(frame, { ...stroke, fill: theme.background }, centre, radius * (slim ? 0.025 : 0.04));
}
