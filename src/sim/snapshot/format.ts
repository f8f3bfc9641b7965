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

export const VERSION = 4;

/** All that belongs to one craft. Obstacles are named by `keyOf`, which outlasts a reload. */
export interface SavedCraft extends SavedTracking {
  id: string;
  options: CraftOptions;
  craft: Craft;
  /** The controls in force, and the script's part of them. */
  controls: Controls;
  scripted: Controls;
  drive: number;
  timer: number;
  atStart: boolean;
  jammed: boolean;
  /** The wall or asteroid that began the collision. */
  touching?: number;
  struck?: Pick<AsteroidObstacle, 'id' | 'size'>;
  /** Obstacles just out of radar range, not yet reported as leaving. */
  lingering: number[];
  /** The obstacles touched now, and the count of wall hits. */
  touches: number[];
  hits: number;
  /** Its part in a game: the lives that it has lost, and the steps until it may fire. */
  losses: number;
  reload?: number;
  /** The step from which a wall costs it a life again. */
  safeUntil?: number;
  /** Whether it stays out of this level. */
  isOut?: boolean;
  finish?: Finish;
  jostled: boolean;
  /** Each dangerous craft, and when it was last near the CPA limits. */
  dangers: { id: string; nearAt: number }[];
  /** One flag for each waypoint. */
  reached: boolean[];
}

export interface SavedField extends FieldOptions {
  /** The system that owns the field. */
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
  /** The world's clock in ms, for the fixes' arrival times. */
  now: number;
  random: number;
  /** The records of any other craft. */
  fleet: SavedCraft[];
  fields: SavedField[];
  asteroids: (AsteroidState & { id: number; field: number })[];
  nextId: number;
  game?: unknown;
  zones?: unknown;
  pilots?: unknown;
}

export const numbers = (...names: string[]): Record<string, Rule> =>
  Object.fromEntries(names.map((name) => [name, ANY_NUMBER]));

const fixesOf = (...values: string[]) =>
  eachOf(fieldsOf({ ...numbers(...values, 'time', 'since'), count: COUNTER, timed: BOOLEAN }));

const checkKeys = eachOf((name, key) => check(name, key, COUNTER));
const UNSTATED = Object.fromEntries(
  ['touching', 'struck', 'reload', 'safeUntil', 'isOut', 'finish'].map((key) => [key, undefined]),
);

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
  reload: COUNTER,
  safeUntil: COUNTER,
  isOut: BOOLEAN,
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

/** Defaults for systems that the world lacks. */
export const NO_SYSTEMS = { fields: [], asteroids: [], nextId: 1 };
export const NO_SYSTEMS_OF_A_CRAFT = { losses: 0, dangers: [], reached: [] };

/** Members that need their system installed first, with the error's advice. */
export const NEEDS = { pilots: 'a pilot: call setPilot' };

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
