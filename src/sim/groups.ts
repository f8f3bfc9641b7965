// The handles that `Simulation` gives out for obstacles and asteroids.

import type { Shape } from '../geometry/shapes.js';
import { ASTEROID_RULES, FIELD_DEFAULTS, FIELD_RULES, stateOf } from './asteroids/asteroid.js';
import type { FieldOptions } from './asteroids/asteroid.js';
import { fieldsOf, sameValues, withChanges } from './check.js';
import { commitFields, followOpening, replaceObstacles } from './edits.js';
import type { Model } from './model.js';
import type { Group } from './obstacles/obstacles.js';
import type { AsteroidState } from './types.js';

export interface ObstacleGroup {
  /** Swaps the group's shapes. A shape with the `id` of one before it is that obstacle, moved. */
  replace(shapes: readonly Shape[]): void;
  remove(): void;
}

export interface AsteroidGroup {
  /** Adds one asteroid, by default big and at rest. Throws when the field is at its `max`. */
  spawn(asteroid: Pick<AsteroidState, 'x' | 'y'> & Partial<AsteroidState>): void;
  list(): AsteroidState[];
  /** Changes some options. A new speed or size also applies to the asteroids in flight. */
  configure(options: Partial<FieldOptions>): void;
  remove(): void;
}

const checkFieldOptions = fieldsOf<FieldOptions>(FIELD_RULES, FIELD_DEFAULTS);
const checkAsteroid = fieldsOf<AsteroidState>(ASTEROID_RULES, { vx: 0, vy: 0, size: 2 });

/** With `byPosition`, shapes that have no id are known by their place in the list. */
export function createObstacleGroup(model: Model, byPosition: boolean) {
  const group: Group = { bodies: [], byPosition };
  const replace = (shapes: readonly Shape[]) => replaceObstacles(model, group, shapes);
  const rename = (name: string | undefined) => {
    if (name === group.name) return;
    group.name = name;
    followOpening(model, model.obstacles.reopen());
    model.commit(group.bodies.length ? 'changed' : 'unchanged');
  };
  return { handle: { replace, remove: () => replace([]) }, rename };
}

export function createAsteroidGroup(model: Model, options: Partial<FieldOptions>): AsteroidGroup {
  const { fields, fleet } = model;
  const field = fields.add(checkFieldOptions('options', options));
  let removed = false;
  commitFields(model);
  return {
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
      commitFields(model);
    },
    remove() {
      removed = true;
      const isInWorld = fields.list.includes(field);
      fields.remove(field);
      if (isInWorld) commitFields(model);
    },
  };
}
