// A world's tags, written out as HTML.

import { inDocumentOrder } from '../../runtime/element/document-order.js';
import { NavElement } from '../../runtime/element/nav-element.js';
import { registryOf } from '../../runtime/element/registry.js';
import type { World } from '../../runtime/world/world.js';

/** Between their children, white space only lays out the source. */
const CONTAINERS = 'div, section, figure, main, aside';

const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
};
const escape = (text: string, special = /[&<>\r]/g) =>
  text.replace(special, (sign) => ESCAPES[sign]);

function writeAttribute([name, value]: [string, string]): string {
  if (!value) return name;
  const readsBetterInSingleQuotes = value.includes('"') && !value.includes("'");
  return readsBetterInSingleQuotes
    ? `${name}='${escape(value)}'`
    : `${name}="${escape(value, /[&<>"\r]/g)}"`;
}

function attributesOf(element: Element, world: World): [string, string][] {
  if (!(element instanceof NavElement))
    return Array.from(element.attributes, ({ name, value }) => [name, value]);
  // The copy is for playing, and all of its tags stand inside their world.
  const leftOut = element.world === world ? ['edit', 'for'] : [];
  return [...element.markupAttributes].filter(([name]) => !leftOut.includes(name));
}

const isBlank = (node: Node) => node.nodeType === Node.TEXT_NODE && !node.nodeValue?.trim();

const isPoster = (node: Node) =>
  (node as Element).slot === 'poster' && node.parentNode instanceof NavElement;

const holdsOurTags = (element: Element) =>
  element instanceof NavElement ||
  [...element.querySelectorAll('*')].some((inner) => inner instanceof NavElement);

/** Without an `indent` it stands in running text, where no white space may be added or dropped. */
function writeNode(
  node: Node,
  world: World,
  indent?: string,
  children = [...node.childNodes].filter((child) => !isPoster(child)),
): string {
  if (node.nodeType === Node.COMMENT_NODE) return `<!--${node.nodeValue}-->`;
  if (node.nodeType !== Node.ELEMENT_NODE) return escape(node.nodeValue ?? '');
  const element = node as Element;
  if (!holdsOurTags(element)) return element.outerHTML;

  const { localName: name } = element;
  const start = [name, ...attributesOf(element, world).map(writeAttribute)].join(' ');
  const content = children.filter((child) => !isBlank(child));
  const isLaidOut =
    indent !== undefined &&
    (element instanceof NavElement || element.matches(CONTAINERS)) &&
    content.every(({ nodeType }) => nodeType !== Node.TEXT_NODE);
  if (!isLaidOut)
    return `<${start}>${children.map((child) => writeNode(child, world)).join('')}</${name}>`;
  const lines = content.map((child) => `\n${indent}  ${writeNode(child, world, `${indent}  `)}`);
  return `<${start}>${lines.join('')}${lines.length ? `\n${indent}` : ''}</${name}>`;
}

/** HTML that opens as the same world. Tags that joined it from elsewhere in the page are brought inside. */
export function markupOf(world: World, page: Document): string {
  const { host } = world.roster;
  const members = new Set(registryOf(page).membersOf(world));
  const isNested = ({ parentElement: parent }: Element): boolean =>
    !!parent && (parent === host || members.has(parent) || isNested(parent));
  const outside = [...members].filter((tag) => !isNested(tag)).sort(inDocumentOrder);
  if (!host) return outside.map((tag) => writeNode(tag, world, '')).join('\n');
  // The order of craft and of waypoints has a meaning, and so it is kept.
  const before = outside.filter((tag) => inDocumentOrder(tag, host) < 0);
  return writeNode(host, world, '', [
    ...before,
    ...host.childNodes,
    ...outside.slice(before.length),
  ]);
}
