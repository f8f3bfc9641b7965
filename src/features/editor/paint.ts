import { paintCursor } from '../../draw/cursor.js';
import type { CraftFrame } from '../../draw/frame.js';
import { addCircle, ARROWHEAD, circle, glyph, ink, line } from '../../draw/pen.js';
import type { Ink } from '../../draw/pen.js';
import { toScreen } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { pointListsOf } from '../../geometry/extent.js';
import { bearingFrom } from '../../geometry/points.js';
import { partsOf } from '../../geometry/shapes.js';
import type { Shape } from '../../geometry/shapes.js';
import { parseShapes } from '../../text/shape-text.js';
import { tipOf } from './aim.js';
import type { Session } from './session.js';

/** The ring round a point, at the default size. */
const RING = 12;

function outline(frame: CraftFrame, viewport: Viewport, shape: Shape, style: Ink): void {
  const { context, theme } = frame;
  for (const part of partsOf(shape)) {
    if (part.kind === 'circle') {
      addCircle(
        context,
        toScreen(viewport, part),
        part.radius * viewport.scale || RING * theme.unit,
      );
      continue;
    }
    for (const points of pointListsOf(part)) {
      for (let i = 0; i < points.length; i += 2) {
        const { x, y } = toScreen(viewport, { x: points[i], y: points[i + 1] });
        context[i ? 'lineTo' : 'moveTo'](x, y);
      }
      if (part.kind === 'polygon') context.closePath();
    }
  }
  ink(frame, style);
}

/** What the editor lays over the map: secrets, the selection, the shape being drawn and the cursor. */
export function paintSession(frame: CraftFrame, viewport: Viewport, session: Session): void {
  const { theme } = frame;
  const { selection, draft, cursor, items } = session;
  for (const { shape } of items.secrets)
    outline(frame, viewport, shape, { stroke: theme.muted, dash: [2, 3] });
  for (const item of items.asteroids) {
    const [from, tip] = [toScreen(viewport, item.corners[0]), toScreen(viewport, tipOf(item))];
    line(frame, { stroke: theme.accent, width: 1.25 }, from, tip);
    glyph(frame, { fill: theme.accent }, tip, bearingFrom(from, tip), 5 * theme.unit, ARROWHEAD);
  }
  if (selection) {
    const width = (selection.tag.thickness ?? 0) * viewport.scale + 6 * theme.lineWidth;
    outline(frame, viewport, selection.shape, { stroke: theme.accent, pixels: width, alpha: 0.25 });
    outline(frame, viewport, selection.shape, { stroke: theme.accent, width: 1.5 });
  }
  const written = draft?.written(cursor);
  for (const shape of written ? parseShapes(written.text, written.form).shapes : [])
    outline(frame, viewport, shape, { stroke: theme.accent, width: 1.5, dash: [5, 3] });
  for (const point of draft?.points ?? [])
    circle(frame, { fill: theme.accent }, toScreen(viewport, point), 3 * theme.unit);
  if (cursor) paintCursor(frame, toScreen(viewport, cursor), cursor.byKey);
}
