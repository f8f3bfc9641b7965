import {
  between,
  check,
  checkText,
  COUNTER,
  eachOf,
  fieldsOf,
  sameValues,
} from '../../../sim/check.js';
import { numbers } from '../../../sim/snapshot/format.js';
import type { SavedField, Snapshot } from '../../../sim/snapshot/format.js';
import { ASTEROID_RULES, FIELD_RULES, stateOf } from './asteroid.js';
import type { Field } from './asteroid.js';
import type { Asteroids } from './asteroids.js';
import type { Fields } from './fields.js';

interface Holdings {
  fields: Fields;
  asteroids: Asteroids;
}

type SavedFields = Pick<Snapshot, 'fields' | 'asteroids' | 'nextId'>;

const checkMembers = fieldsOf<SavedFields>({
  fields: eachOf(fieldsOf<SavedField>({ ...FIELD_RULES, owner: checkText }, { owner: undefined })),
  asteroids: eachOf(
    fieldsOf({ ...numbers('x', 'y', 'vx', 'vy', 'id', 'field'), size: ASTEROID_RULES.size }),
  ),
  nextId: COUNTER,
});

/** `owners` are the names of the world's systems. */
export function checkSavedFields(snapshot: Snapshot, owners: string[]): SavedFields {
  const saved = checkMembers('snapshot', snapshot);
  const { fields, asteroids, nextId } = saved;
  const room = fields.map(({ max }) => max);
  asteroids.forEach(({ id, field }, i) => {
    const name = `snapshot.asteroids[${i}]`;
    check(`${name}.id`, id, between(1, nextId - 1, true));
    check(`${name}.field`, field, between(0, fields.length - 1, true));
    check(`${name}: room left under max`, --room[field], COUNTER);
  });
  fields.forEach(({ owner }, i) => {
    if (owner !== undefined) check(`snapshot.fields[${i}].owner`, owner, owners);
  });
  return saved;
}

export function saveFields({ fields, asteroids }: Holdings): SavedFields {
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

export function loadFields({ fields, asteroids }: Holdings, saved: SavedFields): void {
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
