import { checkDepth, FILE_LIMITS } from '../../../text/file-limits.js';
import { quote } from '../../../text/messages.js';
import { LayerTree } from './layer-tree.js';
import type { LevelOptions } from './level.js';

/** What `select` and `exclude` make of one layer, group or shape. */
export interface Scope {
  depth: number;
  layer: LayerTree;
  /** `select` names this very item. */
  named?: boolean;
  /** `select` names it or something around it. */
  selected?: boolean;
  excluded?: boolean;
  /** It belongs in the level. */
  wanted?: boolean;
}

const MOST_NAMES_LISTED = 40;

/** Files hold strings and numbers as names, and may hold anything else by mistake. */
export const isName = (name: unknown): name is string | number =>
  typeof name === 'number' || (typeof name === 'string' && name !== '');

/** Underscores count as spaces because Illustrator writes the layer "Outer walls" as `Outer_walls`. */
const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .normalize()
    .split(',')
    .map((word) =>
      word
        .replace(/[\s_]+/g, ' ')
        .replace(/ ?= ?/, '=')
        .trim()
        .replace(/^[#.]/, ''),
    )
    .filter(Boolean);

function readChoices(option: string, value: unknown): string[] {
  const names = [value ?? ''].flat();
  if (names.every((name) => name === '' || isName(name))) return wordsOf(names.join());
  throw new TypeError(`${option} must be text or a list of names, got ${typeof value}`);
}

/** The words that a property answers to: `key=value`, and its value or, for a flag, its key. */
export function traitsOfProperty([key, value]: [string, unknown]): string[] {
  const text = String(value);
  if (!isName(value) && typeof value !== 'boolean') return [];
  if (/^(false|no)$/.test(text)) return [`${key}=${text}`];
  return [`${key}=${text}`, /^(true|yes)$/.test(text) ? key : text];
}

/** Follows `select` and `exclude` down a file's tree, and remembers the names that it passes. */
export class Choice {
  readonly top: Scope = { depth: 0, layer: new LayerTree() };
  /** Whether what loads with no `select` is wanted, as it also is when that holds a `*`. */
  readonly takesDefaults: boolean;
  readonly #select: string[];
  readonly #exclude: string[];
  readonly #matched = new Set<string>();
  /** The chosen words that are names in the file. */
  readonly #reserved = new Set<string>();
  readonly #depthOfName = new Map<string, number>();

  constructor({ select, exclude }: LevelOptions) {
    const words = readChoices('select', select);
    this.takesDefaults = !words.length || words.includes('*');
    this.#select = words.filter((word) => word !== '*');
    this.#exclude = readChoices('exclude', exclude);
  }

  get isEmpty(): boolean {
    return !this.#select.length && !this.#exclude.length;
  }

  /** A word that is one of these names means that name alone, and no item's trait. */
  reserve(names: unknown[]): void {
    for (const name of names.filter(isName)) {
      for (const word of wordsOf(String(name))) {
        if (this.#select.includes(word) || this.#exclude.includes(word)) this.#reserved.add(word);
      }
    }
  }

  /**
   * Steps into an item. The first of its names stands for it among the layers. Traits, such as its
   * properties, can be chosen too but are never listed.
   */
  enter(parent: Scope, givenNames: unknown[], traitsOf?: () => unknown[]): Scope {
    const depth = parent.depth + 1;
    checkDepth(depth);
    const names = givenNames.filter(isName);
    for (const name of names.map(String)) {
      const hasRoom = this.#depthOfName.size < FILE_LIMITS.shapes;
      if (hasRoom && !this.#depthOfName.has(name)) this.#depthOfName.set(name, depth);
    }
    const layer = typeof names[0] === 'string' ? parent.layer.child(names[0]) : parent.layer;
    if (this.isEmpty) return { depth, layer, wanted: true };

    const wordsOfEach = (list: unknown[]) => list.filter(isName).map((name) => wordsOf(`${name}`));
    const traits = wordsOfEach(traitsOf?.() ?? []).filter(([word]) => !this.#reserved.has(word));
    const candidates = [...wordsOfEach(names), ...traits];
    const named = this.#matches(this.#select, candidates);
    const excluded = this.#matches(this.#exclude, candidates) || parent.excluded;
    const selected = named || parent.selected;
    const wanted = !excluded && (selected || this.takesDefaults);
    return { depth, layer, named, selected, excluded, wanted };
  }

  /** Outermost first, so that layers are not lost among thousands of generated ids. */
  listNames(): string {
    const names = [...this.#depthOfName].sort((a, b) => a[1] - b[1]);
    const listed = names.slice(0, MOST_NAMES_LISTED).map(([name]) => quote(name));
    const rest = names.length - listed.length;
    return `the file has ${listed.join(', ') || 'no names'}${rest ? ` and ${rest} more` : ''}`;
  }

  /** Reports each choice that matched nothing. Throws if all of `select` is among them. */
  review(report: (message: string) => void): void {
    const options = { select: this.#select, exclude: this.#exclude };
    for (const [option, choices] of Object.entries(options)) {
      const missed = choices.filter((word) => !this.#matched.has(word));
      if (!missed.length) continue;
      const message = `${option} ${missed.map(quote).join(', ')} matches nothing; ${this.listNames()}`;
      const leavesNothing = !this.takesDefaults && missed.length === choices.length;
      if (option === 'select' && leavesNothing) throw new Error(message);
      report(message);
    }
  }

  #matches(choices: string[], candidates: string[][]): boolean {
    // A name can hold commas itself, and then needs all its pieces chosen.
    const found = candidates
      .filter((words) => words.every((word) => choices.includes(word)))
      .flat();
    for (const word of found) this.#matched.add(word);
    return found.length > 0;
  }
}
