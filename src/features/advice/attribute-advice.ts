// A tag ignores attributes that it does not know. These find the ones that were surely meant for it.

import { SETTING_RULES } from '../../sim/settings.js';
import { SHAPE_NAMES } from '../../text/shape-names.js';

const bare = (name: string) => name.replace(/[-_]/g, '').toLowerCase();

/** The attributes that are most often put on the wrong tag, by the tag that has them. */
const OWNERS: Record<string, string[]> = {
  // The world's corner is no attribute.
  'nav-sim': [...Object.keys(SETTING_RULES), 'obstacles', 'paused', 'keys', 'unit-system']
    .filter((name) => name !== 'left' && name !== 'top')
    .map(bare),
  'nav-obstacle': [...SHAPE_NAMES, 'src', 'select', 'exclude', 'thickness'],
  'nav-map': [
    'camera',
    'zoom',
    'trail',
    'explain',
    'axes',
    'steps',
    'blind',
    'edit',
    'contactrange',
    'clickaction',
    'tiles',
  ],
  'radar-compass': ['flash', 'sound', 'up', 'outlines', 'sweep', 'dot'],
  'asteroid-field': [
    'count',
    'max',
    'collisions',
    'game',
    'lives',
    'waves',
    'asteroidradius',
    'harmless',
    'hitcircles',
  ],
  'collision-readout': ['fields', 'precision', 'unit', 'per', 'inline'],
  'nav-zone': ['once', 'finish', 'opens', 'alarm', 'anchor'],
  'nav-feed': ['protocol'],
  'nav-craft': ['keyset', 'sensors', 'sensorrange', 'pilot', 'chase'],
  'nav-controls': ['timelimit', 'pauseon'],
};

/** Whether they differ by at most one letter, or by two that have changed places. */
function isSlip(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [given, known] = [a.slice(same), b.slice(same)];
  const rests = [known, known.slice(1)];
  // A page's own `name` is no slip for `game`, and short names are all near each other.
  return (
    same > 0 &&
    Math.min(a.length, b.length) > 3 &&
    (rests.includes(given.slice(1)) ||
      rests.includes(given) ||
      known === given[1] + given[0] + given.slice(2))
  );
}

export function adviseSpelling(name: string, known: string[]): string | undefined {
  const meant = known.find((other) => isSlip(bare(name), bare(other)));
  return meant && `did you mean "${meant}"?`;
}

/** For an attribute that a tag does not have, and another does. */
export function adviseOwner(name: string, tagName: string): string | undefined {
  if (name === 'speed')
    return 'use max-speed on <nav-sim> for the craft, or speed on <asteroid-field>';
  if (/^(latitude|longitude|lng|long)$/.test(name)) return 'a place in degrees is lat and lon';
  if (name === 'without') return 'it belongs on each instrument';
  if (name === 'point' && tagName === 'nav-waypoint') return 'a waypoint takes x and y';
  const owner = Object.keys(OWNERS).find((tag) => OWNERS[tag].includes(bare(name)));
  if (!owner || owner === tagName) return undefined;
  const isSize = name === 'width' || name === 'height';
  return `it belongs on <${owner}>${isSize ? ', and CSS sizes this tag' : ''}`;
}

/** For an element that is no tag of ours, and is within a slip of one. */
export function adviseTagName(name: string): string | undefined {
  const known = [
    ...Object.keys(OWNERS),
    'nav-waypoint',
    'nav-mark',
    'nav-asteroid',
    'nav-level',
    'nav-input',
    'nav-question',
  ];
  const meant = !known.includes(name) && known.find((other) => isSlip(bare(name), bare(other)));
  return meant ? `there is no <${name}>. Did you mean <${meant}>?` : undefined;
}
