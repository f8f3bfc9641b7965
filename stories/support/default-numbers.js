import { declarationOf } from './manifest.js';

const numberOf = (tag, name) => Number(tag.getAttribute(name) ?? defaultNumber(tag, name));

/** A following camera's zoom depends on the canvas, so its control starts empty. */
const zoom = (tag) => (tag.getAttribute('camera') === 'follow' ? undefined : 1);

/** A default that is the number of this `name` on the tag's `<nav-sim>`. */
const fromWorld = (name) => (tag) => {
  const id = tag.getAttribute('for');
  const world = id ? tag.getRootNode().getElementById(id) : tag.closest('nav-sim');
  return world ? numberOf(world, name) : undefined;
};

const SHARED_WITH_WORLD = ['x', 'y', 'heading', 'radius', 'max-speed', 'acceleration', 'turn-rate'];

/** The defaults that the manifest gives only in words. */
const DESCRIBED = {
  'nav-sim': {
    x: (tag) => numberOf(tag, 'width') / 2,
    y: (tag) => numberOf(tag, 'height') / 2,
  },
  'nav-map': { zoom, 'contact-range': fromWorld('radar-range') },
  'nav-craft': {
    ...Object.fromEntries(SHARED_WITH_WORLD.map((name) => [name, fromWorld(name)])),
    speed: () => 0,
    'sensor-range': fromWorld('radar-range'),
  },
  'asteroid-field': { zoom },
  'collision-readout': { precision: (tag) => (tag.getAttribute('per') === 'frame' ? 2 : 1) },
};

/** What a tag uses without a number attribute. Undefined for one that is then off, such as `trail`. */
export function defaultNumber(tag, name) {
  const { attributes } = declarationOf(tag.localName);
  const declared = Number(attributes.find((attribute) => attribute.name === name).default);
  return Number.isNaN(declared) ? DESCRIBED[tag.localName]?.[name]?.(tag) : declared;
}
