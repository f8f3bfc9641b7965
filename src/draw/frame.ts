import type { CraftHandle } from '../api/craft-handle.js';
import type { Simulation } from '../api/simulation.js';
import type { Viewpoint } from '../api/viewpoint.js';
import { STEPS_PER_SECOND } from '../sim/settings.js';
import type { Pose } from '../sim/types.js';
import type { Feature, Quantity, ThemeName } from './look.js';

export const THEME_COLORS = [
  'foreground',
  'background',
  'muted',
  'grid',
  'accent',
  'alert',
  'solid',
  'wall',
  'craft',
  'contact',
  'farContact',
  'construction',
  'measure',
] as const;

/** The font size that painters' sizes are given for. */
export const USUAL_FONT_SIZE = 12;

/** The resolved `--nav-*` properties. */
export interface Theme extends Record<(typeof THEME_COLORS)[number], string> {
  /** With forced colours it is `auto`. */
  name: ThemeName;
  font: string;
  /** The size of ordinary text and the width of an ordinary line, in CSS pixels. */
  fontSize: number;
  lineWidth: number;
  /** How far light spreads from a bright line, in CSS pixels. */
  glow: number;
  /** What to multiply a mark's size by. It is 1 at an instrument's default size, and grows with it. */
  unit: number;
  /** Whether the canvas has no face of its own, so that the page shows through. */
  clear: boolean;
  /** The visitor has forced their own colours, so an obstacle's `color` gives way. */
  forced: boolean;
  reducedMotion: boolean;
  /** Any CSS colour, such as `currentColor`, as one that a canvas takes. Undefined if it is none. */
  resolve(color: string): string | undefined;
}

export const UNIT_SYSTEMS = ['none', 'metric', 'nautical'] as const;
export type UnitSystem = (typeof UNIT_SYSTEMS)[number];

/** The page's words and way of writing numbers. */
export interface Language {
  /** The text for a key, with each `{name}` filled in. */
  word(key: string, values?: Record<string, string | number>): string;
  number(value: number, digits?: number): string;
  /** The world's `unit-system`. */
  readonly units?: UnitSystem;
  /** @internal Whether the page has left a quantity out, for the reader to find. */
  withholds?(quantity: Quantity): boolean;
}

/** Everything that a painter needs. The context is cleared, and scaled to CSS pixels. */
export interface Frame extends Language {
  context: CanvasRenderingContext2D;
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
  theme: Theme;
  /** What the page has asked to leave out. */
  without: ReadonlySet<Feature>;
  sim: Simulation;
  /** The craft that the instrument shows, and the id of the one that the visitor has chosen among the rest. */
  craft: CraftHandle;
  chosenId: string | undefined;
  /** The picture at an address, once it has loaded. */
  picture(src: string): HTMLImageElement | undefined;
  /** Where to show that craft: between two steps, or between two fixes. */
  pose: Pose;
  /** How far this frame lies between the last step's start (0) and its end (1). */
  blend: number;
  /** In ms. */
  time: number;
  /** No decoration should move: the visitor prefers reduced motion, or the world is paused. */
  calm: boolean;
}

/** A frame whose world is seen from its craft. Painters take that craft for the only one that there is. */
export interface CraftFrame extends Omit<Frame, 'sim'> {
  sim: Viewpoint;
}

export const seenFromCraft = (frame: Frame): CraftFrame => ({ ...frame, sim: frame.craft });

/** The simulated seconds that a frame shows, between two steps. */
export const shownTime = ({ sim, blend }: CraftFrame) =>
  sim.view.time + (blend - 1) / STEPS_PER_SECOND;

/** A real craft is slow beside one in a game, so it looks this many times as far ahead. */
const LIVE_FORESIGHT = 60;

/** How many seconds ahead to look for an impact, given those that suit a steered craft. */
export const horizonOf = ({ view }: Viewpoint, seconds: number) =>
  view.craft.steerable ? seconds : seconds * LIVE_FORESIGHT;
