import { extentOf, padded, pointListsOf } from '../../../geometry/extent.js';
import { partsOf } from '../../../geometry/shapes.js';
import type { Bounds, Shape } from '../../../geometry/shapes.js';

/** Shapes that reach over this share of a page are cropped by it on purpose, or are its background. */
const COVERED = 0.9;
/** As a share of the shapes' size. */
const MARGIN = 0.05;

function covers(box: Bounds, page: Bounds): boolean {
  const overlap = (start: 'x' | 'y', size: 'width' | 'height') =>
    Math.min(box[start] + box[size], page[start] + page[size]) - Math.max(box[start], page[start]);
  const area = Math.max(0, overlap('x', 'width')) * Math.max(0, overlap('y', 'height'));
  return area >= COVERED * page.width * page.height;
}

const isOn = ({ x, y, width, height }: Bounds, across: number, down: number) =>
  across >= x && across <= x + width && down >= y && down <= y + height;

/** A box round shapes that lie mostly beside their page. Nothing if the page shows them well enough. */
export function boxOffPage(shapes: Shape[], page: Bounds): Bounds | undefined {
  const lists = shapes.flatMap(partsOf).flatMap(pointListsOf);
  const drawn = lists.filter((list) => !covers(extentOf([list]), page));
  let offLessOn = 0;
  for (const list of drawn) {
    for (let i = 0; i < list.length; i += 2) offLessOn += isOn(page, list[i], list[i + 1]) ? -1 : 1;
  }
  if (offLessOn <= 0 || covers(extentOf(drawn), page)) return undefined;
  const box = extentOf(lists);
  return padded(box, MARGIN * (Math.max(box.width, box.height) || page.width));
}
