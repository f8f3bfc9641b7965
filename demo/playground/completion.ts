// Offers navdeck's tags, their attributes and those attributes' values, from the manifest.
import { snippet, startCompletion } from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { EditorView } from '@codemirror/view';
import type { SyntaxNode } from './read-markup.js';
import { attributesOf, describeAttribute, isFlag, TAGS } from './vocabulary.js';
import type { Described } from './vocabulary.js';

const WORD = /[\w-]*$/;
const WHOLE_WORD = /^[\w-]*$/;
const START_TAGS = ['OpenTag', 'SelfClosingTag'];

const optionFor = ({ name, description }: Described): Completion => ({
  label: name,
  info: description?.value.replaceAll('`', ''),
});

/** Writes `name=""`, and goes on to offer the values. */
function applyWithQuotes(view: EditorView, option: Completion, from: number, to: number) {
  snippet(`${option.label}="#{}"`)(view, option, from, to);
  startCompletion(view);
}

function enclosing(node: SyntaxNode | null, names: string[]) {
  while (node && !names.includes(node.name)) node = node.parent;
  return node;
}

function optionsAt({ state, pos }: CompletionContext, wordFrom: number): Completion[] {
  const textOf = (node?: SyntaxNode | null) =>
    node ? state.sliceDoc(node.from, node.to).toLowerCase() : '';
  const before = state.sliceDoc(wordFrom - 1, wordFrom);
  const node = syntaxTree(state).resolveInner(pos, -1);
  if (before === '<' && node.name !== 'Comment') return [...TAGS.values()].map(optionFor);

  // The space after an unfinished tag lies outside it.
  const lastWritten = state.sliceDoc(0, pos).trimEnd().length;
  const startTag = enclosing(syntaxTree(state).resolveInner(lastWritten, -1), START_TAGS);
  if (!startTag) return [];
  const isPastTag = startTag.to <= pos && startTag.lastChild?.name.endsWith('EndTag');
  const tagName = textOf(startTag.getChild('TagName'));
  if (isPastTag || !TAGS.has(tagName)) return [];

  if (/Value$|^Is$/.test(node.name)) {
    const name = textOf(enclosing(node, ['Attribute'])?.firstChild);
    const values = describeAttribute(tagName, name)?.values ?? [];
    const isPastValue = node.name === 'AttributeValue' && pos === node.to && !node.lastChild;
    return isPastValue ? [] : values.map(optionFor);
  }
  if (!/\s/.test(before)) return [];
  const present = startTag
    .getChildren('Attribute')
    .filter(({ from }) => from !== wordFrom)
    .map(({ firstChild }) => textOf(firstChild));
  const hasValue = node.name === 'AttributeName' && node.nextSibling?.name === 'Is';
  return attributesOf(tagName)
    .filter(({ name }) => !present.includes(name))
    .map((attribute) => ({
      ...optionFor(attribute),
      apply: hasValue || isFlag(tagName, attribute.name) ? undefined : applyWithQuotes,
    }));
}

export function complete(context: CompletionContext): CompletionResult | null {
  const from = context.matchBefore(WORD)?.from ?? context.pos;
  // After a mere space, Enter should make a new line and not pick an attribute.
  if (from === context.pos && !context.explicit && !context.matchBefore(/[<"']$/)) return null;
  return { from, options: optionsAt(context, from), validFor: WHOLE_WORD };
}
