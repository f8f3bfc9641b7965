// A story's subject is the first tag of its `component` in its markup. Its args are that tag's
// attributes and custom properties.
import { argTypesOf } from './arg-types.js';
import { defaultNumber } from './default-numbers.js';

type Value = boolean | number | string | string[] | undefined;
export type Args = Record<string, Value>;

/** As much of Storybook's context as makes a story's tags. */
export interface Story {
  component?: string;
  parameters: { markup?: string };
  args: Args;
}

/** Template content is inert: no tag in it runs until it is put in a page. */
function parse(component = '', markup = '') {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: markup });
  const subject = content.querySelector<HTMLElement>(component);
  if (!subject) throw new Error(`The story has no <${component}>.`);
  return { content, subject };
}

/** How each kind of control reads an attribute that it does not take as plain text. */
const READERS: Partial<Record<string, (text: string) => Value>> = {
  number: Number,
  check: (text) => text.match(/\S+/g) ?? [],
};

/** A choice of several is a list in its control, and words in its attribute. */
const flatten = (value: Value) => (Array.isArray(value) ? value.join(' ') : value);

/** The args that a subject's attributes give. */
function statedArgs(subject: Element) {
  const args: Args = {};
  for (const [name, { control }] of Object.entries(argTypesOf(subject.localName))) {
    if (!control) continue;
    const text = subject.getAttribute(name);
    if (control.type === 'boolean') args[name] = text !== null;
    else if (text !== null) args[name] = READERS[control.type]?.(text) ?? text;
  }
  return args;
}

/** The defaults of the numbers that a subject leaves out. A control with no value would start at 0. */
function impliedArgs(subject: Element): Args {
  const entries = Object.entries(argTypesOf(subject.localName))
    .filter(
      ([name, { control }]) => control && control.type === 'number' && !subject.hasAttribute(name),
    )
    .map(([name]) => [name, defaultNumber(subject, name)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The values that a story's controls start at. */
export function readArgs(component: string, markup: string): Args {
  const { subject } = parse(component, markup);
  const args = { ...impliedArgs(subject), ...statedArgs(subject) };
  // The panel lists them in this order, so keep to the manifest's.
  const names = Object.keys(argTypesOf(component)).filter((name) => name in args);
  return Object.fromEntries(names.map((name) => [name, args[name]]));
}

/** A story's args, less the defaults that its markup leaves out and no control has changed. */
export function argsToWrite({ component, parameters: { markup }, args }: Story): Args {
  const implied = impliedArgs(parse(component, markup).subject);
  return Object.fromEntries(
    Object.entries(args).filter(([name, value]) => value !== implied[name]),
  );
}

/** Writes only what differs, so that a pause by the visitor outlasts a change to something else. */
export function writeArgs(subject: HTMLElement, before: Args, after: Args) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = flatten(after[name]);
    if (value === flatten(before[name])) continue;
    if (name.startsWith('--')) subject.style.setProperty(name, String(value ?? ''));
    else if (typeof value === 'boolean') subject.toggleAttribute(name, value);
    else if ((value ?? '') === '') subject.removeAttribute(name);
    else subject.setAttribute(name, String(value));
  }
}

/** A story's tags, with its present args written to the subject. */
export function parseMarkup(story: Story) {
  const { content, subject } = parse(story.component, story.parameters.markup);
  writeArgs(subject, statedArgs(subject), argsToWrite(story));
  return { content, subject };
}
