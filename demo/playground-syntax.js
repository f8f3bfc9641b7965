// An HTML parser mends broken markup in silence. This finds the places where it would have to guess.

const ATTRIBUTE = /\s+([^\s"'<>/=]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?/g;
const WHOLE_TAG = new RegExp(`^</?[^\\s"'<>/=]+(?:${ATTRIBUTE.source})*\\s*/?>`);
/** A comment, an element whose content is not HTML, or the start of a tag. */
const OPENING =
  /<!--[^]*?(?:-->|$)|<(style|script|textarea|svg|math)\b[^]*?<\/\1>|<(\/?)([a-z][\w-]*)?/gi;

/** HTML's own tags may leave out their ends. No other may. */
const needsEnd = (name) =>
  name.includes('-') || document.createElement(name) instanceof HTMLUnknownElement;

function findRepeatedAttribute(source) {
  const names = [...source.matchAll(ATTRIBUTE)].map(([, name]) => name.toLowerCase());
  return names.find((name, index) => names.indexOf(name) < index);
}

/** Gives each tag's `name`, `line`, `isEnd` and, unless it is malformed, its `source`. */
function scanTags(text) {
  const tags = [];
  let scanned = 0;
  for (const { 0: opening, 2: slash, 3: name = '', index } of text.matchAll(OPENING)) {
    const isText = opening === '<' && /^<[\s\d=!]/.test(text.slice(index, index + 2));
    if (slash === undefined || isText || index < scanned) continue;
    const source = name ? WHOLE_TAG.exec(text.slice(index))?.[0] : undefined;
    const line = text.slice(0, index).split('\n').length;
    tags.push({ name: name.toLowerCase(), line, isEnd: slash === '/', source });
    scanned = index + (source ?? opening).length;
  }
  return tags;
}

function findFaultIn({ name, isEnd, source }) {
  if (!name) return 'a tag has no name';
  if (!source) return `<${isEnd ? '/' : ''}${name}> lacks a quotation mark, a space, an = or its >`;
  if (needsEnd(name) && source.endsWith('/>')) return `<${name} /> must be <${name}></${name}>`;
  const repeated = findRepeatedAttribute(source);
  return repeated && `<${name}> has ${repeated} twice`;
}

function findUnpaired(tags) {
  const open = [];
  const unclosed = [];
  const unopened = [];
  for (const tag of tags) {
    if (!tag.name || !needsEnd(tag.name) || tag.source?.endsWith('/>')) continue;
    if (!tag.isEnd) {
      open.push(tag);
      continue;
    }
    const start = open.findLastIndex(({ name }) => name === tag.name);
    if (start < 0) unopened.push(tag);
    else unclosed.push(...open.splice(start).slice(1));
  }
  return [
    ...[...unclosed, ...open].map(({ name, line }) => ({
      line,
      message: `<${name}> has no </${name}>`,
    })),
    ...unopened.map(({ name, line }) => ({ line, message: `</${name}> has no <${name}>` })),
  ];
}

/** Gives the well-formed `startTags` of some markup, and its `faults` as `{ line, message }`. */
window.checkSyntax = (text) => {
  const tags = scanTags(text);
  const malformed = tags
    .map((tag) => ({ line: tag.line, message: findFaultIn(tag) }))
    .filter(({ message }) => message);
  return {
    startTags: tags.filter(({ isEnd, source }) => source && !isEnd),
    faults: [...malformed, ...findUnpaired(tags)],
  };
};
