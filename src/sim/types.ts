import type { Shape } from '../geometry/shapes.js';

export interface Pose {
  x: number;
  y: number;
  /** Degrees clockwise from north, in [0, 360). */
  heading: number;
}

export interface Velocity {
  vx: number;
  vy: number;
}

export type CraftState = 'alive' | 'destroyed' | 'recovery';

export interface Craft extends Pose, Velocity {
  speed: number;
  /** Change of speed per second. */
  acceleration: number;
  /** Degrees per second, clockwise. */
  turnRate: number;
  colliding: boolean;
  state: CraftState;
}

export interface Controls {
  /** From -1 (astern) to 1 (ahead). */
  thrust: number;
  /** From -1 to 1. Positive is clockwise. */
  turn: number;
  fire: boolean;
}

/** How an asteroid appears in a contact. It is the same object for the asteroid's whole life. */
export interface AsteroidObstacle {
  kind: 'asteroid';
  id: number;
  size: 1 | 2;
  label?: undefined;
  secret?: undefined;
}

/** The very shape that was passed to `addObstacles`, or an asteroid. */
export type Obstacle = Shape | AsteroidObstacle;

export interface Contact {
  /** From the point asked about to the obstacle's outline. */
  distance: number;
  /** The point on the outline. */
  x: number;
  y: number;
  bearing: number;
  obstacle: Obstacle;
}

export interface Impact {
  /** Seconds from now. */
  time: number;
  /** Where the craft's centre will be. */
  x: number;
  y: number;
  obstacle: Obstacle;
}

export interface AsteroidState extends Velocity {
  x: number;
  y: number;
  /** Its radius is this many times its field's `asteroidRadius`. */
  size: 1 | 2;
}

export interface Waypoint {
  x: number;
  y: number;
  /** How near the craft's centre must come. Default 15. */
  radius?: number;
  /** If given, the craft must also face within 15° of it. */
  heading?: number;
  label?: string;
  /** It counts as usual, but instruments neither draw nor name it. */
  secret?: boolean;
}

export interface RoutePoint extends Waypoint {
  radius: number;
  reached: boolean;
}

export type Scene = 'title' | 'play' | 'pause' | 'wave-cleared' | 'won' | 'game-over';

export interface GameStatus {
  scene: Scene;
  score: number;
  lives: number;
  wave: number;
}

/** What each world event carries. */
export interface WorldEvents {
  'collision-start': Contact & { craft: Craft };
  'collision-end': { obstacle: Obstacle; craft: Craft };
  'contact-enter': Contact;
  'contact-leave': Contact;
  waypoint: { waypoint: Waypoint; index: number; remaining: number };
  'asteroid-break': AsteroidState & { id: number };
  'craft-state': { state: CraftState; craft: Craft };
  score: GameStatus & { points: number };
  scene: GameStatus;
  /** Fixes have stopped. `age` is the seconds since the last. */
  stale: { age: number };
}

export interface SimulationEvents extends WorldEvents {
  /** After every call that changed the world, steps included. */
  change: undefined;
}
