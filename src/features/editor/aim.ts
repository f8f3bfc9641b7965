// An asteroid's arrow in the editor. Its tip is where the asteroid will be after a second.

import { bearingFrom, distanceBetween, towards } from '../../geometry/points.js';
import type { Point } from '../../geometry/space.js';
import { inDocumentOrder } from '../../runtime/element/document-order.js';
import type { FieldOptions } from '../../sim/types.js';
import { FIELD_DEFAULTS } from '../asteroids/rules/asteroid.js';
import type { Item, Tag } from './items.js';

type AsteroidTag = Tag & { heading: number; speed: number | undefined; size: string };

/** The settings of the field that an asteroid's tag belongs to. */
function fieldOf(tag: Tag): Pick<FieldOptions, 'speed' | 'asteroidRadius'> {
  const instruments = [...(tag.world?.roster.instruments ?? [])];
  const fields = instruments.filter(({ localName }) => localName === 'asteroid-field');
  const field = fields.find((each) => each.contains(tag)) ?? fields.sort(inDocumentOrder)[0];
  return (field as unknown as FieldOptions | undefined) ?? FIELD_DEFAULTS;
}

export const asteroidRadiusOf = (tag: Tag) =>
  fieldOf(tag).asteroidRadius * ((tag as AsteroidTag).size === 'big' ? 2 : 1);

export function tipOf({ tag, corners }: Item): Point {
  const { heading, speed = fieldOf(tag).speed } = tag as AsteroidTag;
  return towards(corners[0], heading, speed, tag.sim?.settings.yAxis);
}

/** The heading and the speed that put the tip at a point. */
export function aimAt({ tag, corners }: Item, tip: Point): Record<string, number> {
  const speed = Number(distanceBetween(corners[0], tip).toPrecision(3));
  const heading = Number(bearingFrom(corners[0], tip, tag.sim?.settings.yAxis).toFixed(1)) % 360;
  return speed ? { heading, speed } : { speed };
}
