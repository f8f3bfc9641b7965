import type { Bounds } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';
import type { Frame } from './frame.js';

/** Where the world lies on the canvas: its origin in CSS pixels, and pixels to a unit. */
export interface View extends Point {
  scale: number;
}

export const toScreen = (view: View, { x, y }: Point): Point => ({
  x: view.x + x * view.scale,
  y: view.y + y * view.scale,
});

export const toWorld = (view: View, { x, y }: Point): Point => ({
  x: (x - view.x) / view.scale,
  y: (y - view.y) / view.scale,
});

export const fitScale = ({ width, height, sim: { settings } }: Frame) =>
  Math.min(width / settings.width, height / settings.height);

export function worldCentre({ sim }: Frame): Point {
  const { left, top, width, height } = sim.settings;
  return { x: left + width / 2, y: top + height / 2 };
}

/** On whole device pixels, so that a cached layer stays sharp while the view moves. */
export function viewAt({ width, height, ratio }: Frame, { x, y }: Point, scale: number): View {
  const snap = (pixels: number) => Math.round(pixels * ratio) / ratio;
  return { x: snap(width / 2 - x * scale), y: snap(height / 2 - y * scale), scale };
}

/** The world's rectangle on the canvas. */
export function worldBox({ sim }: Frame, view: View): Bounds {
  const { left, top, width, height } = sim.settings;
  return {
    ...toScreen(view, { x: left, y: top }),
    width: width * view.scale,
    height: height * view.scale,
  };
}

/** Runs a painter that, in a wrapped world, must not spill past the edges. */
export function insideWorld(frame: Frame, view: View, paint: () => void): void {
  const { context } = frame;
  context.save();
  if (frame.sim.edges === 'wrap') {
    const { x, y, width, height } = worldBox(frame, view);
    context.rect(x, y, width, height);
    context.clip();
    context.beginPath();
  }
  paint();
  context.restore();
}

/** Gives each place on the canvas where a thing shows: several if it straddles a wrapped edge. */
export function eachCopy(
  frame: Frame,
  view: View,
  point: Point,
  pixels: number,
  paint: (at: Point) => void,
): void {
  const { left, top, width, height, loopX } = frame.sim.model.space;
  const reach = pixels / view.scale;
  const [x, y] = [point.x - left, point.y - top];
  const wraps = loopX > 0;
  for (let column = -(wraps && x > width - reach); column <= +(wraps && x < reach); column++) {
    for (let row = -(wraps && y > height - reach); row <= +(wraps && y < reach); row++) {
      const at = toScreen(view, { x: point.x + column * width, y: point.y + row * height });
      const shows =
        at.x > -pixels &&
        at.y > -pixels &&
        at.x < frame.width + pixels &&
        at.y < frame.height + pixels;
      if (shows) paint(at);
    }
  }
}

/** The least of 1, 2, 5, 10, 20… that is at least `length`. */
export function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return power * ([1, 2, 5].find((step) => step * power >= length) ?? 10);
}
