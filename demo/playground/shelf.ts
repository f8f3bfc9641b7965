// One of the browser's storage areas. Each world has a key of its own, so that saving one never
// rewrites another, and holds `{ version, savedAt, text, world? }` as JSON.

export interface Work {
  text: string;
  /** While the text is broken, the last text that was not. */
  world?: string;
}

/** A stored world. It has its `work`, or else the `problem` that keeps it from opening. */
export interface Entry {
  key: string;
  work?: Work;
  problem?: string;
  savedAt?: number;
  /** Whether it lasts only as long as the tab. */
  isDraft?: boolean;
  /** The saved world that a draft will replace once it fits. */
  source?: Entry;
}

type Area = 'localStorage' | 'sessionStorage';

const VERSION = 2;
const PREFIX = 'navdeck playground';

function isWork(
  stored: Record<string, unknown>,
): stored is Record<string, unknown> & Work & Pick<Entry, 'savedAt'> {
  const { text, world = '', savedAt = 0 } = stored;
  return typeof text === 'string' && typeof world === 'string' && typeof savedAt === 'number';
}

function parse(json: string): Omit<Entry, 'key'> {
  try {
    // Version 1 has no time, and the front page of navdeck 0.1 wrote no version either.
    const { version = 1, ...stored }: Record<string, unknown> = JSON.parse(json);
    if (Number(version) > VERSION) return { problem: 'from a newer version of the playground' };
    if (!Number.isInteger(version) || !isWork(stored)) return { problem: 'damaged' };
    const { text, world, savedAt } = stored;
    return { work: { text, world }, savedAt };
  } catch {
    return { problem: 'damaged' };
  }
}

export const newKey = () => `${PREFIX} ${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;

/** Where version 1 kept a tab's unsaved work, for an address with some fragment. */
export const oldDraftKeys = (fragment: string) => [
  `${PREFIX} draft${fragment}`,
  ...(fragment ? [] : [PREFIX]),
];

export class Shelf {
  readonly #area: Area;

  /** The area is given by its name, because a browser that forbids it throws at the first touch. */
  constructor(area: Area) {
    this.#area = area;
  }

  get all() {
    const keys = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => this.read(key) ?? []);
  }

  read(key: string): Entry | undefined {
    const json = this.#attempt((storage) => storage.getItem(key));
    return typeof json === 'string' ? { key, ...parse(json) } : undefined;
  }

  /** Tells whether the browser took it. */
  write({ key, work, savedAt }: Entry) {
    const json = JSON.stringify({ version: VERSION, savedAt, ...work });
    return !!this.#attempt((storage) => (storage.setItem(key, json), true));
  }

  remove(key: string) {
    this.#attempt((storage) => storage.removeItem(key));
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(window[this.#area]);
    } catch {
      return undefined;
    }
  }
}
