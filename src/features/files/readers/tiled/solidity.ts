// Tiled has no notion of a wall, so makers say it in names, classes and properties.

import { listOf } from '../../../../text/json.js';
import { isName } from '../choice.js';
import type { Item } from './format.js';

const SOLID =
  /\b(walls?|solids?|colli(sions?|ders?|des?|dables?)|obstacles?|barriers?|block(s|ed|ing|ers?)?|impassable|unwalkable)\b/;
const OPEN = /\b(walkable|passable)\b/;
const NEGATION = /\b(no|non|not|without)\b/;
/** Words that mark a layer as scenery, as in "Wall shadows". */
const SCENERY = /\b(deco\w*|shadows?|shading|background|bg)\b/;
/** Properties whose value names a kind, as `type=wall` does. */
const KIND = /^(type|kind|class|role|layer|tag)$/;

/** "OuterWalls_2" gives "outer walls ". */
const wordsOf = (name: unknown) =>
  (isName(name) ? String(name) : '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ');

export const propertiesOf = ({ properties }: Item): [string, unknown][] =>
  Array.isArray(properties)
    ? listOf(properties).map(({ name, value }) => [name, value])
    : Object.entries(properties ?? {});

function solidityOfName(name: unknown): boolean | undefined {
  const words = wordsOf(name);
  if (SCENERY.test(words)) return undefined;
  if (SOLID.test(words)) return !NEGATION.test(words);
  return OPEN.test(words) && NEGATION.test(words) ? true : undefined;
}

function solidityOfProperty([key, value]: [string, unknown]): boolean | undefined {
  const words = wordsOf(key);
  if (KIND.test(words)) return solidityOfName(value);
  const isSet = /^(true|yes|1)$/i.test(String(value));
  if (!isSet && !/^(false|no|0)$/i.test(String(value))) return undefined;
  const whenSet = solidityOfName(key) ?? (OPEN.test(words) ? false : undefined);
  return whenSet === undefined ? undefined : whenSet === isSet;
}

/** Whether a layer or a tile says that it is solid or that it is not. A property outranks a name. */
export const solidityOf = (item: Item): boolean | undefined =>
  [
    ...propertiesOf(item).map(solidityOfProperty),
    ...[item.class, item.type, item.name].map(solidityOfName),
  ].find((verdict) => verdict !== undefined);
