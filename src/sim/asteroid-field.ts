import { ASTEROID_RULES, FIELD_DEFAULTS, FIELD_RULES, stateOf } from './asteroid.js';
import type { Field, FieldOptions } from './asteroid.js';
import { fieldsOf } from './check.js';
import type { Model } from './model.js';
import type { AsteroidState } from './types.js';

export interface AsteroidGroup {
  /** Adds one asteroid, by default big and at rest. Throws when the field is at its `max`. */
  spawn(asteroid: Pick<AsteroidState, 'x' | 'y'> & Partial<AsteroidState>): void;
  list(): AsteroidState[];
  remove(): void;
}

const checkOptions = fieldsOf<FieldOptions>(FIELD_RULES, FIELD_DEFAULTS);
const checkAsteroid = fieldsOf<AsteroidState>(ASTEROID_RULES, { vx: 0, vy: 0, size: 2 });

const membersOf = ({ asteroids }: Model, field: Field) =>
  asteroids.list.filter((asteroid) => asteroid.field === field);

export function createField(model: Model, options: Partial<FieldOptions>): [AsteroidGroup, Field] {
  const { asteroids } = model;
  const field = { ...checkOptions('options', options), population: 0 };
  asteroids.fields.push(field);
  model.resolve();

  const handle: AsteroidGroup = {
    spawn(asteroid) {
      const state = checkAsteroid('asteroid', asteroid);
      model.settle();
      if (!asteroids.fields.includes(field)) throw new RangeError('the field has been removed');
      if (field.population >= field.max)
        throw new RangeError(`the field is at its max of ${field.max} asteroids`);
      asteroids.free(asteroids.add(field, state));
      model.changed();
    },
    list() {
      model.settle();
      return membersOf(model, field).map(stateOf);
    },
    remove() {
      asteroids.remove((asteroid) => asteroid.field === field);
      asteroids.fields = asteroids.fields.filter((other) => other !== field);
      model.resolve();
      model.changed();
    },
  };
  return [handle, field];
}

/** Changes some of a field's options. A new speed also applies to the asteroids in flight. */
export function configureField(model: Model, field: Field, changes: Partial<FieldOptions>): void {
  const { asteroids } = model;
  const { speed, count } = field;
  const wanted = { ...field, ...changes };
  Object.assign(field, checkOptions('options', wanted));
  const surplus = new Set(
    membersOf(model, field).slice(
      field.count < count ? Math.min(field.count, field.max) : field.max,
    ),
  );
  // Asteroids at rest have no direction to speed up in, so new ones take their place.
  const stalled = !speed && field.speed > 0 && field.count > 0;
  asteroids.remove((asteroid) => asteroid.field === field && (stalled || surplus.has(asteroid)));
  for (const asteroid of speed && speed !== field.speed ? membersOf(model, field) : []) {
    asteroid.vx *= field.speed / speed;
    asteroid.vy *= field.speed / speed;
  }
  // A restore may have dropped this field.
  if (!asteroids.fields.includes(field))
    asteroids.fields.push(Object.assign(field, { population: 0 }));
  model.resolve();
  model.changed();
}
