import { bearingOf } from '../../../geometry/angles.js';
import type { Point } from '../../../geometry/space.js';
import type { CraftBody } from '../../../sim/craft/craft-body.js';
import type { Model, SystemKind } from '../../../sim/model.js';
import { contactAt, measureDisc } from '../../../sim/obstacles/contact.js';
import type { Footprint } from '../../../sim/obstacles/footprint.js';
import type { Path } from '../../../sim/obstacles/path.js';
import type { ColliderSet } from '../../../sim/queries/collider-set.js';
import { DiscColliders } from '../../../sim/queries/disc-colliders.js';
import type { Snapshot } from '../../../sim/snapshot/format.js';
import type { FatalHit, System } from '../../../sim/system.js';
import type { Contact } from '../../../sim/types.js';
import { isHarmful } from './asteroid.js';
import type { Asteroid } from './asteroid.js';
import { Asteroids } from './asteroids.js';
import { Fields } from './fields.js';
import { Flight } from './flight.js';
import { checkSavedFields, loadFields, saveFields } from './saved-fields.js';
import { contactOfStrike, firstStrike } from './strike.js';
import type { Strike, Striker } from './strike.js';

const WITH_A_FIELD = { edges: 'wrap', handling: 'drift' } as const;

/** An asteroid that has destroyed a craft. */
export interface AsteroidHit extends FatalHit {
  asteroid: Asteroid;
}

/** A world's asteroids, and the fields that they belong to. */
export class AsteroidSystem implements System {
  readonly name = 'asteroids';
  readonly asteroids: Asteroids;
  readonly fields: Fields;
  readonly colliders: ColliderSet;
  busy = false;
  readonly #flight: Flight;
  readonly #model: Model;

  /** A world's one such system, which is added when it is first needed. */
  static of(model: Model): AsteroidSystem {
    return asteroidsIn(model) ?? model.systems.add(new AsteroidSystem(model));
  }

  constructor(model: Model) {
    const { space, walls, random, events, body } = model;
    const asteroids = new Asteroids(space);
    const sight = { isEmpty: () => !asteroids.list.length, sees: () => true, threatens: isHarmful };
    const hull = () => ({ x: body.x, y: body.y, radius: body.radius });
    this.#model = model;
    this.asteroids = asteroids;
    this.colliders = new DiscColliders(asteroids, sight, space, model.wallColliders);
    this.fields = new Fields({ asteroids, walls, random, events, hull });
    this.#flight = new Flight(asteroids, this.fields, walls);
  }

  get autoSettings() {
    return this.fields.list.length ? WITH_A_FIELD : undefined;
  }

  configured(): void {
    this.asteroids.fitTo(this.fields.list);
  }

  layOut(): void {
    this.asteroids.clear();
    for (const field of this.fields.list) this.fields.placeAll(field);
    this.fields.replenish();
  }

  reseeded(): void {
    this.asteroids.remove(({ field }) => field.count > 0);
  }

  wallsChanged(footprint: Footprint): void {
    const { fields } = this;
    if (this.#model.isBatching) fields.makeWayLater(footprint);
    else fields.makeWay(footprint);
    if (!fields.list.length) return;
    fields.replenish();
    this.tellCraft();
  }

  settle(): void {
    if (this.fields.makePendingWay()) this.tellCraft();
  }

  planStep(): void {
    this.busy = this.#flight.plan();
  }

  firstHit({ radius }: CraftBody, { from, path }: Path, seconds: number): AsteroidHit | undefined {
    const { space } = this.#model;
    const strike = firstStrike(this.asteroids, space, { from, path, radius, seconds }, isHarmful);
    return strike && { ...strike, contact: () => contactOfStrike(space, strike, seconds) };
  }

  /** Of all of them, harmless or not. */
  firstStrike(striker: Striker): Strike | undefined {
    return firstStrike(this.asteroids, this.#model.space, striker);
  }

  /** Breaks the asteroid that has destroyed a craft, if one has. */
  breakBy({ asteroid }: FatalHit & Partial<AsteroidHit>): void {
    if (asteroid) this.fields.break(asteroid, bearingOf(asteroid.vx, asteroid.vy));
    this.fields.shatter();
  }

  moveStep(): void {
    this.#flight.fly();
  }

  overlap({ x, y }: Point, radius: number): Contact | undefined {
    const { space } = this.#model;
    const asteroid = this.asteroids.overlapping({ x, y }, radius).find(isHarmful);
    return asteroid && contactAt(measureDisc(space, x, y, asteroid), asteroid.obstacle, space);
  }

  save(): Partial<Snapshot> {
    return saveFields(this);
  }

  load(snapshot: Snapshot): () => void {
    const owners = this.#model.systems.list.map(({ name }) => name);
    const saved = checkSavedFields(snapshot, owners);
    return () => loadFields(this, saved);
  }

  tellCraft(): void {
    for (const { senses } of this.#model.fleet.list) senses.invalidateRange();
  }
}

export const asteroidsIn = ({ systems }: Model) => systems.find<AsteroidSystem>('asteroids');

/** A snapshot may bring a field to a world that has had none. */
export const ASTEROIDS: SystemKind = {
  name: 'asteroids',
  isNeededBy: (_model, _craft, snapshot) => !!snapshot,
  create: (model) => new AsteroidSystem(model),
};
