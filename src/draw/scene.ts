import type { CraftFrame } from './frame.js';
import type { Labels } from './labels.js';
import type { Viewport } from './viewport.js';

/** What one frame of the map is painted with. */
export interface Sheet {
  frame: CraftFrame;
  viewport: Viewport;
  /** Shared by all layers. An earlier layer's labels have the first pick of the room. */
  labels: Labels;
}

/** One thing that the map shows. It paints over the layers before it. */
export type Layer = (sheet: Sheet) => void;
