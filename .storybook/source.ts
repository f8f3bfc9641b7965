import { parseMarkup } from '../stories/support/markup.js';
import type { Story } from '../stories/support/markup.js';
import { embedLevel } from './embed-level.js';

const LINE_LENGTH = 90;
const HEAD = [
  '<!doctype html>',
  '<meta charset="utf-8" />',
  '<meta name="viewport" content="width=device-width, initial-scale=1" />',
  '<script src="navdeck.js"></script>',
];

/** A story as a whole page, with its controls' present values. It needs only navdeck.js beside it. */
export function sourceOf(story: Story) {
  const { content } = parseMarkup(story);
  embedLevel(content);
  return [...HEAD, '', ...childLines(content)].join('\n');
}

const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);
const isWords = (node: Node) => node instanceof Text && node.data.trim() !== '';

function childLines(parent: ParentNode): string[] {
  const nodes = [...parent.childNodes];
  const isProse = parent.childElementCount && nodes.some(isWords);
  return isProse ? proseLines(nodes) : nodes.flatMap(nodeLines);
}

/** Text with tags in it breaks only at its spaces, or a gap would show before a comma. */
function proseLines(nodes: Node[]): string[] {
  const pieces = nodes.map((node) =>
    node instanceof Element
      ? `${startTag(node)}${childLines(node).join(' ')}</${node.localName}>`
      : (node.nodeValue ?? '').replace(/[ \n]+/g, '\n'),
  );
  const lines: string[] = [];
  for (const word of pieces.join('').trim().split('\n')) {
    const fits = lines.length && `${lines.at(-1)} ${word}`.length <= LINE_LENGTH;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
  }
  return lines;
}

const startTag = ({ localName, attributes }: Element) =>
  `<${[localName, ...[...attributes].map(attributeText)].join(' ')}>`;

function nodeLines(node: Node): string[] {
  if (!(node instanceof Element)) return textLines(node.nodeValue ?? '');
  const name = node.localName;
  const attributes = [...node.attributes].map(attributeText);
  const children = childLines(node);
  const start = startTag(node);
  const end = `</${name}>`;

  const oneLine = start + children.join('') + end;
  if (!node.childElementCount && children.length < 2 && oneLine.length <= LINE_LENGTH)
    return [oneLine];
  const startLines =
    start.length <= LINE_LENGTH
      ? [start]
      : [`<${name}`, ...indent(attributes.flatMap(attributeLines)), '>'];
  if (children.length) return [...startLines, ...indent(children), end];
  return [...startLines.slice(0, -1), startLines.at(-1) + end];
}

/** Keeps an attribute's own line breaks, and breaks a long style or shape text at its semicolons. */
function attributeLines(text: string) {
  const isLongList = /^(style|obstacles)=/.test(text) && text.length > LINE_LENGTH;
  const [first, ...rest] = text.split(isLongList ? /\n *|(?<=;) / : /\n */);
  return [first, ...indent(rest)];
}

/** `outerHTML` would write `flash=""`, and fill JSON with `&quot;`. */
function attributeText({ name, value }: Attr) {
  if (!value) return name;
  const text = value.replaceAll('&', '&amp;');
  return text.includes('"') ? `${name}='${text.replaceAll("'", '&#39;')}'` : `${name}="${text}"`;
}

/** Drops the indentation that all lines share, and keeps the rest for a script's sake. */
function textLines(text: string) {
  if (!text.trim()) return [];
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const margin = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S|$/)));
  return lines.map((line) => line.slice(margin));
}
