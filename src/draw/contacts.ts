import { bearingOf } from '../geometry/angles.js';
import { stretchIn, towards } from '../geometry/points.js';
import type { Contact } from '../sim/types.js';
import { horizonOf } from './frame.js';
import type { CraftFrame } from './frame.js';
import type { Labels } from './labels.js';
import { circle, cross, line } from './pen.js';
import { isShown } from './secrets.js';
import { hasUnits, shown, timeIn } from './units.js';
import { eachCopy, toScreen } from './viewport.js';
import type { Viewport } from './viewport.js';

/** Dashes far off the canvas still cost time, so a line of more pixels than this has none. */
const LONGEST_DASHED = 4000;

/** A line from the craft to each contact, and a ring at the range within which they count as near. */
export function paintContacts(
  frame: CraftFrame,
  viewport: Viewport,
  contacts: Contact[],
  range: number,
): void {
  const { theme, sim, pose } = frame;
  const { space, craft } = sim.view;
  if (craft.isFed && !craft.located) return;
  const ring = range * stretchIn(space, pose).y * viewport.scale;
  if (ring < 2 * (frame.width + frame.height)) {
    eachCopy(frame, viewport, pose, ring, (at) =>
      circle(frame, { stroke: theme.craft, alpha: 0.25 }, at, ring),
    );
  }
  const [shownAt, trueAt] = [toScreen(viewport, pose), toScreen(viewport, sim.craft)];
  for (const contact of contacts) {
    const { bearing, distance } = contact;
    const length = distance * viewport.scale;
    // By its bearing it is also right across a wrapped edge, but not on a chart that is stretched.
    const { x, y } = space.globe ? toScreen(viewport, contact) : towards(trueAt, bearing, length);
    const color = distance <= range ? theme.contact : theme.farContact;
    eachCopy(frame, viewport, pose, length + 4, (at) => {
      const end = { x: at.x + x - shownAt.x, y: at.y + y - shownAt.y };
      line(frame, { stroke: color, dash: length < LONGEST_DASHED ? [3, 3] : [] }, at, end);
      circle(frame, { fill: color, glows: true }, end, 2.25 * theme.unit);
    });
  }
}

/** Marks where the present course ends, if it does soon. */
export function paintImpact(frame: CraftFrame, viewport: Viewport, labels: Labels): void {
  const { theme, sim } = frame;
  const { colliding, vx, vy } = sim.craft;
  const impact = colliding ? null : sim.timeToImpact(horizonOf(sim, 10));
  if (!impact?.time || !isShown(impact)) return;
  const at = toScreen(viewport, impact);
  cross(frame, { stroke: theme.alert, width: 1.75, glows: true }, at, 5 * theme.unit);
  labels.reserve(at, 8 * theme.unit);
  const text = hasUnits(frame)
    ? shown(frame, timeIn(frame, impact.time)).join(' ')
    : frame.word('seconds', { seconds: frame.number(impact.time, 1) });
  labels.place(text, at, theme.alert, bearingOf(vx, vy, viewport.yAxis) + 90);
}
