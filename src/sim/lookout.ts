import { contactAt, nearest, within } from './contacts.js';
import type { Model } from './model.js';
import type { Contact, Obstacle } from './types.js';

/** A craft this near a wall that blocks it, as a share of its radius, is resting against it. */
const RESTING = 1e-5;
/** Under power it skips along a curved wall, and stays in collision within this share. */
const SKIPPING = 0.1;

/** Watches what the craft touches and what is in radar range, and tells of each change. */
export class Lookout {
  inRange = new Map<Obstacle, Contact>();
  touching: Obstacle | undefined;
  /** Whether the craft's centre is in a solid. Only a jump or a ghost's move can change it. */
  buried = false;

  /** `met` is what the craft has just run into. With `lasting` it counts until the next look. */
  look(model: Model, met?: Contact, lasting?: boolean): void {
    const { craft, settings, walls, space, events, controls } = model;
    const { radius } = settings;
    const { owner, hit } = walls.nearest(craft.x, craft.y);
    const slack = !model.blocked ? 0 : craft.colliding && controls.thrust ? SKIPPING : RESTING;
    const touches =
      owner && craft.state !== 'destroyed' && (this.buried || hit.gap < radius * (1 + slack));
    const touch = touches ? contactAt(hit, owner.obstacle, space) : undefined;
    const begun = met ?? touch;
    if (
      begun &&
      (!craft.colliding || (met?.obstacle.kind === 'asteroid' && met.obstacle !== this.touching))
    ) {
      this.#end(model);
      craft.colliding = true;
      this.touching = begun.obstacle;
      events.emit('collision-start', { ...begun, craft: { ...craft } });
    }
    if (!touch && !(met && lasting)) this.#end(model);

    const before = this.inRange;
    this.scan(model);
    for (const [obstacle, contact] of before) {
      if (!this.inRange.has(obstacle)) events.emit('contact-leave', contact);
    }
    for (const [obstacle, contact] of this.inRange) {
      if (!before.has(obstacle)) events.emit('contact-enter', { ...contact });
    }
  }

  checkBuried({ walls, craft }: Model): void {
    this.buried = !!walls.solidAt(craft.x, craft.y);
  }

  /** Takes in the surroundings without telling anyone. */
  scan(model: Model): void {
    const { x, y, colliding } = model.craft;
    const contacts = within(model, x, y, model.settings.radarRange);
    this.inRange = new Map(contacts.map((contact) => [contact.obstacle, contact]));
    if (colliding) this.touching ??= nearest(model, x, y)?.obstacle;
  }

  #end({ craft, events }: Model): void {
    const obstacle = this.touching;
    craft.colliding = false;
    this.touching = undefined;
    if (obstacle) events.emit('collision-end', { obstacle, craft: { ...craft } });
  }
}
