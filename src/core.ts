import './api/whole.js';

export { Simulation } from './api/simulation.js';
export type { CraftHandle } from './api/craft-handle.js';
export type {
  AsteroidView,
  CraftView,
  FixesView,
  FleetView,
  SpaceView,
  WorldView,
} from './api/world-view.js';
export type { AsteroidGroup } from './features/asteroids/rules/group.js';
export { contestOf } from './features/games/rules/contest-of.js';
export type { ContestHandle } from './features/games/rules/handle.js';
export { addGame } from './features/games/rules/add-game.js';
export type { Game } from './features/games/rules/add-game.js';
export type { Shot } from './features/games/rules/saved-game.js';
export type { GameOptions } from './features/games/rules/waves.js';
export { addMarks } from './features/marks/rules/marks.js';
export type { Scan } from './features/scan/rules/scan.js';
export { setScan } from './features/scan/rules/set-scan.js';
export { setWaypoints } from './features/waypoints/rules/waypoints.js';
export { addZones } from './features/zones/rules/add-zones.js';
export type { ZoneGroup } from './features/zones/rules/add-zones.js';
export type { ZoneOptions, ZoneView } from './features/zones/rules/zone.js';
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
export type { CraftOptions } from './sim/craft/options.js';
export type { ObstacleGroup } from './sim/groups.js';
export type { Wall } from './sim/obstacles/body.js';
export type { Settings } from './sim/settings.js';
export type { Snapshot } from './sim/snapshot/format.js';
export type {
  Approach,
  AsteroidObstacle,
  AsteroidState,
  Contact,
  Controls,
  Craft,
  CraftObstacle,
  CraftState,
  FieldOptions,
  Finish,
  FixOptions,
  Guidance,
  Impact,
  Obstacle,
  Pose,
  RoutePoint,
  ScanObstacle,
  Scene,
  GameStatus,
  SimulationEvents,
  Velocity,
  Waypoint,
  WorldEvents,
} from './sim/types.js';
export { formatShapes } from './text/format-shapes.js';
export { parseShapes } from './text/shape-text.js';
export type { ShapeName } from './text/shape-names.js';
export type { ParsedShapes, ShapeProblem } from './text/shape-text.js';
