// The smallest CodeMirror changes that edit written markup. All else stays as it was typed.
import type { ChangeSpec } from '@codemirror/state';
import { attributeOf, childTagsOf, isTag } from './read-markup.js';
import type { Markup, Span, WrittenParent, WrittenTag } from './read-markup.js';
import { isFlag } from './vocabulary.js';

export const INDENT = '  ';
const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '"': '&quot;',
  "'": '&#39;',
  '\r': '&#13;',
};
const NEEDS_NO_QUOTES = /^[\w.,#-]+$/;

const escapeValue = (value: string, quote: string) =>
  value.replace(quote === '"' ? /[&"\r]/g : /[&'\r]/g, (character) => ESCAPES[character]);

export const quoted = (value: string, quote = '"') => quote + escapeValue(value, quote) + quote;

export const attributeText = (tagName: string, name: string, value: string) =>
  value === '' && isFlag(tagName, name) ? name : `${name}=${quoted(value)}`;

/** An element whose children, each given as text, stand on lines of their own. */
export function elementText(startTag: string, name: string, children: string[], indent: string) {
  const lines = children.map((child) => `\n${indent}${INDENT}${child}`).join('');
  return `${startTag}${lines && `${lines}\n${indent}`}</${name}>`;
}

const lineStart = (text: string, place: number) =>
  place ? text.lastIndexOf('\n', place - 1) + 1 : 0;

function lineEnd(text: string, place: number) {
  const end = text.indexOf('\n', place);
  return end < 0 ? text.length : end;
}

const startsLine = (text: string, { from }: Span) =>
  !text.slice(lineStart(text, from), from).trim();
const indentAt = (text: string, { from }: Span) =>
  text.slice(lineStart(text, from), from).replace(/[^ \t].*/s, '');

export function spaceBefore(text: string, place: number) {
  let from = place;
  while (/\s/.test(text.charAt(from - 1))) from--;
  return text.slice(from, place);
}

export function setAttribute(
  { text }: Markup,
  tag: WrittenTag,
  name: string,
  value: string,
): ChangeSpec {
  const old = attributeOf(tag, name);
  if (!old) {
    const last = tag.attributes.at(-1);
    const space = last && startsLine(text, last) ? `\n${indentAt(text, last)}` : ' ';
    return { from: last?.to ?? tag.nameTo, insert: space + attributeText(tag.name, name, value) };
  }
  if (value === '' && isFlag(tag.name, name)) return { from: old.nameTo, to: old.to };
  if (!old.valueAt) return { from: old.to, insert: `=${quoted(value)}` };
  const { quote, ...range } = old.valueAt;
  if (quote) return { ...range, insert: escapeValue(value, quote) };
  return { ...range, insert: NEEDS_NO_QUOTES.test(value) ? value : quoted(value) };
}

export function removeAttribute({ text }: Markup, tag: WrittenTag, name: string): ChangeSpec {
  const old = attributeOf(tag, name);
  return old ? { from: old.from - spaceBefore(text, old.from).length, to: old.to } : [];
}

/** A tag that has its lines to itself takes them along. */
export function removeTag({ text }: Markup, tag: WrittenTag): ChangeSpec {
  const end = lineEnd(text, tag.to);
  const isAlone = startsLine(text, tag) && !text.slice(tag.to, end).trim();
  if (!isAlone) return { from: tag.from, to: tag.to };
  return { from: Math.max(0, lineStart(text, tag.from) - 1), to: end };
}

/** Takes away a tag's start and end, and brings what it holds out to its own indentation. */
export function unwrapTag(markup: Markup, tag: WrittenTag): ChangeSpec {
  const content = markup.text.slice(tag.contentFrom, tag.contentTo).trim();
  const inner = childIndent(markup, tag);
  const insert = content.replaceAll(`\n${inner}`, `\n${indentAt(markup.text, tag)}`);
  return { from: tag.from, to: tag.to, insert };
}

const ownIndent = (text: string, parent: WrittenParent) =>
  isTag(parent) ? indentAt(text, parent) : '';

export function childIndent({ text }: Markup, parent: WrittenParent) {
  const model = childTagsOf(parent).find((child) => startsLine(text, child));
  if (model) return indentAt(text, model);
  return isTag(parent) ? indentAt(text, parent) + INDENT : '';
}

/** Gives each of `sources` a line in `parent`, after the tag `previous` or else at the start. */
export function insertTags(
  markup: Markup,
  parent: WrittenParent,
  previous: WrittenTag | undefined,
  sources: string[],
): ChangeSpec {
  const { text } = markup;
  const indent = childIndent(markup, parent);
  const place = previous?.to ?? parent.contentFrom;
  const lines = sources.map((source) => `\n${indent}${source}`).join('');
  if (place === 0) return { from: 0, insert: `${lines.slice(1)}\n` };
  const end = lineEnd(text, place);
  // A comment at the end of a line stays with that line.
  if (/^\s*(<!--((?!-->).)*-->\s*)?$/.test(text.slice(place, end)))
    return { from: end, insert: lines };
  const nextIndent = place === parent.contentTo ? ownIndent(text, parent) : indent;
  return { from: place, insert: `${lines}\n${nextIndent}` };
}
