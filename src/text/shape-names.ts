// These stand apart from their parser, which a page without shapes does not load.

export const SHAPE_NAMES = [
  'point',
  'line',
  'polyline',
  'polygon',
  'rect',
  'circle',
  'path',
] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];
