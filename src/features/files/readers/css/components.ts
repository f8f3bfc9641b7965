import { tokenize, tokenTypes as TOKEN } from 'css-tree/tokenizer';
import { ident, string, url } from 'css-tree/utils';
import { budget, checkDepth, FILE_LIMITS } from '../../../../text/file-limits.js';

/** One word of a CSS value, or a function with what is in its brackets. */
export interface Component {
  kind: 'number' | 'word' | 'hash' | 'text' | 'function' | 'mark';
  /** A number's unit, a function's name, or the thing itself. Lower case wherever CSS ignores case. */
  text: string;
  number: number;
  contents: Component[];
}

export type Value = readonly Component[];

export interface Declaration {
  property: string;
  value: Value;
  important: boolean;
}

const OPENERS = [TOKEN.Function, TOKEN.LeftParenthesis, TOKEN.LeftCurlyBracket];
const CLOSERS = [TOKEN.RightParenthesis, TOKEN.RightCurlyBracket];
const NUMBERS = [TOKEN.Number, TOKEN.Dimension, TOKEN.Percentage];
const PLAIN_NUMBER = /^-?(\d+|\d*\.\d+)$/;
const DIGITS = /^[+-]?[\d.]+(e[+-]?\d+)?/i;

const component = (kind: Component['kind'], text: string, contents: Component[] = []) => ({
  kind,
  text,
  number: NaN,
  contents,
});

/** Custom properties alone keep their case. */
export const normalName = (name: string) =>
  name.startsWith('--') ? ident.decode(name) : ident.decode(name).toLowerCase();

function toComponent(type: number, source: string): Component {
  if (NUMBERS.includes(type)) {
    const unit = source.replace(DIGITS, '').toLowerCase();
    return { ...component('number', unit), number: parseFloat(source) };
  }
  if (OPENERS.includes(type)) return component('function', normalName(source.slice(0, -1)));
  if (type === TOKEN.Url)
    return component('function', 'url', [component('text', url.decode(source))]);
  if (type === TOKEN.String) return component('text', string.decode(source));
  if (type === TOKEN.Ident) return component('word', normalName(source));
  return component(type === TOKEN.Hash ? 'hash' : 'mark', source);
}

/**
 * Uses css-tree's tokenizer and not its parser. That clears buffers as large as its longest text at
 * every call, so one embedded font would slow each attribute of every later drawing.
 */
export function parseValue(text: string): Value {
  // Most of a drawing's values are plain numbers, and need no tokenizer.
  if (PLAIN_NUMBER.test(text))
    return [{ kind: 'number', text: '', number: Number(text), contents: [] }];
  const open: Component[][] = [[]];
  const spend = budget(FILE_LIMITS.styleWords, 'words in one CSS value');
  tokenize(text, (type, start, end) => {
    if (type === TOKEN.WhiteSpace || type === TOKEN.Comment) return;
    if (CLOSERS.includes(type) && open.length > 1) return void open.pop();
    spend(1);
    const next = toComponent(type, text.slice(start, end));
    open[open.length - 1].push(next);
    if (OPENERS.includes(type)) checkDepth(open.push(next.contents));
  });
  return open[0];
}

export const isMark = (each: Component | undefined, mark: string) =>
  each?.kind === 'mark' && each.text === mark;

/** The keyword that is the whole value. */
export const wordOf = (value: Value) =>
  value.length === 1 && value[0].kind === 'word' ? value[0].text : undefined;

export function splitAt(value: Value, mark: string): Component[][] {
  const pieces: Component[][] = [[]];
  for (const each of value) {
    if (isMark(each, mark)) pieces.push([]);
    else pieces[pieces.length - 1].push(each);
  }
  return pieces;
}

/** The content of a `style` attribute. */
export const parseDeclarations = (text: string): Declaration[] =>
  splitAt(parseValue(text), ';').flatMap(([name, colon, ...rest]) => {
    if (name?.kind !== 'word' || !isMark(colon, ':')) return [];
    const important = isMark(rest.at(-2), '!') && wordOf(rest.slice(-1)) === 'important';
    return { property: name.text, value: important ? rest.slice(0, -2) : rest, important };
  });

export const toText = (value: Value): string =>
  value
    .map(({ kind, text, number, contents }) => {
      if (kind === 'function') return `${text}(${toText(contents)})`;
      return kind === 'number' ? `${number}${text}` : text;
    })
    .join(' ')
    .replaceAll(' ,', ',');

export const callsAny = (value: Value, names: RegExp): boolean =>
  value.some(
    ({ kind, text, contents }) =>
      kind === 'function' && (names.test(text) || callsAny(contents, names)),
  );
