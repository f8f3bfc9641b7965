export { LIMITS } from './geometry/limits.js';
export type {
  Bounds,
  Circle,
  Compound,
  Fill,
  Polygon,
  Polyline,
  Shape,
} from './geometry/shapes.js';
export { parseShapes } from './levels/shape-text.js';
export type { ParsedShapes, ShapeName, ShapeProblem } from './levels/shape-text.js';
export type { AsteroidGroup } from './sim/asteroid-field.js';
export type { FieldOptions } from './sim/asteroid.js';
export { addGame } from './sim/game.js';
export type { Game } from './sim/game.js';
export type { GameOptions, Shot } from './sim/game-state.js';
export type { ObstacleGroup } from './sim/obstacle-group.js';
export { setWaypoints } from './sim/route.js';
export type { RoutePoint } from './sim/route.js';
export type { Settings } from './sim/settings.js';
export { Simulation } from './sim/simulation.js';
export type { Snapshot } from './sim/snapshot.js';
export type * from './sim/types.js';
