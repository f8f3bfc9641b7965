// The errors that only a live tag can find, such as a wrong file or a key that opens nothing.
import type { NavErrorDetail, Simulation } from 'navdeck';
import { placeOfError } from './check-tags.js';
import type { LiveWorld } from './live-world.js';
import { attributeOf } from './read-markup.js';
import type { Mistake } from './read-markup.js';

/** One of navdeck's tags. It has no `sim` until it is defined and in a world. */
type LiveTag = Element & { sim?: Simulation | null };

interface LiveError {
  tag: LiveTag;
  attribute: string;
  message: string;
  /** The attribute's value when the error came, and what else the error rested on then. */
  value: string | undefined;
  grounds: string;
}

const idIn = (tag: Element, attribute: string) =>
  tag.getAttribute(attribute)?.trim().replace(/^#/, '');

const fellowsOf = (tag: LiveTag, selector: string) =>
  [...document.querySelectorAll<LiveTag>(selector)].filter(({ sim }) => sim === tag.sim);

const fileOf = (tag: Element) => ['src', 'select', 'exclude'].map((name) => tag.getAttribute(name));

const countNamedBy = (tag: LiveTag, selector: string, attribute: string) =>
  fellowsOf(tag, selector).filter(({ id }) => id === idIn(tag, attribute)).length;

const mayHaveCraft = (tag: LiveTag, attribute: string) =>
  fellowsOf(tag, 'nav-feed').length > 0 || !!tag.sim?.craftById(idIn(tag, attribute) ?? '');

/** These may name something in a file, so they cannot be judged while one waits to be allowed. */
const NAMES_IN_FILES = ['at', 'opens'];

/**
 * No event tells that an error is mended. So this gives, by attribute, what else the error rests
 * on, and it holds while that is as it was. Any other rests on its own tag's attributes.
 */
const GROUNDS: Partial<Record<string, (tag: LiveTag, sim: Simulation) => unknown>> = {
  src: fileOf,
  image: () => [],
  at: (tag) => fellowsOf(tag, '[src]').map(fileOf),
  opens: (tag, sim) => [
    countNamedBy(tag, 'nav-obstacle', 'opens'),
    sim.view.walls.some(({ obstacle }) => obstacle.id === idIn(tag, 'opens')),
  ],
  chase: (tag) => mayHaveCraft(tag, 'chase'),
  'craft-id': (tag) => mayHaveCraft(tag, 'craft-id'),
  id: (tag) => countNamedBy(tag, 'nav-craft', 'id') > 1,
  game: (tag) => fellowsOf(tag, 'asteroid-field[game], nav-map[blind]').length > 1,
  x(tag, sim) {
    const { x = 0, y = 0, radius }: LiveTag & Partial<Record<'x' | 'y' | 'radius', number>> = tag;
    const { left, top, width, height, edges, walls } = sim.settings;
    return [y, radius, left, top, width, height, edges, walls, !!sim.solidAt(x, y)];
  },
};

const ownAttributesOf = (tag: Element) =>
  [...tag.attributes]
    .filter(({ name }) => name !== 'paused')
    .map(({ name, value }) => [name, value]);

const groundsOf = (tag: LiveTag, attribute: string) =>
  JSON.stringify(tag.sim && (GROUNDS[attribute] ?? ownAttributesOf)(tag, tag.sim));

export class LiveErrors {
  #errors: LiveError[] = [];
  readonly #world: LiveWorld;
  readonly #onErrors: () => void;
  #telling = 0;

  constructor(world: LiveWorld, onErrors: () => void) {
    this.#world = world;
    this.#onErrors = onErrors;
    world.root.addEventListener('nav-error', (event) => this.#note(event));
    // A file may bring what a name was missing.
    world.root.addEventListener('nav-load', () => this.#tell());
  }

  #note({ target: tag, detail: { attribute, message } }: CustomEvent<NavErrorDetail>) {
    if (!(tag instanceof Element)) return;
    const isRepeat = (error: LiveError) => error.tag === tag && error.message === message;
    this.#errors = this.#errors.filter((error) => !isRepeat(error));
    const value = idIn(tag, attribute);
    this.#errors.push({ tag, attribute, message, value, grounds: groundsOf(tag, attribute) });
    this.#tell();
  }

  /** A thousand tags may each have one, so they are told of together. */
  #tell() {
    cancelAnimationFrame(this.#telling);
    this.#telling = requestAnimationFrame(this.#onErrors);
  }

  /** Gives those that hold as mistakes, at their places in the markup that the world shows. */
  get mistakes(): Mistake[] {
    this.#errors = this.#errors.filter(
      ({ tag, attribute, value }) => tag.isConnected && idIn(tag, attribute) === value,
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
