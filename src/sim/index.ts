// All that the rest of navdeck may import from the simulation.

export { addGame, shotsIn } from './arcade/game.js';
export type { Game } from './arcade/game.js';
export { GAME_RULES } from './arcade/game-state.js';
export type { GameOptions, Shot } from './arcade/game-state.js';
export { FIELD_DEFAULTS, FIELD_RULES } from './asteroids/asteroid.js';
export type { FieldOptions } from './asteroids/asteroid.js';
export * from './check.js';
export { Dive } from './dive/dive.js';
export { DIVE_LIVES } from './dive/dive-rules.js';
export { WORLD_EVENTS } from './events.js';
export type { AsteroidGroup, ObstacleGroup } from './groups.js';
export * from './host.js';
export { boundsOf, isDisc } from './obstacles/body.js';
export type { Wall } from './obstacles/body.js';
export { Random } from './random.js';
export { DEFAULTS, SETTING_RULES, STEPS_PER_SECOND } from './settings.js';
export type { Settings } from './settings.js';
export { MOST_CATCH_UP_MS, Simulation } from './simulation.js';
export type { FixOptions } from './simulation.js';
export type { Snapshot } from './snapshot/format.js';
export type * from './types.js';
export { setWaypoints, setWaypointsLater } from './waypoints/waypoints.js';
export type { AsteroidView, CraftView, FixesView, SpaceView, WorldView } from './world-view.js';
