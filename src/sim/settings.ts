import { Y_AXES } from '../geometry/angles.js';
import type { YAxis } from '../geometry/angles.js';
import { LIMITS } from '../geometry/limits.js';
import type { Edges } from '../geometry/space.js';
import { ANY_NUMBER, between, COORDINATE, LENGTH, RATE } from './check.js';
import type { Pose } from './types.js';

export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

export type Handling = 'tank' | 'drift' | 'walk' | 'external';

export interface Settings {
  width: number;
  height: number;
  /** The world's least x and y: its top-left corner or, with y growing upwards, its bottom-left. */
  left: number;
  top: number;
  /** The start pose. Without `x` or `y` it is the centre. */
  x: number | undefined;
  y: number | undefined;
  heading: number;
  radius: number;
  maxSpeed: number;
  acceleration: number;
  turnRate: number;
  radarRange: number;
  edges: 'auto' | Edges;
  handling: 'auto' | Handling;
  walls: 'slide' | 'stop' | 'bounce' | 'ghost';
  /** How a craft's move is tested against walls. `sampled` tests only where it ends, to show tunnelling. */
  detection: 'swept' | 'sampled';
  seed: number;
  /** Seconds without a fix before an external craft is stale. 0 is never. */
  staleAfter: number;
  /** Seconds for which a destroyed craft is gone, and then for which it cannot be hit. */
  respawnDelay: number;
  recoveryTime: number;
  /** Whether y grows to the south or to the north. Headings are clockwise from north either way. */
  yAxis: YAxis;
  /** An approach is a danger if it is this near, and this many seconds off at most. */
  cpaLimit: number | undefined;
  tcpaLimit: number;
}

export const DEFAULTS: Settings = {
  width: 800,
  height: 450,
  left: 0,
  top: 0,
  x: undefined,
  y: undefined,
  heading: 0,
  radius: 5,
  maxSpeed: 300,
  acceleration: 300,
  turnRate: 180,
  radarRange: 50,
  edges: 'auto',
  handling: 'auto',
  walls: 'slide',
  detection: 'swept',
  seed: 1,
  staleAfter: 3,
  respawnDelay: 1.2,
  recoveryTime: 1.8,
  yAxis: 'down',
  cpaLimit: undefined,
  tcpaLimit: 600,
};

/** Far above the rounding that the mover forgives, so that a craft can never slip through. */
const SIZE = between(0.001, LIMITS.coordinate);
const DURATION = between(0, 86400);

export const SETTING_RULES = {
  width: SIZE,
  height: SIZE,
  left: COORDINATE,
  top: COORDINATE,
  x: COORDINATE,
  y: COORDINATE,
  heading: COORDINATE,
  radius: SIZE,
  maxSpeed: RATE,
  acceleration: LENGTH,
  turnRate: RATE,
  radarRange: LENGTH,
  edges: ['auto', 'clamp', 'wrap', 'open'],
  handling: ['auto', 'tank', 'drift', 'walk', 'external'],
  walls: ['slide', 'stop', 'bounce', 'ghost'],
  detection: ['swept', 'sampled'],
  seed: ANY_NUMBER,
  staleAfter: DURATION,
  respawnDelay: DURATION,
  recoveryTime: DURATION,
  yAxis: Y_AXES,
  cpaLimit: LENGTH,
  tcpaLimit: DURATION,
};

export function startOf({ left, top, width, height, x, y, heading }: Settings): Pose {
  return { x: x ?? left + width / 2, y: y ?? top + height / 2, heading };
}
