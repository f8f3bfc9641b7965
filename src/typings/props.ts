// What a template may set on each tag. It is derived from the classes, so it cannot drift.
import '../index.js';
import type { LitElement } from 'lit';
import type { NavElement } from '../runtime/element/nav-element.js';
import type { Words } from '../runtime/speech/language.js';
import type { NavEventMap } from '../runtime/world/events.js';

type AllTags = HTMLElementTagNameMap;

/** Each tag's class by its name. A page's own registered instruments are among them. */
export type Tags = {
  [Name in keyof AllTags as AllTags[Name] extends NavElement ? Name : never]: AllTags[Name];
};

/** Assignability ignores `readonly`, and only this comparison of two signatures does not. */
type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type SettingName<Tag, Key extends keyof Tag> = Key extends keyof LitElement
  ? never
  : Tag[Key] extends (...values: never[]) => unknown
    ? never
    : Same<Pick<Tag, Key>, Readonly<Pick<Tag, Key>>> extends true
      ? never
      : Key;

/** A setting also reads its value from text. */
type Written<Value> = Value extends number
  ? number | `${number}`
  : Value extends boolean
    ? Value | `${Value}` | ''
    : Value extends Words
      ? Words | string
      : Value;

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : Name;

/** Numbers that may also be given in another way. */
interface AlsoTaken {
  trail: boolean;
  seed: 'random';
  lat: string;
  lon: string;
}

type Accepted<Key, Value> =
  Written<Value | (Key extends keyof AlsoTaken ? AlsoTaken[Key] : never)> | undefined;

type Properties<Tag> = {
  [Key in keyof Tag as SettingName<Tag, Key>]?: Accepted<Key, Tag[Key]>;
};

type Attributes<Tag> = {
  [Key in keyof Tag as Kebab<SettingName<Tag, Key>>]?: Accepted<Key, Tag[Key]>;
};

/** A tag's settings under both of their names, and the rest of a framework's `Common` props. */
export type Props<Tag, Common> = Properties<Tag> &
  Attributes<Tag> &
  Omit<Common, keyof Properties<Tag>>;

export type Listener<Type extends keyof NavEventMap> =
  ((event: NavEventMap[Type]) => void) | undefined;

/** Listeners by their event's name after a prefix. Any tag may hear the events of its children. */
export type Listeners<Prefix extends string> = {
  [Type in keyof NavEventMap as `${Prefix}${Type}`]?: Listener<Type>;
};
