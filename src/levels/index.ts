export type { Bounds, Fill, Shape } from '../geometry/shapes.js';
export { FILE_LIMITS } from './file-limits.js';
export { createProjection } from './geojson/projection.js';
export type { LonLat, Projection } from './geojson/projection.js';
export type {
  Level,
  LevelFormat,
  LevelInput,
  LevelLayer,
  LevelOptions,
  LevelProblem,
} from './level.js';
export { readGeoJson, readSvg, readTiled } from './read-format.js';
export { readLevel } from './read-level.js';
