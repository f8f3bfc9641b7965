// The ways in which a tag gives a place other than by `x` and `y`. Features work the point out.

import type { Point } from '../../geometry/space.js';
import type { AddOn, Socket } from './add-ons.js';
import type { NavElement } from './nav-element.js';
import { normal } from './setting.js';
import type { Parser } from './setting.js';

const PART = String.raw`(\d+(?:\.\d*)?)`;
const ANGLE = new RegExp(
  `^([nsew]?) ?([+-]?)${PART}(?:[°º ]+(?:${PART}(?:['′’ ]+(?:${PART}(?:["″”]|'')?)?)?)?)? ?([nsew]?)$`,
);

/** Takes decimal degrees, or degrees and minutes as a chart has them, with a sign or with a side. */
const degreesParser = (most: number, sides: string, example: string): Parser => ({
  allowed: `degrees from -${most} to ${most}, such as ${example}`,
  read(value) {
    if (typeof value === 'number') return Math.abs(value) <= most ? value : undefined;
    const text = normal(value)
      .replace(/[−–]/, '-')
      .replace(/(\d),(\d)/, '$1.$2');
    // Only the last number may have a fraction, so "52.1 4.2" is two angles and not one.
    if (/\.\d*[^\d.]+\d/.test(text)) return undefined;
    const [, before, sign, degrees, minutes = 0, seconds = 0, after] = ANGLE.exec(text) ?? [];
    const side = `${before}${after}`;
    const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
    const isSound = size <= most && Math.max(Number(minutes), Number(seconds)) < 60;
    if (!isSound || (side && (side.length > 1 || !sides.includes(side) || sign === '-')))
      return undefined;
    return sign === '-' || side === sides[1] ? 0 - size : size;
  },
});

export const LAT = degreesParser(90, 'ns', '52.104 or 52°06.24′N');
export const LON = degreesParser(180, 'ew', '-4.27 or 4°16.2′W');

export interface TagInDegrees extends NavElement {
  readonly lat: number | undefined;
  readonly lon: number | undefined;
}

export interface PlacedTag extends TagInDegrees {
  readonly at?: string | undefined;
  /** Call it when the `point` may have changed. */
  placeChanged(): void;
}

export interface PlaceAddOn extends AddOn {
  /** It takes the place of the tag's `x` and `y`. */
  readonly point?: Point | undefined;
}

export type PlaceSocket = Socket<'place', PlacedTag, PlaceAddOn>;

/** Call it once the tag has all its attributes. */
export function checkDegreePair(tag: TagInDegrees): void {
  if ((tag.lat === undefined) === (tag.lon === undefined)) return;
  const [given, missing] = tag.lat === undefined ? ['lon', 'lat'] : ['lat', 'lon'];
  if (tag.hasAttribute(missing)) return;
  tag.report({
    attribute: given,
    value: tag.readSetting(given),
    message: `it needs ${missing} too`,
  });
}
