import { perPage } from '../per-page.js';
import type { InputRouter } from './input-router.js';

/** One set of listeners for all of a document's worlds, while it has any instrument. */
class PageInput {
  /** For each instrument, its world's router. */
  readonly #routers = new Map<Element, InputRouter>();
  #listening: AbortController | undefined;
  readonly #page: Document;

  constructor(page: Document) {
    this.#page = page;
  }

  /** Gives the function that takes the instrument off again. */
  add(tag: Element, router: InputRouter): () => void {
    this.#routers.set(tag, router);
    this.#listening ??= this.#listen();
    return () => {
      this.#routers.delete(tag);
      if (this.#routers.size) return;
      this.#listening?.abort();
      this.#listening = undefined;
    };
  }

  #listen(): AbortController {
    const page = this.#page;
    const view = page.defaultView ?? window;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const toEach =
      <E>(act: (router: InputRouter, event: E) => void) =>
      (event: E) => {
        for (const router of new Set(this.#routers.values())) act(router, event);
      };
    const lookAway = toEach((router) => router.lookAway());
    const keyDown = toEach<KeyboardEvent>((router, event) => router.pageKeyDown(event));
    const keyUp = toEach<KeyboardEvent>((router, event) => router.keyUp(event));
    const lookForGamepads = toEach((router) => router.lookForGamepads());

    view.addEventListener('blur', lookAway, options);
    page.addEventListener('visibilitychange', (event) => page.hidden && lookAway(event), options);
    view.addEventListener('keydown', keyDown, options);
    // Captured, so that nothing in the page can keep a key held by stopping its release.
    view.addEventListener('keyup', keyUp, { ...options, capture: true });
    view.addEventListener('gamepadconnected', lookForGamepads, options);
    return listening;
  }
}

export const inputOf = perPage('input', (page) => new PageInput(page));
