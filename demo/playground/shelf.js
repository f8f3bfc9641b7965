// One of the browser's storage areas. Each world has a key of its own, so that saving one never
// rewrites another, and holds `{ version, savedAt, text, world? }` as JSON.

const VERSION = 2;
const PREFIX = 'navdeck playground';

const isWork = ({ text, world = '', savedAt = 0 }) =>
  typeof text === 'string' && typeof world === 'string' && typeof savedAt === 'number';

function parse(json) {
  try {
    // Version 1 has no time, and the front page of navdeck 0.1 wrote no version either.
    const { version = 1, ...stored } = JSON.parse(json);
    if (version > VERSION) return { problem: 'from a newer version of the playground' };
    if (!Number.isInteger(version) || !isWork(stored)) return { problem: 'damaged' };
    const { text, world, savedAt } = stored;
    return { work: { text, world }, savedAt };
  } catch {
    return { problem: 'damaged' };
  }
}

export const newKey = () => `${PREFIX} ${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;

/** Where version 1 kept a tab's unsaved work, for an address with some fragment. */
export const oldDraftKeys = (fragment) => [
  `${PREFIX} draft${fragment}`,
  ...(fragment ? [] : [PREFIX]),
];

export class Shelf {
  #area;

  /** The area is given by its name, because a browser that forbids it throws at the first touch. */
  constructor(area) {
    this.#area = area;
  }

  get all() {
    const keys = this.#attempt((storage) => Object.keys(storage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => this.read(key) ?? []);
  }

  /** Gives the `key` with its `work` and `savedAt`, or with the `problem` that it has. */
  read(key) {
    const json = this.#attempt((storage) => storage.getItem(key));
    return typeof json === 'string' ? { key, ...parse(json) } : undefined;
  }

  /** Tells whether the browser took it. */
  write({ key, work, savedAt }) {
    const json = JSON.stringify({ version: VERSION, savedAt, ...work });
    return !!this.#attempt((storage) => (storage.setItem(key, json), true));
  }

  remove(key) {
    this.#attempt((storage) => storage.removeItem(key));
  }

  #attempt(use) {
    try {
      return use(window[this.#area]);
    } catch {
      return undefined;
    }
  }
}
