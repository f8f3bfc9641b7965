// Which <nav-asteroid> tags each field has.

import { addOn } from '../../runtime/element/add-ons.js';
import { inDocumentOrder } from '../../runtime/element/document-order.js';
import { perWorld } from '../../runtime/world/per-world.js';
import type { World } from '../../runtime/world/world.js';
import type { AsteroidField, FieldSocket } from './asteroid-field.js';
import type { PlacedAsteroids } from './field-link.js';
import type { Placement } from './rules/asteroid.js';
import { followPlacement } from './rules/placing.js';

type Tag = Element & { readonly placement: Placement };

/** The tags that belong to one field. */
class Flock implements PlacedAsteroids {
  room = 0;
  /** Each with the room that it takes. */
  readonly #tags = new Map<Tag, number>();
  readonly #waiting = new Set<Tag>();
  readonly #field: AsteroidField;

  constructor(field: AsteroidField) {
    this.#field = field;
  }

  get exist(): boolean {
    return this.#tags.size > 0 || this.#waiting.size > 0;
  }

  /** Notes whether a tag of another level is this field's. */
  expect(tag: Tag, isOurs: boolean): void {
    if (isOurs === this.#waiting.has(tag)) return;
    if (isOurs) this.#waiting.add(tag);
    else this.#waiting.delete(tag);
    this.#field.link.optionsChanged();
  }

  list(): Placement[] {
    return [...this.#tags.keys()].sort(inDocumentOrder).map(({ placement }) => placement);
  }

  /** Adds a tag, notes that it has changed or, with `isGone`, takes it out. */
  follow(world: World, tag: Tag, isGone = false): void {
    const { link } = this.#field;
    const room = isGone ? 0 : tag.placement.size;
    this.room += room - (this.#tags.get(tag) ?? 0);
    if (isGone) this.#tags.delete(tag);
    else this.#tags.set(tag, room);
    const field = (link.game ?? link.field)?.field;
    if (!field || this.#field.world !== world) return;
    // A new limit takes asteroids away, so one that leaves goes before it, and one that comes after.
    if (!isGone) link.optionsChanged();
    world.edit(() => followPlacement(world.sim, field, tag.placement, isGone));
    if (isGone) link.optionsChanged();
  }
}

/** Which field each of a world's tags belongs to. */
class Homes {
  readonly flocks = new Map<AsteroidField, Flock>();
  readonly #homes = new Map<Tag, Flock | undefined>();
  readonly #inLevels = new Set<Tag>();
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** Adds a tag, or notes that it has changed. */
  update(tag: Tag): void {
    const [before, flock] = [this.#homes.get(tag), this.#flockFor(tag)];
    if (before !== flock) before?.follow(this.#world, tag, true);
    this.#homes.set(tag, flock);
    flock?.follow(this.#world, tag);
  }

  delete(tag: Tag): void {
    this.#homes.get(tag)?.follow(this.#world, tag, true);
    this.#homes.delete(tag);
  }

  /** A tag in a level counts for its field in all levels. */
  noteLevel(tag: Tag, isInLevel: boolean): void {
    if (isInLevel) this.#inLevels.add(tag);
    else this.#inLevels.delete(tag);
    const home = isInLevel && this.#flockFor(tag);
    for (const flock of this.flocks.values()) flock.expect(tag, flock === home);
  }

  /** Call it when a field has come or gone. */
  review(): void {
    for (const tag of this.#inLevels) this.noteLevel(tag, true);
    for (const [tag, flock] of this.#homes) if (flock !== this.#flockFor(tag)) this.update(tag);
  }

  #flockFor(tag: Tag): Flock | undefined {
    const fields = [...this.flocks.keys()];
    const field = fields.find((each) => each.contains(tag)) ?? fields.sort(inDocumentOrder)[0];
    return this.flocks.get(field);
  }
}

export const homesOf = perWorld((world) => new Homes(world));

addOn<FieldSocket>('asteroid-field', (field) => {
  const flock = new Flock(field);
  return {
    placed: flock,
    join(world, onLeave) {
      const homes = homesOf(world);
      homes.flocks.set(field, flock);
      homes.review();
      onLeave(() => {
        homes.flocks.delete(field);
        homes.review();
      });
    },
  };
});
