export type { Fix, Protocol } from './fix.js';
export { readTrack } from './read-track.js';
export type { Track, TrackInput, TrackOptions, TrackProblem } from './read-track.js';
