// All that the rest of navdeck may import from the simulation.

export { addGame, shotsIn } from './arcade/game.js';
export type { Game } from './arcade/game.js';
export { GAME_RULES } from './arcade/game-state.js';
export type { GameOptions, Shot } from './arcade/game-state.js';
export { FIELD_DEFAULTS, FIELD_RULES } from './asteroids/asteroid.js';
export type { FieldOptions } from './asteroids/asteroid.js';
export * from './check.js';
export { contestOf } from './contest-handle.js';
export type { ContestHandle } from './contest-handle.js';
export type { CraftHandle } from './craft-handle.js';
export { isPowered, NEUTRAL } from './craft/controls.js';
export { CRAFT_RULES } from './craft/options.js';
export type { CraftOptions } from './craft/options.js';
export { Dive } from './dive/dive.js';
export { DIVE_LIVES } from './dive/dive-rules.js';
export { WORLD_EVENTS } from './events.js';
export * from './feeding.js';
export type { Feeding, Unknowns } from './craft/tracked.js';
export type { AsteroidGroup, ObstacleGroup } from './groups.js';
export * from './host.js';
export { addMarks } from './marks.js';
export { boundsOf, checkShapes, isDisc } from './obstacles/body.js';
export type { Wall } from './obstacles/body.js';
export { isFixed } from './obstacles/key.js';
export { Random } from './random.js';
export { DEFAULTS, SETTING_RULES, STEPS_PER_SECOND } from './settings.js';
export type { Settings } from './settings.js';
export { MOST_CATCH_UP_MS, Simulation, viewpointOf } from './simulation.js';
export type { Snapshot } from './snapshot/format.js';
export type * from './types.js';
export { isSentBack, setWaypoints, setWaypointsLater, steerFor } from './waypoints/waypoints.js';
export type {
  AsteroidView,
  CraftView,
  FleetView,
  FixesView,
  SpaceView,
  WorldView,
} from './world-view.js';
export { addZones } from './zones/add-zones.js';
export type { ZoneGroup } from './zones/add-zones.js';
export { ZONE_RULES } from './zones/zone.js';
export type { ZoneOptions } from './zones/zone.js';
export type { ZoneView } from './world-view.js';
export type { Orders } from './pilots/orders.js';
export type { Way } from './routes/way.js';
