import { bearingOf, clamp } from '../geometry/angles.js';
import { bearingFrom, towards } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import type { Contact } from '../sim/index.js';
import { horizonOf } from './frame.js';
import type { Frame } from './frame.js';
import type { Labels } from './labels.js';
import { addLine, ARROWHEAD, circle, cross, DIAMOND, glyph, ink, line } from './pen.js';
import { eachCopy, isOnCanvas, toScreen } from './viewport.js';
import type { Viewport } from './viewport.js';

/** A place that the craft has been. `jump` marks one that it did not travel to. */
export interface Crumb extends Point {
  jump: boolean;
  time: number;
}

/** How far inside the canvas the pointer to a hidden craft stays, in pixels. */
const POINTER_INSET = 14;

/** The craft is drawn at least this large, whatever the scale. */
export const craftPixels = ({ sim }: Frame, viewport: Viewport) =>
  Math.max(3.5, sim.settings.radius * viewport.scale);

export function paintCraft(frame: Frame, viewport: Viewport): void {
  const { context, theme, sim, pose } = frame;
  const { colliding, state } = sim.craft;
  const radius = craftPixels(frame, viewport);
  const hit = colliding || state === 'destroyed';
  const usual = sim.stale ? theme.muted : theme.accent;
  const color = hit ? theme.alert : usual;
  const sure = state === 'alive' && !sim.stale;
  eachCopy(frame, viewport, pose, radius + 16, (at) => {
    if (hit) {
      // Rays, so that a collision does not rest on colour alone.
      circle(context, { fill: color, alpha: 0.2 }, at, radius + 10);
      for (let ray = 22.5; ray < 360; ray += 45)
        addLine(context, towards(at, ray, radius + 8), towards(at, ray, radius + 14));
      ink(context, { stroke: color, width: 1.5 });
    }
    circle(
      context,
      {
        fill: sure ? color : theme.background,
        stroke: color,
        width: 1.25,
        alpha: radius > 9 && sure ? 0.3 : 1,
      },
      at,
      radius,
    );
    if (radius > 9) {
      circle(context, { stroke: color, width: 1.25 }, at, radius);
      circle(context, { fill: color }, at, 2.5);
    }
    glyph(
      context,
      { fill: color },
      towards(at, pose.heading, radius + 6),
      pose.heading,
      5,
      ARROWHEAD,
    );
  });
}

/** Points to a craft that is off the canvas, or under the rounding of one of its corners. */
export function paintCraftPointer(frame: Frame, viewport: Viewport): void {
  const { context, theme, width, height, sim, pose } = frame;
  const at = toScreen(viewport, pose);
  const inset = {
    x: clamp(at.x, POINTER_INSET, width - POINTER_INSET),
    y: clamp(at.y, POINTER_INSET, height - POINTER_INSET),
  };
  const isInCorner =
    Math.min(Math.abs(inset.x - at.x), Math.abs(inset.y - at.y)) > POINTER_INSET / 2;
  const isHidden = !isOnCanvas(frame, at, 2) || (isInCorner && sim.edges !== 'wrap');
  if (!isHidden || !sim.view.craft.located) return;
  const style = { fill: theme.accent, stroke: theme.background };
  glyph(context, style, inset, bearingFrom(inset, at), 7, ARROWHEAD);
}

export function paintContacts(frame: Frame, viewport: Viewport, contacts: Contact[]): void {
  const { context, theme, sim, pose } = frame;
  const { radarRange } = sim.settings;
  const range = radarRange * viewport.scale;
  if (range < 2 * (frame.width + frame.height)) {
    eachCopy(frame, viewport, pose, range, (at) =>
      circle(context, { stroke: theme.accent, alpha: 0.25 }, at, range),
    );
  }
  for (const { bearing, distance } of contacts) {
    const { x, y } = towards(sim.craft, bearing, distance);
    const color = distance <= radarRange ? theme.alert : theme.muted;
    eachCopy(frame, viewport, pose, distance * viewport.scale + 4, (at) => {
      const end = {
        x: at.x + (x - pose.x) * viewport.scale,
        y: at.y + (y - pose.y) * viewport.scale,
      };
      // Dashes far off the canvas still cost time.
      line(
        context,
        { stroke: color, dash: distance * viewport.scale < 4000 ? [3, 3] : [] },
        at,
        end,
      );
      circle(context, { fill: color }, end, 2.25);
    });
  }
}

/** Marks where the present course ends, if it does soon. */
export function paintImpact(frame: Frame, viewport: Viewport, labels: Labels): void {
  const { context, theme, sim } = frame;
  const impact = sim.craft.colliding ? null : sim.timeToImpact(horizonOf(sim, 10));
  if (!impact?.time) return;
  const at = toScreen(viewport, impact);
  cross(context, { stroke: theme.alert, width: 1.75 }, at, 5);
  labels.reserve(at, 8);
  const text = frame.word('seconds', { seconds: frame.number(impact.time, 1) });
  labels.place(text, at, theme.alert, bearingOf(sim.craft.vx, sim.craft.vy) + 90);
}

export function paintWaypoints(frame: Frame, viewport: Viewport, labels: Labels): void {
  const { context, theme, sim } = frame;
  const next = sim.waypoints.find(({ reached }) => !reached);
  sim.waypoints.forEach((waypoint, index) => {
    const { heading, reached, label = frame.number(index + 1) } = waypoint;
    const radius = Math.max(7, waypoint.radius * viewport.scale);
    const color = waypoint === next ? theme.accent : theme.muted;
    eachCopy(frame, viewport, waypoint, radius + 12, (at) => {
      circle(
        context,
        { stroke: color, dash: reached || radius > 600 ? [] : [2, 3], alpha: reached ? 0.4 : 1 },
        at,
        radius,
      );
      if (reached)
        line(
          context,
          { stroke: color, width: 1.5 },
          towards(at, 270, 3.5),
          towards(at, 200, 3),
          towards(at, 50, 5),
        );
      else
        glyph(
          context,
          { fill: waypoint === next ? color : undefined, stroke: color },
          at,
          0,
          3.25,
          DIAMOND,
        );
      if (heading !== undefined)
        glyph(context, { fill: color }, towards(at, heading, radius + 4), heading, 4, ARROWHEAD);
    });
    const side = heading !== undefined && Math.abs(heading - 180) < 60 ? 0 : 180;
    labels.reserve(toScreen(viewport, waypoint), 12);
    labels.place(
      label,
      towards(toScreen(viewport, waypoint), side, Math.min(radius, 30) - 2),
      color,
      side,
    );
  });
}

export function paintTrail(
  { context, theme }: Frame,
  viewport: Viewport,
  crumbs: readonly Crumb[],
): void {
  crumbs.forEach((crumb, i) => {
    const { x, y } = toScreen(viewport, crumb);
    if (i && !crumb.jump) context.lineTo(x, y);
    else context.moveTo(x, y);
  });
  ink(context, { stroke: theme.accent, width: 1.5, alpha: 0.55 });
}
