// The theme and the instruments are read from the markup, and choosing one edits the markup.
import type { ChangeSpec } from '@codemirror/state';
import { attributeOf, childTagsOf } from './read-markup.js';
import type { Markup, WrittenParent, WrittenTag } from './read-markup.js';
import { insertTags, removeAttribute, removeTag, setAttribute, unwrapTag } from './text-edits.js';
import { INSTRUMENTS, isOwnAttribute, TAGS } from './vocabulary.js';

function themedTags(markup: Markup) {
  const worlds = markup.tagsNamed('nav-sim');
  return worlds.length ? worlds : markup.tagsNamed(...INSTRUMENTS);
}

export function themeOf(markup: Markup) {
  const [first] = themedTags(markup);
  return (first && attributeOf(first, 'theme')?.value) || 'auto';
}

export const setTheme = (markup: Markup, theme: string): ChangeSpec =>
  themedTags(markup).map((tag) =>
    theme === 'auto'
      ? removeAttribute(markup, tag, 'theme')
      : setAttribute(markup, tag, 'theme', theme),
  );

export function addInstrument(markup: Markup, name: string): ChangeSpec {
  const parent: WrittenParent = markup.tagsNamed('nav-sim').at(0) ?? markup;
  const siblings = childTagsOf(parent);
  // The map leads, as it does in the starting points.
  const firstInstrument = siblings.findIndex((child) => INSTRUMENTS.includes(child.name));
  const leads = name === 'nav-map' && firstInstrument >= 0;
  const previous = (leads ? siblings.slice(0, firstInstrument) : siblings).at(-1);
  return insertTags(markup, parent, previous, [`<${name}></${name}>`]);
}

/** Hands the shape text of instruments that go to a tag that stays. */
function passOnObstacles(markup: Markup, leaving: WrittenTag[]): ChangeSpec {
  const textOf = (tag: WrittenTag) => attributeOf(tag, 'obstacles')?.value;
  const heir = markup.tags.find(
    (tag) => isOwnAttribute(tag.name, 'obstacles') && !leaving.includes(tag),
  );
  if (!heir || !leaving.some(textOf)) return [];
  const obstacles = [heir, ...leaving].map(textOf).filter(Boolean).join('; ');
  return setAttribute(markup, heir, 'obstacles', obstacles);
}

/** The walls and craft that an instrument holds stay in the world. */
export function removeInstrument(markup: Markup, name: string): ChangeSpec {
  const leaving = markup.tagsNamed(name);
  const holdsWorld = (tag: WrittenTag) => childTagsOf(tag).some((child) => TAGS.has(child.name));
  return [
    passOnObstacles(markup, leaving),
    leaving.map((tag) => (holdsWorld(tag) ? unwrapTag(markup, tag) : removeTag(markup, tag))),
  ];
}
