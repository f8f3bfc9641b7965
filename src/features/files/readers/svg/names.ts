import type { XmlElement } from '../../../../text/xml.js';
import { classesOf } from '../css/selectors.js';

/** Inkscape labels what has no name with its generated id. */
const GENERATED_LABEL = /^#?(path|rect|circle|ellipse|use)\d/;

/** Illustrator writes a character that an id cannot hold as `_x5F_`. */
const unescaped = (id: string) =>
  id.replace(/_x([\dA-F]{2,4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));

export const titleOf = ({ children }: XmlElement) =>
  children.find(({ name }) => name === 'title')?.text.trim();

export const labelOf = (element: XmlElement) =>
  [titleOf(element), element.attributes[':label']].find(
    (label) => label && !GENERATED_LABEL.test(label),
  );

export function namesOf(element: XmlElement): (string | undefined)[] {
  const { id, ':label': label, 'data-name': name, 'data-cell-id': cell } = element.attributes;
  return [label, name, id && unescaped(id), titleOf(element), cell, ...classesOf(element)];
}

/** Ids must differ, so a second `Wall` is `Wall_2` in Figma, and `Wall_1_` or `Wall_000…_` in Illustrator. */
export const aliasesOf = ({ attributes: { id = '', ':id': inAffinity } }: XmlElement) => [
  id,
  inAffinity,
  unescaped(id.replace(/(?<!_x[\dA-F]{2,4})_\d+_?$/, '')),
];
