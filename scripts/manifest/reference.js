import { choicesOf, classesIn, tagsIn } from './declarations.js';
import { signatureOf } from './events.js';

/** The order of reading: the world, its instruments, then what is put in it. */
const FIRST_TAGS = ['nav-sim', 'radar-compass', 'nav-map', 'asteroid-field', 'collision-readout'];

const code = (text) => `\`${text}\``;
const cell = (text) => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

/** A table. It is left out if it has no rows. */
const table = (headings, rows) =>
  rows.length
    ? [headings, headings.map(() => '-'), ...rows]
        .map((row) => `| ${row.map(cell).join(' | ')} |`)
        .join('\n')
    : '';

function valuesOf(type) {
  const names = { boolean: 'flag', string: 'text', Words: 'JSON' };
  const text = type.text.replace(' | undefined', '');
  return choicesOf(type).map(code).join(' ') || (names[text] ?? text);
}

const attributeRow = ({ name, type, description, default: initial }) => [
  code(name),
  valuesOf(type),
  initial && type.text !== 'boolean' ? code(initial.replaceAll("'", '')) : '',
  description,
];

const propertyRow = ({ name, type, readonly, description }) => [
  code(name) + (readonly ? ' (read-only)' : ''),
  code(type.text),
  description,
];

const describedRow = ({ name, description }) => [code(name), description];

const slotRow = ({ name, description }) => [name ? code(name) : 'Default', description];

/** A class's tables, without the entries that `common` has already. */
function tablesOf(declaration, common) {
  const own = (kind) =>
    (declaration[kind] ?? []).filter(
      ({ name }) => !common?.[kind]?.some((entry) => entry.name === name),
    );
  const properties = own('members').filter(({ attribute }) => !attribute);
  return [
    table(['Attribute', 'Values', 'Default', 'Meaning'], own('attributes').map(attributeRow)),
    table(['Property', 'Type', 'Meaning'], properties.map(propertyRow)),
    table(['Slot', 'What it holds'], own('slots').map(slotRow)),
    table(['Part', 'What it is'], own('cssParts').map(describedRow)),
    table(['CSS property', 'What it sets'], own('cssProperties').map(describedRow)),
  ];
}

function eventSections(tags, events) {
  const detailOf = ({ fields }) => fields.map((field) => code(signatureOf(field))).join(', ');
  const tagRow = (event) => {
    const sources = tags.filter((tag) => tag.events.some(({ name }) => name === event.name));
    const { description } = sources[0].events.find(({ name }) => name === event.name);
    return [
      code(event.name),
      sources.length === tags.length
        ? 'every tag'
        : sources.map(({ tagName }) => code(`<${tagName}>`)).join(', '),
      // The next column says this, with the types.
      description.replace(/ The detail has .*/s, ''),
      detailOf(event),
    ];
  };
  return [
    '## Events',
    'Each is a `CustomEvent` whose `detail` stays valid after later steps.',
    'A world’s events are heard once on each of its instruments, on its `<nav-sim>` and on `document`. `event.sim` is the simulation that sent one.',
    table(
      ['Event', 'When', '`detail`'],
      events
        .filter(({ ofWorld }) => ofWorld)
        .map((event) => [code(event.name), event.description, detailOf(event)]),
    ),
    'A tag’s own events bubble from it, also out of shadow roots.',
    table(
      ['Event', 'From', 'When', '`detail`'],
      events.filter(({ ofWorld }) => !ofWorld).map(tagRow),
    ),
  ];
}

function wordSections(tags, { classes, commonWords, featureWords }) {
  const list = (words) => `\`\`\`json\n${JSON.stringify(words, null, 2)}\n\`\`\``;
  return [
    '## Words',
    'Give any of these keys in `words`, on an instrument or on its `<nav-sim>`. The instrument’s own wins. A `{name}` is filled in.',
    '### Words of every instrument',
    list(commonWords),
    ...tags
      .filter(({ name }) => classes[name].words)
      .flatMap(({ name, tagName }) => [`### Words of \`<${tagName}>\``, list(classes[name].words)]),
    '### Words of the lesson, games, boats, the editor and other features',
    list(featureWords),
  ];
}

/** The manual's reference page, as Markdown. */
export function referenceOf(manifest, source, events) {
  const base = (name) => classesIn(manifest).find((declaration) => declaration.name === name);
  const rank = ({ tagName }) => [...FIRST_TAGS, tagName].indexOf(tagName);
  const tags = tagsIn(manifest).sort((a, b) => rank(a) - rank(b));
  const instruments = tags.filter(
    ({ name }) => source.classes[name].prototype instanceof source.classes.Instrument,
  );
  return [
    '<!-- Generated from the source by `npm run manifest`. Edit the JSDoc there. -->',
    '# Reference',
    'Every attribute is live and has a property with its name in camel case: `max-speed` is `maxSpeed`. A flag is off unless it is present, and `"false"`, `"off"`, `"no"` or `"0"` turns it off. A wrong value keeps the last good one and fires `nav-error`.',
    '## Common to the tags',
    'Every tag has `sim`, and all but `<nav-sim>` take `for`.',
    ...tablesOf(base('Member')),
    '## Common to the instruments',
    `${instruments.map(({ tagName }) => code(`<${tagName}>`)).join(', ')} also have these.`,
    ...tablesOf(base('Instrument'), base('Member')),
    ...tags.flatMap((tag) => [
      `## \`<${tag.tagName}>\``,
      tag.description,
      ...tablesOf(tag, base(instruments.includes(tag) ? 'Instrument' : 'Member')),
    ]),
    '## Custom states',
    '`<nav-sim>` and its instruments have these, for CSS such as `nav-map:state(colliding)`.',
    table(['State', 'While it holds'], base('NavSim').cssStates.map(describedRow)),
    ...eventSections(tags, events),
    ...wordSections(tags, source),
  ].join('\n\n');
}
