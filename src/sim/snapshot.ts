import { ASTEROID_RULES, FIELD_RULES, stateOf } from './asteroid.js';
import type { FieldOptions } from './asteroid.js';
import {
  ANY_NUMBER,
  between,
  BOOLEAN,
  check,
  checkFields,
  checkList,
  checkObject,
  COUNTER,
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
    fields: asteroids.fields.map((field) => checkFields<FieldOptions>('', field, FIELD_RULES)),
    asteroids: asteroids.list.map((asteroid) => ({
      ...stateOf(asteroid),
      id: asteroid.obstacle.id,
      field: asteroids.fields.indexOf(asteroid.field),
    })),
    nextId: asteroids.nextId,
    reached: model.route.points.map((point) => point.reached),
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
  const each = <T extends object>(name: string, list: T[], rules: Record<string, Rule>) =>
    checkList(`snapshot.${name}`, list).map((item, i) =>
      checkFields<T>(`snapshot.${name}[${i}]`, item, rules),
    );
  const { steps, due, drive, timer, random, nextId, now, stale } = checkFields<Snapshot>(
    'snapshot',
    data,
    {
      ...numbers('drive now'),
      version: [VERSION],
      steps: COUNTER,
      due: between(0, 16),
      timer: COUNTER,
      random: COUNTER,
      nextId: COUNTER,
      stale: BOOLEAN,
    },
  );
  const settings = checkFields<Settings>('snapshot.settings', data.settings, SETTING_RULES, {
    x: undefined,
    y: undefined,
  });
  const craft = checkFields<Craft>('snapshot.craft', data.craft, {
    ...numbers('x y vx vy speed acceleration turnRate'),
    heading: between(0, 360),
    colliding: BOOLEAN,
    state: ['alive', 'destroyed', 'recovery'],
  });
  const controls = checkFields<Controls>('snapshot.controls', data.controls, CONTROL_RULES);
  const fields = each('fields', data.fields, FIELD_RULES);
  const states = each('asteroids', data.asteroids, {
    ...ASTEROID_RULES,
    ...numbers('x y'),
    id: between(1, nextId - 1, true),
    field: between(0, fields.length - 1, true),
  });
  const room = fields.map(({ max }) => max);
  for (const { field } of states)
    check('snapshot.asteroids: room left under max', --room[field], COUNTER);
  const fixes = each('fixes', data.fixes, numbers('time x y heading'));
  const reached = checkList('snapshot.reached', data.reached).map((flag, i) =>
    check(`snapshot.reached[${i}]`, flag, BOOLEAN),
  );
  if (data.game !== undefined && !model.rules) {
    throw new TypeError('snapshot.game needs a world with a game: call addGame first');
  }
  const loadGame = model.rules?.load(data.game);

  const { asteroids, lookout, tracker } = model;
  Object.assign(model, { settings, controls, steps, due, drive, timer, previous: model.craft });
  Object.assign(model.craft, craft);
  model.random.state = random;
  // The world's own fields are kept in order, so that their handles stay good.
  asteroids.fields = fields.map((field, i) =>
    Object.assign(asteroids.fields[i] ?? {}, field, { population: 0 }),
  );
  asteroids.list = [];
  asteroids.nextId = nextId;
  model.resolve();
  model.unsettled = false;
  for (const state of states)
    Object.assign(asteroids.add(asteroids.fields[state.field], state, state.id), {
      x: state.x,
      y: state.y,
    });
  model.route.points.forEach((point, i) => (point.reached = reached[i] ?? false));
  tracker.fixes = fixes.map((fix) => ({ ...fix, time: fix.time + (model.now - now) }));
  tracker.stale = stale;
  lookout.touching = undefined;
  lookout.buried = !!model.walls.solidAt(craft.x, craft.y);
  lookout.scan(model);
  model.events.queue = [];
  loadGame?.();
}
