import { readFileSync } from 'node:fs';
import { choicesOf, tagsIn } from '../../../scripts/manifest/declarations.js';

export const TAGS = tagsIn(JSON.parse(readFileSync('custom-elements.json', 'utf8')));

/** The instruments that draw. `<nav-controls>` has only buttons and text. */
export const INSTRUMENTS = ['radar-compass', 'nav-map', 'asteroid-field', 'collision-readout'];

const SAMPLES = {
  for: 'world',
  'craft-id': 'main',
  obstacles: 'circle 20,20 5',
  words: { name: 'Instrument' },
  fields: 'speed impact',
  steps: 'bearing',
  without: 'grid scale',
  unit: 'm',
  label: 'Rock',
  color: 'teal',
  point: '10,10',
  line: '10,10 20,20',
  polyline: '10,10 20,20 30,10',
  polygon: '10,10 20,20 30,10',
  rect: '10,10 20,20',
  circle: '10,10 5',
  path: 'M10 10h20v20z',
  src: 'level.svg',
  select: 'wall',
  exclude: 'door',
  as: 'outline',
  at: 'wall',
  chase: 'main',
  opens: 'wall',
  sensors: '-45 0 45',
  image: 'level.svg',
  tiles:
    'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7#{z}/{x}/{y}',
  attribution: 'The harbour office',
  sides: '3 4 5',
  'storage-key': 'game',
  'pause-on': 'collision-start',
  attribute: 'radius',
  target: 'world',
  values: '1 | 2',
  template: '{}0',
  field: 'speed',
  name: 'answer',
  width: 700,
  height: 700,
};

/** The tags whose `src` is no level file. */
const SOURCES = {
  'nav-feed': 'geolocation',
  'nav-waypoint': 'data:,{"type":"Point","coordinates":[7,7]}',
};

/** A good value for an attribute that is not its default. */
export function sampleOf({ name, type }, tagName) {
  if (name === 'src' && tagName in SOURCES) return SOURCES[tagName];
  const byType = { number: 7, boolean: true }[type.text.split(' ')[0]];
  const sample = SAMPLES[name] ?? choicesOf(type).at(-1) ?? byType;
  if (sample === undefined) throw new Error(`Add a sample value for ${name}.`);
  return sample;
}

/** The default that the manifest gives for an attribute. */
export const defaultOf = (attribute) =>
  attribute.default && JSON.parse(attribute.default.replaceAll("'", '"'));
