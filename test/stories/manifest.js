import { readFileSync } from 'node:fs';
import { tagsIn } from '../../scripts/manifest/declarations.js';

const manifest = JSON.parse(readFileSync(new URL('../../custom-elements.json', import.meta.url)));

export const TAGS = new Map(tagsIn(manifest).map((tag) => [tag.tagName, tag]));

export const EVENTS = [
  ...new Set([...TAGS.values()].flatMap(({ events }) => events.map(({ name }) => name))),
];
