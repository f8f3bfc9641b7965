import type { Bounds } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import type { Frame } from './frame.js';

/** Where the world lies on the canvas: its origin in CSS pixels, and pixels to a unit. */
export interface Viewport extends Point {
  scale: number;
}

export const toScreen = (viewport: Viewport, { x, y }: Point): Point => ({
  x: viewport.x + x * viewport.scale,
  y: viewport.y + y * viewport.scale,
});

export const toWorld = (viewport: Viewport, { x, y }: Point): Point => ({
  x: (x - viewport.x) / viewport.scale,
  y: (y - viewport.y) / viewport.scale,
});

export const fitScale = ({ width, height, sim: { settings } }: Frame) =>
  Math.min(width / settings.width, height / settings.height);

export function worldCentre({ sim }: Frame): Point {
  const { left, top, width, height } = sim.settings;
  return { x: left + width / 2, y: top + height / 2 };
}

/** On whole device pixels, so that a cached layer stays sharp while the viewport moves. */
export function viewportAt(
  { width, height, ratio }: Frame,
  { x, y }: Point,
  scale: number,
): Viewport {
  const snap = (pixels: number) => Math.round(pixels * ratio) / ratio;
  return { x: snap(width / 2 - x * scale), y: snap(height / 2 - y * scale), scale };
}

/** The world's rectangle on the canvas. */
export function worldBox({ sim }: Frame, viewport: Viewport): Bounds {
  const { left, top, width, height } = sim.settings;
  return {
    ...toScreen(viewport, { x: left, y: top }),
    width: width * viewport.scale,
    height: height * viewport.scale,
  };
}

/** Runs a painter that, in a wrapped world, must not spill past the edges. */
export function insideWorld(frame: Frame, viewport: Viewport, paint: () => void): void {
  const { context } = frame;
  context.save();
  if (frame.sim.edges === 'wrap') {
    const { x, y, width, height } = worldBox(frame, viewport);
    context.rect(x, y, width, height);
    context.clip();
    context.beginPath();
  }
  paint();
  context.restore();
}

export const isOnCanvas = ({ width, height }: Frame, { x, y }: Point, margin = 0) =>
  x >= -margin && y >= -margin && x <= width + margin && y <= height + margin;

const NO_SHIFT = [0];

/** Along one wrapped axis, the shifts at which something shows that reaches so far from its offset. */
function shiftsOf(offset: number, reach: number, size: number): number[] {
  const [passesStart, passesEnd] = [offset < reach, offset > size - reach];
  if (!passesStart && !passesEnd) return NO_SHIFT;
  const shifts = passesEnd ? [-size, 0] : [0];
  return passesStart ? [...shifts, size] : shifts;
}

/** Gives each place on the canvas where a thing shows: several if it straddles a wrapped edge. */
export function eachCopy(
  frame: Frame,
  viewport: Viewport,
  point: Point,
  pixels: number,
  paint: (at: Point) => void,
): void {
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
export function foldsOf({ sim }: Frame, viewport: Viewport): Viewport[] {
  const { loopX, loopY } = sim.view.space;
  const { x, y, scale } = viewport;
  const folds = loopX ? [-1, 0, 1] : [0];
  return folds.flatMap((column) =>
    folds.map((row) => ({ x: x + column * loopX * scale, y: y + row * loopY * scale, scale })),
  );
}

/** The least of 1, 2, 5, 10, 20… that is at least `length`. */
export function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return power * ([1, 2, 5].find((step) => step * power >= length) ?? 10);
}
