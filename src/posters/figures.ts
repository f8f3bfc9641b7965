// What the studio, in the browser, tells the command about a page.

/** The attribute by which the command numbers the tags that it wants posters for. */
export const NUMBER_ATTRIBUTE = 'data-navdeck-number';
/** Where a page in the studio finds the package's `dist`. */
export const PACKAGE_PATH = '/.navdeck/';

export type Declarations = Record<string, string>;

/** A row of text, with the figure that ends it if it has one. */
export type Line = [text: string, figure?: string];

export interface Picture {
  /** In base 64. */
  png: string;
  /** In CSS pixels. */
  width: number;
  height: number;
  alt: string;
}

/** One tag at its start. */
export interface Figure {
  number: number;
  picture?: Picture | undefined;
  /** The text beneath a picture, or of a panel. */
  lines: Line[];
  /** The text of a tag that stands in a sentence, a figure at a time. */
  phrases: string[];
  /** Whether that text comes after a label. */
  followsLabel: boolean;
  /** How the poster looks, and how each of its phrases does. */
  look: Declarations;
  phraseLook: Declarations;
}

export interface Shoot {
  figures: Figure[];
  /** What the page's relative addresses start from. */
  baseUri: string;
  /** The page's weakest cascade layer, if it has any. */
  firstLayer: string | undefined;
  notes: string[];
}

/** A tag's box in CSS pixels, with the height of its picture. */
export type Size = [width: number, height: number, picture: number];

/** The sizes of a page's figures, in their order, in a window of one width. */
export interface Layout {
  viewport: number;
  sizes: (Size | null)[];
}
