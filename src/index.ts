// Providers are registered before the tags that look for them, so that each joins only once.
export { NavSim } from './elements/nav-sim/index.js';
export { NavMap } from './elements/nav-map/index.js';
export type { DiveHandle } from './features/games/rules/handle.js';
export { AsteroidField } from './elements/asteroid-field/index.js';
export { NavLevel } from './elements/nav-level/index.js';
export { RadarCompass } from './elements/radar-compass/index.js';
export { CollisionReadout } from './elements/collision-readout/index.js';
export { NavObstacle } from './elements/nav-obstacle/index.js';
export { NavCraft } from './elements/nav-craft/index.js';
export { NavZone } from './elements/nav-zone/index.js';
export { NavMark } from './elements/nav-mark/index.js';
export { NavControls } from './elements/nav-controls/index.js';
export { NavFeed } from './elements/nav-feed/index.js';
export { NavWaypoint } from './elements/nav-waypoint/index.js';
export { NavAsteroid } from './elements/nav-asteroid/index.js';
export { NavInput } from './elements/nav-input/index.js';
export { NavQuestion } from './elements/nav-question/index.js';

export * from './core.js';
export type { Frame, Language, Theme } from './draw/frame.js';
export { createProjection } from './features/earth/rules/projection.js';
export { readLevel } from './features/files/readers/read-level.js';
export { load } from './loader/for-entries.js';
export type { PictureOptions } from './runtime/canvas/to-blob.js';
export { worldContext } from './runtime/element/connection.js';
export type {
  FeedStatus,
  NavEditDetail,
  NavErrorDetail,
  NavEventMap,
  WorldEvent,
} from './runtime/world/events.js';
export { Instrument } from './runtime/element/instrument.js';
export type { Shell } from './runtime/element/shell.js';
export type { Words } from './runtime/speech/language.js';
export type { World } from './runtime/world/world.js';
