import { readFileSync } from 'node:fs';

const manifest = JSON.parse(readFileSync(new URL('../../custom-elements.json', import.meta.url)));

export const TAGS = new Map(
  manifest.modules
    .flatMap((module) => module.declarations ?? [])
    .filter(({ tagName }) => tagName)
    .map((tag) => [tag.tagName, tag]),
);

export const EVENTS = [
  ...new Set([...TAGS.values()].flatMap(({ events }) => events.map(({ name }) => name))),
];
