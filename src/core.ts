export type { YAxis } from './geometry/angles.js';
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
export { addGame, setWaypoints, Simulation } from './sim/index.js';
export type {
  AsteroidGroup,
  AsteroidObstacle,
  AsteroidState,
  AsteroidView,
  Contact,
  Controls,
  Craft,
  CraftState,
  CraftView,
  FieldOptions,
  FixesView,
  FixOptions,
  Game,
  GameOptions,
  GameStatus,
  Impact,
  Obstacle,
  ObstacleGroup,
  Pose,
  RoutePoint,
  Scene,
  Settings,
  Shot,
  SimulationEvents,
  Snapshot,
  SpaceView,
  Velocity,
  Wall,
  Waypoint,
  WorldEvents,
  WorldView,
} from './sim/index.js';
