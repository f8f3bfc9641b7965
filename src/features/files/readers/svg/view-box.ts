import type { Matrix } from '../../../../geometry/matrix.js';
import type { Bounds } from '../../../../geometry/shapes.js';
import type { Attributes } from '../../../../text/xml.js';

/** The size that percentages refer to. */
export type Viewport = Pick<Bounds, 'width' | 'height'>;

const NUMBER_OR_WORD = /([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(?:px)?|[^\s,]+/gi;

/** A list of numbers, with NaN for each word that is none. */
export function* numbersIn(text = ''): Generator<number> {
  for (const [, number] of text.matchAll(NUMBER_OR_WORD)) yield Number(number);
}

/** Nothing if the attribute is absent or unusable. */
export function viewBoxOf({ viewBox }: Attributes): Bounds | undefined {
  const [x, y, width, height] = numbersIn(viewBox);
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Places a viewBox in a viewport as `preserveAspectRatio` asks. */
export function fitViewBox(box: Bounds, { width, height }: Viewport, aspect = ''): Matrix {
  const scales = [width / box.width, height / box.height];
  if (!aspect.includes('none')) {
    scales.fill(Math[aspect.includes('slice') ? 'max' : 'min'](...scales));
  }
  const [scaleX, scaleY] = scales;
  const share = (axis: string) => {
    if (aspect.includes(`${axis}Min`)) return 0;
    return aspect.includes(`${axis}Max`) ? 1 : 0.5;
  };
  const left = (width - box.width * scaleX) * share('x') - box.x * scaleX;
  const top = (height - box.height * scaleY) * share('Y') - box.y * scaleY;
  return [scaleX, 0, 0, scaleY, left, top];
}
