// The errors that only a live tag can find, such as a wrong file or a key that opens nothing.
import { placeOfError } from './check-tags.js';
import { attributeOf } from './read-markup.js';

const idIn = (name) => name?.trim().replace(/^#/, '');

const fellowsOf = (tag, selector) =>
  [...document.querySelectorAll(selector)].filter(({ sim }) => sim === tag.sim);

const fileOf = (tag) => ['src', 'select', 'exclude'].map((name) => tag.getAttribute(name));

const countWithId = (tag, selector, name) =>
  fellowsOf(tag, selector).filter(({ id }) => id === idIn(name)).length;

const mayHaveCraft = (tag, name) =>
  fellowsOf(tag, 'nav-feed').length > 0 || !!tag.sim.craftById(idIn(name) ?? '');

/** These may name something in a file, so they cannot be judged while one waits to be allowed. */
const NAMES_IN_FILES = ['at', 'opens'];

/**
 * No event tells that an error is mended. So this gives, by attribute, what else the error rests
 * on, and it holds while that is as it was. Any other rests on its own tag's attributes.
 */
const GROUNDS = {
  src: fileOf,
  image: () => [],
  at: (tag) => fellowsOf(tag, '[src]').map(fileOf),
  opens: (tag) => [
    countWithId(tag, 'nav-obstacle', tag.opens),
    tag.sim.view.walls.some(({ obstacle }) => obstacle.id === idIn(tag.opens)),
  ],
  chase: (tag) => mayHaveCraft(tag, tag.chase),
  'craft-id': (tag) => mayHaveCraft(tag, tag.craftId),
  id: (tag) => countWithId(tag, 'nav-craft', tag.id) > 1,
  game: (tag) => fellowsOf(tag, 'asteroid-field[game], nav-map[blind]').length > 1,
  x({ x, y, radius, sim }) {
    const { left, top, width, height, edges, walls } = sim.settings;
    return [y, radius, left, top, width, height, edges, walls, !!sim.solidAt(x, y)];
  },
};

const ownAttributesOf = (tag) =>
  [...tag.attributes]
    .filter(({ name }) => name !== 'paused')
    .map(({ name, value }) => [name, value]);

const groundsOf = (tag, attribute) =>
  JSON.stringify(tag.sim && (GROUNDS[attribute] ?? ownAttributesOf)(tag));

export class LiveErrors {
  /** Each has the live `tag`, an `attribute`, a `message`, and the `value` and `grounds` of its time. */
  #errors = [];
  #world;
  #onErrors;
  #telling;

  constructor(world, onErrors) {
    this.#world = world;
    this.#onErrors = onErrors;
    world.root.addEventListener('nav-error', (event) => this.#note(event));
    // A file may bring what a name was missing.
    world.root.addEventListener('nav-load', () => this.#tell());
  }

  #note({ target: tag, detail: { attribute, message } }) {
    const isRepeat = (error) => error.tag === tag && error.message === message;
    this.#errors = this.#errors.filter((error) => !isRepeat(error));
    const value = idIn(tag.getAttribute(attribute));
    this.#errors.push({ tag, attribute, message, value, grounds: groundsOf(tag, attribute) });
    this.#tell();
  }

  /** A thousand tags may each have one, so they are told of together. */
  #tell() {
    cancelAnimationFrame(this.#telling);
    this.#telling = requestAnimationFrame(this.#onErrors);
  }

  /** Gives those that hold as mistakes, at their places in the markup that the world shows. */
  get mistakes() {
    this.#errors = this.#errors.filter(
      ({ tag, attribute, value }) => tag.isConnected && idIn(tag.getAttribute(attribute)) === value,
    );
    if (!this.#errors.length) return [];
    const { markup } = this.#world;
    const writtenTags = new Map(markup.tags.map((tag) => [this.#world.liveTagOf(tag), tag]));
    const isFileHeld = [...writtenTags].some(
      ([live, tag]) => live && attributeOf(tag, 'src')?.value && !live.hasAttribute('src'),
    );
    return this.#errors.flatMap(({ tag, attribute, message, grounds }) => {
      const written = writtenTags.get(tag);
      if (!written || groundsOf(tag, attribute) !== grounds) return [];
      if (isFileHeld && NAMES_IN_FILES.includes(attribute)) return [];
      const found = attributeOf(written, attribute);
      const place = found
        ? placeOfError(markup, found)
        : { from: written.from, to: written.nameTo };
      return { ...place, message };
    });
  }
}
