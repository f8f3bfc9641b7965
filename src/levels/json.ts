import { syntaxError } from './messages.js';

/** One token, unless it is a comma or colon with no value after it. */
const TOKEN = /[\s\d.eE+\-[\]{}]+|[,:](?!\s*[,\]}])|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|true|false|null/y;

/** Engines often give no position for a fault, so find where the text stops looking like JSON. */
function findFault(text: string) {
  let index = (TOKEN.lastIndex = 0);
  while (TOKEN.test(text)) index = TOKEN.lastIndex;
  return index;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const index = Number(/position (\d+)/.exec(message)?.[1] ?? findFault(text));
    throw syntaxError(text, index, `the JSON is malformed or cut short (${message})`);
  }
}

/** The members of what should be a list. A file can hold anything in its place. */
export const listOf = <Item>(list: Item[] | undefined): Item[] =>
  Array.isArray(list) ? list.filter(Boolean) : [];
