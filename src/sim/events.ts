import { refuse } from './check.js';
import type { SimulationEvents } from './types.js';

type Listener = (detail: never) => void;

/** Listeners that keep causing events get this many rounds; the rest wait for the next call. */
const MOST_ROUNDS = 100;

/** Holds events until the world is whole again, so that a listener may do anything to it. */
export class Events {
  queue: [string, unknown][] = [];
  readonly #listeners = new Set<[string, Listener]>();
  #delivering = false;

  on(type: string, listener: Listener): () => void {
    if (typeof listener !== 'function') refuse('listener', 'a function', listener);
    const entry: [string, Listener] = [type, listener];
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  emit<Type extends keyof SimulationEvents>(type: Type, detail: SimulationEvents[Type]): void {
    this.queue.push([type, detail]);
  }

  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    for (let round = 0; round < MOST_ROUNDS && this.queue.length; round++) {
      for (const [type, detail] of this.queue.splice(0)) {
        for (const entry of [...this.#listeners]) {
          try {
            if (entry[0] === type && this.#listeners.has(entry)) entry[1](detail as never);
          } catch (error) {
            (globalThis.reportError ?? console.error)(error);
          }
        }
      }
    }
    this.#delivering = false;
  }
}
