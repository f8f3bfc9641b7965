import type { Point } from '../../geometry/space.js';

/** Where a canvas's stage begins on the screen, and the screen's offsets for one pixel across and down it. */
function axesOf(canvas: HTMLCanvasElement): [Point, Point, Point] {
  const stage = canvas.parentElement as HTMLElement;
  const { width, height } = getComputedStyle(stage);
  const [origin, right, bottom] = Array.from(stage.querySelectorAll('.corner'), (corner) =>
    corner.getBoundingClientRect(),
  );
  const axis = ({ x, y }: Point, length: string) => ({
    x: (x - origin.x) / parseFloat(length),
    y: (y - origin.y) / parseFloat(length),
  });
  return [origin, axis(right, width), axis(bottom, height)];
}

/** A pointer's place in the CSS pixels of a canvas's picture, however its ancestors turn or scale it. */
export function locateOn(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Point {
  const [origin, across, down] = axesOf(canvas);
  const toScreen = new DOMMatrix([across.x, across.y, down.x, down.y, origin.x, origin.y]);
  const { x, y } = toScreen.inverse().transformPoint({ x: clientX, y: clientY });
  const { paddingLeft, paddingTop } = getComputedStyle(canvas);
  return {
    x: x - canvas.offsetLeft - canvas.clientLeft - parseFloat(paddingLeft),
    y: y - canvas.offsetTop - canvas.clientTop - parseFloat(paddingTop),
  };
}

/** How much its ancestors enlarge a canvas, as a slide show does. It is never under 1. */
export function enlargementOf(canvas: HTMLCanvasElement): number {
  const [, across] = axesOf(canvas);
  // Rounded, because a box is measured in fractions of a pixel.
  return Math.max(1, Math.round(Math.hypot(across.x, across.y) * 100) / 100 || 1);
}
