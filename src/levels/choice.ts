import { checkDepth } from './file-limits.js';
import type { LevelOptions } from './level.js';
import { quote } from './messages.js';

/** What `select` and `exclude` make of one layer, group or shape. */
export interface Scope {
  depth: number;
  /** `select` names this very item. */
  named?: boolean;
  /** `select` names it or something around it. */
  selected?: boolean;
  excluded?: boolean;
  /** It belongs in the level. */
  wanted?: boolean;
}

export const TOP_SCOPE: Scope = { depth: 0 };

const MOST_NAMES_LISTED = 40;

/** Files hold strings and numbers as names, and may hold anything else by mistake. */
export const isName = (name: unknown): name is string | number =>
  typeof name === 'number' || (typeof name === 'string' && name !== '');

/** Underscores count as spaces because Illustrator writes the layer "Outer walls" as `Outer_walls`. */
const wordsOf = (text?: string) =>
  (text ?? '')
    .toLowerCase()
    .normalize()
    .split(',')
    .map((word) =>
      word
        .replace(/[\s_]+/g, ' ')
        .trim()
        .replace(/^[#.]/, ''),
    )
    .filter(Boolean);

/** Follows `select` and `exclude` down a file's tree, and remembers the names that it passes. */
export function startChoice(options: LevelOptions) {
  const select = wordsOf(options.select);
  const exclude = wordsOf(options.exclude);
  const matched = new Set<string>();
  const depthOfName = new Map<string, number>();

  const isAmong = (choices: string[], name: string) => {
    // A name can hold commas itself, and then needs all its pieces chosen.
    const words = choices.length ? wordsOf(name) : [];
    const found = words.length > 0 && words.every((word) => choices.includes(word));
    if (found) for (const word of words) matched.add(word);
    return found;
  };

  const enter = (parent: Scope, names: unknown[]): Scope => {
    const depth = parent.depth + 1;
    let { excluded } = parent;
    let named = false;
    checkDepth(depth);
    for (const value of names) {
      if (!isName(value)) continue;
      const name = String(value);
      depthOfName.set(name, depthOfName.get(name) ?? depth);
      if (isAmong(select, name)) named = true;
      if (isAmong(exclude, name)) excluded = true;
    }
    const selected = named || parent.selected;
    return { depth, named, selected, excluded, wanted: !excluded && (selected || !select.length) };
  };

  /** Outermost first, so that layers are not lost among thousands of generated ids. */
  const listNames = () => {
    const names = [...depthOfName].sort((a, b) => a[1] - b[1]);
    const listed = names.slice(0, MOST_NAMES_LISTED).map(([name]) => quote(name));
    const rest = names.length - listed.length;
    return `the file has ${listed.join(', ') || 'no names'}${rest ? ` and ${rest} more` : ''}`;
  };

  /** Reports each choice that matched nothing. Throws if all of `select` is among them. */
  const review = (report: (message: string) => void) => {
    for (const [option, choices] of Object.entries({ select, exclude })) {
      const missed = choices.filter((word) => !matched.has(word));
      if (!missed.length) continue;
      const message = `${option} ${missed.map(quote).join(', ')} matches nothing; ${listNames()}`;
      if (choices === select && missed.length === select.length) throw new Error(message);
      report(message);
    }
  };

  return { enter, listNames, review };
}
