// navdeck's tags and attributes, as its manifest gives them.
import manifest from '../../vscode.html-custom-data.json';

const byName = (list) => new Map(list.map((entry) => [entry.name, entry]));

export const TAGS = byName(
  manifest.tags.map((tag) => ({ ...tag, attributes: byName(tag.attributes) })),
);

export const INSTRUMENTS = [
  'nav-map',
  'radar-compass',
  'asteroid-field',
  'collision-readout',
  'nav-controls',
];

export const describeAttribute = (tagName, name) => TAGS.get(tagName)?.attributes.get(name);

export const isFlag = (tagName, name) => describeAttribute(tagName, name)?.valueSet === 'v';

/** An id counts, because `for`, `opens` and `craft-id` refer to one. */
export const isOwnAttribute = (tagName, name) =>
  TAGS.has(tagName) && (name === 'id' || describeAttribute(tagName, name) !== undefined);

/** Whether HTML or SVG has such an element. */
export const isStandardTag = (name, isInSvg) =>
  !name.includes('-') &&
  /^[a-z][a-z\d]*$/.test(name) &&
  (isInSvg || !(document.createElement(name) instanceof HTMLUnknownElement));
