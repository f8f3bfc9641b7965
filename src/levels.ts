export type { Bounds, Fill, Shape } from './geometry/shapes.js';
export { FILE_LIMITS } from './text/file-limits.js';
export { createProjection } from './features/earth/rules/projection.js';
export type { LonLat, Projection } from './features/earth/rules/projection.js';
export type {
  Level,
  LevelFormat,
  LevelInput,
  LevelLayer,
  LevelOptions,
  LevelProblem,
} from './features/files/readers/level.js';
export { readGeoJson, readSvg, readTiled } from './features/files/readers/read-format.js';
export { readLevel } from './features/files/readers/read-level.js';
