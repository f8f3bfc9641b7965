import { STEPS_PER_SECOND } from '../sim/settings.js';
import type { Simulation } from '../sim/simulation.js';
import type { Pose } from '../sim/types.js';

export const THEME_COLORS = [
  'foreground',
  'background',
  'muted',
  'grid',
  'accent',
  'alert',
  'solid',
  'wall',
] as const;

/** The resolved `--nav-*` properties. */
export interface Theme extends Record<(typeof THEME_COLORS)[number], string> {
  font: string;
  /** The visitor has forced their own colours, so an obstacle's `color` gives way. */
  forced: boolean;
  reducedMotion: boolean;
}

/** The page's words and way of writing numbers. */
export interface Language {
  /** The text for a key, with each `{name}` filled in. */
  word(key: string, values?: Record<string, string | number>): string;
  number(value: number, digits?: number): string;
}

/** Everything that a painter needs. The context is cleared, and scaled to CSS pixels. */
export interface Frame extends Language {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  theme: Theme;
  sim: Simulation;
  /** Where to show the craft: between two steps, or between two fixes. */
  pose: Pose;
  /** How far this frame lies between the last step's start (0) and its end (1). */
  blend: number;
  /** In ms. */
  time: number;
  /** No decoration should move: the visitor prefers reduced motion, or the world is paused. */
  calm: boolean;
}

/** The simulated seconds that a frame shows, between two steps. */
export const shownTime = ({ sim, blend }: Frame) => sim.time + (blend - 1) / STEPS_PER_SECOND;
