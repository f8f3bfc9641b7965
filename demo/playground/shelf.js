// One place in the browser's storage, which holds `{ version, text, world? }` as JSON.

const VERSION = 1;

const isWork = ({ text, world = '' }) => typeof text === 'string' && typeof world === 'string';

function parse(json, upgrade) {
  try {
    const { version, ...work } = upgrade(JSON.parse(json));
    if (version > VERSION) return { problem: 'from a newer version of the playground' };
    return version === VERSION && isWork(work) ? { work } : { problem: 'damaged' };
  } catch {
    return { problem: 'damaged' };
  }
}

class Shelf {
  #area;
  #key;
  #upgrade;
  #lastSeen = null;
  /** What cannot be read may still be of use to its owner, so it is not written over. */
  #isGuarded = false;

  /** The area is given by its name, because a browser that forbids it throws at the first touch. */
  constructor(area, key, upgrade = (stored) => stored) {
    this.#area = area;
    this.#key = key;
    this.#upgrade = upgrade;
  }

  /** Whether another tab has written here since this one last read or wrote. */
  get hasChanged() {
    const json = this.#peek();
    return json !== null && json !== this.#lastSeen;
  }

  /** Gives the `work`, or the `problem` with it, or neither if the shelf is empty. */
  read() {
    this.#lastSeen = this.#peek();
    const found = this.#lastSeen === null ? {} : parse(this.#lastSeen, this.#upgrade);
    this.#isGuarded = 'problem' in found;
    return found;
  }

  release() {
    this.#isGuarded = false;
  }

  /** Tells whether the browser took it. */
  write(work) {
    if (this.#isGuarded) return false;
    const json = JSON.stringify({ version: VERSION, ...work });
    try {
      window[this.#area].setItem(this.#key, json);
      this.#lastSeen = json;
      return true;
    } catch {
      return false;
    }
  }

  clear() {
    if (!this.#isGuarded && this.#peek() !== null) window[this.#area].removeItem(this.#key);
  }

  #peek() {
    try {
      return window[this.#area].getItem(this.#key);
    } catch {
      return null;
    }
  }
}

/** The visitor's saved work, which every tab shares. */
export const savedShelf = () => new Shelf('localStorage', 'navdeck playground');

/** This tab's work while it may not be saved. Each link has its own, by its fragment. */
export const draftShelf = (fragment) =>
  new Shelf('sessionStorage', `navdeck playground draft${fragment}`);

/** The front page of navdeck 0.1 stores the same fields for one tab, without a version. */
export const frontPageShelf = () =>
  new Shelf('sessionStorage', 'navdeck playground', (stored) => ({ ...stored, version: 1 }));
