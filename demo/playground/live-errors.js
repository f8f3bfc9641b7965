// The errors that only a live tag can find, such as a wrong file or a waypoint inside a wall.
import { placeOfError } from './check-tags.js';
import { attributeOf } from './read-markup.js';

/** An error in a file stands for as long as its address does. */
const LASTING = ['src', 'image'];

export class LiveErrors {
  /** Each has the live `tag`, an `attribute`, its `value` at the time and a `message`. */
  #errors = [];
  #world;
  #onErrors;
  #telling;

  constructor(world, onErrors) {
    this.#world = world;
    this.#onErrors = onErrors;
    world.root.addEventListener('nav-error', (event) => this.#note(event));
  }

  #note({ target: tag, detail: { attribute, message } }) {
    const isRepeat = (error) => error.tag === tag && error.message === message;
    this.#errors = this.#errors.filter((error) => !isRepeat(error));
    this.#errors.push({ tag, attribute, message, value: tag.getAttribute(attribute) });
    // A thousand tags may each have one, so they are told of together.
    cancelAnimationFrame(this.#telling);
    this.#telling = requestAnimationFrame(this.#onErrors);
  }

  /** Any edit may mend an error between tags, and no event tells of that. */
  forgetPassing() {
    this.#errors = this.#errors.filter(
      ({ tag, attribute, value }) =>
        LASTING.includes(attribute) && tag.isConnected && tag.getAttribute(attribute) === value,
    );
  }

  /** Gives them as mistakes, at their places in the markup that the world shows. */
  get mistakes() {
    if (!this.#errors.length) return [];
    const { markup } = this.#world;
    const writtenTags = new Map(markup.tags.map((tag) => [this.#world.liveTagOf(tag), tag]));
    return this.#errors.flatMap(({ tag, attribute, value, message }) => {
      const written = writtenTags.get(tag);
      if (!written || tag.getAttribute(attribute) !== value) return [];
      const found = attributeOf(written, attribute);
      const place = found
        ? placeOfError(markup, found)
        : { from: written.from, to: written.nameTo };
      return { ...place, message };
    });
  }
}
