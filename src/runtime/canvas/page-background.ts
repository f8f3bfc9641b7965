import { computeColor, contrastOf, over, toRgba } from './srgb.js';
import type { Rgba } from './srgb.js';

/** A colour in a computed gradient. */
const COLOR_STOP = /\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g;
/** Gradients that lie on each other multiply their colours. Past this many, they count as a picture. */
const MOST_COLORS = 256;
/** No page is meant to have text with less contrast than this. */
const UNREADABLE = 2;

export interface PageBackground {
  /** The colours that show: one, or more under a gradient. */
  colors: Rgba[];
  /** False if a picture, or something that is no ancestor, seems to lie behind the tag. */
  isCertain: boolean;
}

/** A tag and all that it lies in, from the inside out, through slots and shadow roots. */
export function layersUnder(tag: Element): Element[] {
  const { host } = tag.getRootNode() as Partial<ShadowRoot>;
  const parent = tag.assignedSlot ?? tag.parentElement ?? (tag.isConnected ? host : undefined);
  return parent ? [tag, ...layersUnder(parent)] : [tag];
}

const stylesUnder = (tag: Element) =>
  layersUnder(tag)
    .map((layer) => getComputedStyle(layer))
    .filter(({ display }) => display !== 'contents');

/** Text that changes whenever the backgrounds behind a tag do. */
export const backgroundKeyOf = (tag: Element) =>
  stylesUnder(tag)
    .map(({ backgroundColor, backgroundImage }) => backgroundColor + backgroundImage.slice(0, 500))
    .join();

/** What the page paints behind a tag. `hidden` is an element of ours in which colours can be tried. */
export function backgroundBehind(tag: Element, hidden: Element): PageBackground {
  const read = (color: string) => toRgba(hidden, color);
  const { colorScheme } = getComputedStyle(tag.ownerDocument.documentElement);
  let colors = [read(computeColor(hidden, 'Canvas', { colorScheme }))];
  let isCertain = true;
  /** The colour of text on the nearest element that paints a background. */
  let textThere: string | undefined;

  for (const { color, backgroundColor, backgroundImage } of stylesUnder(tag).reverse()) {
    const fill = read(backgroundColor);
    if (fill[3] === 1) {
      colors = [fill];
      isCertain = true;
      textThere = color;
    } else colors = colors.map((below) => over(fill, below));
    if (backgroundImage === 'none') continue;
    const stops = backgroundImage.includes('url(') ? null : backgroundImage.match(COLOR_STOP);
    if (!stops || stops.length * colors.length > MOST_COLORS) isCertain = false;
    else colors = stops.map(read).flatMap((stop) => colors.map((below) => over(stop, below)));
  }

  // White text on what seems a white page is there for a dark thing that we cannot see, such as a video.
  const text = getComputedStyle(tag).color;
  const isTextLost = colors.every((color) => contrastOf(read(text), color) < UNREADABLE);
  return { colors, isCertain: isCertain && !(isTextLost && text !== textThere) };
}
