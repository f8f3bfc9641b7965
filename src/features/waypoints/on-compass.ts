import type { CraftFrame } from '../../draw/frame.js';
import { DIAMOND, glyph } from '../../draw/pen.js';
import type { Dial } from '../../elements/radar-compass/paint/dial.js';
import type { CompassSocket } from '../../elements/radar-compass/radar-compass.js';
import { addOn } from '../../runtime/element/add-ons.js';

import './news.js';

/** The course to steer: along a pilot's route, or else straight to the next waypoint. */
function paintWaypointMarker(frame: CraftFrame, { at, up, radius }: Dial): void {
  const { theme, sim } = frame;
  const { guidance } = sim.view.craft;
  if (frame.without.has('waypoints')) return;
  // On the spot there is no way to it.
  if (!guidance || (guidance.isPlanned && guidance.distance < sim.settings.radius / 10)) return;
  const bearing = guidance.course;
  const style = { fill: theme.background, stroke: theme.accent, width: 2, glows: true };
  glyph(frame, style, at(bearing, 1), bearing - up, radius * 0.06, DIAMOND);
}

addOn<CompassSocket>('radar-compass', () => ({ paintMarkers: paintWaypointMarker }));
