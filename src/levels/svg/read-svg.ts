import { extentOf, pointListsOf } from '../../geometry/extent.js';
import { translation } from '../../geometry/matrix.js';
import { Draft } from '../draft.js';
import type { Level, LevelOptions } from '../level.js';
import type { ParsedFile } from '../parse-file.js';
import type { XmlElement } from '../xml.js';
import { coversPage, paint } from './paint.js';
import { parseLength, parseViewBox } from './values.js';
import { findShapes } from './walk.js';

/** As a share of the diagonal: half of the 1/2000 promised, as arcs also stray by becoming cubics. */
const CURVE_TOLERANCE = 1 / 4000;
/** What browsers give a drawing that states no size. */
const DEFAULT_VIEWPORT = [300, 150] as const;

export function readSvgTree(file: ParsedFile, options: LevelOptions): Level {
  const root = file.xml as XmlElement;
  const draft = new Draft('svg', file, options);
  const shownWidth = parseLength(root.attributes.width) ?? NaN;
  const shownHeight = parseLength(root.attributes.height) ?? NaN;
  const [left, top, width, height] = parseViewBox(root.attributes) ?? [
    0,
    0,
    shownWidth,
    shownHeight,
  ];
  const page = width > 0 && height > 0 ? { x: 0, y: 0, width, height } : undefined;
  const pixel = Math.max(width / shownWidth || 0, height / shownHeight || 0, 0) || 1;

  const found = findShapes(
    root,
    translation(-left, -top),
    page ? [width, height] : DEFAULT_VIEWPORT,
    draft,
  );
  for (const placed of found) {
    // Without a page, the shape's own size stands in for the drawing's, which is no smaller.
    const size =
      page ?? extentOf(paint(placed, Infinity, pixel, draft.report).flatMap(pointListsOf));
    const tolerance = Math.hypot(size.width, size.height) * CURVE_TOLERANCE;
    let parts = paint(placed, tolerance, pixel, draft.report);
    const { element, style, scope, id, label } = placed;
    const isBackground = page
      ? coversPage(parts, page)
      : style.width === '100%' && style.height === '100%';
    if (isBackground) parts = parts.map((part) => ({ ...part, as: 'outline' }));
    // A solid or free background would swallow every other shape, so `as` needs it singled out.
    const isSingledOut = scope.named || (scope.selected && found.length === 1);
    draft.add(
      parts,
      { what: element.name, scope, id, label },
      isBackground && !isSingledOut ? { thickness: options.thickness } : undefined,
    );
  }
  draft.span(extentOf([[0, 0]]));
  return draft.finish(page);
}
