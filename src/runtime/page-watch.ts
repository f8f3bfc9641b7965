import type { Instrument } from './instrument.js';
import { isFreeForSteering, keySource, steerByKey } from './keyboard.js';
import type { World } from './world.js';

const watches = new WeakMap<Document, PageWatch>();

/** One set of observers and listeners for all of a document's instruments, while it has any. */
export class PageWatch {
  readonly #tags = new Map<Element, Instrument>();
  readonly #stop = new AbortController();
  readonly #sizes: ResizeObserver;
  readonly #sights: IntersectionObserver;
  readonly #languages: MutationObserver;
  readonly #page: Document;

  static of(page: Document): PageWatch {
    return watches.get(page) ?? new PageWatch(page);
  }

  private constructor(page: Document) {
    const view = page.defaultView ?? window;
    const options = { signal: this.#stop.signal };
    const capturing = { ...options, capture: true };
    const restyle = () => this.#tags.forEach(({ surface }) => surface.restyle());
    const eachWorld = (act: (world: World) => void) => {
      for (const world of new Set([...this.#tags.values()].map((tag) => tag.world)))
        if (world) act(world);
    };
    watches.set((this.#page = page), this);

    this.#sizes = new view.ResizeObserver((entries) => {
      for (const { target, contentRect } of entries)
        this.#tags.get(target)?.surface.resize(contentRect);
    });
    this.#sights = new view.IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        (target as Instrument).surface.show(isIntersecting && target.isConnected);
      }
    });
    this.#languages = new view.MutationObserver(restyle);
    this.#languages.observe(page, { subtree: true, attributeFilter: ['lang'] });

    const watchRatio = () => {
      const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
      query.addEventListener('change', () => (restyle(), watchRatio()), { ...options, once: true });
    };
    watchRatio();
    view.matchMedia('(prefers-reduced-motion)').addEventListener('change', restyle, options);
    page.fonts.addEventListener('loadingdone', restyle, options);

    const lookAway = () => eachWorld((world) => world.lookAway());
    view.addEventListener('blur', lookAway, options);
    page.addEventListener('visibilitychange', () => page.hidden && lookAway(), options);
    view.addEventListener(
      'keyup',
      // macOS sends no keyup for keys that were released while Command was down.
      (event) =>
        eachWorld(({ steering }) =>
          event.key === 'Meta' ? steering.releaseAll() : steering.release(keySource(event)),
        ),
      capturing,
    );
    view.addEventListener(
      'keydown',
      (event) =>
        eachWorld(
          (world) =>
            world.keys === 'page' &&
            world.visible &&
            isFreeForSteering(event) &&
            steerByKey(world, event),
        ),
      options,
    );
    view.addEventListener(
      'gamepadconnected',
      () => eachWorld((world) => world.lookForGamepads()),
      options,
    );
  }

  /** Gives the function that stops watching. */
  add(tag: Instrument, canvas: HTMLCanvasElement): () => void {
    this.#tags.set(canvas, tag);
    this.#sizes.observe(canvas);
    this.#sights.observe(tag);
    return () => {
      this.#tags.delete(canvas);
      this.#sizes.unobserve(canvas);
      this.#sights.unobserve(tag);
      if (this.#tags.size) return;
      this.#stop.abort();
      this.#languages.disconnect();
      watches.delete(this.#page);
    };
  }
}
