import { checkLimit, FILE_LIMITS } from './file-limits.js';
import { oneLine, syntaxError } from './messages.js';

/** A line of a file that has one feature to a line, or a record that starts with RFC 8142's mark. */
const LINE = /\S.*/g;
const RECORD_MARK = '\x1e';
const RECORD = new RegExp(`[^${RECORD_MARK}\\s][^${RECORD_MARK}]*`, 'g');

const [QUOTE, BACKSLASH, COMMA, COLON, BRACKET, BRACE] = [...'"\\,:[{'].map((mark) =>
  mark.charCodeAt(0),
);

/** `JSON.parse` cannot be stopped, and takes up to thirty times a text's size, so this counts first. */
export function checkJsonSize(text: string): void {
  if (text.length <= FILE_LIMITS.jsonLists) return;
  let lists = 0;
  let values = 0;
  let isInString = false;
  let lastString = 0;
  const keys = new Set<string>();
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) {
      isInString = !isInString;
      if (isInString) lastString = i;
    } else if (isInString) i += code === BACKSLASH ? 1 : 0;
    else if (code === BRACKET || code === BRACE)
      checkLimit(++lists, FILE_LIMITS.jsonLists, 'lists and objects');
    else if (code === COMMA || code === COLON) {
      checkLimit(++values, FILE_LIMITS.jsonValues, 'keys and values');
      if (code === COLON)
        checkLimit(keys.add(text.slice(lastString, i)).size, FILE_LIMITS.names, 'different keys');
      lastString = i;
    }
  }
}

/** Parses `piece`, which stands at `start` in the text. */
function parseJson(text: string, piece = text, start = 0): unknown {
  try {
    return JSON.parse(piece);
  } catch (error) {
    const { message } = error as Error;
    const cause = `the JSON is malformed or cut short (${oneLine(message)})`;
    // Engines give a position for some faults, and quote the text around the others.
    const position = /position (\d+)/.exec(message)?.[1];
    if (position === undefined && piece === text) throw new SyntaxError(cause, { cause: error });
    throw syntaxError(text, start + Number(position ?? 0), cause);
  }
}

/** One value, or a series of features. */
export function parseJsonFile(text: string): Record<string, unknown> {
  checkJsonSize(text);
  const hasRecords = text.trimStart().startsWith(RECORD_MARK);
  const hasLines = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
  const value =
    hasRecords || hasLines
      ? Array.from(text.matchAll(hasRecords ? RECORD : LINE), (piece) =>
          parseJson(text, piece[0], piece.index),
        )
      : parseJson(text);
  return asObject(value as object);
}

/** A list of features is given as the collection that it stands for. */
export function asObject(value: object): Record<string, unknown> {
  const [first] = Array.isArray(value) ? value : [];
  const holdsFeatures = first?.type && (first.coordinates || 'geometry' in first);
  return holdsFeatures ? { type: 'FeatureCollection', features: value } : Object(value);
}

/** The members of what should be a list. A file can hold anything in its place. */
export const listOf = <Item>(list: Item[] | undefined): Item[] =>
  Array.isArray(list) ? list.filter(Boolean) : [];
