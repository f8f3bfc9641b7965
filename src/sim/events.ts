import { checkText, describeRule, refuse } from './check.js';
import type { SimulationEvents, WorldEvents } from './types.js';

export const WORLD_EVENTS = [
  'collision-start',
  'collision-end',
  'contact-enter',
  'contact-leave',
  'waypoint',
  'asteroid-break',
  'craft-state',
  'score',
  'scene',
  'level',
  'stale',
  'touch',
  'zone-enter',
  'zone-leave',
  'danger',
  'danger-end',
  'finish',
  'reset',
  'arrive',
  'no-route',
  'wait',
] as const satisfies (keyof WorldEvents)[];

const TYPES = [...WORLD_EVENTS, 'change'];

/**
 * Listeners that keep causing events get this many rounds, and may cause this many events. What is
 * left then waits for the next call.
 */
const [MOST_ROUNDS, MOST_CAUSED] = [100, 10_000];

interface Subscription {
  listener: (detail: never) => void;
  ended: boolean;
}

/** A listener that throws is reported, and stops nothing. */
export function callSafely<Detail>(listener: (detail: Detail) => void, detail: Detail): void {
  try {
    listener(detail);
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}

/** Holds events until the world is whole again, so that a listener may do anything to it. */
export class Events {
  #queue: { type: string; detail: unknown }[] = [];
  #changeIsQueued = false;
  #delivering = false;
  /** A list is replaced and never changed, so that one may be gone through while listeners come. */
  readonly #subscriptions = new Map<string, readonly Subscription[]>();

  get isEmpty(): boolean {
    return this.#queue.length === 0;
  }

  /** Takes an event's name as the core or as the tags spell it. */
  on(name: string, listener: (detail: never) => void): () => void {
    const type = checkText('type', name).replace(/^nav-/, '');
    if (typeof listener !== 'function') refuse('listener', 'a function', listener);
    // No throw, since a program that waits for a misspelt event may work in all else.
    if (!TYPES.includes(type))
      console.warn(`"${name}" is never heard: an event is ${describeRule(TYPES)}`);
    const subscription = { listener, ended: false };
    const others = () => this.#subscriptionsTo(type).filter((other) => other !== subscription);
    this.#subscriptions.set(type, [...others(), subscription]);
    return () => {
      subscription.ended = true;
      this.#subscriptions.set(type, others());
    };
  }

  emit<Type extends keyof SimulationEvents>(type: Type, detail: SimulationEvents[Type]): void {
    // One `change` that is still to be heard stands for any number.
    if (type === 'change' && this.#changeIsQueued) return;
    this.#changeIsQueued ||= type === 'change';
    this.#queue.push({ type, detail });
  }

  /** Drops the events that an action emits. */
  silently(action: () => void): void {
    const { length } = this.#queue;
    action();
    this.#queue.length = length;
  }

  deliver(): void {
    if (this.#delivering) return;
    this.#delivering = true;
    const queue = this.#queue;
    const mostQueued = queue.length + MOST_CAUSED;
    let delivered = 0;
    for (let round = 0; round < MOST_ROUNDS && delivered < queue.length; round++) {
      const endOfRound = queue.length;
      while (delivered < endOfRound && queue.length <= mostQueued) this.#tell(queue[delivered++]);
    }
    this.#queue = queue.slice(delivered);
    this.#delivering = false;
  }

  #subscriptionsTo(type: string): readonly Subscription[] {
    return this.#subscriptions.get(type) ?? [];
  }

  #tell({ type, detail }: { type: string; detail: unknown }): void {
    if (type === 'change') this.#changeIsQueued = false;
    for (const subscription of this.#subscriptionsTo(type)) {
      const { listener, ended } = subscription;
      if (!ended) callSafely(listener, detail as never);
    }
  }
}
