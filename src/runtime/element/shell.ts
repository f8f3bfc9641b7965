import type { Viewpoint } from '../../api/viewpoint.js';
import type { AddOn } from './add-ons.js';

/** What an instrument adds to the shared shell. Every field is optional. */
export interface Shell {
  /** The key of the word that names it. Default `name`. */
  name?: string;
  role?: 'application' | 'img' | 'slider';
  /** For a slider: its value in degrees. */
  value?: number;
  /** Its present state, for screen readers. Default: the pose and the nearest contact. */
  description?: string;
  hint?: string;
  /** Leaves out the on-screen controls for touch. */
  noControls?: boolean;
  /** A message across the canvas. */
  notice?: string;
  /** @internal Whether it shows where the craft is, so that a heading alone is not enough. */
  showsPlace?: boolean;
  /** @internal The canvas's width over its height, unless the page's CSS says otherwise. */
  aspect?: number;
  /** Classes of the canvas. `drags` keeps touches from scrolling the page. */
  classes?: string;
  /** Buttons for the corner, markup over the canvas, and markup beneath it. */
  tools?: unknown;
  overlay?: unknown;
  panel?: unknown;
  /** @internal */
  onClick?: (event: MouseEvent) => void;
  onPointerDown?: (event: PointerEvent) => void;
  /** @internal */
  onHover?: (event: PointerEvent) => void;
  /** @internal */
  onTouchMove?: (event: TouchEvent) => void;
  onWheel?: (event: WheelEvent) => void;
  /** Runs before steering, which leaves alone a key whose default is prevented. */
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** Something that an instrument does beside painting: it adds markup, or takes keys. */
export interface Tool extends AddOn {
  shell?(sim: Viewpoint): Shell;
  /** Tells whether it used the key, which then goes no further. */
  onKeyDown?(event: KeyboardEvent): boolean;
}

/** One shell from several. Markup is gathered and each hears a press, and otherwise the first wins. */
export function mergeShells(shells: Shell[]): Shell {
  return {
    ...Object.assign({}, ...shells.toReversed()),
    tools: shells.map(({ tools }) => tools),
    overlay: shells.map(({ overlay }) => overlay),
    panel: shells.map(({ panel }) => panel),
    onPointerDown: (event) => shells.forEach((shell) => shell.onPointerDown?.(event)),
  };
}

export const isFromCanvas = ({ target }: Event) => (target as Element).matches('canvas');
