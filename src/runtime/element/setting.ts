import type { ReactiveElement } from 'lit';
import { describeRule, obeys } from '../../sim/check.js';
import type { Rule } from '../../sim/check.js';

/** Turns what a page or a framework gives into a typed value. */
export interface Parser {
  allowed: string;
  /** Gives `undefined` for a value that is not allowed. */
  read(value: unknown): unknown;
  /** What it checks a number or a choice by, if it is one. */
  rule?: Rule;
  /** Whether it takes several names. */
  isList?: boolean;
  /** Whether an empty attribute means something other than the default. */
  readsEmpty?: boolean;
}

export interface Settable extends ReactiveElement {
  readSetting(name: string): unknown;
  writeSetting(name: string, attribute: string, value: unknown, parser: Parser): void;
}

/** The id that an attribute names, with or without a `#`. */
export const idIn = (name: string | undefined) => name?.trim().replace(/^#/, '') || undefined;

export const normal = (value: unknown) => String(value).trim().toLowerCase();

/** Takes a typographic minus, a trailing px or degree sign, and a comma that can only be decimal. */
export function toNumber(value: unknown): number {
  if (typeof value !== 'string') return typeof value === 'number' ? value : NaN;
  const text = normal(value)
    .replace(/^[−–]/, '-')
    .replace(/ ?(px|deg|°)$/, '')
    .replace(/,(\d\d?)$/, '.$1');
  return /^[\d.e+-]+$/.test(text) ? Number(text) : NaN;
}

/** Frameworks write flash="false" and people sound="off", and both mean it. */
export const isOff = (value: unknown) => ['false', 'off', 'no', '0'].includes(normal(value));

/** How markup says what a script gave to a property. */
export function attributeTextOf(given: unknown): string {
  if (given === true) return '';
  if (Array.isArray(given)) return given.join(' ');
  return typeof given === 'object' ? JSON.stringify(given) : String(given);
}

export const TEXT: Parser = { allowed: 'text', read: String };

export const FLAG: Parser = {
  allowed: 'no value, true or false',
  readsEmpty: true,
  read: (value) => !isOff(value),
};

export const WORDS: Parser = {
  allowed: 'a JSON object of texts',
  read(value) {
    try {
      const words = typeof value === 'string' ? JSON.parse(value) : value;
      const sound =
        Object(words) === words && Object.values(words).every((text) => typeof text === 'string');
      return sound ? words : undefined;
    } catch {
      return undefined;
    }
  },
};

export const parserOf = (rule: Rule): Parser => ({
  allowed: describeRule(rule),
  rule,
  read(given) {
    const value = 'min' in rule ? toNumber(given) : normal(given);
    return obeys(value, rule) ? value : undefined;
  },
});

/** Reads a list of names from text or an array, and keeps it as text with single spaces. */
export const listOf = (listNames: () => readonly string[]): Parser => ({
  isList: true,
  get allowed() {
    return `any of ${listNames().join(', ')}`;
  },
  read(value) {
    const names = listNames();
    const list = normal(value).match(/[^\s,;]+/g) ?? [];
    return list.length && list.every((name) => names.includes(name))
      ? [...new Set(list)].join(' ')
      : undefined;
  },
});

/**
 * Declares an attribute with its property. Both go through one parser, so a string from a
 * framework is as good as a number, and a wrong value leaves the last good one in place. The
 * field's initial value is its default.
 */
export const setting = (kind: Parser | Rule) => (prototype: Settable, name: string) => {
  const parser = 'read' in kind ? kind : parserOf(kind);
  const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
  const declaration = { attribute, noAccessor: true, parser };
  (prototype.constructor as typeof ReactiveElement).createProperty(name, declaration);
  Object.defineProperty(prototype, name, {
    configurable: true,
    enumerable: true,
    get(this: Settable) {
      return this.readSetting(name);
    },
    set(this: Settable, value: unknown) {
      this.writeSetting(name, attribute, value, parser);
    },
  });
};

export const COLOR: Parser = {
  allowed: 'a CSS colour, without var()',
  read: (value) =>
    CSS.supports('color', `${value}`) && !/var\(/i.test(`${value}`) ? `${value}`.trim() : undefined,
};
