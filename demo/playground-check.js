// Tries each tag in a hidden world, so that its mistakes are known before the live one is touched.

/* global navdeck */

const TAG_NAMES = Object.values(navdeck)
  .map((exported) => typeof exported === 'function' && customElements.getName(exported))
  .filter(Boolean);

/** These would reach out of the hidden world: to a file, to another world or to the speakers. */
const NOT_TRIED = ['src', 'for', 'sound', 'id'];

const attributesOf = (tagName) => customElements.get(tagName).observedAttributes;

const isHtmlAttribute = (name) =>
  /^(class|part|tabindex|data-.+|aria-.+)$/.test(name) || name in HTMLElement.prototype;

function parseStartTag(source) {
  const template = document.createElement('template');
  template.innerHTML = source;
  return template.content.firstElementChild;
}

/** Gives the details of the `nav-error` events that a copy of a tag fires. */
async function tryOut(written) {
  const errors = [];
  const copy = document.createElement(written.localName);
  for (const { name, value } of written.attributes) {
    const isOurs = !isHtmlAttribute(name) && /^[a-z][\w-]*$/.test(name);
    if (isOurs && !NOT_TRIED.includes(name)) copy.setAttribute(name, value);
  }
  copy.addEventListener('nav-error', ({ detail }) => errors.push(detail));
  const world = document.createElement('nav-sim');
  world.hidden = true;
  world.append(copy);
  document.body.append(world);
  await copy.updateComplete;
  world.remove();
  return errors;
}

async function checkAttributes(written, worldIds) {
  const tagName = written.localName;
  const known = attributesOf(tagName);
  const errors = await tryOut(written);
  return [...written.attributes].flatMap(({ name, value }) => {
    const isUnknown = !known.includes(name) && !isHtmlAttribute(name);
    const messages = errors.filter(({ attribute }) => attribute === name).map((e) => e.message);
    if (isUnknown && !messages.length)
      messages.push(`<${tagName}> has no attribute ${name}. It takes ${known.join(', ')}`);
    if (name === 'for' && !isUnknown && value && !worldIds.includes(value))
      messages.push(`<${tagName}> for: there is no <nav-sim id="${value}">`);
    return messages.map((message) => ({ message, attribute: name, value, isUnknown }));
  });
}

async function checkTag(written, worldIds) {
  const name = written.localName;
  if (TAG_NAMES.includes(name)) return checkAttributes(written, worldIds);
  if (!name.includes('-') && !(written instanceof HTMLUnknownElement)) return [];
  return [{ message: `there is no <${name}>. The tags are ${TAG_NAMES.join(', ')}` }];
}

/**
 * Gives the mistakes in start tags, as `{ line, message, tagName }`. One in an attribute also has
 * `attribute`, `value` and `isUnknown`, which tells a wrong name from a wrong value.
 */
window.checkTags = async (startTags) => {
  const tags = startTags
    .map(({ line, source }) => ({ line, written: parseStartTag(source) }))
    .filter(({ written }) => written);
  const worldIds = tags
    .filter(({ written }) => written.localName === 'nav-sim')
    .map(({ written }) => written.id);
  const mistakes = [];
  for (const { line, written } of tags) {
    for (const mistake of await checkTag(written, worldIds))
      mistakes.push({ ...mistake, line, tagName: written.localName });
  }
  return mistakes;
};
