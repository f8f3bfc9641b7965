import manifest from '../../custom-elements.json';
import { tagsIn } from '../../scripts/manifest/declarations.js';

const tags = tagsIn(manifest);

export const declarationOf = (tagName) => tags.find((tag) => tag.tagName === tagName);

export const eventNames = new Set(tags.flatMap((tag) => tag.events ?? []).map(({ name }) => name));
