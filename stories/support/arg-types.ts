import { choicesOf } from '../../scripts/manifest/declarations.js';
import { declarationOf } from './manifest.js';
import type { Item } from './manifest.js';

interface Control {
  /** A row that is only for reference has none. */
  control: false | { type: 'boolean' | 'check' | 'color' | 'number' | 'select' | 'text' };
  options?: string[];
}

type Rows = Record<string, ReturnType<typeof row> & Control>;

/**
 * A tag's table of controls and reference, from the manifest. Storybook's own reading lists each
 * attribute again as a property, and gives choices and optional numbers no fitting control.
 */
export function argTypesOf(tagName: string): Rows {
  const { attributes = [], members = [], events, slots, cssParts } = declarationOf(tagName);
  const mirrored = attributes.map(({ fieldName }) => fieldName);
  const properties = members.filter(
    ({ kind, name, static: isStatic }) => kind === 'field' && !isStatic && !mirrored.includes(name),
  );
  return {
    ...controlRows('attributes', attributes, attributeControl),
    ...themeArgTypesOf(tagName),
    ...referenceRows('properties', properties),
    ...referenceRows('events', events),
    ...referenceRows('slots', slots),
    ...referenceRows('parts', cssParts),
  };
}

export const themeArgTypesOf = (tagName: string) =>
  controlRows('custom properties', declarationOf(tagName).cssProperties, ({ name }) => ({
    control: { type: /font|radius|width|glow/.test(name) ? 'text' : 'color' },
  }));

/** The type of `without` is plain text, so its description is what names the choices. */
const quotedIn = (description: string) =>
  [...description.matchAll(/`(.+?)`/g)].map(([, word]) => word);

function attributeControl({ name, type = { text: '' }, description = '' }: Item): Control {
  const kinds = type.text.split('|').map((kind) => kind.trim());
  const options: string[] = choicesOf(type);
  if (options.length) return { control: { type: 'select' }, options };
  if (name === 'without') return { control: { type: 'check' }, options: quotedIn(description) };
  if (name === 'color') return { control: { type: 'color' } };
  return {
    control: {
      type: (['boolean', 'number'] as const).find((kind) => kinds.includes(kind)) ?? 'text',
    },
  };
}

const row = (category: string, item: Item) => ({
  name: item.name || '(default)',
  description: item.description,
  table: {
    category,
    type: { summary: item.type?.text.replace(' | undefined', '') },
    defaultValue: { summary: item.default === 'undefined' ? undefined : item.default },
  },
});

const controlRows = (
  category: string,
  items: Item[] = [],
  controlOf: (item: Item) => Control,
): Rows =>
  Object.fromEntries(
    items.map((item) => [item.name, { ...row(category, item), ...controlOf(item) }]),
  );

/** Keyed with their category, because a part may have the name of an attribute. */
const referenceRows = (category: string, items: Item[] = []): Rows =>
  Object.fromEntries(
    items.map((item) => [`${category} ${item.name}`, { ...row(category, item), control: false }]),
  );
