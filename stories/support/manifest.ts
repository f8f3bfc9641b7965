import manifest from '../../custom-elements.json';

/** An attribute, a member, an event, a slot, a part or a custom property. */
export interface Item {
  name: string;
  description?: string;
  type?: { text: string };
  default?: string;
}

/** As much of a class in the manifest as the stories read. */
interface Declaration {
  tagName?: string;
  attributes?: (Item & { fieldName?: string })[];
  members?: (Item & { kind: string; static?: boolean })[];
  events?: Item[];
  slots?: Item[];
  cssParts?: Item[];
  cssProperties?: Item[];
}

const modules: { declarations: Declaration[] }[] = manifest.modules;
const tags = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);

export function declarationOf(tagName: string): Declaration {
  const declaration = tags.find((tag) => tag.tagName === tagName);
  if (!declaration) throw new Error(`The manifest has no <${tagName}>.`);
  return declaration;
}

export const eventNames = new Set(tags.flatMap((tag) => tag.events ?? []).map(({ name }) => name));
