import { stateOf } from '../asteroids/asteroid.js';
import type { Field } from '../asteroids/asteroid.js';
import { sameValues } from '../check.js';
import type { Model } from '../model.js';
import type { SavedField, Snapshot } from './format.js';

type World = Pick<Model, 'fields' | 'asteroids'>;
type SavedFields = Pick<Snapshot, 'fields' | 'asteroids' | 'nextId'>;

export function saveFields({ fields, asteroids }: World): SavedFields {
  return {
    fields: fields.list.map(
      ({ count, max, speed, collisions, asteroidRadius, harmless, owner }) => ({
        count,
        max,
        speed,
        collisions,
        asteroidRadius,
        harmless,
        owner,
      }),
    ),
    asteroids: asteroids.list.map((asteroid) => ({
      ...stateOf(asteroid),
      id: asteroid.obstacle.id,
      field: fields.list.indexOf(asteroid.field),
    })),
    nextId: asteroids.nextId,
  };
}

/** Ways to tell which of the world's fields a saved one was, with the surest first. */
const MATCHES: ((saved: SavedField, field: Field) => boolean)[] = [
  (saved, field) => sameValues(saved, field),
  (saved, field) => saved.owner === field.owner,
  // A plain field that is left over drifts behind the title of a game that the snapshot lacks.
  (saved) => !saved.owner,
];

/** The world's own fields are used again where they can be, so that their handles stay good. */
function matchFields(present: Field[], saved: SavedField[]): Field[] {
  const spare = new Set(present);
  const matches: (Field | undefined)[] = [];
  for (const isMatch of MATCHES) {
    saved.forEach((options, i) => {
      matches[i] ??= [...spare].find((field) => isMatch(options, field));
      spare.delete(matches[i] as Field);
    });
  }
  return saved.map(({ owner, ...options }, i) =>
    Object.assign(matches[i] ?? { population: 0, owner }, options),
  );
}

export function loadFields({ fields, asteroids }: World, saved: SavedFields): void {
  // An asteroid that is there before and after stays the same obstacle.
  const known = new Map(asteroids.list.map(({ obstacle }) => [obstacle.id, obstacle]));
  asteroids.clear();
  asteroids.nextId = saved.nextId;
  const own = new Set([...fields.list, ...fields.dropped]);
  fields.list = matchFields([...own], saved.fields);
  fields.dropped = [...own].filter((field) => !fields.list.includes(field));
  for (const state of saved.asteroids) {
    const { id, size } = state;
    const same = known.get(id);
    known.delete(id);
    const obstacle = same?.size === size ? same : { kind: 'asteroid' as const, id, size };
    asteroids.add(fields.list[state.field], state, obstacle);
  }
}
