import type { Shape } from '../geometry/shapes.js';
import type { Point } from '../geometry/space.js';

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

export interface FixOptions {
  /** A fix's own time in ms. Only differences count, and staleness goes by arrival. */
  time?: number;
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
  /** With `walk` handling: the way to go along each axis, from -1 to 1. */
  moveX: number;
  moveY: number;
}

/** How an asteroid appears in a contact. It is the same object for the asteroid's whole life. */
export interface AsteroidObstacle {
  kind: 'asteroid';
  id: number;
  size: 1 | 2;
  label?: undefined;
  secret?: undefined;
}

/** How another craft appears in a contact. It is the same object for the craft's whole life. */
export interface CraftObstacle {
  kind: 'craft';
  id: string;
  label: string | undefined;
  secret?: undefined;
}

/** How a craft's own scan appears in a contact. The id is that craft's. */
export interface ScanObstacle {
  kind: 'scan';
  id: string;
  label?: undefined;
  secret?: undefined;
}

/** The very shape that was passed to `addObstacles`, an asteroid, another craft or a scan. */
export type Obstacle = Shape | AsteroidObstacle | CraftObstacle | ScanObstacle;

/** How near another craft will come if both hold their courses. */
export interface Approach {
  obstacle: CraftObstacle;
  /** The least distance between their centres. For two that are parting, the present one. */
  cpa: number;
  /** The seconds until then. For two that are parting, 0. */
  tcpa: number;
}

/** When a craft reached a finish, in seconds of the run, and as which of the field. */
export interface Finish {
  time: number;
  place: number;
}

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

export interface FieldOptions {
  /** A big asteroid enters whenever there are fewer asteroids than this. */
  count: number;
  /** There are never more than this, fragments included. */
  max: number;
  speed: number;
  collisions: 'break' | 'bounce' | 'pass';
  /** A small one's radius. A big one has twice that. */
  asteroidRadius: number;
  /** Whether they pass through the craft. */
  harmless: boolean;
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

/** Where a craft is bound, and how it lies to its track. In a wrapped world its points run on past the edges. */
export interface Guidance {
  /** From the craft to its next goal, and on from there to some later ones. */
  readonly ahead: readonly Point[];
  readonly later: readonly Point[];
  /** The length of `ahead`, and the bearing of its end. */
  readonly distance: number;
  readonly bearing: number;
  /** The heading to steer now. */
  readonly course: number;
  /** How far the craft is to the right of its track. It is negative to the left. */
  readonly crossTrack: number;
  /** Whether a pilot has planned it round the walls. Otherwise it runs straight from waypoint to waypoint. */
  readonly isPlanned: boolean;
  /** Whether it ends short of the goal, because there is no way there. */
  readonly fallsShort: boolean;
  /** Whether other craft have held the pilot up for a second or more. */
  readonly isWaiting: boolean;
}

export type Scene = 'title' | 'play' | 'pause' | 'wave-cleared' | 'level' | 'won' | 'game-over';

export interface GameStatus {
  scene: Scene;
  score: number;
  lives: number;
  wave: number;
  /** In a world with levels. It counts from 1. */
  level?: number;
}

/** What each event about a craft carries, beside the craft's id. */
export interface CraftEvents {
  'collision-start': Contact & { craft: Craft };
  'collision-end': { obstacle: Obstacle; craft: Craft };
  touch: Contact;
  'contact-enter': Contact;
  'contact-leave': Contact;
  danger: Approach;
  'danger-end': Approach;
  /** `zone` is the very shape that was passed to `addZones`. x and y are where it was crossed. */
  'zone-enter': { zone: Shape; x: number; y: number };
  'zone-leave': { zone: Shape; x: number; y: number };
  finish: Finish;
  waypoint: { waypoint: Waypoint; index: number; remaining: number };
  /** A pilot has stopped at its goal. */
  arrive: { x: number; y: number };
  /** A pilot finds no way to this goal, and goes as near as it can. */
  'no-route': { x: number; y: number };
  wait: { x: number; y: number };
  'craft-state': { state: CraftState; craft: Craft };
  /** Fixes have stopped. `age` is the seconds since the last. */
  stale: { age: number };
}

/** Tells listeners of one craft. The detail becomes theirs. */
export type Emit = <Type extends keyof CraftEvents>(type: Type, detail: CraftEvents[Type]) => void;

type WithCraftId = { [Type in keyof CraftEvents]: CraftEvents[Type] & { craftId: string } };

/** What each world event carries. */
export interface WorldEvents extends WithCraftId {
  'asteroid-break': AsteroidState & { id: number };
  score: GameStatus & { points: number };
  scene: GameStatus;
  level: { index: number; label: string | undefined };
  reset: Record<never, never>;
}

export interface SimulationEvents extends WorldEvents {
  /** After every call that changed the world, steps included. */
  change: undefined;
}
