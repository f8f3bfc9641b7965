import type { NavElement } from './nav-element.js';

/** The level that a tag stands in. It has a world also while the tag has none. */
export const levelAround = (tag: Element) => tag.closest<NavElement>('nav-level');
