import { fieldsOf, sameValues, withChanges } from '../../../sim/check.js';
import { commitSystemChange } from '../../../sim/edits.js';
import type { Model } from '../../../sim/model.js';
import type { AsteroidState, FieldOptions } from '../../../sim/types.js';
import { AsteroidSystem } from './asteroid-system.js';
import { ASTEROID_RULES, FIELD_DEFAULTS, FIELD_RULES, stateOf } from './asteroid.js';
import type { Field } from './asteroid.js';

export interface AsteroidGroup {
  /** Adds one asteroid, by default big and at rest. Throws when the field is at its `max`. */
  spawn(asteroid: Pick<AsteroidState, 'x' | 'y'> & Partial<AsteroidState>): void;
  list(): AsteroidState[];
  /** Changes some options. A new speed or size also applies to the asteroids in flight. */
  configure(options: Partial<FieldOptions>): void;
  remove(): void;
  /** @internal */
  readonly field: Field;
}

const checkFieldOptions = fieldsOf<FieldOptions>(FIELD_RULES, FIELD_DEFAULTS);
const checkAsteroid = fieldsOf<AsteroidState>(ASTEROID_RULES, { vx: 0, vy: 0, size: 2 });

export function createAsteroidGroup(model: Model, options: Partial<FieldOptions>): AsteroidGroup {
  const { fleet } = model;
  const checked = checkFieldOptions('options', options);
  const { fields } = AsteroidSystem.of(model);
  const field = fields.add(checked);
  let removed = false;
  commitSystemChange(model);
  return {
    field,
    spawn(asteroid) {
      const state = checkAsteroid('asteroid', asteroid);
      model.layOut();
      if (!fields.list.includes(field)) throw new RangeError('the field has been removed');
      if (field.population >= field.max)
        throw new RangeError(`the field is at its max of ${field.max} asteroids`);
      model.start();
      fields.spawn(field, state);
      // A simulated craft is struck in a step, and not before.
      for (const { simulated, senses } of fleet.list) {
        if (simulated) senses.invalidateRange();
        else senses.moved();
      }
      model.commit();
    },
    list() {
      model.layOut();
      return fields.membersOf(field).map(stateOf);
    },
    configure(changes) {
      const next = withChanges<FieldOptions>(checkFieldOptions, field, changes);
      if (removed || (sameValues(next, field) && fields.list.includes(field))) return;
      fields.configure(field, next);
      commitSystemChange(model);
    },
    remove() {
      removed = true;
      const isInWorld = fields.list.includes(field);
      fields.remove(field);
      if (isInWorld) commitSystemChange(model);
    },
  };
}
