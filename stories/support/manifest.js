import manifest from '../../custom-elements.json';

const tags = manifest.modules
  .flatMap((module) => module.declarations ?? [])
  .filter((declaration) => declaration.tagName);

export const declarationOf = (tagName) => tags.find((tag) => tag.tagName === tagName);

export const eventNames = new Set(tags.flatMap((tag) => tag.events ?? []).map(({ name }) => name));
