// What the playground and the file page both need of their page.
import type {} from 'navdeck';
import type { ready } from 'navdeck/auto';

declare global {
  /** The page has this from the loader or from navdeck.js. */
  const navdeck: { ready: typeof ready };
}

type TagName = keyof HTMLElementTagNameMap;

export const create = <Name extends TagName>(
  name: Name,
  properties?: Partial<HTMLElementTagNameMap[Name]>,
): HTMLElementTagNameMap[Name] => Object.assign(document.createElement(name), properties);

/** The first such tag that also matches `selector`. The page must have one. */
export function find<Name extends TagName>(
  name: Name,
  selector = '',
  root: ParentNode = document,
): HTMLElementTagNameMap[Name] {
  const found = root.querySelector<HTMLElementTagNameMap[Name]>(name + selector);
  if (!found) throw new Error(`The page has no ${name}${selector}.`);
  return found;
}

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
