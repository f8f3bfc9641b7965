/** Past any of these a file is refused, so that none can hang the page or use up a heap of 512 MB. */
export const FILE_LIMITS = {
  /** Bytes or characters in one file, also after decompression. */
  size: 1e8,
  /** Depth of elements, groups, collections, `use` references and entities. */
  nesting: 200,
  /** Vertices of all the shapes. */
  vertices: 2e6,
  /** Shapes, where each ring of a polygon counts as one. */
  shapes: 2e5,
  /** The shapes and groups of a drawing, counted again each time that `use` repeats them. */
  figures: 1e5,
  /** Lists and objects in JSON, and its keys and values. */
  jsonLists: 1.5e6,
  jsonValues: 6e6,
  /** Different keys in JSON, and different names of tags and attributes in XML. */
  names: 1e5,
  /** XML elements. */
  elements: 6e5,
  /** XML tags, attributes and references to entities, together. */
  markup: 3e6,
  /** Characters that XML entities expand to. */
  entityText: 1e7,
  /** Tests of a CSS selector or declaration against an element. */
  styleSteps: 2e7,
  /** Characters in a drawing's style sheets. */
  styleText: 2e7,
  /** Words and marks in them. */
  styleTokens: 5e5,
  /** Words in one value or `style` attribute, and characters in one `class`. */
  styleWords: 1e5,
  /** Steps of clipping, which grow with vertices and crossings. Past it, the other shapes load uncut. */
  clipSteps: 3e7,
  /** Cells in the selected tile layers. */
  cells: 5e6,
  /** Cells from the origin of an infinite map to any chunk. */
  cellDistance: 5e5,
  /** Templates and tilesets that one map refers to. */
  linkedFiles: 1e3,
  /** Bytes in all of those together. */
  linkedSize: 1e7,
} as const;

export function checkLimit(amount: number, limit: number, unit: string, what = 'file') {
  if (amount > limit) throw new RangeError(`the ${what} is past the limit of ${limit} ${unit}`);
}

export const checkDepth = (depth: number) =>
  checkLimit(depth, FILE_LIMITS.nesting, 'levels of nesting');

export type Spend = (amount: number) => void;

/** A running total that throws once it passes the limit. */
export function budget(limit: number, unit: string, what?: string): Spend {
  let spent = 0;
  return (amount) => checkLimit((spent += amount), limit, unit, what);
}
