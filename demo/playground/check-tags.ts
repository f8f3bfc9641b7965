// Finds the mistakes in tags before the live world is touched, by trying each in a hidden world.
import type { NavErrorDetail } from 'navdeck';
import { hiddenWorldOf } from './hidden-world.js';
import { attributeOf } from './read-markup.js';
import type { Markup, Mistake, Span, WrittenAttribute, WrittenTag } from './read-markup.js';
import { attributesOf, isOwnAttribute, isStandardTag, TAGS } from './vocabulary.js';

export type MistakesByTag = Map<WrittenTag, Mistake[]>;

/** These reach for a file, another tag or the speakers, so only a live tag can judge them. */
const NOT_TRIED = [
  ...['src', 'image', 'tiles', 'sound', 'lat', 'lon', 'anchor'],
  ...['id', 'for', 'at', 'opens', 'chase', 'craft-id'],
];

const RUNNING_TAGS = ['script', 'iframe', 'frame', 'object', 'embed', 'link', 'meta', 'base'];
const NOT_RUN = 'The playground runs no script and loads no other page';

const isHtmlAttribute = (name: string) =>
  /^(class|part|tabindex|data-.+|aria-.+)$/.test(name) || name in HTMLElement.prototype;

/** An address ignores spaces and control characters, even inside its scheme. */
const hasScriptAddress = (value: string) => /javascript:/i.test(value.replace(/[^!-~]/g, ''));

const runsScript = (tag: WrittenTag, { name, value }: WrittenAttribute) =>
  !isOwnAttribute(tag.name, name) && (name.startsWith('on') || hasScriptAddress(value));

const isTried = (tag: WrittenTag, attribute: WrittenAttribute) =>
  /^[a-z][\w-]*$/.test(attribute.name) &&
  !NOT_TRIED.includes(attribute.name) &&
  (isOwnAttribute(tag.name, attribute.name) ||
    !(isHtmlAttribute(attribute.name) || runsScript(tag, attribute)));

/** Gives the details of the `nav-error` events that a copy of a tag fires. */
async function tryOut(tag: WrittenTag): Promise<NavErrorDetail[]> {
  const errors: NavErrorDetail[] = [];
  const copy = document.createElement(tag.name);
  for (const attribute of tag.attributes) {
    if (isTried(tag, attribute)) copy.setAttribute(attribute.name, attribute.value);
  }
  const { remove } = hiddenWorldOf([copy], (error) => errors.push(error));
  if ('updateComplete' in copy) await copy.updateComplete;
  // Advice on an unknown attribute comes from a feature, which the tag has only now asked for.
  if (copy.getAttributeNames().some((name) => !isOwnAttribute(tag.name, name)))
    await navdeck.ready(copy);
  remove();
  return errors;
}

/** Where a `nav-error` points: at a word of shape text, at a value, or else at a name. */
export function placeOfError(markup: Markup, attribute: WrittenAttribute, index = Infinity): Span {
  const { from, to, valueAt } = attribute;
  if (!valueAt || valueAt.from >= valueAt.to) return { from, to };
  const start = valueAt.from + index;
  if (start >= valueAt.to) return { from: valueAt.from, to: valueAt.to };
  const [word = ''] = /^.?[^\s;]*/.exec(markup.text.slice(start, valueAt.to)) ?? [];
  return { from: start, to: start + word.length };
}

const startTagOf = (markup: Markup, tag: WrittenTag) =>
  markup.text.slice(tag.from, tag.contentFrom);

export class TagChecker {
  /** By the text of a start tag, so that a keystroke tries one tag and not all. */
  #errors = new Map<string, NavErrorDetail[]>();
  #latest: Markup | undefined;

  async tryNewTags(markup: Markup) {
    this.#latest = markup;
    const trials = new Map<string, NavErrorDetail[] | Promise<NavErrorDetail[]>>();
    for (const tag of markup.tags.filter(({ name }) => TAGS.has(name))) {
      const source = startTagOf(markup, tag);
      if (!trials.has(source)) trials.set(source, this.#errors.get(source) ?? tryOut(tag));
    }
    const errors = await Promise.all(trials.values());
    // A trial that had to wait for a feature may end after a later one.
    if (markup !== this.#latest) return;
    this.#errors = new Map([...trials.keys()].map((source, i) => [source, errors[i]]));
  }

  /** Maps each tag to its mistakes, as far as they are known. */
  mistakesIn(markup: Markup): MistakesByTag {
    const worldIds = markup
      .tagsNamed('nav-sim')
      .flatMap((tag) => attributeOf(tag, 'id')?.value ?? []);
    return new Map(markup.tags.map((tag) => [tag, this.#checkTag(markup, tag, worldIds)]));
  }

  #checkTag(markup: Markup, tag: WrittenTag, worldIds: string[]): Mistake[] {
    const { name, from, nameTo: to } = tag;
    if (RUNNING_TAGS.includes(name))
      return [{ from, to, severity: 'warning', message: `${NOT_RUN}, so <${name}> is idle here` }];
    if (!TAGS.has(name) && !isStandardTag(name, tag.isInSvg)) {
      const message = `there is no <${name}>. The tags are ${[...TAGS.keys()].join(', ')}`;
      return [{ from, to, message, isMisspelt: true }];
    }
    const errors = this.#errors.get(startTagOf(markup, tag)) ?? [];
    return tag.attributes.flatMap((attribute) => {
      const own = errors.filter((error) => error.attribute === attribute.name);
      const mistakes = checkAttribute(markup, tag, attribute, own, worldIds);
      return mistakes.map((mistake) => ({ ...mistake, attribute: attribute.name }));
    });
  }
}

function checkAttribute(
  markup: Markup,
  tag: WrittenTag,
  attribute: WrittenAttribute,
  errors: NavErrorDetail[],
  worldIds: string[],
): Mistake[] {
  const { name, value, from, nameTo: to } = attribute;
  if (runsScript(tag, attribute))
    return [{ from, to, severity: 'warning', message: `${NOT_RUN}, so ${name} is idle here` }];
  if (!TAGS.has(tag.name)) return [];
  if (!isOwnAttribute(tag.name, name)) {
    if (isHtmlAttribute(name)) return [];
    const known = attributesOf(tag.name)
      .map((other) => other.name)
      .join(', ');
    const message =
      errors[0]?.message ?? `<${tag.name}> has no attribute ${name}. It takes ${known}`;
    return [{ from, to, message, isMisspelt: true }];
  }
  if (name === 'for' && value && !worldIds.includes(value.trim().replace(/^#/, ''))) {
    const message = `<${tag.name}> for: there is no <nav-sim id="${value}">`;
    return [{ ...placeOfError(markup, attribute), message }];
  }
  return errors.map(({ message, index }) => ({
    ...placeOfError(markup, attribute, index),
    message,
  }));
}
