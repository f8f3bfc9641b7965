import { readTrack } from 'navdeck/feeds';
import type { Fix } from 'navdeck/feeds';

export const last: Promise<Fix | undefined> = readTrack('', { protocol: 'nmea' }).then(
  ({ fixes }) => fixes.at(-1),
);

// @ts-expect-error -- not a protocol
void readTrack('', { protocol: 'morse' });
