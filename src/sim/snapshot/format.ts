import { ASTEROID_RULES, FIELD_RULES } from '../asteroids/asteroid.js';
import type { FieldOptions } from '../asteroids/asteroid.js';
import {
  ANY_NUMBER,
  between,
  BOOLEAN,
  check,
  checkText,
  COUNTER,
  eachOf,
  fieldsOf,
  refuse,
  someFieldsOf,
} from '../check.js';
import type { Rule } from '../check.js';
import { CONTROL_RULES } from '../craft/controls.js';
import type { SavedTracking } from '../craft/tracked.js';
import { SETTING_RULES } from '../settings.js';
import type { Settings } from '../settings.js';
import type { AsteroidObstacle, AsteroidState, Controls, Craft } from '../types.js';

export const VERSION = 3;

/** All that belongs to one craft. Obstacles are named by `keyOf`, which outlasts a reload. */
export interface SavedCraft extends SavedTracking {
  craft: Craft;
  /** What it obeyed, and how much of that was a script's. */
  controls: Controls;
  scripted: Controls;
  drive: number;
  timer: number;
  atStart: boolean;
  jammed: boolean;
  /** The wall or the asteroid that its collision began with. */
  touching?: number;
  struck?: Pick<AsteroidObstacle, 'id' | 'size'>;
  /** What is just out of radar range, and has not been reported as leaving. */
  lingering: number[];
}

export interface SavedField extends FieldOptions {
  /** The system whose field it is. */
  owner?: string;
}

/**
 * Plain JSON. Store it and hand it back to `restore`. The main craft's record lies at the top
 * level, and each system's part lies under the system's name.
 */
export interface Snapshot extends SavedCraft {
  version: number;
  settings: Settings;
  started: boolean;
  steps: number;
  due: number;
  /** The world's clock in ms, which the times of arrival go by. */
  now: number;
  random: number;
  /** The records of any other craft. A world has none so far. */
  fleet: SavedCraft[];
  fields: SavedField[];
  asteroids: (AsteroidState & { id: number; field: number })[];
  nextId: number;
  reached: boolean[];
  game?: unknown;
  dive?: unknown;
}

export const numbers = (...names: string[]): Record<string, Rule> =>
  Object.fromEntries(names.map((name) => [name, ANY_NUMBER]));

const fixesOf = (...values: string[]) =>
  eachOf(fieldsOf({ ...numbers(...values, 'time', 'since'), count: COUNTER, timed: BOOLEAN }));

const CRAFT_RULES = {
  craft: fieldsOf({
    ...numbers('x', 'y', 'vx', 'vy', 'speed', 'acceleration', 'turnRate'),
    heading: between(0, 360),
    colliding: BOOLEAN,
    state: ['alive', 'destroyed', 'recovery'],
  }),
  controls: fieldsOf(CONTROL_RULES),
  scripted: fieldsOf(CONTROL_RULES),
  drive: ANY_NUMBER,
  timer: COUNTER,
  atStart: BOOLEAN,
  jammed: BOOLEAN,
  touching: COUNTER,
  struck: fieldsOf({ id: COUNTER, size: ASTEROID_RULES.size }),
  lingering: eachOf((name, key) => check(name, key, COUNTER)),
  fixes: fixesOf('x', 'y'),
  stale: BOOLEAN,
  tracking: fieldsOf({
    headings: fixesOf('heading'),
    speeds: fixesOf('speed'),
    arrivals: someFieldsOf(numbers('position', 'heading', 'velocity')),
    outage: ANY_NUMBER,
  }),
};

const checkFields = fieldsOf<Snapshot>(
  {
    version: [VERSION],
    settings: fieldsOf<Settings>(SETTING_RULES, { x: undefined, y: undefined }),
    started: BOOLEAN,
    steps: COUNTER,
    due: between(0, 16),
    now: ANY_NUMBER,
    random: COUNTER,
    ...CRAFT_RULES,
    fleet: eachOf((name, craft) => refuse(name, 'absent: update navdeck for several craft', craft)),
    fields: eachOf(
      fieldsOf<SavedField>({ ...FIELD_RULES, owner: checkText }, { owner: undefined }),
    ),
    asteroids: eachOf(
      fieldsOf({ ...numbers('x', 'y', 'vx', 'vy', 'id', 'field'), size: ASTEROID_RULES.size }),
    ),
    nextId: COUNTER,
    reached: eachOf((name, flag) => check(name, flag, BOOLEAN)),
  },
  { touching: undefined, struck: undefined },
);

/** Gives a checked copy, without the parts that systems check for themselves. */
export function checkSnapshot(data: Snapshot): Snapshot {
  const saved = checkFields('snapshot', data);
  const { fields, asteroids, nextId } = saved;
  const room = fields.map(({ max }) => max);
  asteroids.forEach(({ id, field }, i) => {
    const name = `snapshot.asteroids[${i}]`;
    check(`${name}.id`, id, between(1, nextId - 1, true));
    check(`${name}.field`, field, between(0, fields.length - 1, true));
    check(`${name}: room left under max`, --room[field], COUNTER);
  });
  return saved;
}
