// A story's subject is the first tag of its `component` in its markup. Its args are that tag's
// attributes and custom properties.
import { argTypesOf } from './arg-types.js';
import { defaultNumber } from './default-numbers.js';

/** Template content is inert: no tag in it runs until it is put in a page. */
function parse(markup) {
  return Object.assign(document.createElement('template'), { innerHTML: markup }).content;
}

/** How each kind of control reads an attribute that it does not take as plain text. */
const READERS = { number: Number, check: (text) => text.match(/\S+/g) ?? [] };

/** A choice of several is a list in its control, and words in its attribute. */
const flatten = (value) => (Array.isArray(value) ? value.join(' ') : value);

/** The args that a subject's attributes give. */
function statedArgs(subject) {
  const args = {};
  for (const [name, { control }] of Object.entries(argTypesOf(subject.localName))) {
    if (!control) continue;
    const text = subject.getAttribute(name);
    if (control.type === 'boolean') args[name] = text !== null;
    else if (text !== null) args[name] = READERS[control.type]?.(text) ?? text;
  }
  return args;
}

/** The defaults of the numbers that a subject leaves out. A control with no value would start at 0. */
function impliedArgs(subject) {
  const entries = Object.entries(argTypesOf(subject.localName))
    .filter(([name, { control }]) => control?.type === 'number' && !subject.hasAttribute(name))
    .map(([name]) => [name, defaultNumber(subject, name)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The values that a story's controls start at. */
export function readArgs(component, markup) {
  const subject = parse(markup).querySelector(component);
  const args = { ...impliedArgs(subject), ...statedArgs(subject) };
  // The panel lists them in this order, so keep to the manifest's.
  const names = Object.keys(argTypesOf(component)).filter((name) => name in args);
  return Object.fromEntries(names.map((name) => [name, args[name]]));
}

/** A story's args, less the defaults that its markup leaves out and no control has changed. */
export function argsToWrite({ component, parameters: { markup }, args }) {
  const implied = impliedArgs(parse(markup).querySelector(component));
  return Object.fromEntries(
    Object.entries(args).filter(([name, value]) => value !== implied[name]),
  );
}

/** Writes only what differs, so that a pause by the visitor outlasts a change to something else. */
export function writeArgs(subject, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = flatten(after[name]);
    if (value === flatten(before[name])) continue;
    if (name.startsWith('--')) subject.style.setProperty(name, value ?? '');
    else if (typeof value === 'boolean') subject.toggleAttribute(name, value);
    else if ((value ?? '') === '') subject.removeAttribute(name);
    else subject.setAttribute(name, value);
  }
}

/** A story's tags, with its present args written to the subject. */
export function parseMarkup(story) {
  const content = parse(story.parameters.markup);
  const subject = content.querySelector(story.component);
  writeArgs(subject, statedArgs(subject), argsToWrite(story));
  return { content, subject };
}
