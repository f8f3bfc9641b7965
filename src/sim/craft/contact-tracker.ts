import type { Shape } from '../../geometry/shapes.js';
import type { Body } from '../obstacles/body.js';
import { isFixed } from '../obstacles/key.js';
import type { Replacement } from '../obstacles/obstacles.js';
import type { Contact, Craft, Emit, Obstacle } from '../types.js';
import { copyOf } from './craft-row.js';

/**
 * Moving an obstacle may replace its object. An end event must name the same object as its start
 * event, so `toldAs` keeps the original.
 */
interface Told {
  obstacle: Obstacle;
  toldAs: Obstacle;
}

const NOTHING = new Set<Obstacle>();

/** Written out, since a spread takes ten times as long. */
function copyOfContact(contact: Contact, obstacle = contact.obstacle): Contact {
  const { distance, x, y, bearing } = contact;
  return { obstacle, distance, x, y, bearing };
}

/** Emits an event for each change in a craft's collision and radar contacts. */
export class ContactTracker {
  /** All that the craft touches. */
  touches: ReadonlySet<Obstacle> = NOTHING;
  /** The count of wall hits. */
  hits = 0;
  #collision: (Told & { isGone?: boolean }) | undefined;
  #inRange = new Map<Obstacle, { contact: Contact; toldAs: Obstacle }>();
  readonly #craft: Craft;
  readonly #emit: Emit;

  constructor(craft: Craft, emit: Emit) {
    this.#craft = craft;
    this.#emit = emit;
  }

  /** What the present collision began with. */
  get touching(): Obstacle | undefined {
    return this.#collision?.obstacle;
  }

  /** Whether that obstacle has been taken out of the world. */
  get touchingIsGone(): boolean {
    return !!this.#collision?.isGone;
  }

  /** The last contact with each obstacle that has entered and not left. */
  get entered(): Contact[] {
    return Array.from(this.#inRange.values(), ({ contact }) => contact);
  }

  hasEntered(obstacle: Obstacle): boolean {
    return this.#inRange.has(obstacle);
  }

  /** Ends any collision that is under way, and begins another. */
  startCollision(contact: Contact): void {
    this.endCollision();
    this.#craft.colliding = true;
    this.#collision = { obstacle: contact.obstacle, toldAs: contact.obstacle };
    this.#emit(
      'collision-start',
      Object.assign(copyOfContact(contact), { craft: copyOf(this.#craft) }),
    );
  }

  endCollision(): void {
    const obstacle = this.#collision?.toldAs;
    this.#craft.colliding = false;
    this.#collision = undefined;
    if (obstacle) this.#emit('collision-end', { obstacle, craft: copyOf(this.#craft) });
  }

  setTouches(contacts: readonly Contact[]): void {
    const before = this.touches;
    const touches = contacts.length ? new Set<Obstacle>() : NOTHING;
    for (const contact of contacts) {
      const { obstacle } = contact;
      const isNew = !before.has(obstacle) && !touches.has(obstacle);
      touches.add(obstacle);
      if (isNew && isFixed(obstacle)) this.hits++;
      if (isNew) this.#emit('touch', copyOfContact(contact));
    }
    this.touches = touches;
  }

  setInRange(contacts: readonly Contact[]): void {
    const before = this.#inRange;
    if (!before.size && !contacts.length) return;
    this.#inRange = new Map();
    for (const contact of contacts) {
      const { obstacle } = contact;
      this.#inRange.set(obstacle, { contact, toldAs: before.get(obstacle)?.toldAs ?? obstacle });
    }
    for (const [obstacle, { contact, toldAs }] of before) {
      if (this.#inRange.has(obstacle)) continue;
      this.#emit('contact-leave', copyOfContact(contact, toldAs));
    }
    for (const contact of contacts) {
      if (!before.has(contact.obstacle)) this.#emit('contact-enter', copyOfContact(contact));
    }
  }

  /** Follows replaced obstacle objects, so that they do not leave and enter again. */
  follow({
    successors,
    added,
    removed,
  }: Pick<Replacement, 'successors' | 'added' | 'removed'>): void {
    const heirOf = (obstacle: Obstacle) => successors.get(obstacle as Shape) ?? obstacle;
    const collision = this.#collision;
    if (collision) {
      const isIt = ([part]: Body) => part?.obstacle === collision.obstacle;
      collision.obstacle = heirOf(collision.obstacle);
      collision.isGone = (collision.isGone || removed.some(isIt)) && !added.some(isIt);
    }
    if (!successors.size) return;
    this.touches = new Set([...this.touches].map(heirOf));
    const before = this.#inRange;
    this.#inRange = new Map();
    for (const [obstacle, entry] of before) {
      const heir = heirOf(obstacle);
      // Two obstacles have merged, so one must leave.
      if (!this.#inRange.has(heir)) this.#inRange.set(heir, entry);
      else this.#emit('contact-leave', copyOfContact(entry.contact, entry.toldAs));
    }
  }
}
