import { perWorld } from '../../runtime/world/per-world.js';

/** What a `<nav-input>` may set one attribute of a tag to. */
export interface Alternatives {
  target: Element;
  attribute: string;
  values: string[];
}

/** By input. A figure keeps room for all of them, so that it does not move the input as it is used. */
export const alternativesOf = perWorld(() => new Map<Element, Alternatives>());
