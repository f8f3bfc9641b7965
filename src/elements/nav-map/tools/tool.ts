import type { Viewpoint } from '../../../api/viewpoint.js';
import type { Instrument, Shell } from '../../../runtime/element/instrument.js';

/** What tools know of their map. */
export interface MapHost extends Instrument {
  readonly camera: 'fit' | 'follow' | 'free';
  /** Whether the visitor may pan and zoom. */
  readonly pans: boolean;
  readonly explain: boolean;
  readonly blind: boolean;
  readonly clickAction: 'auto' | 'place' | 'goto' | 'none';
}

/** Something that the map does beside painting: it adds markup, or takes keys. */
export interface Tool {
  shell?(sim: Viewpoint): Shell;
  /** Tells whether it used the key, which then goes no further. */
  onKeyDown?(event: KeyboardEvent): boolean;
}

/** One shell from those of several tools. Markup is gathered, and otherwise the first wins. */
export function mergeShells(shells: Shell[]): Shell {
  return {
    ...Object.assign({}, ...shells.toReversed()),
    tools: shells.map(({ tools }) => tools),
    overlay: shells.map(({ overlay }) => overlay),
    panel: shells.map(({ panel }) => panel),
  };
}

export const isOnCanvas = ({ target }: Event) => (target as Element).matches('canvas');
