// The properties that decide what a drawing paints, and how each is read.

import { readColor } from '../css/color.js';
import type { Color } from '../css/color.js';
import { toText, wordOf } from '../css/components.js';
import type { Value } from '../css/components.js';
import { readFactor, readLength, resolve } from '../css/lengths.js';
import type { Length } from '../css/lengths.js';
import { readOrigin, readRotate, readScale, readTransform, readTranslate } from './transforms.js';

/** Gives nothing for a value that is not valid, which then counts as not written. */
type ValueParser<Result> = (value: Value, fontSize: number) => Result | undefined;

export interface Paint {
  /** A gradient or pattern. The colour serves if it is missing. */
  url?: string;
  color: Color | 'none' | 'currentcolor';
}

const oneOf =
  <Word extends string>(...words: Word[]): ValueParser<Word> =>
  (value) =>
    words.find((word) => word === wordOf(value));

const length: ValueParser<Length> = (value, fontSize) =>
  value.length === 1 ? readLength(value[0], fontSize) : undefined;

const size: ValueParser<Length> = (value, fontSize) =>
  value[0].number < 0 ? undefined : length(value, fontSize);

const sizeOrAuto: ValueParser<Length | 'auto'> = (value, fontSize) =>
  wordOf(value) === 'auto' ? 'auto' : size(value, fontSize);

const factorFrom =
  (least: number): ValueParser<number> =>
  ([first, more]) =>
    !more && readFactor(first) >= least ? readFactor(first) : undefined;
const opacity = factorFrom(-Infinity);

const urlOf = ([{ kind, text, contents }]: Value) =>
  kind === 'function' && text === 'url' ? (contents[0]?.text ?? '') : undefined;

const color: ValueParser<Color | 'currentcolor'> = (value) => {
  if (wordOf(value) === 'currentcolor') return 'currentcolor';
  return value.length === 1 ? readColor(value[0]) : undefined;
};

const paint: ValueParser<Paint> = (value, fontSize) => {
  const url = urlOf(value);
  const rest = url === undefined ? value : value.slice(1);
  const isNone = !rest.length || /^(none|context-fill|context-stroke)$/.test(wordOf(rest) ?? '');
  const plain = isNone ? 'none' : color(rest, fontSize);
  return plain && { url, color: plain };
};

/** The address in a `url()`, the text of anything else, or '' for `none`. */
const effect: ValueParser<string> = (value) =>
  wordOf(value) === 'none' ? '' : (urlOf(value) ?? toText(value));

const hasGaps: ValueParser<boolean> = (value) => {
  const numbers = value.filter(({ kind }) => kind === 'number');
  // An odd list is repeated, so that each of its numbers is a gap too.
  return numbers.some(({ number }, i) => number > 0 && (i % 2 || numbers.length % 2));
};

const fontSize: ValueParser<number> = (value, outer) => {
  const stated = size(value, outer);
  return stated && resolve(stated, outer);
};

const pathData: ValueParser<string> = (value) => {
  if (wordOf(value) === 'none') return '';
  return value[0].text === 'path' ? value[0].contents[0]?.text : undefined;
};

const fillRule = oneOf('nonzero', 'evenodd');

const INHERITED = {
  'font-size': fontSize,
  color: ((value) => (value.length === 1 ? readColor(value[0]) : undefined)) as ValueParser<Color>,
  fill: paint,
  'fill-opacity': opacity,
  'fill-rule': fillRule,
  'clip-rule': fillRule,
  stroke: paint,
  'stroke-opacity': opacity,
  'stroke-width': size,
  'stroke-linecap': oneOf('butt', 'round', 'square'),
  'stroke-linejoin': oneOf('miter', 'round', 'bevel'),
  'stroke-miterlimit': factorFrom(0),
  'stroke-dasharray': hasGaps,
  marker: effect,
  'marker-start': effect,
  'marker-mid': effect,
  'marker-end': effect,
};

const GEOMETRY = {
  x: length,
  y: length,
  cx: length,
  cy: length,
  r: size,
  rx: sizeOrAuto,
  ry: sizeOrAuto,
  width: sizeOrAuto,
  height: sizeOrAuto,
  transform: readTransform,
  'transform-origin': readOrigin,
};

/** These have no attribute of the same meaning. */
const CSS_ONLY = {
  d: pathData,
  translate: readTranslate,
  rotate: readRotate,
  scale: readScale,
  'transform-box': oneOf('view-box', 'fill-box', 'content-box', 'stroke-box', 'border-box'),
  animation: effect,
  'animation-name': effect,
  'offset-path': effect,
};

const READERS = {
  ...INHERITED,
  ...GEOMETRY,
  ...CSS_ONLY,
  display: wordOf,
  // It is inherited, but the walk sees to that, since selecting a hidden group shows it.
  visibility: oneOf('visible', 'hidden', 'collapse'),
  opacity,
  overflow: oneOf('visible', 'auto', 'hidden', 'scroll', 'clip'),
  'vector-effect': oneOf('none', 'non-scaling-stroke'),
  'clip-path': effect,
  mask: effect,
  'mask-image': effect,
  'mask-type': oneOf('luminance', 'alpha'),
  filter: effect,
  background: color,
  'background-color': color,
  'stop-color': color,
  'stop-opacity': opacity,
};

export type Property = keyof typeof READERS;

/** A property that is absent has its initial value. */
export type Style = { [Name in Property]?: ReturnType<(typeof READERS)[Name]> };

export const isProperty = (name: string): name is Property => Object.hasOwn(READERS, name);
export const isInherited = (name: string) => Object.hasOwn(INHERITED, name);
export const isAttribute = (name: string) => isProperty(name) && !Object.hasOwn(CSS_ONLY, name);

/** A fault in one of these moves or sizes a shape, and so is worth a report. */
export const placesShape = (name: string) =>
  Object.hasOwn(GEOMETRY, name) || /^(translate|rotate|scale|stroke-width)$/.test(name);

export const readProperty = (name: Property, value: Value, fontSize: number) =>
  value.length ? READERS[name](value, fontSize) : undefined;
