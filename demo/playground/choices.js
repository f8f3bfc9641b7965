// The theme and the instruments are read from the markup, and choosing one edits the markup.
import { attributeOf } from './read-markup.js';
import { insertTags, removeAttribute, removeTag, setAttribute, unwrapTag } from './text-edits.js';
import { INSTRUMENTS, isOwnAttribute, TAGS } from './vocabulary.js';

function themedTags(markup) {
  const worlds = markup.tagsNamed('nav-sim');
  return worlds.length ? worlds : markup.tagsNamed(...INSTRUMENTS);
}

export function themeOf(markup) {
  const [first] = themedTags(markup);
  return (first && attributeOf(first, 'theme')?.value) || 'auto';
}

export const setTheme = (markup, theme) =>
  themedTags(markup).map((tag) =>
    theme === 'auto'
      ? removeAttribute(markup, tag, 'theme')
      : setAttribute(markup, tag, 'theme', theme),
  );

export function addInstrument(markup, name) {
  const [parent = markup] = markup.tagsNamed('nav-sim');
  const last = parent.children.findLast((child) => child.name);
  // The map leads, as it does in the starting points.
  const firstInstrument = parent.children.findIndex((child) => INSTRUMENTS.includes(child.name));
  const leads = name === 'nav-map' && firstInstrument >= 0;
  const previous = leads
    ? parent.children.slice(0, firstInstrument).findLast((child) => child.name)
    : last;
  return insertTags(markup, parent, previous, [`<${name}></${name}>`]);
}

/** Hands the shape text of instruments that go to a tag that stays. */
function passOnObstacles(markup, leaving) {
  const textOf = (tag) => attributeOf(tag, 'obstacles')?.value;
  const heir = markup.tags.find(
    (tag) => isOwnAttribute(tag.name, 'obstacles') && !leaving.includes(tag),
  );
  if (!heir || !leaving.some(textOf)) return [];
  const obstacles = [heir, ...leaving].map(textOf).filter(Boolean).join('; ');
  return setAttribute(markup, heir, 'obstacles', obstacles);
}

/** The walls and craft that an instrument holds stay in the world. */
export function removeInstrument(markup, name) {
  const leaving = markup.tagsNamed(name);
  const holdsWorld = ({ children }) => children.some((child) => TAGS.has(child.name));
  return [
    passOnObstacles(markup, leaving),
    leaving.map((tag) => (holdsWorld(tag) ? unwrapTag(markup, tag) : removeTag(markup, tag))),
  ];
}
