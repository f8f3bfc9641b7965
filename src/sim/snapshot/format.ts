import { LIMITS } from '../../geometry/limits.js';
import {
  ANY_NUMBER,
  between,
  BOOLEAN,
  check,
  checkText,
  COUNTER,
  eachOf,
  fieldsOf,
  someFieldsOf,
} from '../check.js';
import type { Rule } from '../check.js';
import { CONTROL_RULES } from '../craft/controls.js';
import { checkCraftOptions } from '../craft/options.js';
import type { CraftOptions } from '../craft/options.js';
import type { SavedTracking } from '../craft/tracked.js';
import { SETTING_RULES } from '../settings.js';
import type { Settings } from '../settings.js';
import type {
  AsteroidObstacle,
  AsteroidState,
  Controls,
  Craft,
  FieldOptions,
  Finish,
} from '../types.js';

export const VERSION = 3;

/** All that belongs to one craft. Obstacles are named by `keyOf`, which outlasts a reload. */
export interface SavedCraft extends SavedTracking {
  id: string;
  options: CraftOptions;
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
  /** All that it touches, and how often it has newly touched a wall. */
  touches: number[];
  hits: number;
  losses: number;
  finish?: Finish;
  jostled: boolean;
  /** Each craft that is a danger to it, and when that was last near the limits. */
  dangers: { id: string; nearAt: number }[];
  /** For each of its waypoints. */
  reached: boolean[];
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
  /** The records of any other craft. */
  fleet: SavedCraft[];
  fields: SavedField[];
  asteroids: (AsteroidState & { id: number; field: number })[];
  nextId: number;
  game?: unknown;
  dive?: unknown;
  zones?: unknown;
  contest?: unknown;
  pilots?: unknown;
}

export const numbers = (...names: string[]): Record<string, Rule> =>
  Object.fromEntries(names.map((name) => [name, ANY_NUMBER]));

const fixesOf = (...values: string[]) =>
  eachOf(fieldsOf({ ...numbers(...values, 'time', 'since'), count: COUNTER, timed: BOOLEAN }));

const checkKeys = eachOf((name, key) => check(name, key, COUNTER));
const UNSTATED = { touching: undefined, struck: undefined, finish: undefined };

const CRAFT_RULES = {
  id: checkText,
  options: checkCraftOptions,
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
  struck: fieldsOf({ id: COUNTER, size: between(1, 2, true) }),
  lingering: checkKeys,
  touches: checkKeys,
  hits: COUNTER,
  losses: COUNTER,
  finish: fieldsOf({ time: ANY_NUMBER, place: COUNTER }),
  jostled: BOOLEAN,
  dangers: eachOf(fieldsOf({ id: checkText, nearAt: ANY_NUMBER })),
  reached: eachOf((name, flag) => check(name, flag, BOOLEAN)),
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
    settings: fieldsOf<Settings>(SETTING_RULES, {
      x: undefined,
      y: undefined,
      cpaLimit: undefined,
      detection: 'swept',
    }),
    started: BOOLEAN,
    steps: COUNTER,
    due: between(0, 16),
    now: ANY_NUMBER,
    random: COUNTER,
    ...CRAFT_RULES,
    fleet: eachOf(fieldsOf<SavedCraft>(CRAFT_RULES, UNSTATED)),
  },
  UNSTATED,
);

/** What a snapshot has for the systems that its world lacks. */
export const NO_SYSTEMS = { fields: [], asteroids: [], nextId: 1 };
export const NO_SYSTEMS_OF_A_CRAFT = { dangers: [], reached: [] };

/** The members that only a world with their system can take, and how a world gets that. */
export const NEEDS = { game: 'a game: call addGame', pilots: 'a pilot: call setPilot' };

/** Gives a checked copy. Systems check their own members. */
export function checkSnapshot(data: Snapshot): Snapshot {
  check('snapshot.fleet: its length', data.fleet?.length ?? 0, between(0, LIMITS.craft - 1));
  const saved = checkFields('snapshot', data);
  const ids = new Set([saved.id]);
  saved.fleet.forEach(({ id }, i) => {
    if (ids.has(id)) throw new RangeError(`snapshot.fleet[${i}].id "${id}" is another craft's`);
    ids.add(id);
  });
  return { ...data, ...saved };
}
