import type { SimulationEvents } from './types.js';

type Listener = (detail: never) => void;

/** Listeners that keep causing events get this many rounds; the rest wait for the next call. */
const MOST_ROUNDS = 100;

/** Holds events until the world is whole again, so that a listener may do anything to it. */
export class Events {
  queue: [string, unknown][] = [];
  #listeners: { type: string; listener?: Listener }[] = [];
  #delivering = false;

  on(type: string, listener: Listener): () => void {
    if (typeof listener !== 'function') throw new TypeError('listener must be a function');
    const entry: { type: string; listener?: Listener } = { type, listener };
    this.#listeners = [...this.#listeners, entry];
    return () => {
      entry.listener = undefined;
      this.#listeners = this.#listeners.filter((other) => other !== entry);
    };
  }

  emit<Type extends keyof SimulationEvents>(type: Type, detail: SimulationEvents[Type]): void {
    this.queue.push([type, detail]);
  }

  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    for (let round = 0; round < MOST_ROUNDS && this.queue.length; round++) {
      for (const [type, detail] of this.queue.splice(0)) {
        for (const entry of this.#listeners) {
          try {
            if (entry.type === type) entry.listener?.(detail as never);
          } catch (error) {
            (globalThis.reportError ?? console.error)(error);
          }
        }
      }
    }
    this.#delivering = false;
  }
}
