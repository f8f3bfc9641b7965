import { LIMITS } from '../geometry/limits.js';

/** A number's range, or the list of values allowed. */
export type Rule = { min: number; max: number; whole?: boolean } | readonly unknown[];

/** Checks a value that has parts, and gives a copy of it. */
type Checker<T = unknown> = (name: string, value: never) => T;

export const between = (min: number, max: number, whole?: boolean) => ({ min, max, whole });

export const COORDINATE = between(-LIMITS.coordinate, LIMITS.coordinate);
export const LENGTH = between(0, LIMITS.coordinate);
export const RATE = between(0, LIMITS.speed);
export const VELOCITY = between(-LIMITS.speed, LIMITS.speed);
export const ANY_NUMBER = between(-(2 ** 53), 2 ** 53);
export const COUNTER = between(0, 2 ** 53, true);
export const BOOLEAN = [false, true];

export const describeRule = (rule: Rule) =>
  'min' in rule
    ? `a ${rule.whole ? 'whole ' : ''}number from ${rule.min} to ${rule.max}`
    : `one of ${rule.join(', ')}`;

export const obeys = (value: unknown, rule: Rule) =>
  'min' in rule
    ? typeof value === 'number' &&
      value >= rule.min &&
      value <= rule.max &&
      !(rule.whole && value % 1)
    : rule.includes(value);

export function refuse(name: string, expected: string, value: unknown, Kind = TypeError): never {
  const got = Object(value) === value ? typeof value : String(value).slice(0, 40);
  throw new Kind(
    `${name} must be ${expected}, got ${typeof value === 'string' ? `"${got}"` : got}`,
  );
}

export function check<T>(name: string, value: T, rule: Rule): T {
  if (obeys(value, rule)) return value;
  const rightType = typeof value === ('min' in rule ? 'number' : typeof rule[0]);
  refuse(name, describeRule(rule), value, rightType ? RangeError : TypeError);
}

export function checkObject<T>(name: string, value: T): T {
  return value && typeof value === 'object' ? value : refuse(name, 'an object', value);
}

export const checkText = (name: string, value: string) =>
  typeof value === 'string' ? value : refuse(name, 'text', value);

/** Whether two objects with the same keys hold the same values. */
export const sameValues = <T extends object>(a: T, b: T) =>
  (Object.keys(a) as (keyof T)[]).every((key) => a[key] === b[key]);

/** A checker of a list, from that of an item. */
export const eachOf =
  <T>(item: Checker<T>) =>
  (name: string, list: readonly unknown[]) =>
    Array.isArray(list)
      ? Array.from(list, (value, i) => item(`${name}[${i}]`, value as never))
      : refuse(name, 'an array', list);

/**
 * A checker that copies the fields that have rules. One that is undefined comes from `defaults`,
 * and is an error if it is not there.
 */
export const fieldsOf =
  <T extends object>(rules: { [Key in keyof T]?: Rule | Checker }, defaults: Partial<T> = {}) =>
  (name: string, source: Partial<T>): T => {
    checkObject(name, source);
    const copy: Partial<T> = {};
    let hasKnown = false;
    for (const key in rules) {
      hasKnown ||= key in source;
      const value = source[key] as never;
      const rule = rules[key] as Rule | Checker<never>;
      if (value === undefined && key in defaults) copy[key] = defaults[key];
      else if (typeof rule === 'function') copy[key] = rule(`${name}.${key}`, value);
      else copy[key] = check(`${name}.${key}`, value, rule);
    }
    // Extra fields are fine, but an object with nothing else, such as { lat, lon }, is a mistake.
    const stray = !hasKnown && Object.keys(source)[0];
    if (stray) refuse(`${name} key`, describeRule(Object.keys(rules)), stray);
    return copy as T;
  };

/** A checker of some of an object's fields. Its copy has only those that are defined. */
export function someFieldsOf<T extends object>(rules: { [Key in keyof T]?: Rule | Checker }) {
  const noDefaults = Object.fromEntries(Object.keys(rules).map((key) => [key, undefined]));
  const checkAll = fieldsOf<T>(rules, noDefaults as Partial<T>);
  return (name: string, source: Partial<T>): Partial<T> => {
    const all = checkAll(name, source);
    const given: Partial<T> = {};
    for (const key in all) if (all[key] !== undefined) given[key] = all[key];
    return given;
  };
}

/** Lays checked changes over some options. A change to `undefined` brings back the default. */
export function withChanges<T extends object>(
  checkOptions: (name: string, source: Partial<T>) => T,
  options: T,
  changes: Partial<T>,
): T {
  // Alone first: once merged, a change with only stray keys would pass.
  checkOptions('options', changes);
  return checkOptions('options', { ...options, ...changes });
}
