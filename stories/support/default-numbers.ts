import { declarationOf } from './manifest.js';

type Default = (tag: Element) => number | undefined;

const numberOf = (tag: Element, name: string): number =>
  Number(tag.getAttribute(name) ?? defaultNumber(tag, name));

/** A default that is the number of this `name` on the tag's `<nav-sim>`. */
const fromWorld =
  (name: string, otherwise?: Default): Default =>
  (tag) => {
    const id = tag.getAttribute('for');
    const root = tag.getRootNode();
    const world =
      id && root instanceof DocumentFragment ? root.getElementById(id) : tag.closest('nav-sim');
    if (!world) return undefined;
    return otherwise && !world.hasAttribute(name) ? otherwise(world) : numberOf(world, name);
  };

const SHARED_WITH_WORLD = ['heading', 'radius', 'max-speed', 'acceleration', 'turn-rate'];

/**
 * The defaults that the manifest gives only in words. One that depends on the tag's other
 * attributes, such as `precision`, `zoom` or a world's `x`, is not here: its control starts empty,
 * so that any number typed into it is written.
 */
const DESCRIBED: Partial<Record<string, Partial<Record<string, Default>>>> = {
  'nav-map': { 'contact-range': fromWorld('radar-range') },
  'nav-craft': {
    ...Object.fromEntries(SHARED_WITH_WORLD.map((name) => [name, fromWorld(name)])),
    x: fromWorld('x', (world) => numberOf(world, 'width') / 2),
    y: fromWorld('y', (world) => numberOf(world, 'height') / 2),
    speed: () => 0,
    'sensor-range': fromWorld('radar-range'),
  },
};

/** What a tag uses without a number attribute. Undefined for one that is then off, such as `trail`. */
export function defaultNumber(tag: Element, name: string): number | undefined {
  const { attributes } = declarationOf(tag.localName);
  const declared = Number(attributes?.find((attribute) => attribute.name === name)?.default);
  return Number.isNaN(declared) ? DESCRIBED[tag.localName]?.[name]?.(tag) : declared;
}
