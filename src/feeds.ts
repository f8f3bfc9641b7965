export type { Fix, Protocol } from './features/feeds/readers/fix.js';
export { readTrack } from './features/feeds/readers/read-track.js';
export type {
  Track,
  TrackInput,
  TrackOptions,
  TrackProblem,
} from './features/feeds/readers/read-track.js';
