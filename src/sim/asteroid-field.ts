import { ASTEROID_RULES, FIELD_DEFAULTS, FIELD_RULES, stateOf } from './asteroid.js';
import type { Field, FieldOptions } from './asteroid.js';
import { checkFields, checkObject } from './check.js';
import type { Model } from './model.js';
import type { AsteroidState } from './types.js';

export interface AsteroidGroup {
  /** Changes some options. A new speed also applies to the asteroids in flight. */
  configure(options: Partial<FieldOptions>): void;
  /** Adds one asteroid, by default big and at rest. Throws when the field is at its `max`. */
  spawn(asteroid: Pick<AsteroidState, 'x' | 'y'> & Partial<AsteroidState>): void;
  list(): AsteroidState[];
  remove(): void;
}

export function createField(model: Model, options: Partial<FieldOptions>): [AsteroidGroup, Field] {
  const { asteroids } = model;
  const field = { ...checkFields('options', options, FIELD_RULES, FIELD_DEFAULTS), population: 0 };
  const members = () => asteroids.list.filter((asteroid) => asteroid.field === field);
  const changed = () => {
    model.resolve();
    model.changed();
  };
  asteroids.fields.push(field);
  model.resolve();

  const handle: AsteroidGroup = {
    configure(changes) {
      const { speed, count } = field;
      const wanted = { ...field, ...checkObject('options', changes) };
      Object.assign(field, checkFields('options', wanted, FIELD_RULES, FIELD_DEFAULTS));
      const surplus = new Set(
        members().slice(field.count < count ? Math.min(field.count, field.max) : field.max),
      );
      // Asteroids at rest have no direction to speed up in, so new ones take their place.
      const stalled = !speed && field.speed > 0 && field.count > 0;
      asteroids.remove(
        (asteroid) => asteroid.field === field && (stalled || surplus.has(asteroid)),
      );
      for (const asteroid of speed && speed !== field.speed ? members() : []) {
        asteroid.vx *= field.speed / speed;
        asteroid.vy *= field.speed / speed;
      }
      // A restore may have dropped this field.
      if (!asteroids.fields.includes(field))
        asteroids.fields.push(Object.assign(field, { population: 0 }));
      changed();
    },
    spawn(asteroid) {
      const state = checkFields<AsteroidState>('asteroid', asteroid, ASTEROID_RULES, {
        vx: 0,
        vy: 0,
        size: 2,
      });
      model.settle();
      if (!asteroids.fields.includes(field)) throw new RangeError('the field has been removed');
      if (field.population >= field.max)
        throw new RangeError(`the field is at its max of ${field.max} asteroids`);
      asteroids.free(asteroids.add(field, state));
      model.changed();
    },
    list() {
      model.settle();
      return members().map(stateOf);
    },
    remove() {
      asteroids.remove((asteroid) => asteroid.field === field);
      asteroids.fields = asteroids.fields.filter((other) => other !== field);
      changed();
    },
  };
  return [handle, field];
}
