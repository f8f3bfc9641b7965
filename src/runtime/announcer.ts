import type { Language } from '../draw/frame.js';
import type { Contact } from '../sim/types.js';
import { describeContact } from './descriptions.js';
import type { World } from './world.js';

/** Least ms between announcements: about the time to speak one. */
const GAP = 1500;
/** Near contacts are common, so they get more room. */
const CONTACT_GAP = 4000;

/** Words a world's news for its one live region, and spaces it out. */
export class Announcer {
  text = '';
  /** The latest news on each topic that is waiting its turn. */
  readonly #waiting = new Map<string, string>();
  #last = -Infinity;
  #timer = 0;
  #minor = false;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    const { sim } = world;
    // Asteroids that hit an untended craft are no news to someone reading the page.
    const matters = ({ obstacle }: Contact) => obstacle.kind !== 'asteroid' || world.attended;
    sim.on('collision-start', (contact) => {
      if (matters(contact))
        this.say('collision', (language) => describeContact(language, 'collided', contact));
    });
    sim.on('contact-enter', (contact) => {
      if (!matters(contact) || !world.shown || performance.now() - this.#last < CONTACT_GAP) return;
      if (!sim.craft.colliding)
        this.say('contact', (language) => describeContact(language, 'near', contact), true);
    });
    sim.on('waypoint', ({ waypoint, index, remaining }) =>
      this.say('waypoint', (language) =>
        language.word('reached', { name: waypoint.label ?? index + 1, remaining }),
      ),
    );
    sim.on('stale', () => this.say('stale', (language) => language.word('stale')));
  }

  /** `minor` news does not make what follows wait. */
  say(topic: string, phrase: (language: Language) => string, minor = false): void {
    const language = this.#world.lead?.language;
    if (!language) return;
    this.#waiting.set(topic, phrase(language));
    const wait = this.#minor ? 0 : this.#last + GAP - performance.now();
    this.#minor = minor;
    if (this.#timer) return;
    if (wait > 0) this.#timer = setTimeout(() => this.#speak(), wait);
    else this.#speak();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#waiting.clear();
  }

  #speak(): void {
    const text = [...this.#waiting.values()].join(' ');
    this.stop();
    // A live region speaks only when its text changes.
    this.text = text === this.text ? `${text}\u00a0` : text;
    this.#last = performance.now();
    this.#world.lead?.requestUpdate();
  }
}
