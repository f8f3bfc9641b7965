import { ASTEROID_RULES, FIELD_RULES, stateOf } from './asteroid.js';
import type { FieldOptions } from './asteroid.js';
import {
  ANY_NUMBER,
  between,
  BOOLEAN,
  check,
  checkObject,
  COUNTER,
  eachOf,
  fieldsOf,
} from './check.js';
import type { Rule } from './check.js';
import type { Model } from './model.js';
import { SETTING_RULES } from './settings.js';
import type { Settings } from './settings.js';
import type { Fix } from './tracker.js';
import type { AsteroidState, Controls, Craft } from './types.js';

const VERSION = 1;

/** Plain JSON. Store it and hand it back to `restore`. */
export interface Snapshot {
  version: number;
  settings: Settings;
  steps: number;
  due: number;
  random: number;
  craft: Craft;
  controls: Controls;
  drive: number;
  timer: number;
  fields: FieldOptions[];
  asteroids: (AsteroidState & { id: number; field: number })[];
  nextId: number;
  reached: boolean[];
  now: number;
  fixes: Fix[];
  stale: boolean;
  game?: unknown;
}

const numbers = (names: string): Record<string, Rule> =>
  Object.fromEntries(names.split(' ').map((name) => [name, ANY_NUMBER]));

export const CONTROL_RULES = { thrust: between(-1, 1), turn: between(-1, 1), fire: BOOLEAN };

const checkField = fieldsOf<FieldOptions>(FIELD_RULES);
const checkSnapshot = fieldsOf<Snapshot>({
  version: [VERSION],
  settings: fieldsOf<Settings>(SETTING_RULES, { x: undefined, y: undefined }),
  steps: COUNTER,
  due: between(0, 16),
  random: COUNTER,
  craft: fieldsOf({
    ...numbers('x y vx vy speed acceleration turnRate'),
    heading: between(0, 360),
    colliding: BOOLEAN,
    state: ['alive', 'destroyed', 'recovery'],
  }),
  controls: fieldsOf(CONTROL_RULES),
  drive: ANY_NUMBER,
  timer: COUNTER,
  fields: eachOf(checkField),
  asteroids: eachOf(fieldsOf({ ...ASTEROID_RULES, ...numbers('x y id field') })),
  nextId: COUNTER,
  reached: eachOf((name, flag) => check(name, flag, BOOLEAN)),
  now: ANY_NUMBER,
  fixes: eachOf(fieldsOf(numbers('time x y heading'))),
  stale: BOOLEAN,
});

export function save(model: Model): Snapshot {
  const { settings, steps, due, craft, controls, drive, timer, now, asteroids, tracker } = model;
  const snapshot: Snapshot = {
    version: VERSION,
    settings,
    steps,
    due,
    random: model.random.state,
    craft,
    controls,
    drive,
    timer,
    fields: asteroids.fields.map((field) => checkField('', field)),
    asteroids: asteroids.list.map((asteroid) => ({
      ...stateOf(asteroid),
      id: asteroid.obstacle.id,
      field: asteroids.fields.indexOf(asteroid.field),
    })),
    nextId: asteroids.nextId,
    reached: model.waypoints.map((point) => point.reached),
    now,
    fixes: tracker.fixes,
    stale: tracker.stale,
    game: model.rules?.save(),
  };
  return JSON.parse(JSON.stringify(snapshot));
}

/** Checks all of the data before it changes anything. */
export function load(model: Model, data: Snapshot): void {
  const { version } = checkObject('snapshot', data);
  if (version > VERSION) {
    throw new RangeError(`snapshot.version ${version} is newer than ${VERSION}: update navdeck`);
  }
  const saved = checkSnapshot('snapshot', data);
  const { settings, steps, due, craft, controls, drive, timer, fields, nextId } = saved;
  const room = fields.map(({ max }) => max);
  saved.asteroids.forEach(({ id, field }, i) => {
    const name = `snapshot.asteroids[${i}]`;
    check(`${name}.id`, id, between(1, nextId - 1, true));
    check(`${name}.field`, field, between(0, fields.length - 1, true));
    check(`${name}: room left under max`, --room[field], COUNTER);
  });
  if (data.game !== undefined && !model.rules) {
    throw new TypeError('snapshot.game needs a world with a game: call addGame first');
  }
  const loadGame = model.rules?.load(data.game);

  const { asteroids, lookout, tracker } = model;
  Object.assign(model, { settings, controls, steps, due, drive, timer, previous: model.craft });
  Object.assign(model.craft, craft);
  model.random.state = saved.random;
  // The world's own fields are kept in order, so that their handles stay good.
  asteroids.fields = fields.map((field, i) =>
    Object.assign(asteroids.fields[i] ?? {}, field, { population: 0 }),
  );
  asteroids.list = [];
  asteroids.nextId = nextId;
  model.resolve();
  model.unsettled = false;
  for (const state of saved.asteroids)
    asteroids.add(asteroids.fields[state.field], state, state.id);
  model.waypoints.forEach((point, i) => (point.reached = !!saved.reached[i]));
  tracker.fixes = saved.fixes.map((fix) => ({ ...fix, time: fix.time + (model.now - saved.now) }));
  tracker.stale = saved.stale;
  lookout.touching = undefined;
  lookout.checkBuried(model);
  lookout.scan(model);
  model.events.queue = [];
  loadGame?.();
}
