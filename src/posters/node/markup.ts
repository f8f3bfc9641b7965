// Finds the tags in a page's text, and changes the text only at them. The text has one character for
// each byte and posters are ASCII, so a page keeps every byte whatever its encoding.

import { parse } from 'parse5';
import type { DefaultTreeAdapterTypes } from 'parse5';
import { NUMBER_ATTRIBUTE } from '../figures.js';

type Element = DefaultTreeAdapterTypes.Element;
type Edit = [start: number, end: number, text: string];

const INSTRUMENTS = [
  'nav-map',
  'asteroid-field',
  'radar-compass',
  'collision-readout',
  'nav-controls',
];
/** Their content is a label, which a poster comes after. */
const LABELLED = ['nav-input', 'nav-question'];
const TAGS = [...INSTRUMENTS, ...LABELLED];
const ANY_TAG = new RegExp(`<(${TAGS.join('|')})`, 'i');

const attributeOf = ({ attrs }: Element, name: string) =>
  attrs.find((each) => each.name === name)?.value;
const childrenOf = ({ childNodes }: DefaultTreeAdapterTypes.ParentNode) =>
  childNodes.filter((node) => 'tagName' in node);
const postersOf = (tag: Element) =>
  childrenOf(tag).filter((child) => attributeOf(child, 'slot') === 'poster');
const isOurs = (poster: Element) => attributeOf(poster, 'data-navdeck') !== undefined;

/** In document order. Those in a `<template>` are not part of the page. */
function tagsIn(text: string): Element[] {
  if (!ANY_TAG.test(text)) return [];
  const tags = [];
  const stack = childrenOf(parse(text, { sourceCodeLocationInfo: true }));
  for (let element; (element = stack.pop());) {
    if (TAGS.includes(element.tagName) && element.sourceCodeLocation?.startTag) tags.push(element);
    for (const child of childrenOf(element).reverse()) stack.push(child);
  }
  return tags;
}

function edited(text: string, edits: Edit[]): string {
  let from = 0;
  let result = '';
  for (const [start, end, replacement] of edits.sort(([a], [b]) => a - b)) {
    result += text.slice(from, start) + replacement;
    from = end;
  }
  return result + text.slice(from);
}

function withoutOurPosters(text: string): string {
  if (!text.includes('data-navdeck')) return text;
  const places = tagsIn(text)
    .flatMap(postersOf)
    .filter(isOurs)
    .flatMap(({ sourceCodeLocation: place }) => place ?? []);
  return edited(
    text,
    places.map(({ startOffset, endOffset }) => [startOffset, endOffset, '']),
  );
}

export class Markup {
  /** The page as its author wrote it. */
  readonly #text: string;
  /** For each tag that wants a poster: the end of its name, and where the poster goes. */
  readonly #places: [name: number, poster: number][];

  constructor(bytes: Buffer) {
    if (/^(\xff\xfe|\xfe\xff)/.test(bytes.toString('latin1', 0, 2)))
      throw new Error('it is in UTF-16. Save it as UTF-8');
    this.#text = withoutOurPosters(bytes.toString('latin1'));
    const bare = tagsIn(this.#text).filter((tag) => !postersOf(tag).length);
    this.#places = bare.map(({ tagName, sourceCodeLocation }) => {
      const { startOffset = 0, endOffset = 0 } = sourceCodeLocation?.startTag ?? {};
      const labelEnd = LABELLED.includes(tagName)
        ? sourceCodeLocation?.endTag?.startOffset
        : undefined;
      return [startOffset + 1 + tagName.length, labelEnd ?? endOffset];
    });
  }

  /** How many tags want a poster. */
  get count(): number {
    return this.#places.length;
  }

  /** The page with a number on each of them. */
  numbered(): Buffer {
    return this.#with(this.#places.map(([at], i) => [at, at, ` ${NUMBER_ATTRIBUTE}="${i}"`]));
  }

  /** The page with the posters, which go by those numbers. */
  withPosters(posters: Record<number, string | undefined>): Buffer {
    return this.#with(this.#places.map(([, at], i) => [at, at, posters[i] ?? '']));
  }

  #with(edits: Edit[]): Buffer {
    return Buffer.from(edited(this.#text, edits), 'latin1');
  }
}
