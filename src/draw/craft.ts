import { clamp } from '../geometry/angles.js';
import { bearingFrom, towards } from '../geometry/points.js';
import type { Point } from '../geometry/space.js';
import { craftColor } from './colors.js';
import type { CraftFrame } from './frame.js';
import { MANNERS } from './look.js';
import { addLine, ARROWHEAD, circle, glyph, ink } from './pen.js';
import { eachCopy, isOnCanvas, toScreen } from './viewport.js';
import type { Viewport } from './viewport.js';

/** A place that the craft has been. `jump` marks one that it did not travel to. */
export interface Crumb extends Point {
  jump: boolean;
  time: number;
}

// These sizes are in pixels, at the default size.
/** How far inside the canvas the pointer to a hidden craft stays. */
const POINTER_INSET = 14;
const LEAST_RADIUS = 4;
/** A craft smaller than this gets a halo to be found by. A larger one shows its centre. */
const LARGE_RADIUS = 9;

/** The craft is drawn large enough to be seen, whatever the scale. */
export const craftPixels = ({ sim, theme }: CraftFrame, viewport: Viewport) =>
  Math.max(LEAST_RADIUS * theme.unit, sim.settings.radius * viewport.scale);

/** Rays, so that a collision does not rest on colour alone. */
function paintBurst(frame: CraftFrame, at: Point, radius: number): void {
  const { alert, unit } = frame.theme;
  circle(frame, { fill: alert, alpha: 0.2 }, at, radius + 10 * unit);
  for (let ray = 22.5; ray < 360; ray += 45)
    addLine(
      frame.context,
      towards(at, ray, radius + 8 * unit),
      towards(at, ray, radius + 14 * unit),
    );
  ink(frame, { stroke: alert, width: 1.5, glows: true });
}

export interface CraftStyle {
  /** In a figure, a halo or a burst might be taken for the hull. */
  isPlain: boolean;
  hasArrow: boolean;
}

export function paintCraft(frame: CraftFrame, viewport: Viewport, style: CraftStyle): void {
  const halo = !style.isPlain;
  const { theme, sim, pose } = frame;
  const { unit, background } = theme;
  const { colliding, state } = sim.craft;
  const { unknown, located, isFed } = sim.view.craft;
  // A feed's craft is nowhere until its first position.
  if (isFed && !located) return;
  const radius = craftPixels(frame, viewport);
  const isHit = colliding || state === 'destroyed';
  const isSure = state === 'alive' && !sim.stale;
  const isLarge = radius > LARGE_RADIUS * unit;
  const usual = sim.stale ? theme.muted : craftColor(frame);
  const color = isHit ? theme.alert : usual;
  eachCopy(frame, viewport, pose, radius + 16 * unit, (at) => {
    if (halo && isHit) paintBurst(frame, at, radius);
    else if (halo && !isLarge) circle(frame, { fill: color, alpha: 0.18 }, at, radius + 7 * unit);

    if (
      paintPicture(frame, frame.craft.options.image, at, pose.heading, Math.max(radius, 8 * unit))
    )
      return;

    // A casing parts it from whatever it lies on. A large one would hide the wall that it touches.
    const nose = towards(at, pose.heading, radius + 6.5 * unit);
    const casing = { stroke: background, width: 2.5 };
    if (halo && !isLarge && !isHit) circle(frame, { ...casing, width: 3.5 }, at, radius);
    if (style.hasArrow && (!unknown.heading || !unknown.course)) {
      glyph(frame, casing, nose, pose.heading, 5.5 * unit, ARROWHEAD);
      glyph(frame, { fill: color, glows: true }, nose, pose.heading, 5.5 * unit, ARROWHEAD);
    }

    const fill = isSure ? color : background;
    const isTinted = isSure && (isLarge || MANNERS[theme.name].hollow);
    circle(frame, { fill, alpha: isTinted ? 0.3 : 1 }, at, radius);
    circle(frame, { stroke: color, width: 1.25, glows: true }, at, radius);
    if (isLarge) circle(frame, { fill: color }, at, 2.5 * unit);
  });
}

/** Points to a craft that is off the canvas, or under the rounding of one of its corners. */
export function paintCraftPointer(frame: CraftFrame, viewport: Viewport): void {
  const { theme, width, height, sim, pose } = frame;
  const at = toScreen(viewport, pose);
  const margin = POINTER_INSET * theme.unit;
  const inset = { x: clamp(at.x, margin, width - margin), y: clamp(at.y, margin, height - margin) };
  const isInCorner = Math.min(Math.abs(inset.x - at.x), Math.abs(inset.y - at.y)) > margin / 2;
  const isHidden = !isOnCanvas(frame, at, 2) || (isInCorner && sim.view.space.edges !== 'wrap');
  if (!isHidden || !sim.view.craft.located) return;
  const style = { fill: craftColor(frame), stroke: theme.background };
  glyph(frame, style, inset, bearingFrom(inset, at), 7 * theme.unit, ARROWHEAD);
}

export function paintPicture(
  frame: CraftFrame,
  src: string | undefined,
  at: Point,
  heading: number,
  radius: number,
): boolean {
  const { context } = frame;
  const picture = src && frame.picture(src);
  if (!picture) return false;
  const scale = (2 * radius) / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  context.save();
  context.translate(at.x, at.y);
  context.rotate((heading * Math.PI) / 180);
  context.drawImage(picture, -width / 2, -height / 2, width, height);
  context.restore();
  return true;
}
