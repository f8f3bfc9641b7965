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

/** From the CSS pixels of a canvas's picture to the window's, however its ancestors turn or scale it. */
function toClientMatrix(canvas: HTMLCanvasElement): DOMMatrix {
  const [origin, across, down] = axesOf(canvas);
  const { paddingLeft, paddingTop } = getComputedStyle(canvas);
  return new DOMMatrix([across.x, across.y, down.x, down.y, origin.x, origin.y]).translate(
    canvas.offsetLeft + canvas.clientLeft + parseFloat(paddingLeft),
    canvas.offsetTop + canvas.clientTop + parseFloat(paddingTop),
  );
}

export function locateOn(
  canvas: HTMLCanvasElement,
  { clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>,
): Point {
  const { x, y } = toClientMatrix(canvas).inverse().transformPoint({ x: clientX, y: clientY });
  return { x, y };
}

export function clientPointOf(canvas: HTMLCanvasElement, at: Point): Point {
  const { x, y } = toClientMatrix(canvas).transformPoint(at);
  return { x, y };
}

/** How much its ancestors enlarge a canvas, as a slide show does. It is never under 1. */
export function enlargementOf(canvas: HTMLCanvasElement): number {
  const [, across] = axesOf(canvas);
  // Rounded, because a box is measured in fractions of a pixel.
  return Math.max(1, Math.round(Math.hypot(across.x, across.y) * 100) / 100 || 1);
}
