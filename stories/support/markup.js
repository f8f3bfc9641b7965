// A story's subject is the first tag of its `component` in its markup. Its args are that tag's
// attributes and custom properties.
import { argTypesOf } from './arg-types.js';

/** Template content is inert: no tag in it runs until it is put in a page. */
function parse(markup) {
  return Object.assign(document.createElement('template'), { innerHTML: markup }).content;
}

/** The args that the markup gives its subject. */
export function readArgs(component, markup) {
  const subject = parse(markup).querySelector(component);
  const args = {};
  for (const [name, { control }] of Object.entries(argTypesOf(component))) {
    if (!control) continue;
    const text = subject.getAttribute(name);
    if (control.type === 'boolean') args[name] = text !== null;
    else if (text !== null) args[name] = control.type === 'number' ? Number(text) : text;
  }
  return args;
}

/** Writes only what differs, so that a pause by the visitor outlasts a change to something else. */
export function writeArgs(subject, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (value === before[name]) continue;
    if (name.startsWith('--')) subject.style.setProperty(name, value ?? '');
    else if (typeof value === 'boolean') subject.toggleAttribute(name, value);
    else if ((value ?? '') === '') subject.removeAttribute(name);
    else subject.setAttribute(name, value);
  }
}

/** A story's tags, with its present args written to the subject. */
export function parseMarkup({ component, parameters: { markup }, args }) {
  const content = parse(markup);
  const subject = content.querySelector(component);
  writeArgs(subject, readArgs(component, markup), args);
  return { content, subject };
}
