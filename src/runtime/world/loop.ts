import { perPage } from '../per-page.js';

export interface Animated {
  frame(time: number): void;
}

/** The one loop that all of a page's worlds share. */
export class FrameLoop {
  readonly #awake = new Set<Animated>();
  #request = 0;
  readonly #window: Window;

  constructor(page: Document) {
    this.#window = page.defaultView ?? window;
  }

  /** Asks for one frame. */
  wake(world: Animated): void {
    this.#awake.add(world);
    this.#request ||= this.#window.requestAnimationFrame((time) => this.#tick(time));
  }

  sleep(world: Animated): void {
    if (!this.#awake.delete(world) || this.#awake.size) return;
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  #tick(time: number): void {
    const due = [...this.#awake];
    this.#awake.clear();
    this.#request = 0;
    for (const world of due) {
      try {
        world.frame(time);
      } catch (error) {
        // One broken painter must not stop the page's other worlds.
        reportError(error);
      }
    }
  }
}

export const loopOf = perPage('loop', (page) => new FrameLoop(page));
