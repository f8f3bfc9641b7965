// navdeck's tags and attributes, as its manifest gives them.
import manifest from '../../vscode.html-custom-data.json';

export interface Described {
  name: string;
  description?: { value: string };
}

interface DescribedAttribute extends Described {
  values?: Described[];
  valueSet?: string;
}

const byName = <Entry extends Described>(list: Entry[]) =>
  new Map(list.map((entry) => [entry.name, entry]));

export const TAGS = byName(
  manifest.tags.map((tag) => ({ ...tag, attributes: byName<DescribedAttribute>(tag.attributes) })),
);

export const INSTRUMENTS = [
  'nav-map',
  'radar-compass',
  'asteroid-field',
  'collision-readout',
  'nav-controls',
];

export const attributesOf = (tagName: string) => [
  ...(TAGS.get(tagName)?.attributes.values() ?? []),
];

export const describeAttribute = (tagName: string, name: string) =>
  TAGS.get(tagName)?.attributes.get(name);

export const isFlag = (tagName: string, name: string) =>
  describeAttribute(tagName, name)?.valueSet === 'v';

/** An id counts, because `for`, `opens` and `craft-id` refer to one. */
export const isOwnAttribute = (tagName: string, name: string) =>
  TAGS.has(tagName) && (name === 'id' || describeAttribute(tagName, name) !== undefined);

/** Whether HTML or SVG has such an element. */
export const isStandardTag = (name: string, isInSvg = false) =>
  !name.includes('-') &&
  /^[a-z][a-z\d]*$/.test(name) &&
  (isInSvg || !(document.createElement(name) instanceof HTMLUnknownElement));
