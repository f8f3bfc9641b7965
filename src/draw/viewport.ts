import { southOf } from '../geometry/angles.js';
import type { YAxis } from '../geometry/angles.js';
import type { Bounds } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import type { CraftFrame } from './frame.js';

/** Where the world lies on the canvas: its origin in CSS pixels, and pixels to a unit. */
export interface Viewport extends Point {
  scale: number;
  yAxis: YAxis;
  /** Whether a wrapped world is shown again and again, without edges. */
  endless?: boolean;
}

export const ZOOM_RANGE = { min: 0.1, max: 1e6 };

/** The pixels down the canvas to a unit of y. */
export const scaleDown = ({ scale, yAxis }: Viewport) => scale * southOf(yAxis);

export const toScreen = (viewport: Viewport, { x, y }: Point): Point => ({
  x: viewport.x + x * viewport.scale,
  y: viewport.y + y * scaleDown(viewport),
});

export const toWorld = (viewport: Viewport, { x, y }: Point): Point => ({
  x: (x - viewport.x) / viewport.scale,
  y: (y - viewport.y) / scaleDown(viewport),
});

export function boxOnScreen(viewport: Viewport, { x, y, width, height }: Bounds): Bounds {
  const north = viewport.yAxis === 'up' ? y + height : y;
  const { scale } = viewport;
  return { ...toScreen(viewport, { x, y: north }), width: width * scale, height: height * scale };
}

export const fitScale = ({ width, height, sim: { settings } }: CraftFrame) =>
  Math.min(width / settings.width, height / settings.height);

export function worldCentre({ sim }: CraftFrame): Point {
  const { left, top, width, height } = sim.settings;
  return { x: left + width / 2, y: top + height / 2 };
}

/** On whole device pixels, so that a cached layer stays sharp while the viewport moves. */
export function viewportAt(
  { width, height, ratio, sim }: CraftFrame,
  { x, y }: Point,
  scale: number,
): Viewport {
  const snap = (pixels: number) => Math.round(pixels * ratio) / ratio;
  const { yAxis } = sim.settings;
  const down = y * scale * southOf(yAxis);
  return { x: snap(width / 2 - x * scale), y: snap(height / 2 - down), scale, yAxis };
}

/** The world's rectangle on the canvas. */
export function worldBox({ sim }: CraftFrame, viewport: Viewport): Bounds {
  const { left, top, width, height } = sim.settings;
  return boxOnScreen(viewport, { x: left, y: top, width, height });
}

/** The box past which nothing of a wrapped world may show. */
export const clipOf = (frame: CraftFrame, viewport: Viewport) =>
  frame.sim.view.space.edges === 'wrap' && !viewport.endless
    ? worldBox(frame, viewport)
    : undefined;

/** Runs a painter that, in a wrapped world, must not spill past the edges. */
export function insideWorld(frame: CraftFrame, viewport: Viewport, paint: () => void): void {
  const { context } = frame;
  context.save();
  const clip = clipOf(frame, viewport);
  if (clip) {
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
    context.beginPath();
  }
  paint();
  context.restore();
}

export const isOnCanvas = ({ width, height }: CraftFrame, { x, y }: Point, margin = 0) =>
  x >= -margin && y >= -margin && x <= width + margin && y <= height + margin;

const NO_SHIFT = [0];

/** Along one wrapped axis, the shifts at which something shows that reaches so far from its offset. */
function shiftsOf(offset: number, reach: number, size: number): number[] {
  const [passesStart, passesEnd] = [offset < reach, offset > size - reach];
  if (!passesStart && !passesEnd) return NO_SHIFT;
  const shifts = passesEnd ? [-size, 0] : [0];
  return passesStart ? [...shifts, size] : shifts;
}

/** The viewports of an endless world that bring a point of the canvas within a margin of it. */
function repeatsOf(frame: CraftFrame, viewport: Viewport, at: Point, margin: number): Viewport[] {
  const { loopX, loopY } = frame.sim.view.space;
  const shiftsAlong = (pixel: number, size: number, period: number) => {
    const shifts = [];
    const reach = Math.min(margin, 1.5 * period);
    for (let i = Math.ceil((-reach - pixel) / period); pixel + i * period <= size + reach; i++)
      shifts.push(i * period);
    return shifts;
  };
  const downs = shiftsAlong(at.y, frame.height, loopY * viewport.scale);
  return shiftsAlong(at.x, frame.width, loopX * viewport.scale).flatMap((across) =>
    downs.map((down) => ({ ...viewport, x: viewport.x + across, y: viewport.y + down })),
  );
}

/** Gives each place on the canvas where a thing shows: several if it straddles a wrapped edge. */
export function eachCopy(
  frame: CraftFrame,
  viewport: Viewport,
  point: Point,
  pixels: number,
  paint: (at: Point) => void,
): void {
  if (viewport.endless) {
    for (const copy of repeatsOf(frame, viewport, toScreen(viewport, point), pixels))
      paint(toScreen(copy, point));
    return;
  }
  const { left, top, width, height, edges } = frame.sim.view.space;
  const reach = pixels / viewport.scale;
  const wraps = edges === 'wrap';
  for (const dx of wraps ? shiftsOf(point.x - left, reach, width) : NO_SHIFT) {
    for (const dy of wraps ? shiftsOf(point.y - top, reach, height) : NO_SHIFT) {
      const at = toScreen(viewport, { x: point.x + dx, y: point.y + dy });
      if (isOnCanvas(frame, at, pixels)) paint(at);
    }
  }
}

/** The viewport, and in a wrapped world its eight neighbours, which bring in what reaches past an edge. */
export function foldsOf(frame: CraftFrame, viewport: Viewport): Viewport[] {
  if (viewport.endless)
    return repeatsOf(frame, viewport, toScreen(viewport, worldCentre(frame)), Infinity);
  const { loopX, loopY } = frame.sim.view.space;
  const { x, y, scale } = viewport;
  const folds = loopX ? [-1, 0, 1] : [0];
  return folds.flatMap((column) =>
    folds.map((row) => ({
      ...viewport,
      x: x + column * loopX * scale,
      y: y + row * loopY * scale,
    })),
  );
}

/** The least of 1, 2, 5, 10, 20… that is at least `length`. */
export function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return power * ([1, 2, 5].find((step) => step * power >= length) ?? 10);
}
