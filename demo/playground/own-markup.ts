// Reduces markup to what a link may hold: navdeck's tags, with their own attributes and ids.
import { attributeOf, childTagsOf, isTag } from './read-markup.js';
import type { Markup, WrittenAttribute, WrittenNode, WrittenTag } from './read-markup.js';
import { elementText, INDENT, quoted, spaceBefore } from './text-edits.js';
import { INSTRUMENTS, isOwnAttribute, TAGS } from './vocabulary.js';

const MOST_TAGS = 5000;
const MOST_INSTRUMENTS = 50;
const LONGEST_NAME = 30;

function checkSize(markup: Markup) {
  if (markup.tags.length > MOST_TAGS)
    throw new Error(`A link holds at most ${MOST_TAGS.toLocaleString('en')} tags.`);
  if (markup.tagsNamed('nav-sim', ...INSTRUMENTS).length > MOST_INSTRUMENTS)
    throw new Error(`A link holds at most ${MOST_INSTRUMENTS} worlds and instruments.`);
}

/**
 * Gives the `text`, and the names of what is `leftOut`. The text is written anew and not cut from
 * the old, so nothing that a browser would read in another way can pass into a copy or a download.
 */
export function ownMarkup(markup: Markup) {
  checkSize(markup);
  const leftOut = new Set<string>();
  if (markup.faults.length) leftOut.add('broken markup');
  if (markup.hasComments) leftOut.add('comments');

  const breaksLine = (place: number) => spaceBefore(markup.text, place).includes('\n');

  function writeAttribute(
    tag: WrittenTag,
    { name, value, from, valueAt }: WrittenAttribute,
    indent: string,
  ) {
    if (!isOwnAttribute(tag.name, name)) {
      leftOut.add(`the attribute ${name.slice(0, LONGEST_NAME)}`);
      return '';
    }
    const space = breaksLine(from) ? `\n${indent}${INDENT}` : ' ';
    return space + (valueAt ? `${name}=${quoted(value, valueAt.quote || '"')}` : name);
  }

  function write(node: WrittenNode, indent: string): string | string[] {
    if (!isTag(node)) {
      if (node.text.trim()) leftOut.add('text');
      return [];
    }
    // An instrument may hold another only in a slot, and a link has no slots.
    if (attributeOf(node, 'slot')) {
      leftOut.add('the content of slots');
      return [];
    }
    if (!TAGS.has(node.name)) {
      leftOut.add(`<${node.name.slice(0, LONGEST_NAME)}>`);
      return childTagsOf(node).flatMap((child) => write(child, indent));
    }
    const attributes = node.attributes.map((each) => writeAttribute(node, each, indent)).join('');
    const end = breaksLine(node.contentFrom - 1) ? `\n${indent}>` : '>';
    const children = node.children.flatMap((child) => write(child, indent + INDENT));
    return elementText(`<${node.name}${attributes}${end}`, node.name, children, indent);
  }

  const text = markup.children.flatMap((node) => write(node, '')).join('\n');
  return { text: `${text}\n`, leftOut: [...leftOut] };
}
