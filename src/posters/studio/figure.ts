// One live tag, turned into what its poster needs.

import type { Instrument } from '../../runtime/element/instrument.js';
import type { NavElement } from '../../runtime/element/nav-element.js';
import { NUMBER_ATTRIBUTE } from '../figures.js';
import type { Declarations, Figure, Picture, Size } from '../figures.js';
import { altOf, figuresIn, linesIn, valueIn } from './read-text.js';

const CANVASES = 'nav-map, asteroid-field, radar-compass';

const rootOf = (tag: Element) => tag.shadowRoot as ShadowRoot;

const base64Of = (blob: Blob) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1]);
    reader.readAsDataURL(blob);
  });

async function pictureOf(tag: Instrument): Promise<Picture> {
  const png = await base64Of(await tag.toBlob({ scale: 2 }));
  const [width, height] = [tag.surface.width, tag.surface.height].map(Math.round);
  return { png, width, height, alt: altOf(rootOf(tag)) };
}

function lookOf(frame: Element | null): Declarations {
  if (!frame) return {};
  const { color, backgroundColor, fontFamily, borderRadius } = getComputedStyle(frame);
  return {
    color,
    background: backgroundColor,
    'font-family': fontFamily,
    'border-radius': borderRadius,
    outline: getComputedStyle(frame, '::after').borderTop,
  };
}

/** A figure in a sentence takes the width that it will have, so that no word moves to another line. */
function phraseLookOf(tag: Element): Declarations {
  const ems = (pixels: number) =>
    `${(pixels / parseFloat(getComputedStyle(tag).fontSize)).toFixed(3)}em`;
  const control = rootOf(tag).querySelector('[part=control]');
  if (control && tag.matches('[inline]')) {
    const { width, height } = control.getBoundingClientRect();
    return { 'min-width': ems(width), 'line-height': ems(height) };
  }
  const quantity = rootOf(tag).querySelector('.quantity');
  if (!quantity) return {};
  const { color, backgroundColor, paddingLeft } = getComputedStyle(quantity);
  return { color, background: backgroundColor, 'padding-inline': ems(parseFloat(paddingLeft)) };
}

export async function figureOf(tag: NavElement): Promise<Figure> {
  const root = rootOf(tag);
  const picture = tag.matches(CANVASES) ? await pictureOf(tag as Instrument) : undefined;
  return {
    number: Number(tag.getAttribute(NUMBER_ATTRIBUTE)),
    picture,
    lines: linesIn(root),
    phrases: tag.matches('nav-input') ? valueIn(root) : figuresIn(root),
    followsLabel: tag.matches('nav-input') && /\S$/.test(tag.textContent),
    look: lookOf(root.querySelector('.frame')),
    phraseLook: phraseLookOf(tag),
  };
}

/** Nothing for a tag in a sentence, or one that the page hides. */
export function sizeOf(tag: HTMLElement): Size | null {
  const box = rootOf(tag).querySelector('.box') ?? tag;
  if (tag.matches('[inline]') || !tag.checkVisibility()) return null;
  // Not the rectangle on the screen, which a slide show's transform would scale.
  const { width, height } = getComputedStyle(box);
  const stage = tag.matches(CANVASES) && rootOf(tag).querySelector('.stage');
  return [
    parseFloat(width),
    parseFloat(height),
    stage ? parseFloat(getComputedStyle(stage).height) : 0,
  ];
}
