// A tag ignores attributes that it does not know. These find the ones that were surely meant for it.

import { SETTING_RULES } from '../../sim/index.js';

const bare = (name: string) => name.replace(/[-_]/g, '').toLowerCase();

const OF_THE_WORLD = [...Object.keys(SETTING_RULES), 'obstacles', 'paused', 'keys']
  // The world's corner is no attribute.
  .filter((name) => name !== 'left' && name !== 'top')
  .map(bare);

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

/** For an attribute that is put on an instrument, and is another tag's. */
export function adviseTag(name: string): string | undefined {
  if (name === 'src') return 'it belongs on <nav-obstacle>';
  if (!OF_THE_WORLD.includes(bare(name))) return undefined;
  return `it belongs on <nav-sim>${/^(width|height)$/.test(name) ? ', and CSS sizes this tag' : ''}`;
}
